import type { Pack } from '../../rules/campaign/pack';
import type { LooseFiles } from '../file/loose-files';
import type { ReadFile } from '../file/paths';
import type { Catalogues } from '../level/fields';
import { loadLevel } from '../load-level';
import { error, hasErrors, Refusal, type Fault, type Problem } from '../problem';
import { fromPackFolder, IMAGE, packFilesOf, type PackFiles } from './pack-files';
import { readPack, stemOf } from './read-pack';
import { openZip } from './zip';

export interface Zip {
  /** Of its file. */
  name: string;
  bytes: Uint8Array;
}

export interface Vetted {
  pack?: Pack;
  files?: PackFiles;
  problems: Problem[];
  fault?: Fault;
}

/** What a browser adds to the name of a second download. */
const COPY_NUMBER = / ?\(\d+\)$/;

function filesOf(name: string, entries: LooseFiles, kit: LooseFiles): PackFiles {
  const inside = fromPackFolder(entries);
  return packFilesOf(inside.name ?? stemOf(name).replace(COPY_NUMBER, ''), inside.files, kit);
}

/** It unpacks nothing, so it takes no longer for a large pack. It throws a `Refusal`. */
export async function openZipped({ name, bytes }: Zip, kit: LooseFiles): Promise<PackFiles> {
  return filesOf(name, await openZip(bytes), kit);
}

/**
 * Gives a pack only if every file is whole and every stop loads, so that nothing fails in the middle of a game. It
 * throws only what the kit's files throw. `onProgress` is awaited, with the share that is done.
 */
export async function vetZip(
  zip: Zip,
  kit: LooseFiles,
  catalogues: Catalogues,
  onProgress?: (share: number) => Promise<void>,
): Promise<Vetted> {
  try {
    const entries = await openZip(zip.bytes);
    const files = filesOf(zip.name, entries, kit);
    for (const read of entries.values()) await read();
    const { pack, problems } = await readPack(files, catalogues);
    if (!pack || hasErrors(problems)) return { problems: problems.filter(({ severity }) => severity === 'error') };

    // An image never stops a level, and the game's own would have to be downloaded.
    const withoutImages: ReadFile = (path) => (IMAGE.test(path) ? Promise.resolve(undefined) : files.readFile(path));
    for (const [index, { file }] of pack.stops.entries()) {
      await onProgress?.(index / pack.stops.length);
      const loaded = await loadLevel(file, withoutImages, catalogues, { withAdvice: false });
      if (!loaded.level) return { problems: loaded.problems.filter(({ severity }) => severity === 'error') };
    }
    return { pack, files, problems: [] };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { problems: [error({ file: zip.name }, thrown.message)], fault: thrown.fault };
  }
}
