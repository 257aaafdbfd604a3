import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CALLER_FOLDER, UsageError, type Command } from '../command-line';
import { PROJECT_ROOT } from './disk';

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export const play: Command = {
  takes: 'FILE [OBJECT_ID]',
  does: 'Opens a level of maps/ in the game that `npm start` is serving, at that object',
  async run(args) {
    const [file, objectId, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
    if (!file || others.length > 0) throw new UsageError('play takes a file, and may take the id of an object.');
    const path = resolve(CALLER_FOLDER, file);
    const query = playQuery(path, objectId);
    if (!existsSync(path)) throw new UsageError(`There is no file ${file}.`);

    const { resolveConfig } = await import('vite');
    const { server } = await resolveConfig({ root: PROJECT_ROOT, logLevel: 'error' }, 'serve');
    const address = `http://localhost:${server.port}/?${query}`;
    console.log(address);
    const [program, ...first] = OPENERS[process.platform] ?? ['xdg-open'];
    spawn(program, [...first, address], { stdio: 'ignore', detached: true })
      .on('error', () => console.error('No browser could be started. Open that address yourself.'))
      .unref();
    return 0;
  },
};

export function playQuery(file: string, objectId: string | undefined): string {
  const path = relative(join(PROJECT_ROOT, 'maps'), file).replaceAll('\\', '/');
  const level = /^(?!\.\.\/|\w:)(.+)\.(tmj|tmx|json)$/.exec(path)?.[1];
  if (!level) throw new UsageError('The game plays only the maps that are saved in maps/.');
  // With no object selected, Tiled leaves `%objectid` as it is.
  const from = objectId === undefined || objectId === '%objectid' ? undefined : objectId;
  if (from !== undefined && !/^\d+$/.test(from)) throw new UsageError(`"${from}" is not the id of an object.`);
  return `${new URLSearchParams({ level, ...(from && { from }) })}&debug`;
}
