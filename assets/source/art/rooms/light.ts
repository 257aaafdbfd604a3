import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import type { Point, Sheet } from '../lib/sheet';

const { night, cream, earth, gold } = RAMPS;
const LADDERS: readonly (readonly Colour[])[] = [
  [night[0], night[1], night[2], ...cream],
  [night[0], ...earth, cream[3]],
  [...night, RAMPS.steel[3]],
  [earth[0], earth[1], ...gold],
  ...Object.values(RAMPS).map((ramp) => [night[0], night[1], ...ramp]),
];
const LADDER_OF = new Map(LADDERS.toReversed().flatMap((ladder) => ladder.map((colour) => [colour, ladder] as const)));

/** The same material, whole steps lighter or darker. */
export function shift(colour: Colour, steps: number): Colour {
  const ladder = LADDER_OF.get(colour)!;
  return ladder[Math.max(0, Math.min(ladder.length - 1, ladder.indexOf(colour) + steps))]!;
}

/** Paint that lightens or darkens what is already there. */
export function tint(sheet: Sheet, steps: number): (x: number, y: number) => Colour | null {
  return (x, y) => {
    const colour = sheet.get(x, y);
    return colour && shift(colour, steps);
  };
}

/** One step of shade outside a ragged oval. */
export function gloom([cx, cy]: Point, rx: number, ry: number): (x: number, y: number) => number {
  return (x, y) => (Math.hypot((x - cx) / rx, (y - cy) / ry) + (noise(x, y) - 0.5) * 0.3 > 1 ? -1 : 0);
}

/** A pool of light one step bright, or of shadow when `steps` is negative. */
export function pool(sheet: Sheet, [cx, cy]: Point, rx: number, ry = rx, steps = 1): Sheet {
  const paint = tint(sheet, steps);
  return sheet.fill(cx - rx, cy - ry, rx * 2, ry * 2, (x, y) => {
    const far = Math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry);
    return far < ((x + y) & 1 ? 1 : 0.84) ? paint(x, y) : null;
  });
}

/** A slanting beam that thins out as it falls. */
export function shaft(sheet: Sheet, [left, top]: Point, width: number, drop: number, slant: number): Sheet {
  const paint = tint(sheet, 1);
  for (let down = 0; down < drop; down++) {
    const start = Math.round(left + down * slant);
    sheet.fill(start, top + down, width, 1, (x, y) => {
      const edge = Math.min(x - start, start + width - 1 - x) < 2 || down > drop * 0.8;
      return edge && (x + y) & 1 ? null : paint(x, y);
    });
  }
  return sheet;
}

/** Hangs a thing by its middle, with its shadow on the wall. */
export function hang(wall: Sheet, thing: Sheet, cx: number, top: number): Sheet {
  const left = cx - (thing.w >> 1);
  const shadow = thing.map((_, x, y) => tint(wall, -1)(left + x + 2, top + y + 2));
  return wall.stamp(shadow, left + 2, top + 2).stamp(thing, left, top);
}

/** Stands a thing on the middle of its bottom edge, as the game does. */
export function stand(room: Sheet, thing: Sheet, cx: number, ground: number): Sheet {
  return room.stamp(thing, cx - (thing.w >> 1), ground - thing.h);
}

export function standWithShadow(room: Sheet, thing: Sheet, cx: number, ground: number): Sheet {
  return stand(pool(room, [cx + 2, ground - 1], (thing.w >> 1) + 5, 4, -1), thing, cx, ground);
}
