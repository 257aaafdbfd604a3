import { grid } from '../lib/grid';
import { INK, type Colour, type Ramp } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import {
  ALL_CORNERS,
  blobShape,
  cornerBlend,
  distanceToAir,
  joined,
  onRim,
  TILE,
  type Region,
  type Wear,
} from './blob';
import { rubble } from './rubble';

/** What a region's ground is made of. */
export interface Soil {
  ramp: Ramp;
  texture: typeof rubble;
  /** What lies on top: turf, cobbles, moss or flour. */
  cap: (mask: number, variant: number, x: number, y: number) => Colour | undefined;
  /** Without it, the edges are ragged. */
  wear?: Wear;
}

const straight = (): number => 0;
export const SQUARE: Wear = { top: straight, side: straight, bottom: straight, topRadius: 0, bottomRadius: 0 };

/** One digit a pixel, and one string a variant. */
export function profile(variants: readonly string[], variant: number): (at: number) => number {
  return (at) => parseInt(variants[variant % variants.length]![at]!, 16);
}

/** Each reaches the tile's edge in the middle, where ropes, roots and vines hang. */
const UNDERSIDES = ['2100000000123322', '2233210000011122', '2111110000000012', '2343100000121012'];
const FLANKS = ['0000011100000000', '0000000000111000', '0011000001100000'];

/** Where a soft cap ends, given its `usual` depth: it droops over corners. Nothing where a tile has no cap. */
export function hemAt(mask: number, usual: number, x: number, y: number): number | undefined {
  const from = (side: number): number => (side < 0 ? x : TILE - 1 - x);
  const nearest = (counts: (side: number) => boolean): number =>
    Math.min(...[-1, 1].map((side) => (counts(side) ? from(side) : TILE)));
  if (!joined(mask, 0, -1)) return usual + Math.max(0, 4 - nearest((side) => !joined(mask, side, 0)));
  // At the foot of a wall the neighbour's cap tapers into this tile.
  const reach = nearest((side) => joined(mask, side, 0) && !joined(mask, side, -1));
  return reach > 3 || y < reach ? undefined : 6 - (reach >> 1);
}

/** A piece of ground, in the pixels of its tile. */
interface Clod {
  shape: Region;
  /** How far a point lies from the air. */
  depth: (x: number, y: number) => number;
  cap: (x: number, y: number) => Colour | undefined;
}

export function groundShape({ wear }: Soil, mask: number, variant: number): Region {
  const ragged = { top: straight, side: profile(FLANKS, variant), bottom: profile(UNDERSIDES, variant) };
  return blobShape(mask, wear ?? { ...ragged, topRadius: 4, bottomRadius: 6 });
}

export function clod({ ramp, texture }: Soil, seed: number, { shape, depth, cap }: Clod): Sheet {
  const light = (x: number, y: number): number => 1 + Math.max(0, Math.min(1, (16 - depth(x, y)) / 5));
  return texture(ramp, seed, light).map((colour, x, y) => {
    if (!shape(x, y)) return null;
    if (onRim(shape, x, y)) return INK;
    const shaded = !shape(x, Math.min(TILE, y + 3)) || !shape(Math.min(TILE, x + 2), y);
    const step = shaded ? -1 : shape(Math.max(-1, x - 2), y) ? 0 : 1;
    return cap(x, y) ?? ramp[Math.max(0, Math.min(4, ramp.indexOf(colour) + step))];
  });
}

export function ground(soil: Soil, mask: number, variant: number): Sheet {
  return clod(soil, mask + variant, {
    shape: groundShape(soil, mask, variant),
    depth: (x, y) => distanceToAir(mask, x, y),
    cap: (x, y) => soil.cap(mask, variant, x, y),
  });
}

export function deepGround({ ramp, texture }: Soil, corners: number, variant: number): Sheet {
  return texture(ramp, corners * 7 + variant, (x, y) => 1 - cornerBlend(corners, x, y));
}

export function buriedJoke(soil: Soil, text: string): Sheet {
  return deepGround(soil, ALL_CORNERS, 0).fill(1, 1, 14, 14, soil.ramp[0]).stamp(grid(text), 2, 3);
}

export function caveWall(
  [dark, body, light]: readonly [Colour, Colour, Colour],
  mask: number,
  variant: number,
  texture = rubble,
): Sheet {
  const ragged = profile(UNDERSIDES, variant + mask);
  const worn = (at: number): number => ragged(at) + 1;
  const shape = blobShape(mask, { top: worn, side: worn, bottom: worn, topRadius: 5, bottomRadius: 5 });
  const wall = texture([dark, body, body, light], mask + variant * 3, () => 1);
  return wall.map((colour, x, y) => (shape(x, y) ? (onRim(shape, x, y) ? body : colour) : null));
}
