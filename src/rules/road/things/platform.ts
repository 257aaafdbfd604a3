import { z } from 'zod';
import { defineKind } from '../kind';
import { TILE, type Placed } from '../level';
import { oneOf } from '../properties';
import { SUB, type Point } from '../space';
import { indexByColumn } from '../strips';
import { lineSpan, offsetAt, offsetSpan, PATH, pointOnLine, stepAt, type Span } from './paths';
import { tripsEnd, type Moment } from './worked';

const schema = z
  .strictObject({
    look: oneOf(
      ['lift', 'sail', 'cart', 'lilyPad', 'peel'],
      'What it looks like. Sails on one circle share a windmill, drawn down to the ground',
    ),
    path: oneOf(['line', 'circle'], 'To and fro from its box, or round its box, starting above it'),
    ...PATH,
  })
  .describe(
    'A rectangle whose top moves and carries the knight. It holds him from above only. If a Switch works it, it waits for that',
  );
export type Platform = Placed<z.infer<typeof schema>>;

export const platform = defineKind({
  template: { tiles: [3, 1] },
  schema,
  state: z.strictObject({ kind: z.literal('Platform') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Platform' as const }),
});

export const rail = defineKind({
  template: { tiles: [8, 0], isLine: true },
  schema: z
    .strictObject({})
    .describe('A polyline or a polygon for a Platform or a Hazard to follow. One that is linked to needs no class'),
  state: z.strictObject({ kind: z.literal('Rail') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Rail' as const }),
});

/** In pixels. A point gets the width of two tiles. */
export function platformWidth({ width }: Platform): number {
  return width || 2 * TILE;
}

/** How long it has been going. One that a switch works has a clock of its own, which stands at 0 while it is home. */
export function platformClock({ id, switched, properties }: Platform, { worked }: Moment, tick: number): number {
  if (!switched) return tick;
  const going = worked[id];
  return going && tick > going.since && tick < tripsEnd(going, properties.periodTicks) ? tick - going.since : 0;
}

/** The left end of its top, on whole pixels. The middle of its top keeps to a rail. */
export function platformAt(placed: Platform, moment: Moment, tick = moment.tick): Point {
  return platformAfter(placed, platformClock(placed, moment, tick));
}

/** Where it is once it has been going for so many ticks. */
export function platformAfter(placed: Platform, ticks: number): Point {
  const step = stepAt(placed.properties, ticks);
  if (placed.line) {
    const { x, y } = pointOnLine(placed.line, step);
    return { x: (x - (platformWidth(placed) >> 1)) * SUB, y: y * SUB };
  }
  const { x, y } = offsetAt(placed.properties, step);
  return { x: (placed.x + x) * SUB, y: (placed.y + y) * SUB };
}

/** The pixels between which its top ever is. */
export function platformSpan(placed: Platform): Span {
  const width = platformWidth(placed);
  const { left, right, top, bottom } = placed.line ? lineSpan(placed.line) : offsetSpan(placed.properties);
  const { x, y } = placed.line ? { x: -(width >> 1), y: 0 } : placed;
  return { left: x + left, right: x + right + width, top: y + top, bottom: y + bottom };
}

/** Every platform that can come within a tile of `x`. */
export const platformsNear = indexByColumn((placed) => {
  if (placed.kind !== 'Platform') return undefined;
  const { left, right } = platformSpan(placed as Platform);
  return { entry: placed as Platform, left: left - TILE, right: right + TILE };
});
