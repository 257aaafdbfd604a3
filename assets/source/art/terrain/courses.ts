import { noise } from '../lib/noise';
import type { Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { TILE } from './blob';

/** Laid blocks, lit like `rubble`. The lower course lies across the tile's borders, and takes its light there. */
export function courses(ramp: readonly Colour[], seed: number, light: (x: number, y: number) => number): Sheet {
  const cut = [16, 10, 16, 6, 8][seed % 5]!;
  return Sheet.of(TILE, TILE, (x, y) => {
    const [from, to] = y >= 8 ? (x < 8 ? [-8, 8] : [8, 24]) : x < cut ? [0, cut] : [cut, TILE];
    const [u, v, w] = [x - from, y % 8, to - from];
    const level = Math.round(light((from + to) / 2, (y & 8) + 4));
    const shade = (step: number): Colour => ramp[Math.max(0, Math.min(ramp.length - 1, level + step))]!;
    const joint = v === 7 || u === w - 1 || (v % 6 === 0 && u % (w - 2) === 0);
    if (level <= 0) return shade(!joint && y < 8 && noise(seed, from) > 0.72 && (v < 2 || (x + y) & 1) ? 1 : 0);
    if (joint) return shade(-1);
    if (v === 6 || u === w - 2 || noise((x >> 1) + seed * 8, y) > 0.94) return shade(0);
    if (level === 1) return shade(v === 0 || (u === 0 && v < 4) || (y < 8 && noise(from, seed) > 0.5) ? 1 : 0);
    return shade(v === 0 && u < w - 4 ? 2 : 1);
  });
}
