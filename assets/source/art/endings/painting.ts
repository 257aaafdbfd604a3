import { swell } from '../kingdom/relief';
import { noise } from '../lib/noise';
import { RAMPS, tone, type Colour } from '../lib/palette';
import { Sheet, type Bead, type Paint, type Point } from '../lib/sheet';
import { ROOM } from '../rooms/materials';
import { dither } from '../terrain/distance';

const { cloud, gold } = RAMPS;
const channels = (colour: Colour): number[] => [0, 2, 4].map((at) => parseInt(colour.slice(at, at + 2), 16));

export function mixed(colour: Colour, other: Colour, share: number): Colour {
  const to = channels(other);
  return channels(colour)
    .map((value, i) =>
      Math.round(value + (to[i]! - value) * share)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('');
}

/** The picture in another light. */
export function washed(sheet: Sheet, light: Colour, share: number): Sheet {
  return sheet.map((colour) => mixed(colour, light, share));
}

/** The picture in the tones of one ramp: far away, or a ghost. */
export function toned(sheet: Sheet, ramp: readonly Colour[]): Sheet {
  return sheet.map((colour) => {
    const [r = 0, g = 0, b = 0] = channels(colour);
    return tone(ramp, (r * 0.3 + g * 0.55 + b * 0.15) / 240);
  });
}

/** Light that falls off in three dithered rings. */
export function glow(sheet: Sheet, [cx, cy]: Point, rx: number, ry: number, light: Colour, strength = 0.14): Sheet {
  return sheet.fill(cx - rx, cy - ry, rx * 2, ry * 2, (x, y) => {
    const rings = Math.floor((1 - Math.hypot((x - cx) / rx, (y - cy) / ry)) * 3 + 0.6 + (dither(x, y) - 0.5) * 0.6);
    const under = sheet.get(x, y);
    return under && rings > 0 ? mixed(under, light, rings * strength) : null;
  });
}

/** Bands from `top` down to the horizon, with a half-tone between each two. */
export function sky(colours: readonly Colour[], top: number, horizon: number): Sheet {
  const bands = colours.flatMap((colour, i) => (i > 0 ? [mixed(colours[i - 1]!, colour, 0.5), colour] : [colour]));
  return Sheet.of(ROOM.w, ROOM.h, (x, y) => tone(bands, (y - top + (dither(x, y) - 0.5) * 7) / (horizon - top)));
}

export function stars(sheet: Sheet, count: number, lowest: number): Sheet {
  for (let i = 0; i < count; i++) {
    const [x, y] = [Math.floor(noise(i, 21) * ROOM.w), Math.floor(noise(i, 22) ** 1.3 * lowest)];
    if (i % 14 === 0) sheet.fill(x - 1, y, 3, 1, cloud[0]).fill(x, y - 1, 1, 3, cloud[0]);
    sheet.set(x, y, [cloud[4], cloud[0], gold[4], cloud[0]][i % 4]);
  }
  return sheet;
}

/** Long clouds, lit from beneath. A bead's radius is half its length. */
export function streaks(sheet: Sheet, places: readonly Bead[], body: Colour, lit: Colour): Sheet {
  for (const [cx, cy, half] of places) {
    sheet.fill(cx - half, cy - 14, half * 2, 20, (x, y) => {
      const full = 1 - ((x - cx) / half) ** 2;
      const [top, foot] = [cy - full * (2 + swell(x / 11, cy) * half * 0.14), cy + full * swell(x / 24, cy + 5) * 4];
      return y < top || y > foot ? null : y > foot - 1 - full * 1.6 ? lit : body;
    });
  }
  return sheet;
}

export interface Ridge {
  y: number;
  height: number;
  length: number;
  body: Colour;
  /** The lit edge. */
  rim: Colour;
  /** The mist at its foot. */
  mist?: Colour;
  /** Firs along the crest, this tall. */
  firs?: number;
}

export function crestOf({ y, height, length }: Ridge, x: number): number {
  return Math.round(y - swell(x / length, y) * height);
}

export function ridge(sheet: Sheet, hill: Ridge): Sheet {
  const { body, rim, mist = body, firs = 0 } = hill;
  for (let x = 0; x < ROOM.w; x += 4) {
    const tall = swell(x / 40, hill.y + 3) > 0.5 ? Math.round(firs * (0.5 + noise(x, hill.y) * 0.5)) : 0;
    if (tall > 0) fir(sheet, x, crestOf(hill, x) + 2, tall, body);
  }
  return sheet.fill(0, hill.y - hill.height, ROOM.w, ROOM.h, (x, y) => {
    const depth = y - crestOf(hill, x);
    if (depth < 0) return null;
    return depth < 1 ? rim : mixed(body, mist, Math.min(2, Math.floor(depth / 8 + dither(x, y) - 0.5 + 0.4)) / 2);
  });
}

export function fir(sheet: Sheet, cx: number, foot: number, tall: number, paint: Paint): Sheet {
  const tier = Math.max(3, Math.round(tall / 9));
  for (let down = 0; down < tall; down++) {
    const half = Math.floor(down * 0.2 + (down % tier) * 0.55 + noise(down, cx) * (tall > 30 ? 2.5 : 0.5));
    sheet.fill(cx - half, foot - tall + down, half * 2 + 1, 1, paint);
  }
  return sheet;
}

/** Mixed lights make many near twins. The rarest give way to their nearest, so that a picture fits an indexed PNG. */
export function limited(sheet: Sheet, most: number): Sheet {
  const uses = new Map<Colour, number>();
  for (const colour of sheet.pixels) if (colour) uses.set(colour, (uses.get(colour) ?? 0) + 1);
  const apart = (a: Colour, b: Colour): number => Math.hypot(...channels(a).map((value, i) => value - channels(b)[i]!));
  const byUse = [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!);
  for (let tolerance = 0; ; tolerance += 2) {
    const kept: Colour[] = [];
    const twins = new Map<Colour, Colour>();
    for (const colour of byUse) {
      const twin = kept.find((other) => apart(colour, other) <= tolerance);
      if (twin) twins.set(colour, twin);
      else kept.push(colour);
    }
    if (kept.length <= most) return sheet.map((colour) => twins.get(colour) ?? colour);
  }
}
