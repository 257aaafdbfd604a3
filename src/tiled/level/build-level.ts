import { Morning, type Level } from '../../rules/road/level';
import type { Box } from '../box';
import { fileName } from '../file/paths';
import type { ImageSizes } from '../map/images';
import { ROLE_NAMES } from '../map/layers';
import type { TiledMap } from '../map/read-map';
import { advise, findName } from '../names';
import { hasErrors, warning, type Whereabouts, type Problem } from '../problem';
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
  if (!hasErrors(problems)) problems.push(...checkEnds(map));
  const place = { file: map.file };
  problems.push(...checkClass(map.class, [MAP_CLASS], 'map', place));
  for (const layer of map.layers) problems.push(...checkClass(layer.raw.class, ROLE_NAMES, 'layer', layer.place));

  const classes = new Map(
    map.layers.flatMap((layer) => layer.objects.map((object) => [object.id, classOrRail(object)])),
  );
  const context = { catalogues, classes, place, problems };
  const morning = readProperties(Morning, map.properties, context);
  const terrain = readTerrain(map, area, sizes, problems);
  const placed = readPlaced(map, area, sizes, context);
  if (!morning) return undefined;

  const name = fileName(map.file).replace(/\.[^.]*$/, '');
  const facts = { name, width: area.width, height: area.height, morning, placed, ...terrain };
  return { ...facts, hash: hashOf(facts) };
}

function checkClass(written: string, known: readonly string[], owner: string, place: Whereabouts): Problem[] {
  if (!written.trim() || findName(written, known)) return [];
  return [warning(place, `no ${owner} class "${written}". ${advise(written, known)}`)];
}

function checkEnds({ file, layers }: TiledMap): Problem[] {
  const objects = layers.flatMap((layer) => layer.objects).sort((a, b) => a.id - b.id);
  const [start, ...otherStarts] = objects.filter((object) => kindNamed(object.class) === 'Start');
  const problems = otherStarts.map(({ place }) => warning(place, `there is a Start already, #${start?.id}.`));
  if (!start) problems.push(warning({ file }, 'there is no Start. Place one where the knight should begin.'));
  if (!objects.some((object) => kindNamed(object.class) === 'Bakery')) {
    problems.push(warning({ file }, 'there is no Bakery, so the morning cannot be finished.'));
  }
  return problems;
}
