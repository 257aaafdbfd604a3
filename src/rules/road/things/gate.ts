import { z } from 'zod';
import { Block, terrainAt, type Ground } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { knightArea } from '../knight/knight';
import { Terrain, TILE, type Level, type Placed } from '../level';
import { isAbout } from '../people/person';
import { flag } from '../properties';
import { CELL, overlaps, standing, type Area } from '../space';
import { indexByColumn } from '../strips';
import type { World } from '../world';
import { cellArea, eachCell } from './cells';
import { isWorked } from './worked';

export type Gate = Placed<{ open: boolean }>;

/** Room for anyone on the road. */
const ANYONE = { width: 22, height: 24 };

/** Walls, ladders and the like that its rectangle takes in stay as they are. */
export function writeGate(changed: Record<number, number>, level: Level, placed: Gate, open: boolean): void {
  eachCell(level, cellArea(placed), (index) => {
    const own = level.cells[index] ?? Terrain.empty;
    changed[index] = open ? (own === Terrain.empty ? Block.gateway : own) : Block.gate;
  });
}

export function isGateOpen(placed: Gate, ground: Ground): boolean {
  const { left, top } = cellArea(placed);
  return terrainAt(ground, Math.max(0, left / CELL), top / CELL) !== Block.gate;
}

function isAnyoneIn(gate: Area, { road, knight, actors }: World): boolean {
  const area = gate.top > 0 ? gate : { ...gate, top: -Infinity };
  const people = actors.filter(isAbout).filter(({ kind }) => kind !== 'Ghost');
  const small = road.loose.filter(({ kind }) => kind === 'frog' || kind === 'scattered');
  return (
    overlaps(area, knightArea(knight)) || [...people, ...small].some((one) => overlaps(area, standing(one, ANYONE)))
  );
}

/** Opens or shuts it, if its switch asks for that. */
export function moveGate(placed: Gate, world: World): void {
  const { road, ground, events } = world;
  const open = placed.properties.open !== isWorked(placed, ground);
  if (open === isGateOpen(placed, ground) || (!open && isAnyoneIn(cellArea(placed), world))) return;
  writeGate(road.changedCells, ground.level, placed, open);
  events.push({ type: 'gateMoved', id: placed.id, open });
}

const gatesNear = indexByColumn((placed) =>
  placed.kind === 'Gate'
    ? { entry: placed as Gate, left: placed.x - TILE, right: placed.x + placed.width + TILE }
    : undefined,
);

/** A gate far from him sleeps through the end of its clock. This brings those about `x` up to date. */
export function moveGatesAt(x: number, world: World): void {
  for (const placed of gatesNear(world.level, x)) moveGate(placed, world);
}

export const gate = defineKind({
  template: { art: 'works:gate/whole' },
  schema: z
    .strictObject({ open: flag('It begins open, and its Switch shuts it') })
    .describe('A rectangle that is solid while it is shut. It never shuts on anyone'),
  state: z.strictObject({ kind: z.literal('Gate') }),
  wakeTiles: () => WAKE_TILES,
  cells: (placed, changed, level) => writeGate(changed, level, placed, placed.properties.open),
  spawn: () => ({ kind: 'Gate' as const }),
  step: (_, placed, world) => moveGate(placed, world),
});
