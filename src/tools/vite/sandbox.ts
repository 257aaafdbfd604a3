import { cpSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createServer } from 'vite';
import { PROJECT_ROOT } from '../maps/disk';
import { campaignPack } from './campaign-pack';
import { languages } from './languages';
import { MAP_FOLDERS, mapFiles } from './map-files';

interface Sandbox {
  url: string;
  folder: string;
  read(path: string): string;
  /** Saves as Tiled does: a new file is moved over the old one. */
  save(path: string, data: string | Uint8Array): void;
  close(): Promise<void>;
}

/** The game under a dev server of its own, with a temporary copy of the maps that tests and measures may change. */
export async function openSandbox(): Promise<Sandbox> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'maps-')));
  for (const part of MAP_FOLDERS) cpSync(join(PROJECT_ROOT, part), join(folder, part), { recursive: true });
  const server = await createServer({
    root: PROJECT_ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    cacheDir: 'node_modules/.vite-sandbox',
    plugins: [mapFiles(folder), campaignPack(folder), languages()],
    server: { host: '127.0.0.1', port: 0, watch: { ignored: (path) => !path.includes(basename(folder)) } },
  });
  await server.listen();
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    folder,
    read: (path) => readFileSync(join(folder, path), 'utf8'),
    save(path, data) {
      writeFileSync(join(folder, `${path}.saving`), data);
      renameSync(join(folder, `${path}.saving`), join(folder, path));
    },
    async close() {
      await server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
