import { z } from 'zod';
import type { Ground } from '../ground';
import { defineKind } from '../kind';
import type { Level, Placed } from '../level';
import { count, oneOf } from '../properties';
import { areaOf, holdsFeet, SPEED_UNIT, type Point } from '../space';
import { indexByColumn } from '../strips';
import { isWorked } from './worked';

const schema = z
  .strictObject({
    look: oneOf(['cauldron', 'chimney', 'bare'], 'What the steam rises from, drawn at the foot of the rectangle'),
    speed: count(11, 4, 24, 'How fast it lifts, in tiles a second'),
  })
  .describe(
    'A rectangle of steam that lifts the knight to its top. Holding Down sinks through it. If a Switch works it, it waits for that',
  );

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
  return {
    entry: { ...areaOf(placed), placed, speed: speed * SPEED_UNIT },
    left: placed.x,
    right: placed.x + placed.width,
  };
});

function isSteaming(placed: Placed<unknown>, ground: Ground): boolean {
  return !placed.switched || isWorked(placed, ground);
}

/** The speed at which steam lifts feet that are at a point; 0 outside it. */
export function liftAt(ground: Ground, feet: Point): number {
  for (const steam of updraftsNear(ground.level, feet.x))
    if (holdsFeet(steam, feet) && isSteaming(steam.placed, ground)) return steam.speed;
  return 0;
}

/** Where steam rises, or would if its switch were worked. */
export function isInSteam(level: Level, feet: Point): boolean {
  return updraftsNear(level, feet.x).some((steam) => holdsFeet(steam, feet));
}
