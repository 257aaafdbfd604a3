#!/usr/bin/env node
// The installed command. `vite.config.ts` beside it bundles it with all that it imports.
import { parseArgs } from 'node:util';
import { version } from '../../../package.json';
import { runTool, ToolError, type Command } from '../command-line';
import { host, parsePort, PORT_OPTION } from './host';
import { PORT } from './port';

const NAME = 'beggars-and-bakers';
const USAGE = `Usage:
  ${NAME} [--port N] [--host]
      Serves the game at http://localhost:${PORT}/ until Ctrl+C. Each port has saves of its own.
      --host also serves it to the home network, and prints a QR code for a tablet
  ${NAME} new DIR
      Makes a pack of two small levels, with a Tiled project, the tilesets and the templates
  ${NAME} --pack DIR [--port N] [--host]
      Serves the game with that pack, and reloads at each save. ?level=NAME opens one of its maps
  ${NAME} maps check FILE|DIR|ZIP…
      Proves that a level made in Tiled, or a whole pack, can be finished, and lists its problems
  ${NAME} pack DIR [--out FILE] [--limit SECONDS]
      Checks a pack, then writes one zip with only what it uses, for a friend to add under More roads
  ${NAME} maps --help
      All the commands and options for levels
  ${NAME} --help | --version`;

const OPTIONS = {
  port: PORT_OPTION,
  host: { type: 'boolean' },
  pack: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
} as const;

const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ['new', async () => (await import('../pack/new-pack')).newPack],
  ['pack', async () => (await import('../pack/write-pack')).pack],
]);

async function main(args: string[]): Promise<number> {
  const command = await COMMANDS.get(args[0])?.();
  if (command) return command.run(args.slice(1));
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.version) {
    console.log(version);
    return 0;
  }
  const port = parsePort(values.port);
  const folder =
    values.pack === undefined ? undefined : await (await import('../pack/folder')).folderNamed(values.pack);
  if (await host(port, values.host ?? false, folder)) return 0;
  throw new ToolError(`Port ${port} is taken. Stop what is using it, or pass --port N; another port has other saves.`);
}

const words = process.argv.slice(2);
process.exitCode =
  words[0] === 'maps'
    ? await (await import('./maps')).runMaps(`${NAME} maps`, words.slice(1))
    : await runTool(USAGE, words, () => main(words));
