import published from 'virtual:map-files';
import { RemoteFiles } from './remote-files';

const MAP_EXTENSIONS = ['tmj', 'tmx', 'json'];

/** The game's maps, tilesets, templates and images, by their paths from the project's root. */
export const mapFiles = new RemoteFiles(published);

export function readMapFile(path: string): Promise<Uint8Array | undefined> {
  return mapFiles.read(path);
}

/** The path of the file whose name differs from this one's only in letter case. */
readMapFile.twinOf = (path: string): Promise<string | undefined> =>
  Promise.resolve(mapFiles.paths.find((known) => known.toLowerCase() === path.normalize().toLowerCase()));

export function levelPath(name: string): string | undefined {
  const { paths } = mapFiles;
  return MAP_EXTENSIONS.map((ending) => `maps/${name}.${ending}`.normalize()).find((path) => paths.includes(path));
}

import.meta.hot?.on('map-files:changed', (current: typeof published) => mapFiles.replace(current));
