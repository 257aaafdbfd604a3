import { noise } from '../lib/noise';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet, type Paint, type Point } from '../lib/sheet';

const { amber, cream, earth, leaf } = RAMPS;

export const MOSS = [leaf[2], leaf[2], leaf[1]];
export const WOOD: Ramp = [earth[0], earth[1], cream[0], cream[1], cream[2]];

/** `tall` is the share of the height that they reach. Only the tallest have heads. */
export function cattails(w: number, h: number, seed: number, lean: number, tall = 1): Sheet {
  const sheet = new Sheet(w, h);
  for (let x = 3; x < w - 3; x += 2) {
    const length = (0.3 + noise(x, seed) * 0.7) * tall * h;
    const headed = length > h * 0.66;
    const tip: Point = [Math.round(x + lean + ((x - w / 2) * (headed ? 2 : 6)) / w), Math.round(h - length)];
    sheet.line([x, h - 1], tip, (_, y) => leaf[(x % 4 === 1 ? 1 : 2) + (y < tip[1] + 3 ? 1 : 0)]);
    if (headed) sheet.fill(tip[0], tip[1] + 1, 2, 2 + (h >> 3), (u) => amber[u === tip[0] ? 2 : 1]);
  }
  return sheet;
}

/** A beard of hanging moss. */
export function mossStrands(
  sheet: Sheet,
  [left, top]: Point,
  w: number,
  longest: number,
  ramp: readonly Colour[],
  seed = 0,
): Sheet {
  for (let u = 0; u < w; u++) {
    const length = Math.sin(((u + 0.5) / w) * Math.PI) * longest * (0.35 + noise(left + u, seed) * 0.65);
    sheet.fill(
      Math.round(left) + u,
      Math.round(top),
      1,
      length,
      (_, y) => ramp[Math.floor(noise(u, (y + u) >> 2) * ramp.length)],
    );
  }
  return sheet;
}

export interface Bough {
  from: Point;
  /** In radians, clockwise from straight up. */
  heading: number;
  length: number;
  girth: number;
  /** How far it turns over its length. */
  curl?: number;
  forks?: number;
}

/** Draws a twisting bough and its forks, with a lit left edge, and returns the tips. */
export function grow(
  sheet: Sheet,
  { from, heading, length, girth, curl = 0, forks = 0 }: Bough,
  body: Paint,
  rim: Paint = body,
): Point[] {
  let [x, y] = from;
  const seed = Math.round(x * 7 + y + heading * 9);
  for (let step = 0; step < length; step++) {
    const angle = heading + (curl * step) / length + Math.sin(step / 5 + seed) * 0.3;
    const width = Math.max(1, Math.round(girth * (1 - (0.36 * step) / length)));
    [x, y] = [x + Math.sin(angle), y - Math.cos(angle)];
    const [left, top] = [Math.round(x - width / 2), Math.round(y - width / 2)];
    sheet.fill(left, top, width, width, body).fill(left, top, Math.ceil(width / 5), width > 2 ? 2 : 0, rim);
  }
  if (!forks) return [[x, y]];
  return [-1, 1].flatMap((side) =>
    grow(
      sheet,
      {
        from: [x, y],
        heading: heading * 0.8 + side * (0.45 + noise(seed, side) * 0.4),
        length: length * (0.55 + noise(side, seed) * 0.25),
        girth: girth * 0.58,
        curl: side * 0.2,
        forks: forks - 1,
      },
      body,
      rim,
    ),
  );
}
