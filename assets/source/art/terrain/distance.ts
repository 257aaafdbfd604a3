import { noise } from '../lib/noise';
import { WHITE, type Colour, type Ramp } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';

export const WIDTH = 640;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

export function dither(x: number, y: number): number {
  return (BAYER[(y & 3) * 4 + (x & 3)]! + 0.5) / 16;
}

/** A wave that fits the layer's width a whole number of times. */
export function wave(x: number, count: number, phase = 0): number {
  return Math.sin((x * count * 2 * Math.PI) / WIDTH + phase);
}

export function stampWrapped(layer: Sheet, picture: Sheet, centre: number, bottom: number): void {
  for (const shift of [-WIDTH, 0, WIDTH])
    layer.stamp(picture, Math.round(centre - picture.w / 2) + shift, bottom - picture.h);
}

/** From the top down: a colour, and the row where it ends. */
export type SkyBands = readonly (readonly [Colour, number])[];

export function skyStrip(bands: SkyBands): Sheet {
  return Sheet.of(32, 360, (x, y) => bands.find(([, end]) => y + (dither(x, y) - 0.5) * 20 < end)![0]);
}

export function sun(glow: Colour): Sheet {
  return Sheet.of(72, 72, (x, y) => {
    const radius = Math.hypot(x - 35.5, y - 35.5);
    if (radius < 18) return radius < 15.5 ? WHITE : glow;
    return radius < 36 ? `${glow}${radius < 23 ? '99' : radius < 29 ? '55' : '28'}` : null;
  });
}

/** Round lobes, lit from above and to the left, in the given tones: shadow, body, light. */
export function lobes(
  sheet: Sheet,
  beads: readonly Bead[],
  [shadow, body, light]: readonly Colour[],
  ragged = 0,
): Sheet {
  for (const [cx, cy, radius] of beads) {
    sheet.fill(
      Math.floor(cx - radius - 2),
      Math.floor(cy - radius - 2),
      Math.ceil(radius) * 2 + 5,
      Math.ceil(radius) * 2 + 5,
      (x, y) => {
        const reach = (dx: number, dy: number): number =>
          Math.hypot(x - cx + dx * radius, y - cy + dy * radius) + (noise(x >> 1, y >> 1) - 0.5) * ragged;
        if (reach(0, 0) > radius) return null;
        return reach(0.25, 0.45) < radius * 0.78 ? light : reach(0.12, 0.25) < radius * 0.94 ? body : shadow;
      },
    );
  }
  return sheet;
}

/** A heap of lobes on a flat base, which a low sun tints. */
function puff(w: number, h: number, beads: readonly Bead[], [base, glow, shadow, body, light]: Ramp): Sheet {
  const sheet = new Sheet(w, h).ellipse(w / 2, h - 3, w / 2, 4, body);
  const tufted = beads.flatMap(([x, y, r]): Bead[] => [
    [x + r * 0.75, y + r * 0.1, r * 0.62],
    [x + 0.5, y + 0.5, r],
    [x - r * 0.8, y + r * 0.3, r * 0.6],
  ]);
  return lobes(sheet, tufted, [shadow, body, light]).map((colour, x, y) => {
    const rise = h - y + Math.sin(x / 6 + w) * 1.2;
    if (y === h - 1) return null;
    return rise < 3.6 || (rise < h / 2 && colour === shadow) ? base : rise < 6 ? glow : colour;
  });
}

export function heapedClouds(tones: Ramp): Record<string, Sheet> {
  return {
    'backdrop/cloud0': puff(
      112,
      44,
      [
        [46, 18, 17],
        [69, 24, 13],
        [28, 29, 12],
        [87, 34, 10],
        [14, 38, 7],
        [56, 35, 13],
        [37, 39, 9],
        [74, 40, 8],
        [99, 40, 5],
      ],
      tones,
    ),
    'backdrop/cloud1': puff(
      80,
      32,
      [
        [46, 14, 13],
        [28, 20, 10],
        [62, 24, 8],
        [15, 27, 6],
        [41, 27, 9],
      ],
      tones,
    ),
    'backdrop/cloud2': puff(
      52,
      20,
      [
        [21, 10, 9],
        [35, 14, 6],
        [11, 16, 5],
        [26, 18, 5],
      ],
      tones,
    ),
    'backdrop/cloud3': puff(
      96,
      20,
      [
        [36, 11, 9],
        [51, 13, 7],
        [22, 15, 6],
        [71, 15, 6],
        [61, 18, 5],
        [81, 18, 4],
      ],
      tones,
    ),
  };
}
