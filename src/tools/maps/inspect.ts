import { parseArgs } from 'node:util';
import { readMap } from '../../tiled/map/read-map';
import { describeProblem, hasErrors, type Problem } from '../../tiled/problem';
import { summarise } from '../../tiled/summary';
import { CALLER_FOLDER, UsageError, type Command } from '../command-line';
import { readFromDisk } from './disk';

export const inspect: Command = {
  takes: 'FILE',
  does: 'Prints the tile layers and objects of any orthogonal Tiled map, as JSON',
  async run(args) {
    const [file, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
    if (!file || others.length > 0) throw new UsageError('inspect takes one file.');

    const problems: Problem[] = [];
    const map = await readMap(file, readFromDisk(CALLER_FOLDER), problems);
    for (const problem of problems) console.error(describeProblem(problem));
    if (!map || hasErrors(problems)) return 1;
    console.log(JSON.stringify(summarise(map), null, 2));
    return 0;
  },
};
