// `--pack DIR`: what the server adds to the built game, for a page that follows a designer's folder.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape as unescapePath } from 'node:querystring';
import { CATALOGUES } from '../../content/catalogues';
import { isManifest } from '../../tiled/pack/pack-files';
import { readPack, type PackReading } from '../../tiled/pack/read-pack';
import { SERVED, type Listing, type ServedPack } from '../../tiled/pack/served';
import { error, Refusal } from '../../tiled/problem';
import type { Answer, Extras } from '../command/serve';
import { LEAVING_WORKER } from '../command/leaving-worker';
import { readFromDisk } from '../maps/disk';
import { listFolder, openPack } from './folder';

const JSON_TYPE = 'application/json';

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

/** A folder that has gone, or has outgrown the limit, has no files. `readServed` says why. */
function namesIn(folder: string): Promise<string[]> {
  return listFolder(folder).catch(() => []);
}

async function listingOf(folder: string): Promise<Listing> {
  const entries = (await namesIn(folder)).map(async (name): Promise<[string, string]> => {
    const { mtimeMs, ctimeMs, size } = (await stat(join(folder, name)).catch(() => undefined)) ?? {};
    const address = name.split('/').map(encodeURIComponent).join('/');
    return [name.normalize(), `${SERVED.files}${address}?v=${mtimeMs}-${ctimeMs}-${size}`];
  });
  const files = await Promise.all(entries);
  const manifest = files.find(([name]) => isManifest(name) && !name.includes('/'));
  const outline = manifest ?? files.map(([name]) => name).filter((name) => /\.tm[jx]$/i.test(name));
  return { digest: digestOf(files), outline: digestOf(outline), files: Object.fromEntries(files) };
}

export async function readServed(folder: string): Promise<PackReading> {
  try {
    return await readPack(await openPack(folder), CATALOGUES);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { problems: [error({ file: 'The folder' }, thrown.message)] };
  }
}

/** Only a file of the listing is ever given. */
export function packExtras(folder: string, dist: string): Extras {
  let names = new Set<string>();
  const list = async (): Promise<Listing> => {
    const listing = await listingOf(folder);
    names = new Set(Object.values(listing.files).map((address) => unescapePath(address.split('?')[0] ?? '')));
    return listing;
  };
  return async (path, query): Promise<Answer | undefined> => {
    if (path === '' || path === 'index.html') {
      const page = await readFile(join(dist, 'index.html'), 'utf8');
      return { type: 'text/html', body: page.replace('<head>', '<head><meta name="served-pack">') };
    }
    // A worker that the plain game left at this address would go on showing its own page.
    if (path === 'sw.js') return { type: 'text/javascript', body: LEAVING_WORKER };
    if (path === SERVED.listing) {
      const listing = await list();
      return listing.digest === query.get('since')
        ? { status: 204 }
        : { type: JSON_TYPE, body: JSON.stringify(listing) };
    }
    if (path === SERVED.pack) {
      const [listing, { pack, problems }] = [await list(), await readServed(folder)];
      const served: ServedPack = { ...listing, folder: digestOf(folder), pack, problems };
      return { type: JSON_TYPE, body: JSON.stringify(served) };
    }
    if (!path.startsWith(SERVED.files)) return undefined;
    if (names.size === 0) await list();
    const file = unescapePath(path);
    const body = names.has(file) ? await readFromDisk(folder)(file.slice(SERVED.files.length)) : undefined;
    return body ? { type: 'application/octet-stream', body } : { status: 404 };
  };
}
