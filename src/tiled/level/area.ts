import { TILE } from '../../rules/road/level';
import { boxAround, cornersOf, type Box, type Point } from '../box';
import { checkArea } from '../limits';
import { boundsOf, eachPainted } from '../map/geometry';
import type { ImageSizes } from '../map/images';
import { hasParallax } from '../map/layers';
import type { Layer, TiledMap } from '../map/read-map';
import { kindNamed } from './kinds';
import { shiftInTiles } from './terrain';

/**
 * The part of the map that is the level, in tiles. In an infinite map it is the box round what is painted and placed,
 * and not round the chunks, whose size is only a matter of how the file was saved.
 */
export function areaOf(map: TiledMap, sizes: ImageSizes): Box {
  if (!map.infinite) return { x: 0, y: 0, width: map.width, height: map.height };
  const box = boxAround(map.layers.flatMap((layer) => [...paintedCorners(layer), ...placedCorners(layer, sizes)]));
  const area = { ...box, width: Math.max(1, box.width), height: Math.max(1, box.height) };
  checkArea(area);
  return area;
}

function paintedCorners(layer: Layer): Point[] {
  if (hasParallax(layer)) return [];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachPainted(layer, (_, x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  });
  const shift = shiftInTiles(layer);
  if (left > right) return [];
  return cornersOf({ x: left + shift.x, y: top + shift.y, width: right - left, height: bottom - top });
}

function placedCorners(layer: Layer, sizes: ImageSizes): Point[] {
  return layer.objects
    .filter((object) => kindNamed(object.class))
    .map((object) => boundsOf(object, layer, sizes))
    .flatMap(({ x, y, width, height }) => [
      { x: Math.floor(x / TILE), y: Math.floor(y / TILE) },
      { x: Math.ceil((x + width) / TILE), y: Math.ceil((y + height) / TILE) },
    ]);
}
