import { z } from 'zod';
import { at } from '../../common/lists';
import { defineKind } from '../kind';
import { TILE, type Placed } from '../level';
import { count, oneOf } from '../properties';
import { SUB, type Point } from '../space';
import { indexByColumn } from '../strips';

/** Every platform is back where it began after this many ticks, so a search can count ticks modulo it. */
export const CYCLE_TICKS = 720;
const UNIT = 4096;
const HALF_TURN = CYCLE_TICKS / 2;
/** By Bhaskara's ratio, which is within 0.2% and, unlike `Math.sin`, the same in every engine. */
const SINES = Array.from({ length: CYCLE_TICKS }, (_, step) => {
  const arch = (step % HALF_TURN) * (HALF_TURN - (step % HALF_TURN));
  const size = Math.round((16 * UNIT * arch) / (5 * HALF_TURN * HALF_TURN - 4 * arch));
  return step < HALF_TURN ? size : -size;
});

const schema = z
  .strictObject({
    look: oneOf(
      ['lift', 'sail', 'cart', 'lilyPad', 'peel'],
      'What it looks like. Sails on one circle share a windmill, drawn down to the ground',
    ),
    path: oneOf(['line', 'circle'], 'To and fro from its box, or round its box, starting above it'),
    acrossTiles: count(4, -24, 24, 'How far right it goes; on a circle the radius, and anticlockwise if negative'),
    downTiles: count(0, -24, 24, 'How far down it goes; on a circle the upright radius, 0 for a round one'),
    periodTicks: count(240, 120, CYCLE_TICKS, 'The whole trip: 120, 144, 180, 240, 360 or 720').refine(
      (ticks) => CYCLE_TICKS % ticks === 0,
      'periodTicks must divide 720: give 120, 144, 180, 240, 360 or 720',
    ),
    phasePercent: count(0, 0, 99, 'How much of the trip is done when the morning begins'),
  })
  .describe('A rectangle whose top moves and carries the knight. It holds him from above only');
export type Platform = Placed<z.infer<typeof schema>>;

export const platform = defineKind({
  template: { tiles: [3, 1] },
  schema,
  state: z.strictObject({ kind: z.literal('Platform') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Platform' as const }),
});

/** In pixels. A point gets the width of two tiles. */
export function platformWidth({ width }: Platform): number {
  return width || 2 * TILE;
}

/** The left end of its top, on whole pixels. On a line it slows into each end, which gives time to step on. */
export function platformAt({ x, y, properties }: Platform, tick: number): Point {
  const { path, acrossTiles, downTiles, periodTicks, phasePercent } = properties;
  const steps = tick * (CYCLE_TICKS / periodTicks) + Math.floor((phasePercent * CYCLE_TICKS) / 100);
  const step = ((steps % CYCLE_TICKS) + CYCLE_TICKS) % CYCLE_TICKS;
  const cosine = at(SINES, (step + CYCLE_TICKS / 4) % CYCLE_TICKS);
  const along = (UNIT - cosine) / 2;
  const across = acrossTiles * (path === 'line' ? along : at(SINES, step));
  const down = path === 'line' ? downTiles * along : -Math.abs(downTiles || acrossTiles) * cosine;
  return { x: (x + Math.round((across * TILE) / UNIT)) * SUB, y: (y + Math.round((down * TILE) / UNIT)) * SUB };
}

/** The pixels between which it ever is. */
export function platformSpan(placed: Platform): { left: number; right: number } {
  const far = placed.properties.acrossTiles * TILE;
  const near = placed.properties.path === 'line' ? 0 : -far;
  return { left: placed.x + Math.min(near, far), right: placed.x + platformWidth(placed) + Math.max(near, far) };
}

/** Every platform that can come within a tile of `x`. */
export const platformsNear = indexByColumn((placed) => {
  if (placed.kind !== 'Platform') return undefined;
  const { left, right } = platformSpan(placed as Platform);
  return { entry: placed as Platform, left: left - TILE, right: right + TILE };
});
