import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { BLOB_MASKS, blobMask, blobWangId, distanceToAir, joined, placeOf, TILE } from './blob';
import { clod, groundShape, type Soil } from './ground';
import type { Tileset } from './tileset';

/**
 * They follow the Ground brush's two colours. Each lies in the middle of a slope's foot, which is an edge for one of 45°
 * and a corner for a gentle one, so one click there changes the slope's tiles and those under them.
 */
export const SLOPE_COLOURS = {
  'Slope up': RAMPS.gold[3],
  'Slope down': RAMPS.red[3],
  'Gentle slope up': RAMPS.blue[3],
  'Gentle slope down': RAMPS.plum[3],
};
const FIRST_COLOUR = 3;
const HALF = TILE / 2;

interface Slope {
  name: string;
  /** How far below the tile's top its face lies at each side. */
  left: number;
  right: number;
  /** Its place in `SLOPE_COLOURS`. */
  colour: number;
  /** The variant of the cap. It runs on into the tile below, so all variants of both tiles share it. */
  cap: number;
}

const SLOPES = new Map<string, Slope>([
  ['/', { name: 'up', left: TILE, right: 0, colour: 0, cap: 0 }],
  ['\\', { name: 'down', left: 0, right: TILE, colour: 1, cap: 0 }],
  ['1', { name: 'upLow', left: TILE, right: HALF, colour: 2, cap: 4 }],
  ['2', { name: 'upHigh', left: HALF, right: 0, colour: 2, cap: 0 }],
  ['3', { name: 'downHigh', left: 0, right: HALF, colour: 3, cap: 4 }],
  ['4', { name: 'downLow', left: HALF, right: TILE, colour: 3, cap: 0 }],
]);
export const SLOPE_LETTERS = [...SLOPES.keys()].join('');

export function slopeOf(letter: string): Slope | undefined {
  return SLOPES.get(letter);
}

function depthAtSide({ left, right }: Slope, side: number): number {
  return side < 0 ? left : right;
}

function face({ left, right }: Slope, x: number): number {
  return left + ((right - left) * x) / TILE;
}

function topPixel(slope: Slope, x: number): number {
  return Math.floor(face(slope, x + 0.5));
}

/** The nearest mask that a slope has: it lies on ground, and only its highest side can end in a drop. */
export function slopeMask(slope: Slope, mask: number): number {
  return blobMask((dx, dy) => {
    if (dy < 0 || !dx) return dy > 0;
    const depth = depthAtSide(slope, dx);
    return depth < TILE && ((depth > 0 && !dy) || joined(mask, dx, dy));
  });
}

/** Whether a tile with this mask can lie under the slope. */
function fitsUnder(slope: Slope, mask: number): boolean {
  const fits = (side: number): boolean => {
    const depth = depthAtSide(slope, side);
    return depth === 0 || joined(mask, side, -1) === (depth === HALF);
  };
  return joined(mask, 0, -1) && fits(-1) && fits(1);
}

/** The cap of flat ground, bent to the slope. `y` counts from the top of the slope's own tile. */
function bentCap(soil: Soil, slope: Slope, mask: number, x: number, y: number): Colour | undefined {
  const topped = blobMask((dx, dy) => dy >= 0 && (!dx || joined(mask, dx, 0)));
  return soil.cap(topped, slope.cap, x, y - topPixel(slope, x));
}

function slopeTile(soil: Soil, slope: Slope, mask: number): Sheet {
  // The face alone cuts the top and the low side.
  const whole = blobMask((dx, dy) => !dx || depthAtSide(slope, dx) > 0 || joined(mask, dx, Math.max(0, dy)));
  const shape = groundShape(soil, whole, 0);
  const top = (x: number): number => Math.max(0, Math.min(TILE, topPixel(slope, x)));
  return clod(soil, mask + slope.left, {
    shape: (x, y) => y >= top(x) && shape(x, y),
    depth: (x, y) => Math.min(y - face(slope, x), distanceToAir(whole, x, y)),
    cap: (x, y) => bentCap(soil, slope, whole, x, y),
  });
}

function underTile(soil: Soil, slope: Slope, mask: number, variant: number): Sheet {
  const whole = blobMask((dx, dy) => joined(mask, dx, dy) || (dy < 0 && depthAtSide(slope, dx) === TILE));
  return clod(soil, mask + variant + slope.left, {
    shape: groundShape(soil, mask, variant),
    depth: (x, y) => Math.min(y + TILE - face(slope, x), distanceToAir(whole, x, y)),
    cap: (x, y) => bentCap(soil, slope, mask, x, y + TILE) ?? soil.cap(whole, 0, x, y),
  });
}

function polygonOf({ left, right }: Slope): Point[] {
  const corners: Point[] = [
    [0, left],
    [TILE, right],
    [TILE, TILE],
    [0, TILE],
  ];
  return corners.filter(([x], corner) => corner < 2 || (x ? right : left) < TILE);
}

/** A plant stands upright with its foot behind the slope, near the low end, where it has room. */
function sprigsOn(slope: Slope, sprig: Sheet, seed: number): Sheet {
  const room = times(TILE - sprig.w + 1, (x) => x).filter((x) =>
    [x, x + sprig.w - 1].every((end) => topPixel(slope, end) >= sprig.h),
  );
  const left = room[Math.floor(noise(seed, slope.left + slope.right) * room.length)]!;
  const foot = topPixel(slope, left + (sprig.w >> 1)) + Number(slope.left < slope.right);
  return new Sheet(TILE, TILE).stamp(sprig, left, foot - sprig.h);
}

/** The masks of a long hillside get more variants. */
function variantsOf(mask: number): number {
  return blobWangId(mask).filter(Boolean).length >= 7 && joined(mask, -1, 1) && joined(mask, 1, 1) ? 3 : 1;
}

/** The slope's foot lies below (1) or above (-1) the tile. With no ground at that place, no brush lays the tile. */
function wangOf(slope: Slope, mask: number, dy: number): { set: string; id: number[] } | undefined {
  const dx = slope.left === HALF ? -1 : slope.right === HALF ? 1 : 0;
  if (!joined(mask, dx, dy)) return undefined;
  return { set: 'Ground', id: blobWangId(mask).with(placeOf(dx, dy), FIRST_COLOUR + slope.colour) };
}

export function addSlopes(tiles: Tileset, soil: Soil, sprigs: readonly Sheet[]): void {
  for (const slope of SLOPES.values()) {
    for (const mask of new Set(BLOB_MASKS.map((any) => slopeMask(slope, any)).reverse())) {
      const options = { type: 'slope', polygon: polygonOf(slope), wang: wangOf(slope, mask, 1) };
      tiles.add(`slope/${slope.name}/${mask}`, slopeTile(soil, slope, mask), options);
    }
    for (const mask of BLOB_MASKS.filter((any) => fitsUnder(slope, any))) {
      const options = { type: 'solid', wang: wangOf(slope, mask, -1) };
      times(variantsOf(mask), (variant) =>
        tiles.add(`under/${slope.name}/${mask}`, underTile(soil, slope, mask, variant), options),
      );
    }
    sprigs.forEach((sprig, seed) => tiles.add(`sprigs/${slope.name}`, sprigsOn(slope, sprig, seed)));
  }
}
