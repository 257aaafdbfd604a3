import { INK, WHITE, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { blobShape, joined, onRim, TILE } from './blob';
import { profile, SQUARE } from './ground';

/** What is slippery in a region. */
export interface Glaze {
  /** Of its brush's colour. */
  name: string;
  ramp: Ramp;
  /** The place in the ramp of a point of the body. It must repeat with the tile. */
  body: (x: number, y: number) => number;
  /** How far down the wet top runs, a digit a pixel and a string a variant. */
  hems: readonly string[];
  /** Caught inside it, by variant. At most 9×7. */
  inside: readonly (Sheet | undefined)[];
}

/** Where the light glances off the top, by variant. */
const GLINTS = ['..wwwwww.ww.....', '.......wwww.w...', '.ww.wwwwwww.....'];

/** Every region's has a smooth bright top with white glints, and slanting streaks of light, so that it is known at once. */
export function glaze({ ramp, body, hems, inside }: Glaze, mask: number, variant: number): Sheet {
  const shape = blobShape(mask, { ...SQUARE, topRadius: 2 });
  const hem = joined(mask, 0, -1) ? undefined : profile(hems, variant);
  const open = (dx: number, dy: number): boolean => !joined(mask, dx, dy);
  const sheet = Sheet.of(TILE, TILE, (x, y) => {
    const streak = variant !== 1 && x > 1 && x < 14 && y > 1 && y < 14 && [14, 15, 16, 19].includes(x + y - variant);
    const shaded = (open(1, 0) && x > 12) || (open(0, 1) && y > 12);
    const lit = streak || (open(-1, 0) && x === 1);
    return ramp[Math.max(0, Math.min(4, body(x, y) + (shaded ? -1 : lit ? 1 : 0)))];
  });
  const caught = inside[variant];
  if (caught) sheet.stamp(caught, 4, 14 - caught.h);
  return sheet.map((colour, x, y) => {
    if (!shape(x, y)) return null;
    if (onRim(shape, x, y)) return INK;
    if (!hem || y > hem(x)) return colour;
    if (y === hem(x)) return ramp[1];
    if (y === 1 || (y === 2 && GLINTS[variant]![x] === 'w')) return WHITE;
    return ramp[y === hem(x) - 1 ? 3 : 4];
  });
}
