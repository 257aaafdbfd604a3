import { around, easeOut, puff, star } from '../effects/shapes';
import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, WHITE, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { CENTRE, mix, type Light } from './light';

export const FEET: Point = [0, 23];
export const FLAT: Point = [1, 0.26];

/** Rises from 0 to 1 and falls back, without quite vanishing at either end. */
export const swell = (t: number): number => Math.sin(Math.PI * mix(0.14, 0.9, t));

/** A flash on frame 3 that hollows into a ring and sparks. */
export function impact(l: Light, ramp: Ramp, at: Point, radius: number, spikes = 9): void {
  l.during(3, 3, () => l.flash(ramp, at, radius, spikes));
  l.during(4, 4, () => l.flash(ramp, at, radius * 1.08, spikes, 0.3));
  l.during(5, 5, () => l.ring(ramp, at, radius * 0.5, 1.2));
  l.during(5, 8, (t) => l.sparks(ramp, at, t, spikes + 2, radius * 1.08));
}

/** Needles drawn in to a point over the first three frames. */
export function gather(l: Light, ramp: Ramp, at: Point, reach: number): void {
  l.during(0, 2, (t) =>
    times(8, (i) => {
      const [angle, far] = [i / 8 + 0.05, reach * mix(1, 0.55, t) * (i % 2 ? 0.8 : 1)];
      l.streak(ramp, around(at, angle, far), around(at, angle, far * mix(0.75, 0.4, t)), mix(1, 1.8, t));
    }),
  );
}

export function groundRing(l: Light, ramp: Ramp, first: number, last: number, at = FEET): void {
  l.during(first, last, (t) => l.ring(ramp, at, mix(12, 29, easeOut(t)), mix(3, 0.9, t), FLAT));
}

/** Things that drift from one height to another across the creature, each starting on its own frame. */
export function drift(
  l: Light,
  count: number,
  [from, to]: Point,
  draw: (at: Point, size: number, i: number) => unknown,
): void {
  times(count, (i) => {
    const first = (i * 3) % 5;
    const [x, shift] = [mix(-23, 23, i / (count - 1)), (noise(i, count) - 0.5) * 14];
    l.during(first, first + 4, (t) => draw([x, mix(from, to, t) + shift], swell(t), i));
  });
}

export function smoke(l: Light, ramp: Ramp, at: Point, radius: number, t: number): void {
  puff(l.sheet, [ramp[2], ramp[4]], l.onSheet(at), radius * mix(1, 0.6, t), t * 1.25);
}

export function groundDust(l: Light, first: number, last: number): void {
  l.during(first, last, (t) =>
    [-1, 1, -0.75, 0.78, -0.5, 0.52].forEach((side, i) => {
      smoke(l, RAMPS.cream, [side * mix(19, 27, easeOut(t)), 24 - t * (3 + i * 2)], 5 + i * 0.6, t);
    }),
  );
}

export function solidStar(l: Light, ramp: Ramp, at: Point, radius: number, turn = 0): void {
  const side = Math.ceil(radius) * 2 + 1;
  const art = star(new Sheet(side, side), [side / 2, side / 2], 5, radius, radius * 0.5, ramp[3], turn - 0.25);
  l.sign(ramp, art.ellipse(side / 2, side / 2, radius * 0.36, radius * 0.36, radius > 5 ? WHITE : ramp[4]), at);
}

export function starRing(l: Light, ramps: readonly Ramp[], count: number, reach: number, t: number): void {
  times(count, (i) => {
    const at = around(CENTRE, i / count + t * 0.06, reach * mix(0.5, i % 2 ? 0.8 : 1, easeOut(t)));
    solidStar(l, ramps[i % ramps.length]!, at, mix(reach / 5, 2, t * t), t * 0.3 + i * 0.07);
  });
}

/** An upright shaft of light, pointed at the top, that stands on a flat oval. */
export function column(l: Light, ramp: Ramp, [x, y]: Point, tall: number, wide: number): void {
  l.glow(ramp, [x, y], tall, (u, v) => {
    const across = Math.abs(u) / wide;
    const top = tall * (1 - 0.35 * across * across) * mix(0.8, 1, noise(u / 2 + 40, l.frame));
    if (across > 1 || v > Math.sqrt(1 - across * across) * wide * FLAT[1] || -v > top) return 0;
    return Math.min(1.25 * (1 - across), (top + v) / 9);
  });
}

export function zigzag(from: Point, to: Point, bends: number, seed: number): Point[] {
  const across = Math.atan2(to[1] - from[1], to[0] - from[0]) / Math.PI / 2 + 0.25;
  return times(bends + 1, (i) => {
    const off = i % bends ? (i % 2 ? 1 : -1) * mix(2, 7, noise(i, seed)) : 0;
    return around([mix(from[0], to[0], i / bends), mix(from[1], to[1], i / bends)], across, off);
  });
}

/** An arrow with a trail, pointing down when `way` is 1 and up when it is −1. */
export function chevron(l: Light, ramp: Ramp, [x, y]: Point, size: number, way: number): void {
  const wing = 3 + size * 4;
  l.streak(ramp, [x, y - way * size * 16], [x, y + way * 5], 1 + size * 2);
  l.band(
    ramp,
    [
      [x - wing, y - way * (wing - 5)],
      [x, y + way * 5],
      [x + wing, y - way * (wing - 5)],
    ],
    1 + size * 1.6,
  );
}
