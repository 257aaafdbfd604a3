import { readdirSync } from 'node:fs';
import { lookUp } from '../../rules/common/lists';
import { parseNames, runTool } from '../command-line';
import { missesOf } from './targets';

/** Each file in `measures/` exports one function per figure, named as the figure is. */
type Measure = () => number | Promise<number>;

const folder = new URL('measures/', import.meta.url);
const measures: Record<string, Measure> = {};
for (const file of readdirSync(folder)) Object.assign(measures, await import(new URL(file, folder).href));

const ALL = Object.keys(measures);
const USAGE = `Usage: npm run bench -- [NAME…] [--json]
  Measures speed and size, and fails if a figure misses its target. With no name it measures them all:
${ALL.map((name) => `    ${name}`).join('\n')}`;

const args = process.argv.slice(2);
process.exitCode = await runTool(USAGE, args, async () => {
  const { names, flagged: asJson } = parseNames(args, ALL, 'json');
  const figures: Record<string, number> = {};
  for (const name of names.length > 0 ? names : ALL) {
    console.error(`Measuring ${name}…`);
    figures[name] = await lookUp(measures, name)();
  }
  const lines = Object.entries(figures).map(([name, value]) => `${name}: ${value}`);
  console.log(asJson ? JSON.stringify(figures, null, 2) : lines.join('\n'));
  const misses = missesOf(figures);
  for (const miss of misses) console.error(miss);
  return misses.length > 0 ? 1 : 0;
});
