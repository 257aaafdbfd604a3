import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { describeBot, playBots, type BotResult } from './check-bots';
import { checkJob, jobFor } from './check-job';
import { LIMIT_SECONDS, type CheckedMap, type MapJob } from './check-map';
import { reportOf, summaryOf, type Summary } from './check-report';
import { CALLER_FOLDER, UsageError, type Command } from '../command-line';
import { checkPack } from '../pack/check-pack';
import { isPackPath } from '../pack/folder';
import { PROJECT_ROOT } from './disk';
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
  quiet: { type: 'boolean' },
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

export function parseLimit(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new UsageError(`--limit takes a number of seconds, not "${text}".`);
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
  const limitSeconds = parseLimit(values.limit);
  const columns = values.columns === undefined ? undefined : parseColumns(values.columns);
  const summaries: (Summary & { bots?: BotResult[]; picture?: string })[] = [];
  const tell = (lines: string[]): unknown => values.json || console.log(lines.join('\n'));
  const progress = (line: string): unknown => values.quiet || console.error(line);
  const report = (map: CheckedMap): (typeof summaries)[number] => {
    tell(reportOf(map));
    return (summaries[summaries.length] = summaryOf(map));
  };

  async function checkOne(job: MapJob): Promise<CheckedMap> {
    const map = await checkJob(job, limitSeconds, progress);
    const [summary, { checked }] = [report(map), map];
    if (!checked) return map;
    const { level, verdict } = checked;
    if (values['save-route'] && map.ok && verdict.route) {
      tell([`  route stored: ${shown(await saveRoute(level, verdict.route.inputs))}`]);
    }
    if (values.picture || columns) {
      progress(`${map.file}: drawing…`);
      const png = await drawLevel(map, checked, job.readFile, columns);
      summary.picture = shown(await savePicture(png, picturesFolder, level.name, columns));
      tell([`  picture: ${summary.picture}`]);
    }
    if (values.bots) {
      progress(`${map.file}: letting the bots play…`);
      summary.bots = playBots(checked);
      tell(summary.bots.map((result) => `  ${describeBot(result)}`));
    }
    return map;
  }

  for (const given of positionals.length > 0 ? positionals : await everyMap()) {
    if (await isPackPath(given)) report((await checkPack(given, checkOne, true)).whole);
    else await checkOne(await jobFor(given));
  }
  if (values.json) console.log(JSON.stringify(summaries, null, 2).replace(SPREAD_POINT, '[$1, $2]'));
  return summaries.every(({ ok }) => ok) ? 0 : 1;
}

export const check: Command = {
  takes:
    '[FILE|DIR|ZIP…] [--json] [--picture [--columns FIRST-LAST]] [--bots] [--save-route] [--limit SECONDS] [--quiet]',
  does: 'Proves that each level, each pack, or all in maps/, can be finished with its stars, and lists its problems',
  run: (args) => runCheck(args, PICTURES_FOLDER),
};
