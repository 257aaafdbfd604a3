import published from 'virtual:map-files';

const MAP_EXTENSIONS = ['tmj', 'tmx', 'json'];

/** The address of each file, by its path. An address changes when its file does. */
let addresses = new Map(Object.entries(published));
const downloads = new Map<string, Promise<Uint8Array>>();
const listeners = new Set<() => void>();

/** A map, tileset, template or image by its path from the project's root. It throws if the file exists but did not come. */
export async function readMapFile(path: string): Promise<Uint8Array | undefined> {
  const address = addresses.get(path.normalize());
  if (!address) return undefined;
  const bytes = downloads.get(address) ?? download(address);
  downloads.set(address, bytes);
  try {
    return await bytes;
  } catch (failure) {
    downloads.delete(address);
    throw failure;
  }
}

/** The path of the file whose name differs from this one's only in letter case. */
readMapFile.twinOf = (path: string): Promise<string | undefined> =>
  Promise.resolve(listMapFiles().find((known) => known.toLowerCase() === path.normalize().toLowerCase()));

/** The path of every file that `readMapFile` can give. */
export function listMapFiles(): string[] {
  return [...addresses.keys()];
}

export function levelPath(name: string): string | undefined {
  return MAP_EXTENSIONS.map((extension) => `maps/${name}.${extension}`.normalize()).find((path) => addresses.has(path));
}

/** Calls the listener after each save, under the dev server only. It returns the way to stop. */
export function onMapFilesChanged(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(import.meta.env.BASE_URL + address);
  if (!response.ok) throw new Error(`Could not fetch ${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

import.meta.hot?.on('map-files:changed', (current: typeof published) => {
  addresses = new Map(Object.entries(current));
  const live = new Set(addresses.values());
  for (const address of downloads.keys()) if (!live.has(address)) downloads.delete(address);
  for (const listener of [...listeners]) listener();
});
