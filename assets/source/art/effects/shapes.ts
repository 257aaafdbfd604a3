import { once, times, type Animation } from '../lib/pack';
import type { Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';

/** Plays once. `draw` paints each frame, with `t` going from 0 to 1. */
export function burst(
  fps: number,
  count: number,
  [w, h]: Point,
  draw: (sheet: Sheet, t: number, i: number) => unknown,
): Animation {
  return once(
    fps,
    times(count, (i) => {
      const sheet = new Sheet(w, h);
      draw(sheet, i / (count - 1), i);
      return sheet;
    }),
  );
}

export const easeOut = (t: number): number => 1 - (1 - t) ** 2;

export const around = ([x, y]: Point, turns: number, far: number, squash = 1): Point => [
  x + Math.cos(turns * Math.PI * 2) * far,
  y + Math.sin(turns * Math.PI * 2) * far * squash,
];

/** A ball of smoke, shaded underneath. As `spent` nears 1 it is eaten away to a crescent. */
export function puff(
  sheet: Sheet,
  [shade, light]: readonly [Colour, Colour],
  [x, y]: Point,
  radius: number,
  spent = 0,
): Sheet {
  const from = (u: number, v: number, offset: number): number =>
    Math.hypot(u + 0.5 - x - offset * radius * 0.7, v + 0.5 - y - offset * radius);
  return sheet.ellipse(x, y, radius, radius, (u, v) => {
    if (from(u, v, 0.5) < radius * spent) return null;
    return from(u, v, -0.3) < radius * 0.95 ? light : shade;
  });
}

export function star(
  sheet: Sheet,
  centre: Point,
  points: number,
  outer: number,
  inner: number,
  colour: Colour,
  turn = 0,
): Sheet {
  return sheet.polygon(
    times(points * 2, (i) => around(centre, turn + i / points / 2, i % 2 ? inner : outer)),
    colour,
  );
}

/** A plus sign of light with arms `reach` long. */
export function glint(sheet: Sheet, [x, y]: Point, reach: number, colour: Colour, core: Colour): Sheet {
  const [u, v] = [Math.floor(x), Math.floor(y)];
  sheet.line([u - reach, v], [u + reach, v], colour).line([u, v - reach], [u, v + reach], colour);
  return reach > 2
    ? sheet
        .fill(u - 1, v - 1, 3, 3, colour)
        .fill(u - 1, v, 3, 1, core)
        .fill(u, v - 1, 1, 3, core)
    : sheet.set(u, v, core);
}
