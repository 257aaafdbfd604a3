import type { Level } from '../../rules/road/level';
import type { Box, Point } from '../box';
import { TERRAIN_NAMES } from '../level/terrain';
import { eachPainted } from '../map/geometry';
import type { ImageSizes } from '../map/images';
import type { Layer, TiledMap } from '../map/read-map';
import { classOf, detailsOf, findTile, type Tile } from '../map/tiles';
import { findName } from '../names';
import type { Problem } from '../problem';

export interface Reading {
  map: TiledMap;
  area: Box;
  sizes: ImageSizes;
  /** Missing when the map has an error. */
  level: Level | undefined;
}

/** A mistake, and where it changes the ground, a guess at the map without it. */
export interface Slip {
  problem: Problem;
  mend?: (map: TiledMap) => TiledMap;
}

export interface UsedTile extends Tile {
  /** The first cell that has it, in the map's tiles. */
  at: Point;
}

const used = new WeakMap<Layer, UsedTile[]>();

/** Each tile that is painted in a layer, once. */
export function tilesIn(layer: Layer, map: TiledMap): UsedTile[] {
  const known = used.get(layer);
  if (known) return known;
  const gids = new Set<number>();
  const tiles: UsedTile[] = [];
  eachPainted(layer, (gid, x, y) => {
    if (gids.has(gid)) return;
    gids.add(gid);
    const tile = findTile(map.tilesets, gid);
    if (tile) tiles.push({ ...tile, at: { x, y } });
  });
  used.set(layer, tiles);
  return tiles;
}

export function terrainOf(tile: Tile | undefined): string | undefined {
  return findName(classOf(detailsOf(tile)), TERRAIN_NAMES);
}

export function nameOfTile({ id, tileset }: Tile): string {
  return `tile ${id} of "${tileset.name}"`;
}

/** Layers are told by their `raw`, which outlasts each mend. */
export function changeLayers(layers: readonly Layer[], change: Partial<Layer>): Slip['mend'] {
  const changed = new Set(layers.map(({ raw }) => raw));
  return (map) => ({
    ...map,
    layers: map.layers.map((layer) => (changed.has(layer.raw) ? { ...layer, ...change } : layer)),
  });
}

export function giveClass(tiles: readonly Tile[], type: string): Slip['mend'] {
  const blank = { class: '', properties: [], image: '', x: 0, y: 0, animation: [] };
  return (map) => ({
    ...map,
    tilesets: map.tilesets.map(({ firstgid, tileset }) => {
      const own = tiles.filter((tile) => tile.tileset.file === tileset?.file && tile.tileset.name === tileset.name);
      const classed = own.map((tile) => [tile.id, { ...blank, ...detailsOf(tile), id: tile.id, type }] as const);
      return { firstgid, tileset: tileset && { ...tileset, tiles: new Map([...tileset.tiles, ...classed]) } };
    }),
  });
}
