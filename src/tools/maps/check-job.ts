import { relative, resolve } from 'node:path';
import { campaignOf } from '../../content/campaign';
import { CATALOGUES } from '../../content/catalogues';
import type { CampaignContent } from '../../rules/campaign/campaign';
import { leavesRoot } from '../../tiled/file/paths';
import { readPack } from '../../tiled/pack/read-pack';
import { Refusal } from '../../tiled/problem';
import { CALLER_FOLDER } from '../command-line';
import { openPack, packFolderOf, readWithKit } from '../pack/folder';
import { checkMap, type CheckedMap, type MapJob } from './check-map';
import { PROJECT_ROOT, readFromDisk } from './disk';

function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll('\\', '/').normalize();
}

async function contentAround(path: string): Promise<CampaignContent | undefined> {
  const folder = packFolderOf(path);
  if (!folder) return undefined;
  try {
    const { pack } = await readPack(await openPack(folder), CATALOGUES);
    return pack?.stops.some(({ file }) => file === pathFrom(folder, path)) ? campaignOf(pack) : undefined;
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined;
    throw thrown;
  }
}

/** A map by itself is read as the game would read it: strictly in the game's own `maps/`, and elsewhere as if dropped. */
export async function jobFor(file: string): Promise<MapJob> {
  const path = resolve(CALLER_FOLDER, file);
  if (!leavesRoot(pathFrom(resolve(PROJECT_ROOT, 'maps'), path)))
    return { file, readFile: readFromDisk(CALLER_FOLDER) };
  const readFile = await readWithKit(CALLER_FOLDER);
  return { file, readFile, content: await contentAround(path) };
}

/** Checks a map, telling each stage as it begins. */
export async function checkJob(
  { file, readFile, content, shown = (path) => path }: MapJob,
  limitSeconds: number,
  progress: (line: string) => unknown,
): Promise<CheckedMap> {
  const onStage = (stage: string): void => void progress(`${shown(file)}: ${stage}…`);
  const map = await checkMap(file, readFile, { limitSeconds, onStage, content });
  return { ...map, file: shown(file), problems: map.problems.map((one) => ({ ...one, file: shown(one.file) })) };
}
