import { lookUp } from '../../rules/common/lists';
import { parseNames, runTool } from '../command-line';
import { bewTargets } from './bew';
import { economyTargets } from './economy';
import { monstrinhomonTargets } from './monstrinhomon';
import { tableTargets } from './table';
import { describeTarget, isMet, type Target } from './target';

const GROUPS: Record<string, () => Target[] | Promise<Target[]>> = {
  monstrinhomon: monstrinhomonTargets,
  bew: bewTargets,
  economy: economyTargets,
  table: () => tableTargets(),
};
const ALL = Object.keys(GROUPS);
const USAGE = `Usage: npm run balance -- [${ALL.join('|')}] [--json]
  Lets bots play, prints each figure beside its target, and fails if one misses. With no name it runs them all`;

const args = process.argv.slice(2);
process.exitCode = await runTool(USAGE, args, async () => {
  const { names, flagged: asJson } = parseNames(args, ALL, 'json');
  const targets: Target[] = [];
  for (const name of names.length > 0 ? names : ALL) {
    console.error(`Simulating ${name}…`);
    targets.push(...(await lookUp(GROUPS, name)()));
  }
  const met = targets.filter(isMet).length;
  console.log(asJson ? JSON.stringify(targets, null, 2) : targets.map(describeTarget).join('\n'));
  console.error(`${met} of ${targets.length} targets are met.`);
  return met === targets.length ? 0 : 1;
});
