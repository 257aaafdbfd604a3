import { boxAround, cornersOf, type Box, type Point, type Size } from '../box';
import { sizeOfTile, type ImageSizes } from './images';
import type { MapObject } from './objects';
import type { Layer, TiledMap } from './read-map';
import type { Tile } from './tiles';

/** An object's box before it is turned, from its own position. */
export function uprightBox(object: MapObject, sizes: ImageSizes): Box {
  const { tile, points } = object;
  if (points) return boxAround(points);
  if (!tile) return { x: 0, y: object.gid ? -object.height : 0, width: object.width, height: object.height };

  const natural = sizeOfTile(tile, sizes);
  const [width, height] = [object.width || natural.width, object.height || natural.height];
  const { objectalignment, tileoffset } = tile.tileset;
  const alignment = /top|bottom|left|right|center/.test(objectalignment) ? objectalignment : 'bottomleft';
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return {
    x: (tileoffset.x / (natural.width || 1) - share('left', 'right')) * width,
    y: (tileoffset.y / (natural.height || 1) - share('top', 'bottom')) * height,
    width,
    height,
  };
}

/** Where a point of an object lies in its layer, once turned about the object's position. */
export function turnAbout(object: Pick<MapObject, 'x' | 'y' | 'rotation'>, { x, y }: Point): Point {
  const radians = (object.rotation * Math.PI) / 180;
  // Engines differ in the last digits of a sine, and a level must be the same in all of them.
  const [sin = 0, cos = 1] = [Math.sin(radians), Math.cos(radians)].map((value) => Math.round(value * 1e9) / 1e9);
  return { x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos };
}

/** The box round an object as Tiled shows it, in the map's pixels. */
export function boundsOf(object: MapObject, layer: Layer, sizes: ImageSizes): Box {
  const outline = object.points ?? cornersOf(uprightBox(object, sizes));
  const box = boxAround(outline.map((point) => turnAbout(object, point)));
  return { ...box, x: box.x + layer.offset.x, y: box.y + layer.offset.y };
}

/** The size at which a tile layer draws a tile, before any flip. */
export function sizeInLayer(tile: Tile, map: TiledMap, sizes: ImageSizes): Size {
  if (tile.tileset.tilerendersize === 'grid') return { width: map.tilewidth, height: map.tileheight };
  return sizeOfTile(tile, sizes);
}

/** Visits each painted cell of a tile layer, with its place in the map's tiles. */
export function eachPainted({ grid }: Layer, visit: (gid: number, x: number, y: number) => void): void {
  grid?.gids.forEach((gid, index) => {
    if (gid !== 0) visit(gid, grid.x + (index % grid.width), grid.y + Math.floor(index / grid.width));
  });
}
