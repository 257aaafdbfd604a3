import type { Point, Size } from '../box';
import type { Cut } from '../map/images';

/** What a map looks like, with nothing of Tiled's file forms left in it. Lengths are in the level's pixels. */
export interface MapPicture {
  /** The tile of the map that is the level's top left. Only in an infinite map is it not (0, 0). */
  origin: Point;
  /** With the middle of the view here, parallax moves nothing. */
  parallaxOrigin: Point;
  renderOrder: string;
  sheets: TileSheet[];
  /** Those that show something, back to front. */
  layers: PictureLayer[];
}

/** Tiles of one size and offset that the map uses, to be drawn into one texture. Gids in a picture count in these. */
export interface TileSheet extends Size {
  firstgid: number;
  /** From a cell's top left to its tile's. */
  offset: Point;
  cuts: Cut[];
  /** As in Tiled's JSON. */
  tiles: { id: number; animation: { tileid: number; duration: number }[] }[];
}

/** `x` and `y` are those of its middle, which it turns about. */
export interface PictureObject extends Point, Size {
  gid: number;
  degrees: number;
  flipX: boolean;
  flipY: boolean;
  opacity: number;
}

interface LayerLook extends Point {
  /** Before the actors or behind them. A cover is before everything. */
  plane: 'behind' | 'front' | 'cover';
  parallax: Point;
  opacity: number;
  tint: number;
}

export type LayerContent =
  | { kind: 'tiles'; columns: number; rows: number; gids: Uint32Array }
  | { kind: 'objects'; objects: PictureObject[] }
  | { kind: 'image'; cut: Cut; repeatX: boolean; repeatY: boolean };

export type PictureLayer = LayerLook & LayerContent;

/** A sheet's tiles are laid out in a square, or as near as their number allows. */
export function columnsFor(count: number, { width, height }: Size): number {
  return Math.min(count, Math.ceil(Math.sqrt((count * height) / width)));
}
