import type Phaser from 'phaser';
import { FLIPPED_CONVEYOR, Terrain, TILE } from '../../rules/road/level';
import { isLedge, isSlope, isWall, terrainAt, type Ground } from '../../rules/road/ground';
import { slopeTop } from '../../rules/road/slopes';
import { SUB } from '../../rules/road/space';
import { COLOURS } from '../../ui/colours';

type Pen = Phaser.GameObjects.Graphics;

interface Mark {
  colour: number;
  /** Six rows of six dots. */
  dots: string;
}

const WALL_ALPHA = 0.3;
const OTHER_WALL: Mark = { colour: COLOURS.amber, dots: '###### #....# #....# #....# #....# ######' };
const MARKS: Readonly<Record<number, Mark>> = {
  [Terrain.ivy]: { colour: COLOURS.lime, dots: '##.... ..##.. ....## ..##.. ##.... ..##..' },
  [Terrain.ice]: { colour: COLOURS.blue, dots: '...... ###### ...... ...... ###### ......' },
  [Terrain.conveyor]: { colour: COLOURS.gold, dots: '##.... ####.. ###### ###### ####.. ##....' },
  [FLIPPED_CONVEYOR]: { colour: COLOURS.gold, dots: '....## ..#### ###### ###### ..#### ....##' },
};

/** Each terrain has a shape of its own as well as a colour. */
export function drawCell(pen: Pen, ground: Ground, column: number, row: number): void {
  const [x, y] = [column * TILE, row * TILE];
  const terrain = terrainAt(ground, column, row);
  if (isSlope(ground, column, row)) drawSlope(pen, ground, column, row);
  if (isWall(ground, column, row)) {
    drawWall(pen, ground, column, row);
    if (terrain !== Terrain.solid) drawMark(pen, MARKS[terrain] ?? OTHER_WALL, x + 5, y + 5);
  }
  if (isLedge(ground, column, row)) for (const dash of [1, 9]) pen.fillStyle(COLOURS.lime).fillRect(x + dash, y, 6, 2);
  if (terrain === Terrain.ladder) pen.fillStyle(COLOURS.lime).fillRect(x + 7, y, 2, TILE);
  if (terrain !== Terrain.spikes && terrain !== Terrain.water) return;
  pen.fillStyle(COLOURS.red, 0.35).fillRect(x, y, TILE, TILE).fillStyle(COLOURS.white);
  for (let step = 5; step < 12; step++) pen.fillRect(x + step, y + step, 1, 1).fillRect(x + 16 - step, y + step, 1, 1);
}

/** How many pixels lie open at the top of a cell, in the column of pixels at `x`. */
function openAt(ground: Ground, x: number, row: number): number {
  const column = Math.floor(x / TILE);
  const slope = ground.level.slopes[terrainAt(ground, column, row) - Terrain.slope];
  if (!slope) return isWall(ground, column, row) ? 0 : TILE;
  return Math.min(TILE, Math.floor(slopeTop(slope, column, row, x * SUB, (x + 1) * SUB) / SUB) - row * TILE);
}

/** The white line of a wall runs only where the air meets it, so a step beside a slope shows as one. */
function drawWall(pen: Pen, ground: Ground, column: number, row: number): void {
  const [x, y] = [column * TILE, row * TILE];
  pen.fillStyle(COLOURS.darkBlue, WALL_ALPHA).fillRect(x, y, TILE, TILE).fillStyle(COLOURS.white);
  if (!isWall(ground, column, row - 1) && !isSlope(ground, column, row - 1)) pen.fillRect(x, y, TILE, 1);
  if (!isWall(ground, column, row + 1)) pen.fillRect(x, y + TILE - 1, TILE, 1);
  pen.fillRect(x, y, 1, openAt(ground, x - 1, row)).fillRect(x + TILE - 1, y, 1, openAt(ground, x + TILE, row));
}

function drawSlope(pen: Pen, ground: Ground, column: number, row: number): void {
  for (let x = column * TILE; x < (column + 1) * TILE; x++) {
    const open = openAt(ground, x, row);
    if (open === TILE) continue;
    const bare = Math.max(1, openAt(ground, x - 1, row) - open, openAt(ground, x + 1, row) - open);
    pen.fillStyle(COLOURS.darkBlue, WALL_ALPHA).fillRect(x, row * TILE + open, 1, TILE - open);
    pen.fillStyle(COLOURS.white).fillRect(x, row * TILE + open, 1, bare);
  }
}

function drawMark(pen: Pen, { colour, dots }: Mark, x: number, y: number): void {
  pen
    .fillStyle(COLOURS.ink)
    .fillRect(x - 1, y - 1, 8, 8)
    .fillStyle(colour);
  dots.split(' ').forEach((line, down) => {
    for (const run of line.matchAll(/#+/g)) pen.fillRect(x + run.index, y + down, run[0].length, 1);
  });
}
