import { z } from 'zod';
import { choice, count, flag, words } from './properties';

export const TILE = 16;

/** A tile's class in Tiled is its behaviour. A cell of a level holds one of these codes. */
export const Terrain = {
  empty: 0,
  solid: 1,
  plank: 2,
  ladder: 3,
  spikes: 4,
  water: 5,
  cracked: 6,
  ivy: 7,
  ice: 8,
  conveyor: 9,
  /** The first of the level's `slopes`. The others follow it. */
  slope: 64,
} as const;
export const FLIPPED_CONVEYOR = 10;

/** How far below its cell's top a floor lies, in sub-pixels, at each of the 17 edges of the cell's pixels. */
export type Slope = readonly number[];

/** A polyline or a polygon, in pixels from the level's top left. */
export interface Line {
  points: readonly { x: number; y: number }[];
  closed: boolean;
}

export const MUSIC_OF_REGION = 'region';

/** The class of the map itself. */
export const Morning = z.strictObject({
  number: count(
    0,
    0,
    99,
    "Its step on the campaign's curve, or 0. Outside a pack it borrows that morning's team level",
  ),
  title: words('Its title'),
  region: choice('region', 'meadow', 'Picks the backdrop, the battle field, the bakery and the wild species'),
  music: choice('music', MUSIC_OF_REGION, "What plays on the road. By default, the region's own piece"),
  item1: choice('product', 'baguette', 'The first thing that the king orders'),
  item2: choice('product', 'cheeseBread', 'The second'),
  item3: choice('product', 'coffee', 'The third'),
  highPrice: count(20, 4, 999, 'About what a high-quality item costs; a medium one is half, a low one a quarter'),
  allowance: count(25, 1, 999, 'The coins that the king hands over'),
  theft: count(4, 1, 999, 'What a theft or a toll takes'),
  stars: count(5, 1, 5, 'The stars that the checker must find the coins for'),
  hard: flag('The road may ask for all that the knight can do, and not only the jumps that are fair to a child'),
});
export type Morning = z.infer<typeof Morning>;

/** An object of the map. The box is in whole pixels from the level's top left; a point has no width or height. */
export interface Placed<Properties = Record<string, unknown>> {
  id: number;
  /** A key of `CLASSES`. */
  kind: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Turned round in Tiled: the knight starts facing left, and anyone else faces right. */
  flipped: boolean;
  /** Parsed with the schema of its class, defaults filled in. */
  properties: Properties;
  /** Of a Rail, and of what follows it. */
  line?: Line;
  /** Of a Magpie: where her Nest is in `placed`, and in pixels across. */
  nest?: { place: number; x: number };
  /** It is the target of a Switch. */
  switched?: true;
}

/** All that the rules know of a map. */
export interface Level {
  name: string;
  /** Changes when anything else here does, and not with the looks, the file's format or a new language. */
  hash: string;
  /** In tiles. */
  width: number;
  height: number;
  /** `Terrain` codes, row by row. */
  cells: Uint8Array;
  slopes: readonly Slope[];
  morning: Morning;
  /** In order of id. */
  placed: Placed[];
}
