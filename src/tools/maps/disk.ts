import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, posix, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '../../tiled/limits';
import type { ReadFile } from '../../tiled/load-level';

/** Found by the package's own name, since this file is bundled into the installed command. */
export const PROJECT_ROOT = dirname(createRequire(import.meta.url).resolve('beggars-and-bakers/package.json'));

/** Reads files from a folder. Of one past the limit it reads only enough for the reader to refuse it. */
export function readFromDisk(folder: string): ReadFile {
  const read: ReadFile = async (path) => {
    const file = resolve(folder, path);
    const found = await stat(file).catch(() => undefined);
    return found?.isFile() ? buffer(createReadStream(file, { end: LIMITS.fileBytes })) : undefined;
  };
  read.twinOf = async (path) => {
    const twin = await spellingOnDisk(folder, path);
    return twin === path ? undefined : twin;
  };
  return read;
}

/** The path with each of its steps as the disk spells it, give or take letter case and Unicode form. */
async function spellingOnDisk(folder: string, path: string): Promise<string | undefined> {
  if (await stat(resolve(folder, path)).catch(() => undefined)) return path;
  const above = posix.dirname(path);
  const parent = above === path ? undefined : await spellingOnDisk(folder, above);
  if (parent === undefined) return undefined;
  const names = await readdir(resolve(folder, parent)).catch(() => []);
  const plain = (step: string): string => step.normalize().toLowerCase();
  const name = names.find((known) => plain(known) === plain(posix.basename(path)));
  return name && posix.join(parent, name);
}
