import { z } from 'zod';
import { terrainAt } from '../ground';
import { defineKind } from '../kind';
import { Terrain, TILE, type Placed } from '../level';
import { link } from '../properties';
import { centreOf, isWithin } from '../space';
import type { World } from '../world';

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
  schema: z.strictObject({}).describe('A rectangle whose top becomes planks when its target is hit'),
  state: z.strictObject({ kind: z.literal('Bridge') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Bridge' as const }),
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
    const inRange = isWithin(centreOf(placed), knight.body, AIM_TILES * TILE, 6 * TILE);
    if (self.arrowTicks === ARROW_TICKS || (self.arrowTicks === 0 && !(knight.talent === 'aim' && inRange))) return;
    if (++self.arrowTicks === 1) events.push({ type: 'arrowShot', id: placed.id });
    if (self.arrowTicks === ARROW_TICKS) lower(placed.properties.bridge, world);
  },
});

function lower(id: number, { road, level, ground, events }: World): void {
  const placed = level.placed.find((other) => other.id === id && other.kind === 'Bridge');
  if (!placed) return;
  for (const { column, row } of bridgeCells(placed)) {
    if (terrainAt(ground, column, row) === Terrain.empty) road.changedCells[row * level.width + column] = Terrain.plank;
  }
  events.push({ type: 'bridgeLowered', id });
}
