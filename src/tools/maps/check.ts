import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { checkMap, LIMIT_SECONDS } from './check-map';
import { reportOf, summaryOf, type Summary } from './check-report';
import { CALLER_FOLDER, UsageError, type Command } from './command';
import { PROJECT_ROOT, readFromDisk } from './disk';
import { saveRoute } from './stored-route';

const OPTIONS = {
  json: { type: 'boolean' },
  'save-route': { type: 'boolean' },
  limit: { type: 'string', default: String(LIMIT_SECONDS) },
} as const;

function shown(path: string): string {
  return relative(CALLER_FOLDER, path).replaceAll('\\', '/');
}

async function everyMap(): Promise<string[]> {
  const folder = join(PROJECT_ROOT, 'maps');
  const names = await readdir(folder, { recursive: true });
  return names.filter((name) => /\.tm[jx]$/i.test(name)).map((name) => shown(join(folder, name))).sort();
}

export const check: Command = {
  takes: '[FILE…] [--json] [--save-route] [--limit SECONDS]',
  does: 'Proves that each level, or all in maps/, can be finished with five stars, and lists its problems',
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const limitSeconds = Number(values.limit);
    if (!(limitSeconds > 0)) throw new UsageError(`--limit takes a number of seconds, not "${values.limit}".`);
    const readFile = readFromDisk(CALLER_FOLDER);
    const summaries: Summary[] = [];
    for (const file of positionals.length > 0 ? positionals : await everyMap()) {
      const onStage = (stage: string): void => console.error(`${file}: ${stage}…`);
      const map = await checkMap(file, readFile, { limitSeconds, onStage });
      summaries.push(summaryOf(map));
      const { checked } = map;
      const route = checked?.verdict.route;
      const lines = reportOf(map);
      if (values['save-route'] && map.ok && route) onStage(`storing ${shown(await saveRoute(checked.level, route.inputs))}`);
      if (!values.json) console.log(lines.join('\n'));
    }
    if (values.json) console.log(JSON.stringify(summaries, null, 2));
    return summaries.every(({ ok }) => ok) ? 0 : 1;
  },
};
