import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describeProblems } from '../../tiled/problem';
import { UsageError } from '../command-line';
import { PROJECT_ROOT } from '../maps/disk';
import { PORT } from './port';
import { invitation } from './qr-code';
import { serveFolder, type Extras } from './serve';

const HIGHEST_PORT = 65535;
const DIST = join(PROJECT_ROOT, 'dist');

export const PORT_OPTION = { type: 'string', default: String(PORT) } as const;

export function parsePort(wanted: string): number {
  if (/^\d{1,5}$/.test(wanted) && Number(wanted) <= HIGHEST_PORT) return Number(wanted);
  throw new UsageError(`--port takes a number up to ${HIGHEST_PORT}, not "${wanted}".`);
}

function networkAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

async function extrasFor(packFolder: string): Promise<Extras> {
  const { packExtras, readServed } = await import('../pack/serve-pack');
  for (const line of describeProblems((await readServed(packFolder)).problems)) console.error(line);
  return packExtras(packFolder, DIST);
}

/** Serves the game until the process ends. Gives the port, or nothing if it is taken. */
export async function host(wanted: number, isShared: boolean, packFolder?: string): Promise<number | undefined> {
  const extras = packFolder === undefined ? undefined : await extrasFor(packFolder);
  try {
    const server = await serveFolder(DIST, wanted, isShared ? '0.0.0.0' : '127.0.0.1', extras);
    const { port } = server.address() as AddressInfo;
    console.log(`Beggars and Bakers is at http://localhost:${port}/ (Ctrl+C stops it)`);
    if (packFolder) console.log(`It plays ${packFolder}, and reloads at each save. ?level=NAME&debug opens one map.`);
    if (isShared) for (const address of networkAddresses()) console.log(invitation(`http://${address}:${port}/`));
    return port;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw thrown;
  }
}
