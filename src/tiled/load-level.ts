import { TILE, type Level } from '../rules/road/level';
import type { Advice } from './advice/advice';
import type { Box } from './box';
import type { ReadFile } from './file/paths';
import { areaOf } from './level/area';
import { buildLevel } from './level/build-level';
import type { Catalogues } from './level/fields';
import { readOwnMusic, type OwnMusic } from './level/music';
import { locateObject } from './level/placed';
import { measureImages } from './map/images';
import { readMap } from './map/read-map';
import { buildPicture } from './picture/build-picture';
import type { MapPicture } from './picture/picture';
import { attempt, error, hasErrors, type Problem } from './problem';

export type { MapPicture, ReadFile };

/** The level and its picture come together, and only when no problem is an error. */
export interface LoadedLevel {
  level?: Level;
  picture?: MapPicture;
  music?: OwnMusic;
  /** The box of any object, scenery too, in the level's pixels. */
  locate?: (id: number) => Box | undefined;
  problems: Problem[];
  meant?: Advice['meant'];
}

/**
 * Reads a map in any form that Tiled saves. Bad input gives problems; it throws only what `readFile` throws, or when the
 * advice, which is a download of its own, does not come.
 */
export async function loadLevel(
  path: string,
  readFile: ReadFile,
  catalogues: Catalogues,
  { withAdvice = true } = {},
): Promise<LoadedLevel> {
  const problems: Problem[] = [];
  const map = await readMap(path, readFile, problems);
  if (!map) return { problems };
  const place = { file: path };
  if (map.tilewidth !== TILE || map.tileheight !== TILE) {
    const message = `its tiles are ${map.tilewidth} × ${map.tileheight} pixels, and a level needs ${TILE} × ${TILE}.`;
    return { problems: [...problems, error(place, message)] };
  }

  const isWhole = !hasErrors(problems);
  const sizes = await measureImages(map, readFile, problems);
  const area = attempt(place, problems, () => areaOf(map, sizes));
  if (!area) return { problems };
  const built = buildLevel(map, area, sizes, catalogues, problems);
  const level = hasErrors(problems) ? undefined : built;
  const music = level && (await readOwnMusic(level, path, readFile, problems));
  const advice =
    withAdvice && isWhole ? (await import('./advice/advice')).adviseOn({ map, area, sizes, level }) : undefined;
  const all = problems.concat(advice?.problems ?? []);
  if (!level) return { problems: all };
  return {
    level,
    music,
    picture: buildPicture(map, area, sizes),
    locate: (id) => locateObject(id, map, area, sizes),
    problems: all,
    meant: advice?.meant,
  };
}
