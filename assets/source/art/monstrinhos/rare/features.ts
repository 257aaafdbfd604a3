import type { Colour } from '../../lib/palette';
import { Sheet } from '../../lib/sheet';
import { INK, RAMPS, WHITE, type Figure, type Ramp } from '../rig';
import { scaleOf } from './miniature';

export const flat = (colour: Colour): Ramp => [colour, colour, colour, colour, colour];
/** Light colours with the full ramp's dark edge, so that they stand out from what they lie on. */
export const bright = ([a, , c, d, e]: Ramp): Ramp => [a, c, d, e, e];
export const SNOW: Ramp = [RAMPS.steel[1], RAMPS.cloud[1], RAMPS.cloud[2], RAMPS.cloud[3], WHITE];

export interface Eye {
  radius: number;
  iris: Ramp;
  /** The lid's colour, and how much of the eye it covers at rest. */
  lid: Colour;
  droop?: number;
  /** How the lid slopes towards the nose: 1 for the near eye, −1 for the far one, 0 for an only one. */
  side?: number;
}

function eyeball(state: Figure['pose']['eyes'], r: number, { iris, lid, droop = 0.2, side = 1 }: Eye): Sheet {
  const size = Math.max(4, Math.round(r * 2));
  const slope = side * (state === 'fierce' ? 0.6 : 0.15);
  const cover = state === 'fierce' ? 0.24 : droop;
  const ball = new Sheet(size, size).ellipse(size / 2, size / 2, size / 2, size / 2, (u, v) => {
    const [x, y] = [(u + 0.5) / (size / 2) - 1, (v + 0.5) / (size / 2) - 1];
    const on = (distance: number): boolean => Math.abs(distance) * r < (r > 3 ? 0.95 : 0.55);
    if (state === 'out') return on(Math.abs(x) - Math.abs(y)) ? INK : WHITE;
    if (state === 'blink') return on(y - 0.4 + x * x * 0.5) ? INK : lid;
    if (state === 'happy') return on(y + 0.25 - x * x * 0.9) ? INK : lid;
    if (state === 'hurt') return on(Math.abs(y) - (0.55 - x * (side || 1)) * 0.45) ? INK : lid;
    const belowLid = (y - (cover * 2 - 1) - x * slope) * r;
    if (r > 3 && belowLid < 0.5) return belowLid < -0.7 ? lid : INK;
    const far = Math.hypot(x - 0.26, (y - 0.12) * 0.85);
    if (r > 3 && Math.hypot(x - 0.05, y + 0.05) < 0.2) return WHITE;
    if (far < (r > 3 ? 0.36 : 0.42)) return INK;
    if (r > 3 && far < 0.62) return iris[y > 0.25 ? 3 : 2];
    return y > 0.7 && r > 3 ? RAMPS.cloud[2] : WHITE;
  });
  return ball.outline(state === 'open' || state === 'fierce' || state === 'out' ? INK : lid);
}

/** An eye of any size, in the pose's mood. */
export function bigEye(f: Figure, x: number, y: number, eye: Eye): void {
  f.stamp(eyeball(f.pose.eyes, eye.radius * scaleOf(f), eye), `${x},${y}`);
}

/** A row of teeth along a line, pointing down when `long` is negative. */
export function teeth(
  f: Figure,
  [x0, y0, x1, y1]: readonly [number, number, number, number],
  count: number,
  long: number,
): void {
  for (let i = 0; i < count; i++) {
    const [x, y] = [x0 + ((x1 - x0) * i) / (count - 1), y0 + ((y1 - y0) * i) / (count - 1)];
    f.shape(flat(WHITE), `${x - 1.9},${y}! ${x + 1.9},${y}! ${x},${y + long}!`, { edge: false });
  }
}

const SPARKLES = ['Y', '.Y. YwY .Y.', '..Y.. ..w.. YwwwY ..w.. ..Y..', '.Y. YwY .Y.'];

/** Glints at some points, out of step with one another. They go out when the creature faints. */
export function sparkle(f: Figure, points: string): void {
  if (f.pose.eyes === 'out') return;
  f.planted(() => points.split(' ').forEach((point, i) => f.stamp(SPARKLES[(i + f.pose.tick) % 4]!, point)));
}
