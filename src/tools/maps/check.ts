import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { describeBot, playBots, type BotResult } from './check-bots';
import { checkMap, LIMIT_SECONDS } from './check-map';
import { reportOf, summaryOf, type Summary } from './check-report';
import { CALLER_FOLDER, UsageError, type Command } from '../command-line';
import { PROJECT_ROOT, readFromDisk } from './disk';
import { drawLevel, type Columns } from './picture/level-picture';
import { saveRoute } from './stored-route';

const PICTURES_FOLDER = join(PROJECT_ROOT, 'screens/maps');
/** A point of a route, which `JSON.stringify` gives four lines. */
const SPREAD_POINT = /\[\n +([-\d.]+),\n +([-\d.]+)\n +\]/g;
export const CHECK_OPTIONS = {
  json: { type: 'boolean' },
  picture: { type: 'boolean' },
  columns: { type: 'string' },
  bots: { type: 'boolean' },
  'save-route': { type: 'boolean' },
  limit: { type: 'string', default: String(LIMIT_SECONDS) },
} as const;

function shown(path: string): string {
  return relative(CALLER_FOLDER, path).replaceAll('\\', '/');
}

async function everyMap(): Promise<string[]> {
  const folder = join(PROJECT_ROOT, 'maps');
  const names = await readdir(folder, { recursive: true });
  return names
    .filter((name) => /\.tm[jx]$/i.test(name))
    .map((name) => shown(join(folder, name)))
    .sort();
}

function parseColumns(text: string): Columns {
  const [, first, last] = /^(-?\d+)-(-?\d+)$/.exec(text) ?? [];
  if (Number(first) <= Number(last)) return { first: Number(first), last: Number(last) };
  throw new UsageError(`--columns takes the first and the last, as in 100-220, not "${text}".`);
}

/** Gives the file's path. */
async function savePicture(
  png: Uint8Array,
  folder: string,
  name: string,
  columns: Columns | undefined,
): Promise<string> {
  const path = join(folder, `${name}${columns ? `.${columns.first}-${columns.last}` : ''}.png`);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, png);
  return path;
}

export async function runCheck(args: string[], picturesFolder: string): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: CHECK_OPTIONS, allowPositionals: true });
  const limitSeconds = Number(values.limit);
  if (!(limitSeconds > 0)) throw new UsageError(`--limit takes a number of seconds, not "${values.limit}".`);
  const columns = values.columns === undefined ? undefined : parseColumns(values.columns);
  const readFile = readFromDisk(CALLER_FOLDER);
  const summaries: (Summary & { bots?: BotResult[]; picture?: string })[] = [];
  for (const file of positionals.length > 0 ? positionals : await everyMap()) {
    const onStage = (stage: string): void => console.error(`${file}: ${stage}…`);
    const tell = (lines: string[]): unknown => values.json || console.log(lines.join('\n'));
    const map = await checkMap(file, readFile, { limitSeconds, onStage });
    const summary: (typeof summaries)[number] = summaryOf(map);
    summaries.push(summary);
    tell(reportOf(map));

    const { checked } = map;
    if (!checked) continue;
    const { level, verdict } = checked;
    if (values['save-route'] && map.ok && verdict.route) {
      tell([`  route stored: ${shown(await saveRoute(level, verdict.route.inputs))}`]);
    }
    if (values.picture || columns) {
      onStage('drawing');
      const png = await drawLevel(map, checked, readFile, columns);
      summary.picture = shown(await savePicture(png, picturesFolder, level.name, columns));
      tell([`  picture: ${summary.picture}`]);
    }
    if (values.bots) {
      onStage('letting the bots play');
      summary.bots = playBots(checked);
      tell(summary.bots.map((result) => `  ${describeBot(result)}`));
    }
  }
  if (values.json) console.log(JSON.stringify(summaries, null, 2).replace(SPREAD_POINT, '[$1, $2]'));
  return summaries.every(({ ok }) => ok) ? 0 : 1;
}

export const check: Command = {
  takes: '[FILE…] [--json] [--picture [--columns FIRST-LAST]] [--bots] [--save-route] [--limit SECONDS]',
  does: 'Proves that each level, or all in maps/, can be finished with its stars, and lists its problems',
  run: (args) => runCheck(args, PICTURES_FOLDER),
};
