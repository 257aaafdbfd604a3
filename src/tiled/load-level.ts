import { TILE, type Level } from '../rules/road/level';
import type { Box } from './box';
import type { ReadFile } from './file/paths';
import { areaOf } from './level/area';
import { buildLevel } from './level/build-level';
import type { Catalogues } from './level/fields';
import { locateObject } from './level/placed';
import { measureImages } from './map/images';
import { readMap } from './map/read-map';
import { buildPicture } from './picture/build-picture';
import type { MapPicture } from './picture/picture';
import { findUndrawn } from './picture/undrawn';
import { attempt, error, hasErrors, type Problem } from './problem';

export type { MapPicture, ReadFile };

/** The level and its picture come together, and only when no problem is an error. */
export interface LoadedLevel {
  level?: Level;
  picture?: MapPicture;
  /** The box of any object, scenery too, in the level's pixels. */
  locate?: (id: number) => Box | undefined;
  problems: Problem[];
}

/** Reads a map in any form that Tiled saves. Bad input gives problems; it throws only what `readFile` throws. */
export async function loadLevel(path: string, readFile: ReadFile, catalogues: Catalogues): Promise<LoadedLevel> {
  const problems: Problem[] = [];
  const map = await readMap(path, readFile, problems);
  if (!map) return { problems };
  const place = { file: path };
  if (map.tilewidth !== TILE || map.tileheight !== TILE) {
    const message = `its tiles are ${map.tilewidth} × ${map.tileheight} pixels, and a level needs ${TILE} × ${TILE}.`;
    return { problems: [...problems, error(place, message)] };
  }

  const sizes = await measureImages(map, readFile, problems);
  const area = attempt(place, problems, () => areaOf(map, sizes));
  const level = area && buildLevel(map, area, sizes, catalogues, problems);
  if (!level || hasErrors(problems)) return { problems };
  return {
    level,
    picture: buildPicture(map, area, sizes),
    locate: (id) => locateObject(id, map, area, sizes),
    problems: problems.concat(findUndrawn(map, sizes)),
  };
}
