import { noise } from '../lib/noise';
import { tone, type Colour } from '../lib/palette';
import type { Sheet } from '../lib/sheet';

/** Noise that changes gently: from 0 to 1, with about one bump to a unit. */
export function swell(x: number, y = 0): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const mix = (from: number, to: number, share: number): number => from + (to - from) * share * share * (3 - 2 * share);
  const across = (j: number): number => mix(noise(column, row + j), noise(column + 1, row + j), x - column);
  return mix(across(0), across(1), y - row);
}

export interface Peak {
  x: number;
  top: number;
  foot: number;
  half: number;
  rock: readonly Colour[];
  snow?: readonly Colour[];
  /** The share of its height that is white. */
  snowline?: number;
  /** Half the width of a flat summit. */
  summit?: number;
}

/** A mountain with ridges and gullies, lit from the left. */
export function peak(sheet: Sheet, { x: cx, top, foot, half, rock, snow, snowline = 0.34, summit = 0 }: Peak): Sheet {
  const height = foot - top;
  return sheet.fill(cx - half - 8, top, half * 2 + 16, height + 8, (x, y) => {
    const down = (y - top + 1) / height;
    const side = x < cx ? 3 : 11;
    const reach = summit + (half - summit) * down ** 1.1 + (swell(y / 7, cx + side) - 0.5) * 9 * Math.min(1, down * 4);
    const across = (x - cx) / reach;
    const ridge = across * 5.5 + (swell(y / 9, cx + x / 30) - 0.5) * 1.3 + cx;
    const crest = swell(ridge, y / 46);
    if (Math.abs(across) > 1 || down > 1.04 - across * across * 0.16 - (1 - crest) * 0.1) return null;
    const slope = swell(ridge + 0.2, y / 46) - crest;
    const light = 0.5 - across * 0.26 + Math.max(-0.3, Math.min(0.3, slope * 4)) + (noise(x >> 1, y) - 0.5) * 0.07;
    return tone(snow && down < snowline + (0.5 - crest) * 0.26 ? snow : rock, light);
  });
}
