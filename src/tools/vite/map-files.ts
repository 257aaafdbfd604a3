import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { unescape as unescapePath } from 'node:querystring';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import { compactJson } from './compact-json.js';

export const MAP_FOLDERS = ['maps', 'assets/tiles'];
const EXTENSIONS = /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml|png|jpe?g|gif|webp|bmp|mp3)$/i;
const MODULE = 'virtual:map-files';
const RESOLVED_MODULE = `\0${MODULE}`;
/** One save is several events, as Tiled writes a new file and moves it over the old one. */
const SETTLE_MILLISECONDS = 60;

interface MapFile {
  path: string;
  bytes: Buffer;
  hash: string;
}

/**
 * Gives the game Tiled's files, made compact in a build, and `virtual:map-files`, which lists their addresses. Each address
 * holds the hash of its file, so no cache can serve an old one. `folder` holds them, if the project's root does not.
 */
export function mapFiles(folder?: string): Plugin {
  let root = '';
  let isBuild = false;
  return {
    name: 'map-files',
    configResolved(config) {
      root = folder ?? config.root;
      isBuild = config.command === 'build';
    },
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : undefined),
    load(id) {
      if (id !== RESOLVED_MODULE) return undefined;
      const files = readMapFiles(root);
      if (isBuild)
        for (const file of files) this.emitFile({ type: 'asset', fileName: builtPath(file), source: published(file) });
      return `export default ${JSON.stringify(listAddresses(files, isBuild))};`;
    },
    configureServer(server) {
      if (folder) server.watcher.add(folder);
      serve(server, root);
      announceChanges(server, root);
    },
    // Vite would take a `.tsx` tileset for code, and reload the page.
    hotUpdate: ({ file }) => (isMapFile(pathFrom(root, file)) ? [] : undefined),
  };
}

function pathFrom(root: string, file: string): string {
  return normalizePath(relative(root, file));
}

function isMapFile(path: string): boolean {
  return MAP_FOLDERS.some((folder) => path.startsWith(`${folder}/`)) && EXTENSIONS.test(path) && !path.includes('/.');
}

function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

function readMapFiles(root: string): MapFile[] {
  return MAP_FOLDERS.filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map(
        (name) => `${folder}/${normalizePath(name)}`,
      ),
    )
    .filter(isMapFile)
    .sort()
    .flatMap((path) => {
      const bytes = readIfThere(join(root, path));
      return bytes ? { path, bytes, hash: createHash('sha256').update(bytes).digest('hex').slice(0, 10) } : [];
    });
}

function published({ path, bytes }: MapFile): Buffer {
  return /\.t[ms]?j$/i.test(path) ? compactJson(bytes) : bytes;
}

/** Hosts differ over spaces and accents, so a published name has none. They compress only the types that they know. */
function builtPath({ path, hash }: MapFile): string {
  return path
    .replace(/[^\w./-]/g, '_')
    .replace(EXTENSIONS, `-${hash}$&`)
    .replace(/\.t[ms]?j$/i, '$&.json')
    .replace(/\.t[ms]?x$/i, '$&.xml');
}

function listAddresses(files: readonly MapFile[], isBuild: boolean): Record<string, string> {
  const served = ({ path, hash }: MapFile): string => `${path.split('/').map(encodeURIComponent).join('/')}?v=${hash}`;
  // macOS may spell an accent as two characters in a file's name and as one in the map that names it.
  return Object.fromEntries(files.map((file) => [file.path.normalize(), isBuild ? builtPath(file) : served(file)]));
}

function serve({ middlewares, config }: ViteDevServer, root: string): void {
  middlewares.use((request, response, next) => {
    const [address = '', query] = (request.url ?? '').split('?');
    const path = normalizePath(unescapePath(address.slice(config.base.length)));
    if (!isMapFile(path) || new URLSearchParams(query).has('import')) return next();
    const bytes = readIfThere(join(root, path));
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' });
    response.end(bytes);
  });
}

function announceChanges({ watcher, environments: { client } }: ViteDevServer, root: string): void {
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', (_, file) => {
    if (!isMapFile(pathFrom(root, file))) return;
    const list = client.moduleGraph.getModuleById(RESOLVED_MODULE);
    if (list) client.moduleGraph.invalidateModule(list);
    clearTimeout(timer);
    timer = setTimeout(
      () => client.hot.send('map-files:changed', listAddresses(readMapFiles(root), false)),
      SETTLE_MILLISECONDS,
    ).unref();
  });
}
