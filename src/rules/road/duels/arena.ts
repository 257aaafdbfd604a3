// Where a duel is fought. A designer gives a Room and a Boss, and the rest is found here.
import { clamp } from '../../common/lists';
import { settled, terrainAt, type Ground } from '../ground';
import { Terrain, type Level, type Placed } from '../level';
import { areaOf, CELL, cellOf, feetOf, overlaps, SUB, type Area, type Facing } from '../space';
import { roomAt } from '../things/room';
import { DuellistName } from './duel';

/** In tiles. The widest fills the smallest view. */
export const ARENA = { narrowest: 20, widest: 25, headroom: 9, beforeBoss: 9, behindBoss: 6 };
/** From a wall to the middle of a boss who stands against it. */
const POST = 48 * SUB;
const OBSTACLES = ['Gate', 'Crate', 'Spring', 'Crumble', 'Updraft', 'Platform', 'Bridge'];

export interface Arena {
  duellist: DuellistName;
  left: number;
  right: number;
  floor: number;
  /** The side that the knight comes from. */
  side: Facing;
}

/** `problem` tells a designer why a Boss in a Room fights no duel. Outside a Room there is neither. */
interface DuelSite {
  arena?: Arena;
  problem?: string;
}

const sites = new WeakMap<Level, Map<number, DuelSite>>();

export function duelSite(level: Level, boss: Placed<unknown>): DuelSite {
  const known = sites.get(level) ?? new Map<number, DuelSite>();
  const site = known.get(boss.id) ?? survey(level, boss as Placed);
  sites.set(level, known.set(boss.id, site));
  return site;
}

function survey(level: Level, boss: Placed): DuelSite {
  const ground: Ground = { level, changed: {}, worked: {}, tick: 0 };
  const feet = settled(ground, feetOf(boss));
  const room = roomAt(level, feet);
  if (!room) return {};
  const duellist = DuellistName.safeParse(boss.properties.species).data;
  if (!duellist) return { problem: `only ${DuellistName.options.join(', ')} fight duels` };

  const isClear = clearColumns(ground, areaOf(room), feet.y);
  const side = boss.flipped ? 1 : -1;
  const clearTiles = (from: number, way: number): number => {
    let tiles = 0;
    while (isClear(from + way * tiles)) tiles++;
    return tiles;
  };
  const column = cellOf(feet.x);
  const before = isClear(column) ? clearTiles(column + side, side) : 0;
  const behind = clearTiles(column, -side);
  const { narrowest, widest, headroom, beforeBoss, behindBoss } = ARENA;
  if (before + behind < narrowest) {
    const wanted = `${narrowest} tiles of flat solid floor in his Room, with ${headroom} clear above`;
    return { problem: `he needs ${wanted}, and has ${before + behind}` };
  }
  if (before < beforeBoss) return { problem: `he needs ${beforeBoss} tiles of floor before him, and has ${before}` };

  const width = Math.min(widest, before + behind);
  const back = clamp(behindBoss, width - before, behind);
  const first = side < 0 ? column + back - width : column - back + 1;
  return { arena: { duellist, left: first * CELL, right: (first + width) * CELL, floor: feet.y, side } };
}

function clearColumns(ground: Ground, room: Area, floor: number): (column: number) => boolean {
  const obstacles = ground.level.placed.filter(({ kind }) => OBSTACLES.includes(kind)).map(areaOf);
  return (column) => {
    const air = { left: column * CELL, right: (column + 1) * CELL, top: floor - ARENA.headroom * CELL, bottom: floor };
    if (air.left < room.left || air.right > room.right || obstacles.some((area) => overlaps(area, air))) return false;
    for (let row = cellOf(air.top); row < cellOf(floor); row++)
      if (terrainAt(ground, column, row) !== Terrain.empty) return false;
    const underfoot = terrainAt(ground, column, cellOf(floor));
    return underfoot === Terrain.solid || underfoot === Terrain.ivy;
  };
}

export function middleOf({ left, right }: Arena): number {
  return (left + right) / 2;
}

export function sideOf(arena: Arena, x: number): Facing {
  return x < middleOf(arena) ? -1 : 1;
}

/** The x that lies so far in from one of its ends. */
export function inFrom({ left, right }: Arena, end: Facing, distance: number): number {
  return end < 0 ? left + distance : right - distance;
}

/** Where a boss stands at one of its ends. */
export function postAt(arena: Arena, end: Facing): number {
  return inFrom(arena, end, POST);
}

export function keptIn({ left, right }: Arena, x: number, margin = POST): number {
  return clamp(x, left + margin, right - margin);
}

/** Where a knight who is thrown out lands, and where the white flag stands. */
export function thresholdOf(arena: Arena): number {
  return inFrom(arena, arena.side, 4 * CELL);
}
