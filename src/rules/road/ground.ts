import { FLIPPED_CONVEYOR, Terrain, type Level } from './level';
import { slopeTop } from './slopes';
import { CELL, cellOf, type Area, type Point } from './space';
import type { Worked } from './things/worked';

/** The terrain as it is now: the level's cells, and by index those that play has changed. */
export interface Ground {
  level: Level;
  changed: Readonly<Record<number, number>>;
  /** What switches have set going, by id. */
  worked: Worked;
  /** Places the moving platforms. A step of the knight takes them from where they were a tick before to here. */
  tick: number;
}

/**
 * Codes of the cells that map objects write. A `gateway` is an open gate, and a `drawbridge` is down for a while only.
 * A spring's is this plus the tiles that it throws.
 */
export const Block = { crumble: 16, crate: 17, gate: 18, gateway: 19, drawbridge: 20, spring: 32 } as const;

type CellTest = (ground: Ground, column: number, row: number) => boolean;

function tableOf(codes: readonly number[]): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, code) => Number(codes.includes(code)));
}

const ROCK = [Terrain.solid, Terrain.ivy, Terrain.ice];
const IS_ROCK = tableOf(ROCK);
const IS_WALL = tableOf([...ROCK, Terrain.conveyor, FLIPPED_CONVEYOR, Terrain.cracked, Block.crate, Block.gate]);

/** The sides of a level are walls, and below it is a pit. A wall or a gate that reaches the top goes on upwards. */
export function terrainAt({ level, changed }: Ground, column: number, row: number): number {
  if (column < 0 || column >= level.width) return Terrain.solid;
  if (row < 0) {
    const top = changed[column] ?? level.cells[column] ?? Terrain.empty;
    if (top === Block.gate || top === Block.gateway) return top;
    return IS_ROCK[top] ? Terrain.solid : Terrain.empty;
  }
  const index = row * level.width + column;
  return changed[index] ?? level.cells[index] ?? Terrain.empty;
}

export function isWall(ground: Ground, column: number, row: number): boolean {
  return IS_WALL[terrainAt(ground, column, row)] === 1;
}

export function isSlope(ground: Ground, column: number, row: number): boolean {
  return terrainAt(ground, column, row) >= Terrain.slope;
}

export function isSpring(terrain: number): boolean {
  return terrain > Block.spring && terrain < Terrain.slope;
}

/** Which way a cell carries what stands on it. */
export function beltOf(terrain: number): -1 | 0 | 1 {
  return terrain === Terrain.conveyor ? 1 : terrain === FLIPPED_CONVEYOR ? -1 : 0;
}

/** Holds feet from above only: a plank, a crumbling piece, a spring, or the top of a ladder. */
export function isLedge(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return (
    terrain === Terrain.plank ||
    terrain === Block.crumble ||
    terrain === Block.drawbridge ||
    isSpring(terrain) ||
    (terrain === Terrain.ladder && terrainAt(ground, column, row - 1) !== Terrain.ladder)
  );
}

/** Holds feet at the top of its cell, as a slope does not. */
export function isFloor(ground: Ground, column: number, row: number): boolean {
  return isWall(ground, column, row) || isLedge(ground, column, row);
}

/** A floor that will still be there later, and that lets him stand. */
export function isLastingFloor(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return terrain !== Terrain.cracked && terrain < Terrain.conveyor && isFloor(ground, column, row);
}

export function isHazard(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  return terrain === Terrain.spikes || terrain === Terrain.water;
}

export function anyCell(ground: Ground, area: Area, test: CellTest): boolean {
  for (let row = cellOf(area.top); row <= cellOf(area.bottom - 1); row++) {
    for (let column = cellOf(area.left); column <= cellOf(area.right - 1); column++) {
      if (test(ground, column, row)) return true;
    }
  }
  return false;
}

/** Whether any of an area is in a wall or under the face of a slope. */
export function isSolid(ground: Ground, { left, right, top, bottom }: Area): boolean {
  for (let row = cellOf(top); row <= cellOf(bottom - 1); row++) {
    for (let column = cellOf(left); column <= cellOf(right - 1); column++) {
      const terrain = terrainAt(ground, column, row);
      if (IS_WALL[terrain] === 1) return true;
      const slope = terrain >= Terrain.slope ? ground.level.slopes[terrain - Terrain.slope] : undefined;
      if (slope && slopeTop(slope, column, row, left, right) < bottom) return true;
    }
  }
  return false;
}

export function isSolidAt(ground: Ground, x: number, y: number): boolean {
  return isSolid(ground, { left: x, right: x + 1, top: y, bottom: y + 1 });
}

/** The y of the first slope or floor that feet `halfWidth` either side of `x` meet, going down from `fromY` to `toY`. */
export function floorBetween(
  ground: Ground,
  x: number,
  fromY: number,
  toY: number,
  halfWidth = 0,
  isFlat: CellTest = isFloor,
): number | undefined {
  const [left, right] = [x - halfWidth, x + halfWidth];
  const { slopes } = ground.level;
  for (let row = cellOf(fromY); row <= cellOf(toY); row++) {
    let highest = Infinity;
    for (let column = cellOf(left); column <= cellOf(Math.max(left, right - 1)); column++) {
      if (row * CELL >= fromY && isFlat(ground, column, row)) return row * CELL;
      const slope = slopes.length > 0 ? slopes[terrainAt(ground, column, row) - Terrain.slope] : undefined;
      const top = slope ? slopeTop(slope, column, row, left, right) : Infinity;
      // Feet are let down one sub-pixel to pass a plank or take a ladder, and a slope beside it still holds them.
      if (top >= fromY - 1) highest = Math.min(highest, top);
    }
    if (highest <= toY) return highest;
  }
  return undefined;
}

/** Where something placed at a point comes to stand: a designer need not hit the floor exactly. */
export function settled(ground: Ground, { x, y }: Point, halfWidth = 0): Point {
  const column = cellOf(x);
  const inSlope = [cellOf(y - 1), cellOf(y)].find((row) => isSlope(ground, column, row));
  for (let row = inSlope ?? cellOf(y - CELL / 2 + 1); row < ground.level.height; row++) {
    const isFlat = isFloor(ground, column, row) && !isWall(ground, column, row - 1);
    if (!isFlat && !isSlope(ground, column, row)) continue;
    const floor = isFlat ? row * CELL : floorBetween(ground, x, row * CELL, (row + 1) * CELL);
    // A toe may rest higher up a slope than the middle does.
    if (floor !== undefined)
      return { x, y: floorBetween(ground, x, floor - 2 * halfWidth, floor, halfWidth, isWall) ?? floor };
  }
  return { x, y };
}
