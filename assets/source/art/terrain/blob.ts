import { times } from '../lib/pack';

export const TILE = 16;

/** Clockwise from the top, the order of Tiled's Wang ids. A blob mask has one bit for each. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export const SURROUNDED = 0xff;

export type Region = (x: number, y: number) => boolean;

/** Which neighbours join a cell. A corner counts only between two joined sides, which leaves 47 masks. */
export function blobMask(joins: Region): number {
  return AROUND.reduce(
    (mask, [dx, dy], bit) =>
      joins(dx, dy) && (!dx || !dy || (joins(dx, 0) && joins(0, dy))) ? mask | (1 << bit) : mask,
    0,
  );
}

/** A neighbour's bit in a mask, and its place in a Wang id. */
export function placeOf(dx: number, dy: number): number {
  return AROUND.findIndex(([x, y]) => x === dx && y === dy);
}

export function joined(mask: number, dx: number, dy: number): boolean {
  const bit = placeOf(dx, dy);
  return bit < 0 || (mask & (1 << bit)) !== 0;
}

export const BLOB_MASKS = [...new Set(times(256, (bits) => blobMask((dx, dy) => joined(bits, dx, dy))))];

export function blobWangId(mask: number): number[] {
  return AROUND.map((_, bit) => (mask >> bit) & 1);
}

/** How many of the four sides face the air. */
export function openSides(mask: number): number {
  return AROUND.filter(([dx, dy]) => !(dx && dy) && !joined(mask, dx, dy)).length;
}

/** From a point of the tile to the nearest open cell, in pixels. */
export function distanceToAir(mask: number, x: number, y: number): number {
  const gap = (side: number, at: number): number => (side < 0 ? at : side > 0 ? TILE - at : 0);
  return Math.min(...AROUND.map(([dx, dy]) => (joined(mask, dx, dy) ? Infinity : Math.hypot(gap(dx, x), gap(dy, y)))));
}

/** How far each open side is worn back along its length. Variants must agree at both ends. */
export interface Wear {
  top: (x: number) => number;
  side: (y: number) => number;
  bottom: (x: number) => number;
  topRadius: number;
  bottomRadius: number;
}

/** The pixels that a tile covers. It answers one pixel past the tile too, so that outlines run on. */
export function blobShape(mask: number, wear: Wear): Region {
  return (x, y) => {
    const [cx, cy] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    if (!joined(mask, cx, cy)) return false;
    const [u, v] = [x - cx * TILE, y - cy * TILE];
    const [dx, dy] = [u < TILE / 2 ? -1 : 1, v < TILE / 2 ? -1 : 1];
    const [fromSide, fromEnd] = [Math.min(u, TILE - 1 - u), Math.min(v, TILE - 1 - v)];
    const [sideWear, endWear] = [wear.side(v), dy < 0 ? wear.top(u) : wear.bottom(u)];
    const across = joined(mask, cx + dx, cy) ? Infinity : fromSide - sideWear;
    const down = joined(mask, cx, cy + dy) ? Infinity : fromEnd - endWear;
    if (across < 0 || down < 0) return false;
    if (!joined(mask, cx + dx, cy + dy) && fromSide < sideWear && fromEnd < endWear) return false;
    const radius = dy < 0 ? wear.topRadius : wear.bottomRadius;
    return across >= radius || down >= radius || Math.hypot(radius - across - 0.5, radius - down - 0.5) <= radius;
  };
}

export function onRim(shape: Region, x: number, y: number): boolean {
  return !(shape(x - 1, y) && shape(x + 1, y) && shape(x, y - 1) && shape(x, y + 1));
}

/** A tile's corners, clockwise from the top right. A corner mask has one bit for each. */
export const CORNERS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
] as const;

export const ALL_CORNERS = 0xf;

/** 1 at the corners in the mask and 0 at the others, blended across the tile. */
export function cornerBlend(corners: number, x: number, y: number): number {
  const weight = (end: number, at: number): number => (end ? at / TILE : 1 - at / TILE);
  return CORNERS.reduce((sum, [u, v], bit) => sum + ((corners >> bit) & 1) * weight(u, x) * weight(v, y), 0);
}

/** A second Wang colour at the corners in the mask, and on the sides between two of them. */
export function cornerWangId(corners: number): number[] {
  const has = (corner: number): number => (corners >> (corner % 4)) & 1;
  return CORNERS.flatMap((_, corner) => [1 + (has(corner + 3) & has(corner)), 1 + has(corner)]);
}
