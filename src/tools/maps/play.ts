import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CALLER_FOLDER, UsageError, type Command } from '../command-line';
import { PROJECT_ROOT } from './disk';
import { levelQuery, openInBrowser } from './open-level';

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
    openInBrowser(server.port, query);
    return 0;
  },
};

export function playQuery(file: string, objectId: string | undefined): string {
  const path = relative(join(PROJECT_ROOT, 'maps'), file).replaceAll('\\', '/');
  const level = /^(?!\.\.\/|\w:)(.+)\.(tmj|tmx|json)$/.exec(path)?.[1];
  if (!level) throw new UsageError('The game plays only the maps that are saved in maps/.');
  return levelQuery(level, objectId);
}
