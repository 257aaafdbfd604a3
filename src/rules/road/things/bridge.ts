import { z } from 'zod';
import { Block, terrainAt } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { Terrain, TILE, type Placed } from '../level';
import { link } from '../properties';
import { centreOf } from '../space';
import type { World } from '../world';
import { notices } from './room';
import { FOR_GOOD, isWorked } from './worked';

const AIM_TILES = 9;
export const ARROW_TICKS = 24;

/** The cells along the top of a bridge's rectangle. */
export function bridgeCells({ x, y, width }: Placed<unknown>): { column: number; row: number }[] {
  const first = Math.round(x / TILE);
  const length = Math.max(1, Math.round((x + width) / TILE) - first);
  return Array.from({ length }, (_, index) => ({ column: first + index, row: Math.round(y / TILE) }));
}

export const bridge = defineKind({
  template: { tiles: [6, 1] },
  schema: z
    .strictObject({})
    .describe('A rectangle whose top becomes planks when its Target is hit or its Switch is worked'),
  state: z.strictObject({ kind: z.literal('Bridge') }),
  wakeTiles: () => WAKE_TILES,
  spawn: () => ({ kind: 'Bridge' as const }),
  step(_, placed, world) {
    if (placed.switched) moveBridge(placed, world);
  },
});

export const target = defineKind({
  template: { art: 'things:target/idle' },
  schema: z
    .strictObject({ bridge: link('Bridge', 'What it lowers') })
    .describe('A Caçador companion shoots it from afar'),
  state: z.strictObject({ kind: z.literal('Target'), arrowTicks: z.int() }),
  wakeTiles: () => AIM_TILES + 8,
  spawn: () => ({ kind: 'Target' as const, arrowTicks: 0 }),
  step(self, placed, world) {
    const { knight, events } = world;
    const inRange = notices(centreOf(placed), world, AIM_TILES * TILE, 6 * TILE);
    if (self.arrowTicks === ARROW_TICKS || (self.arrowTicks === 0 && !(knight.talent === 'aim' && inRange))) return;
    if (++self.arrowTicks === 1) events.push({ type: 'arrowShot', id: placed.id });
    if (self.arrowTicks === ARROW_TICKS) lower(placed.properties.bridge, world);
  },
});

/** Returns true if any of its cells was `from`. */
function replaceCells(placed: Placed<unknown>, from: number, to: number, { road, level, ground }: World): boolean {
  const cells = bridgeCells(placed).filter(({ column, row }) => terrainAt(ground, column, row) === from);
  for (const { column, row } of cells) road.changedCells[row * level.width + column] = to;
  return cells.length > 0;
}

function lower(id: number, world: World): void {
  const placed = world.level.placed.find((other) => other.id === id && other.kind === 'Bridge');
  if (!placed) return;
  for (const from of [Terrain.empty, Block.drawbridge]) replaceCells(placed, from, Terrain.plank, world);
  world.events.push({ type: 'bridgeLowered', id });
}

/** Lowers or raises it, if its switch asks for that. */
export function moveBridge(placed: Placed<unknown>, world: World): void {
  const { id } = placed;
  const { ground, events } = world;
  const planks = ground.worked[id]?.until === FOR_GOOD ? Terrain.plank : Block.drawbridge;
  if (isWorked(placed, ground)) {
    if (replaceCells(placed, Terrain.empty, planks, world)) events.push({ type: 'bridgeLowered', id });
  } else if (replaceCells(placed, Block.drawbridge, Terrain.empty, world)) events.push({ type: 'bridgeRaised', id });
}
