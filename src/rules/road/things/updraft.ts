import { z } from 'zod';
import { defineKind } from '../kind';
import type { Level, Placed } from '../level';
import { count, oneOf } from '../properties';
import { areaOf, holdsFeet, SPEED_UNIT, type Point } from '../space';
import { indexByColumn } from '../strips';

const schema = z
  .strictObject({
    look: oneOf(['cauldron', 'chimney', 'bare'], 'What the steam rises from, drawn at the foot of the rectangle'),
    speed: count(11, 4, 24, 'How fast it lifts, in tiles a second'),
  })
  .describe('A rectangle of steam that lifts the knight to its top. Holding Down sinks through it');

export const updraft = defineKind({
  template: { tiles: [2, 6] },
  schema,
  state: z.strictObject({ kind: z.literal('Updraft') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Updraft' as const }),
});

const updraftsNear = indexByColumn((placed) => {
  if (placed.kind !== 'Updraft') return undefined;
  const { speed } = (placed as Placed<z.infer<typeof schema>>).properties;
  return { entry: { ...areaOf(placed), speed: speed * SPEED_UNIT }, left: placed.x, right: placed.x + placed.width };
});

/** The speed at which steam lifts feet that are at a point; 0 outside it. */
export function liftAt(level: Level, feet: Point): number {
  for (const steam of updraftsNear(level, feet.x)) if (holdsFeet(steam, feet)) return steam.speed;
  return 0;
}
