import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { CATALOGUES } from '../../content/catalogues';
import type { Pack } from '../../rules/campaign/pack';
import { readPack, type PackReading } from '../../tiled/pack/read-pack';
import { describeProblems, hasErrors } from '../../tiled/problem';
import { readFromDisk } from '../maps/disk';

/** Its paths, and those of its problems, start from `root`. */
export async function readPackFolder(root: string, folder: string): Promise<PackReading> {
  const names = await readdir(join(root, folder), { recursive: true });
  const files = { folder, names: names.map((name) => name.replaceAll('\\', '/')), readFile: readFromDisk(root) };
  return readPack(files, CATALOGUES);
}

/** The pack in `maps/`. It throws what is wrong with the manifest and, if `strict`, with any of its maps. */
export async function readCampaignPack(root: string, strict = false): Promise<Pack> {
  const { pack, problems } = await readPackFolder(root, 'maps');
  if (!pack || (strict && hasErrors(problems))) throw new Error(describeProblems(problems).join('\n'));
  return pack;
}
