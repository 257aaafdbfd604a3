import { lookUp } from '../../rules/common/lists';
import { CLASSES } from '../../rules/road/classes';
import { TILE, type Placed } from '../../rules/road/level';
import { linked } from '../../rules/road/links';
import type { Box } from '../box';
import { boundsOf } from '../map/geometry';
import { FLIP, hasFlag } from '../map/gid';
import type { ImageSizes } from '../map/images';
import type { MapObject } from '../map/objects';
import type { Layer, TiledMap } from '../map/read-map';
import { advise, findName } from '../names';
import { error, warning, type Problem, type Whereabouts } from '../problem';
import { kindNamed, KINDS } from './kinds';
import { readProperties, type PropertyContext } from './properties';
import { classOrRail, lineOf, railsFollowed, speedFault } from './rails';
import { TERRAIN_NAMES } from './terrain';

/** The objects that the rules know, in order of id. `area` is the level's box in the map's tiles. */
export function readPlaced(map: TiledMap, area: Box, sizes: ImageSizes, context: PropertyContext): Placed[] {
  const { problems } = context;
  const placed = new Map<number, Placed>();
  const places = new Map<number, Whereabouts>();
  const followed = railsFollowed(map);
  for (const layer of map.layers) {
    for (const object of layer.objects) {
      const { id, place } = object;
      const kind = kindNamed(followed.has(id) ? classOrRail(object) : object.class);
      if (!kind) {
        problems.push(...checkStrayClass(object, layer));
        continue;
      }
      const box = toLevelPixels(boundsOf(object, layer, sizes), area);
      const properties = readProperties(lookUp(CLASSES, kind), object.properties, { ...context, place }) ?? {};
      if (placed.has(id)) problems.push(error(place, 'another object has the same id. Cut one and paste it back.'));
      if (isOutside(box, area)) problems.push(warning(place, 'it is outside the map.'));
      const line = kind === 'Rail' ? lineOf(object, layer, area) : undefined;
      if (typeof line === 'string') problems.push(error(place, line));
      const flipped = hasFlag(object.gid, FLIP.x);
      placed.set(id, { id, kind, ...box, flipped, properties, ...(typeof line === 'object' && { line }) });
      places.set(id, place);
    }
  }
  const all = linked([...placed.values()].sort((a, b) => a.id - b.id));
  for (const one of all) {
    const fault = speedFault(one);
    if (fault) problems.push(error(places.get(one.id) ?? context.place, fault));
  }
  return all;
}

export function locateObject(id: number, map: TiledMap, area: Box, sizes: ImageSizes): Box | undefined {
  for (const layer of map.layers) {
    const object = layer.objects.find((candidate) => candidate.id === id);
    if (object) return toLevelPixels(boundsOf(object, layer, sizes), area);
  }
  return undefined;
}

function checkStrayClass(object: MapObject, layer: Layer): Problem[] {
  const written = object.class.trim();
  if (!written) return [];
  if (!findName(written, TERRAIN_NAMES))
    return [warning(object.place, `no class "${written}". ${advise(written, KINDS)}`)];
  return layer.role ? [] : [warning(object.place, `an object cannot be "${written}". Paint terrain in a tile layer.`)];
}

function toLevelPixels({ x, y, width, height }: Box, area: Box): Box {
  // Adding zero turns -0 into 0, so that equal levels compare equal.
  const round = (pixels: number): number => Math.round(pixels) + 0;
  return { x: round(x - area.x * TILE), y: round(y - area.y * TILE), width: round(width), height: round(height) };
}

function isOutside({ x, y, width, height }: Box, area: Box): boolean {
  return x + width < 0 || y + height < 0 || x > area.width * TILE || y > area.height * TILE;
}
