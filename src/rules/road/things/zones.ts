// Rectangles that change only what is seen.
import { z } from 'zod';
import { defineKind } from '../kind';
import type { Level, Placed } from '../level';
import { count, oneOf } from '../properties';
import { areaOf, holdsFeet, type Point } from '../space';
import { indexByColumn } from '../strips';

export const fog = defineKind({
  template: { tiles: [16, 8] },
  schema: z
    .strictObject({ thicknessPercent: count(80, 10, 100, 'How much it hides, away from the knight') })
    .describe(
      'A rectangle of drifting fog. It parts round the knight, and hides no person, warning or coin. A cover layer is drawn over it, so keep it off a Secret',
    ),
  state: z.strictObject({ kind: z.literal('Fog') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Fog' as const }),
});

const cameraSchema = z
  .strictObject({
    mode: oneOf(['lock', 'offset'], "Holds the view's middle at the rectangle's, or follows the knight as usual"),
    downTiles: count(0, -6, 6, 'Then moves the view down by this much, or up if negative'),
  })
  .describe("A rectangle that sets the view's height while the knight is in it. He is always kept in sight");
type CameraZone = Placed<z.infer<typeof cameraSchema>>;

export const camera = defineKind({
  template: { tiles: [20, 15] },
  schema: cameraSchema,
  state: z.strictObject({ kind: z.literal('Camera') }),
  wakeTiles: () => 0,
  spawn: () => ({ kind: 'Camera' as const }),
});

const zonesNear = indexByColumn((placed) =>
  placed.kind === 'Camera'
    ? { entry: placed as CameraZone, left: placed.x, right: placed.x + placed.width }
    : undefined,
);

/** Where zones overlap, the last one made wins. */
export function cameraZoneAt(level: Level, feet: Point): CameraZone | undefined {
  return zonesNear(level, feet.x).findLast((zone) => holdsFeet(areaOf(zone), feet));
}
