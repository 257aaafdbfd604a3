// Packs on a disk, as the command reads them: a folder or a zip, with the game's own kit beside it.
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { readByName, type LooseFiles } from '../../tiled/file/loose-files';
import type { ReadFile } from '../../tiled/file/paths';
import { LIMITS } from '../../tiled/limits';
import { MANIFEST_FILE } from '../../tiled/pack/manifest';
import { isClutter, isPackFile, KIT_FOLDERS, packFilesOf, type PackFiles } from '../../tiled/pack/pack-files';
import { checkZipSize } from '../../tiled/pack/zip';
import { openZipped } from '../../tiled/pack/zipped-pack';
import { Refusal } from '../../tiled/problem';
import { CALLER_FOLDER, ToolError } from '../command-line';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';

/** The files that a pack may use, from the folder and with forward slashes. It follows no link out of it. */
export async function listFolder(folder: string): Promise<string[]> {
  const [names, folders] = [[] as string[], ['']];
  for (const inside of folders) {
    for (const entry of await readdir(join(folder, inside), { withFileTypes: true })) {
      const name = inside + entry.name;
      if (entry.isDirectory() && !isClutter(name)) folders.push(`${name}/`);
      else if (entry.isFile() && isPackFile(name)) names.push(name);
    }
    if (Math.max(names.length, folders.length) > LIMITS.files)
      throw new Refusal(`it has more files than the limit of ${LIMITS.files.toLocaleString('en')}.`);
  }
  return names.sort();
}

function looseIn(folder: string, names: readonly string[]): LooseFiles {
  const read = readFromDisk(folder);
  return new Map(names.map((name) => [name.normalize(), () => read(name)]));
}

export async function kitOnDisk(): Promise<LooseFiles> {
  const lists = KIT_FOLDERS.map(async (folder) => {
    const path = join(PROJECT_ROOT, folder);
    return existsSync(path) ? (await listFolder(path)).map((name) => `${folder}/${name}`) : [];
  });
  return looseIn(PROJECT_ROOT, (await Promise.all(lists)).flat());
}

export async function filesInFolder(folder: string): Promise<LooseFiles> {
  return looseIn(folder, await listFolder(folder));
}

/** For a map by itself: what is not where it says may be one of the game's, which a browser would find by name too. */
export async function readWithKit(folder: string): Promise<ReadFile> {
  const [fromDisk, byName] = [readFromDisk(folder), readByName(await kitOnDisk())];
  return Object.assign(async (path: string) => (await fromDisk(path)) ?? byName(path), fromDisk);
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(resolve(CALLER_FOLDER, path)).catch(() => undefined))?.isDirectory() ?? false;
}

export async function isPackPath(path: string): Promise<boolean> {
  return /\.zip$/i.test(path) || isFolder(path);
}

/** The folder, in full. It refuses anything else in words. */
export async function folderNamed(given: string): Promise<string> {
  if (await isFolder(given)) return realpath(resolve(CALLER_FOLDER, given));
  const isThere = existsSync(resolve(CALLER_FOLDER, given));
  throw new ToolError(isThere ? `${given} is not a folder. Name the pack's folder.` : `There is no folder ${given}.`);
}

/** A folder or a zip. It throws a `Refusal`, and so may the reading of a file. */
export async function openPack(given: string): Promise<PackFiles> {
  const [path, kit] = [resolve(CALLER_FOLDER, given), await kitOnDisk()];
  if (await isFolder(given)) return packFilesOf(basename(path), await filesInFolder(path), kit);
  if (!existsSync(path)) throw new Refusal('there is no such file.');
  checkZipSize((await stat(path)).size);
  return openZipped({ name: basename(path), bytes: await readFile(path) }, kit);
}

/** The nearest folder above a file that has a manifest. */
export function packFolderOf(file: string): string | undefined {
  const folder = dirname(file);
  if (existsSync(join(folder, MANIFEST_FILE))) return folder;
  return folder === file ? undefined : packFolderOf(folder);
}
