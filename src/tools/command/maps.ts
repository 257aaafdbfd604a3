import { parseArgs } from 'node:util';
import { CHECK_OPTIONS, runCheck } from '../maps/check';
import { CALLER_FOLDER, runCommands, UsageError, type Command } from '../command-line';
import { inspect } from '../maps/inspect';
import { project } from '../pack/tiled-project';
import { play } from './play';

/** The checkout's `check`, without what reads or writes the project's own folders. */
const check: Command = {
  takes: 'FILE|DIR|ZIP… [--json] [--picture [--columns FIRST-LAST]] [--bots] [--limit SECONDS] [--quiet]',
  does: 'Proves that each level or pack can be finished, and lists its problems. Pictures go to this folder',
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: CHECK_OPTIONS, allowPositionals: true });
    if (positionals.length === 0)
      throw new UsageError('check takes the file of a level, or the folder or the zip of a pack.');
    if (values['save-route']) throw new UsageError("--save-route works only in a checkout of the game's source.");
    return runCheck(args, CALLER_FOLDER);
  },
};

export function runMaps(calledAs: string, args: string[]): Promise<number> {
  return runCommands(calledAs, { check, inspect, play, project }, args);
}
