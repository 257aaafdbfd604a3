import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Paint, type Pixel } from '../lib/sheet';

import { shift } from './light';

export const ROOM = { w: 640, h: 360 };
export type Texture = (x: number, y: number) => Colour;
/** Shadow, body and highlight. */
export type Shades = readonly [Colour, Colour, Colour];

const { cloud, skin, steel, earth, gold, amber, cream } = RAMPS;
export const FLESH = [skin[1], skin[2], skin[3], skin[3], skin[4]];
export const LINEN = [steel[2], cloud[1], cloud[2], cloud[3], cloud[4]];
export const CRUST = [amber[0], amber[1], amber[2], amber[3], amber[4]];
export const DOUGH = [cream[1], cream[2], cream[3], cream[4], cream[4]];

/** Three neighbours of a ramp, around `body`. */
export function shades(ramp: readonly Colour[], body: number): Shades {
  return [ramp[body - 1]!, ramp[body]!, ramp[body + 1]!];
}

export const WOOD = shades(earth, 2);
export const DARK_WOOD = shades(earth, 1);
export const PALE_WOOD = shades(earth, 3);
export const GILT = shades(gold, 2);

function courseOffset(row: number, w: number): number {
  return (row & 1) * (w >> 1) + Math.floor(noise(row, 3) * w * 0.3);
}

/** Courses of blocks. Only `worn` of the joints are drawn, which keeps a wall calm. */
export function masonry([dark, body, light]: Shades, w: number, h: number, worn = 1): Texture {
  return (x, y) => {
    const row = Math.floor(y / h);
    const along = x + courseOffset(row, w);
    const [u, v, own] = [along % w, y % h, noise(Math.floor(along / w), row)];
    if (own > worn) return body;
    if (v === h - 1 || u === w - 1 || (v === h - 2 && (u === 0 || u === w - 2))) return dark;
    if (own < worn * 0.55 && ((v === 0 && u > 0 && u < w * (0.4 + own)) || (u === 0 && v > 0 && v < h / 2)))
      return light;
    return own > worn * 0.85 && v === h >> 1 && u % 9 > 2 && u % 9 < 5 ? dark : body;
  };
}

/** Boards that run sideways. */
export function boards([dark, body, light]: Shades, width: number, length = 90): Texture {
  return (x, y) => {
    const row = Math.floor(y / width);
    const [along, v] = [x + Math.floor(noise(row, 7) * length), y % width];
    if (v === width - 1 || along % length === 0) return dark;
    if (v === 0) return noise(along >> 4, row) > 0.45 ? light : body;
    return noise((along + y * 5) >> 4, y) > 0.93 ? dark : body;
  };
}

export function uprightBoards(wood: Shades, width: number): Texture {
  const grain = boards(wood, width, 400);
  return (x, y) => grain(y + 1, x);
}

/** Masonry in which each block takes the `shade` at its middle. */
export function shadedMasonry(
  stone: Shades,
  w: number,
  h: number,
  worn: number,
  shade: (x: number, y: number) => number,
): Texture {
  const blocks = masonry(stone, w, h, worn);
  return (x, y) => {
    const row = Math.floor(y / h);
    return shift(blocks(x, y), shade(x - ((x + courseOffset(row, w)) % w) + (w >> 1), row * h));
  };
}

/** Paving that runs to a vanishing point above the room's middle. */
export function paving(horizon: number, tile: (column: number, row: number, joint: boolean) => Colour): Texture {
  const cell = (x: number, y: number): [number, number] => [
    Math.floor(((x - ROOM.w / 2) * 5) / (y - horizon)),
    Math.floor(Math.log(y - horizon) * 13),
  ];
  return (x, y) => {
    const [column, row] = cell(x, y);
    return tile(column, row, cell(x + 1, y)[0] !== column || cell(x, y + 1)[1] !== row);
  };
}

/** Chequered tiles, which fall into shade towards the viewer and the sides. */
export function chequers(horizon: number, ramp: readonly Colour[]): Texture {
  return paving(horizon, (column, row, joint) => {
    const dim = row + Math.abs(column + 0.5) * 0.35 > 68 ? -1 : 0;
    return shift(ramp[joint ? 0 : 1 + ((column + row) & 1)]!, joint ? 0 : dim);
  });
}

/** A block lit along its top and left. */
export function block(w: number, h: number, [dark, body, light]: Shades, face: Paint = body): Sheet {
  return Sheet.of(w, h, light)
    .fill(1, 1, w - 1, h - 1, dark)
    .fill(1, 1, w - 2, h - 2, face);
}

/** A round-headed opening; `point` above zero makes it a lancet. */
export function arch(w: number, h: number, paint: Paint, point = 0): Sheet {
  const radius = w / 2 + point;
  const spring = Math.sqrt(radius ** 2 - point ** 2);
  const shape = Sheet.of(w, h, paint);
  return shape.map((colour, x, y): Pixel => {
    return y > spring || Math.hypot(Math.abs(x + 0.5 - w / 2) + point, spring - y - 0.5) <= radius ? colour : null;
  });
}

/** The ring of wedge stones about a round-headed opening. */
export function archStones(w: number, h: number, [dark, body, light]: Shades, wedges: number): Sheet {
  return arch(w, h, (x, y) => {
    const along = y < w / 2 ? (Math.atan2(w / 2 - y, x + 0.5 - w / 2) / Math.PI) * wedges : (y - w / 2) / 9;
    return along % 1 < 0.13 ? dark : along % 1 > 0.8 ? light : body;
  }).outline(dark);
}

/** The shading across something upright and round, for `t` from 0 to 1. */
export function rounded([dark, body, light]: Shades, t: number): Colour {
  return t > 0.72 ? dark : t > 0.14 && t < 0.38 ? light : body;
}

/** Hanging cloth in folds. */
export function folds(cloth: Shades, width: number): Texture {
  return (x, y) => rounded(cloth, ((x + width + Math.sin(y / 19 + Math.floor(x / width)) * 0.9) % width) / width);
}

/** Scalloped roof tiles. */
export function shingles([dark, body, light]: Shades): Texture {
  return (x, y) => {
    const along = x + (Math.floor(y / 5) & 1) * 3;
    if ((y % 5) + (along % 6 === 0 ? 2 : 0) > 3) return dark;
    return y % 5 === 1 && noise(Math.floor(along / 6), Math.floor(y / 5)) > 0.5 ? light : body;
  };
}

export function framed(picture: Sheet, width: number, frame: Shades = GILT): Sheet {
  const [w, h] = [picture.w + width * 2, picture.h + width * 2];
  const beaded: Texture = (x, y) => (width > 3 && x % 4 < 2 && y % 4 > 1 ? frame[2] : frame[1]);
  return block(w, h, frame, beaded)
    .stamp(picture.outline(frame[0]), width - 1, width - 1)
    .outline(earth[0]);
}
