// A pack's files, whether they are in a folder or a zip, dropped or served.
import { readByName, type LooseFiles } from '../file/loose-files';
import { fileName, folded, type ReadFile } from '../file/paths';
import { MUSIC_FILE } from '../level/music';
import { Refusal } from '../problem';
import { MANIFEST_FILE } from './manifest';

export interface PackFiles {
  /** What it is called if its manifest does not say. By default, its folder's name. */
  name?: string;
  /** The pack's folder, as `readFile` knows it. */
  folder: string;
  /** Every file, from that folder, with forward slashes. */
  names: readonly string[];
  readFile: ReadFile;
}

/** The game's own files that any map may use. */
export const KIT_FOLDERS = ['maps/tilesets', 'maps/templates', 'assets/tiles'] as const;
export const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const OTHER_DATA = /\.(tm[xj]|ts[xj]|t[xj]|json|xml|mp3)$/i;
const NOT_THE_DESIGNERS = /(^|\/)(\.|(__MACOSX|node_modules)(\/|$))/;
const ANY_PACKS_FOLDER = /^(maps?|mapas|levels|fases|niveles)$/i;
const KIT_IMAGE = /(^|\/)assets\/tiles\//;

/** What a system or a tool leaves in a folder. */
export function isClutter(path: string): boolean {
  return NOT_THE_DESIGNERS.test(path);
}

/** No other kind of file is ever read from a pack. */
export function isPackFile(path: string): boolean {
  return (IMAGE.test(path) || OTHER_DATA.test(path)) && !isClutter(path);
}

/** A level plays without one, so one that is too large is left out and does not stop the pack. */
export function isOptional(path: string): boolean {
  return !OTHER_DATA.test(path) || MUSIC_FILE.test(path);
}

export function isManifest(path: string): boolean {
  return folded(fileName(path)) === MANIFEST_FILE;
}

/** Reads these files and the game's `kit`, and nothing else, wherever a path points. */
export function packFilesOf(name: string, files: LooseFiles, kit: LooseFiles): PackFiles {
  const alike = new Map([...files].map(([path, read]) => [folded(path), read]));
  const [ownFirst, kitFirst] = [readByName(files, kit), readByName(kit, files)];
  // The game's tileset means the game's oak, even if the pack has an oak.png somewhere.
  const readFile: ReadFile = (path) =>
    (files.get(path) ?? alike.get(folded(path)))?.() ?? (KIT_IMAGE.test(path) ? kitFirst : ownFirst)(path);
  readFile.isConfined = true;
  return { name, folder: '', names: [...files.keys()].filter((path) => !path.startsWith('../')), readFile };
}

/**
 * The files by their paths from the pack's own folder: that of the topmost manifest or, with none, the one that holds
 * them all. It gives that folder's name too, and refuses several packs side by side.
 */
export function fromPackFolder(all: LooseFiles): { name: string | undefined; files: LooseFiles } {
  const foldersOf = (path: string): string[] => path.split('/').slice(0, -1);
  const shared = (a: string[], b: string[]): string[] => {
    const first = a.findIndex((step, index) => step !== b[index]);
    return first < 0 ? a : a.slice(0, first);
  };
  const manifests = [...all.keys()].filter(isManifest).sort((a, b) => foldersOf(a).length - foldersOf(b).length);
  const [top, next] = manifests;
  if (top && next && foldersOf(top).length === foldersOf(next).length)
    throw new Refusal(`it holds more than one pack: ${top} and ${next}. Add one at a time.`);
  const folders = [...all.keys()].map(foldersOf);
  const root = top ? foldersOf(top) : folders.reduce(shared, folders[0] ?? []);
  const fromRoot = (path: string): string => {
    const depth = shared(root, foldersOf(path)).length;
    return '../'.repeat(root.length - depth) + path.split('/').slice(depth).join('/');
  };
  // Many a pack keeps its maps in `maps/`, which names none of them.
  const name = root.findLast((step) => !ANY_PACKS_FOLDER.test(step));
  return { name, files: new Map([...all].map(([path, read]) => [fromRoot(path), read])) };
}
