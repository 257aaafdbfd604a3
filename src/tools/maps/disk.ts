import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '../../tiled/limits';
import type { ReadFile } from '../../tiled/load-level';

/** Found by the package's own name, since this file is bundled into the installed command. */
export const PROJECT_ROOT = dirname(createRequire(import.meta.url).resolve('beggars-and-bakers/package.json'));

/** Reads files from a folder. Of one past the limit it reads only enough for the reader to refuse it. */
export function readFromDisk(folder: string): ReadFile {
  return async (path) => {
    const file = resolve(folder, path);
    const found = await stat(file).catch(() => undefined);
    return found?.isFile() ? buffer(createReadStream(file, { end: LIMITS.fileBytes })) : undefined;
  };
}
