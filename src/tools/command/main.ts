#!/usr/bin/env node
// The installed command. `vite.config.ts` beside it bundles it with all that it imports.
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../../../package.json';
import { runTool, UsageError } from '../command-line';
import { PROJECT_ROOT } from '../maps/disk';
import { PORT } from './port';
import { invitation } from './qr-code';
import { serveFolder } from './serve';

const NAME = 'beggars-and-bakers';
const HIGHEST_PORT = 65535;
const USAGE = `Usage:
  ${NAME} [--port N] [--host]
      Serves the game at http://localhost:${PORT}/ until Ctrl+C. Each port has saves of its own.
      --host also serves it to the home network, and prints a QR code for a tablet
  ${NAME} maps check FILE…
      Proves that a level made in Tiled can be finished, and lists its problems
  ${NAME} maps --help
      All the commands and options for levels
  ${NAME} --help | --version`;

const OPTIONS = {
  port: { type: 'string', default: String(PORT) },
  host: { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
} as const;

function networkAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

async function play(wanted: string, isShared: boolean): Promise<number> {
  if (!/^\d{1,5}$/.test(wanted) || Number(wanted) > HIGHEST_PORT)
    throw new UsageError(`--port takes a number up to ${HIGHEST_PORT}, not "${wanted}".`);
  try {
    const server = await serveFolder(join(PROJECT_ROOT, 'dist'), Number(wanted), isShared ? '0.0.0.0' : '127.0.0.1');
    const { port } = server.address() as AddressInfo;
    console.log(`Beggars and Bakers is at http://localhost:${port}/ (Ctrl+C stops it)`);
    if (isShared) for (const address of networkAddresses()) console.log(invitation(`http://${address}:${port}/`));
    return 0;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw thrown;
    console.error(`Port ${wanted} is taken. Stop what is using it, or pass --port N; another port has other saves.`);
    return 1;
  }
}

async function main(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (!values.version) return play(values.port, values.host ?? false);
  console.log(version);
  return 0;
}

const words = process.argv.slice(2);
process.exitCode =
  words[0] === 'maps'
    ? await (await import('./maps')).runMaps(`${NAME} maps`, words.slice(1))
    : await runTool(USAGE, words, () => main(words));
