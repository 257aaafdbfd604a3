import { TILE, type Line, type Placed } from '../../rules/road/level';
import { leastPeriodFor } from '../../rules/road/things/paths';
import type { Box } from '../box';
import { turnAbout } from '../map/geometry';
import type { MapObject } from '../map/objects';
import type { Layer, TiledMap } from '../map/read-map';
import { findName } from '../names';

const MOST_POINTS = 200;

/** A polyline or a polygon with no class may be linked to as a Rail. */
export function classOrRail(object: MapObject): string {
  return object.class || (object.points ? 'Rail' : '');
}

/** The ids that any object's `rail` links to. */
export function railsFollowed({ layers }: TiledMap): Set<number> {
  const properties = layers.flatMap(({ objects }) => objects.flatMap((object) => object.properties));
  return new Set(properties.filter(({ name }) => findName(name, ['rail'])).map(({ value }) => Number(value)));
}

/** Its points in the level's pixels, or why it is no rail. */
export function lineOf(object: MapObject, layer: Layer, area: Box): Line | string {
  const { points = [], shape } = object;
  if (points.length < 2) return 'a Rail must be a polyline or a polygon. Draw it with the polygon tool.';
  if (points.length > MOST_POINTS) return `it has more points than the limit of ${MOST_POINTS}.`;
  const inLevel = points.map((point) => {
    const { x, y } = turnAbout(object, point);
    return {
      x: Math.round(x + layer.offset.x - area.x * TILE) + 0,
      y: Math.round(y + layer.offset.y - area.y * TILE) + 0,
    };
  });
  return { points: inLevel, closed: shape === 'polygon' };
}

/** What is wrong with the speed of something on a rail, if anything is. */
export function speedFault({ line, properties: { periodTicks } }: Placed): string | undefined {
  if (!line || typeof periodTicks !== 'number') return undefined;
  const least = leastPeriodFor(line);
  if (least === undefined) return 'its rail is too long for any periodTicks. Share the way between two.';
  return periodTicks < least ? `its rail is too long for that speed. Make periodTicks ${least} or more.` : undefined;
}
