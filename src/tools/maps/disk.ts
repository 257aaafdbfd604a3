import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '../../tiled/limits';
import type { ReadFile } from '../../tiled/load-level';

export const PROJECT_ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/** Reads files from a folder. Of one past the limit it reads only enough for the reader to refuse it. */
export function readFromDisk(folder: string): ReadFile {
  return async (path) => {
    const file = resolve(folder, path);
    const found = await stat(file).catch(() => undefined);
    return found?.isFile() ? buffer(createReadStream(file, { end: LIMITS.fileBytes })) : undefined;
  };
}
