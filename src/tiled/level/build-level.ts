import { Morning, type Level } from '../../rules/road/level';
import type { Box } from '../box';
import { fileName } from '../file/paths';
import type { ImageSizes } from '../map/images';
import type { TiledMap } from '../map/read-map';
import { advise, findName, nearestName } from '../names';
import { hasErrors, warning, type Problem } from '../problem';
import type { Catalogues } from './fields';
import { hashOf } from './hash';
import { kindNamed } from './kinds';
import { readPlaced } from './placed';
import { readProperties } from './properties';
import { classOrRail } from './rails';
import { readTerrain } from './terrain';

export const MAP_CLASS = 'Morning';

/** What the rules know of the part of a map in `area`. */
export function buildLevel(
  map: TiledMap,
  area: Box,
  sizes: ImageSizes,
  catalogues: Catalogues,
  problems: Problem[],
): Level | undefined {
  // With a template or a tileset missing, the start and the bakery may well be there.
  const isPartial = hasErrors(problems);
  if (!isPartial) problems.push(...checkEnds(map));
  const place = { file: map.file };
  if (map.class.trim() && !findName(map.class, [MAP_CLASS]))
    problems.push(warning(place, `no map class "${map.class}". ${advise(map.class, [MAP_CLASS])}`));

  const classes = new Map(
    map.layers.flatMap((layer) => layer.objects.map((object) => [object.id, classOrRail(object)])),
  );
  const context = { catalogues, classes, isPartial, place, problems };
  const morning = readProperties(Morning, map.properties, context);
  const terrain = readTerrain(map, area, sizes, problems);
  const placed = readPlaced(map, area, sizes, context);
  if (!morning) return undefined;

  const name = fileName(map.file).replace(/\.[^.]*$/, '');
  const facts = { name, width: area.width, height: area.height, morning, placed, ...terrain };
  return { ...facts, hash: hashOf(facts) };
}

function checkEnds({ file, layers }: TiledMap): Problem[] {
  const objects = layers.flatMap((layer) => layer.objects).sort((a, b) => a.id - b.id);
  const [start, ...otherStarts] = objects.filter((object) => kindNamed(object.class) === 'Start');
  const problems = otherStarts.map(({ place }) => warning(place, `there is a Start already, #${start?.id}.`));
  // A misspelt class has a warning of its own.
  const lacks = (kind: string): boolean =>
    !objects.some((object) => nearestName(object.class, [kind]) && (kindNamed(object.class) ?? kind) === kind);
  if (lacks('Start')) problems.push(warning({ file }, 'there is no Start. Place one where the knight should begin.'));
  if (lacks('Bakery')) problems.push(warning({ file }, 'there is no Bakery, so the morning cannot be finished.'));
  return problems;
}
