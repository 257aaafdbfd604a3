import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { zipSync } from 'fflate';
import type { LooseFiles } from '../file/loose-files';
import { leavesRoot, resolvePath } from '../file/paths';
import { checkBytes, LIMITS } from '../limits';
import { Refusal } from '../problem';
import { isClutter, isOptional, isPackFile } from './pack-files';

/** With folders, and the second entry that macOS writes for each file. */
const MOST_ENTRIES = 4 * LIMITS.files;
const TOO_MANY = `it has more files than the limit of ${LIMITS.files.toLocaleString('en')}.`;
const ALREADY_PACKED = /\.(png|jpe?g|gif|webp|mp3)$/i;
/** The same files always make the same zip. */
const ANY_DATE = new Date(2000, 0, 1, 12);

/** The library reads an old name in America's code page. Brazil's and Western Europe's has letters in these places. */
const CODE_PAGE = { 437: '╞╟Σσ╡╢╖╥╓αΓΘ', 850: 'ãÃõÕÁÂÀÊÍÓÔÚ' };

function nameOf({ filename, rawFilename }: Entry): string {
  if (rawFilename.length !== filename.length) return filename;
  return [...filename].map((sign) => CODE_PAGE[850][CODE_PAGE[437].indexOf(sign)] ?? sign).join('');
}

export function checkZipSize(bytes: number): void {
  checkBytes(bytes, LIMITS.zippedBytes, 'it is');
}

/** The files that a pack may use, none of them unpacked yet. It throws a `Refusal`, and so may the reading of a file. */
export async function openZip(zip: Uint8Array): Promise<LooseFiles> {
  checkZipSize(zip.length);
  if (zip.length === 0) throw new Refusal('the file is empty.', 'damaged');
  const files = new Map<string, () => Promise<Uint8Array>>();
  const seen = { entries: 0, files: 0, bytes: 0 };
  const options = { filenameValidation: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(zip), options).getEntriesGenerator()) {
      const path = resolvePath('', nameOf(entry)).normalize();
      if (leavesRoot(path)) throw new Refusal(`the path "${entry.filename.slice(0, 80)}" leaves the pack.`);
      const isFile = !entry.directory && !entry.filename.endsWith('\\') && !isClutter(path);
      seen.files += Number(isFile);
      if (++seen.entries > MOST_ENTRIES || seen.files > LIMITS.files) throw new Refusal(TOO_MANY, 'tooLarge');
      checkBytes((seen.bytes += entry.uncompressedSize), LIMITS.unpackedBytes, 'it unpacks');
      if (!isFile || entry.symlink || !isPackFile(path)) continue;
      if (entry.encrypted) throw new Refusal('it is locked with a password. Zip it again without one.');
      if (files.has(path)) throw new Refusal(`it holds two files called ${path}.`);
      if (entry.uncompressedSize > LIMITS.fileBytes && isOptional(path)) continue;
      checkBytes(entry.uncompressedSize, LIMITS.fileBytes, `${path} is`);
      files.set(path, () => unpack(entry, path));
    }
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    const startsAsZip = zip[0] === 0x50 && (zip[1] ?? 0x4b) === 0x4b;
    throw startsAsZip
      ? new Refusal('the zip is cut off or damaged.', 'damaged')
      : new Refusal('this is not a zip.', 'notAZip');
  }
  return files;
}

async function unpack(entry: FileEntry, path: string): Promise<Uint8Array> {
  if (entry.compressionMethod !== 0 && entry.compressionMethod !== 8)
    throw new Refusal(`${path} is packed in a way that a browser cannot undo. Zip it again with Deflate.`);
  return entry.getData(new Uint8ArrayWriter()).catch(() => {
    throw new Refusal(`the zip is damaged, at ${path}.`, 'damaged');
  });
}

export function writeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const entries = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  const levelled = entries.map(([path, bytes]) => [path, [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }]]);
  return zipSync(Object.fromEntries(levelled) as Parameters<typeof zipSync>[0], { mtime: ANY_DATE });
}
