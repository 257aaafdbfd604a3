import { parseArgs } from 'node:util';
import { bewTargets } from './bew';
import { economyTargets } from './economy';
import { monstrinhomonTargets } from './monstrinhomon';
import { isMet, type Target } from './target';

const GROUPS = new Map<string, () => Target[] | Promise<Target[]>>([
  ['monstrinhomon', monstrinhomonTargets],
  ['bew', bewTargets],
  ['economy', economyTargets],
]);

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const targets: Target[] = [];
for (const name of positionals.length > 0 ? positionals : GROUPS.keys()) {
  const simulate = GROUPS.get(name);
  if (!simulate) {
    console.error(`No simulation "${name}". Choose from: ${[...GROUPS.keys()].join(', ')}.`);
    process.exit(2);
  }
  console.error(`Simulating ${name}…`);
  targets.push(...(await simulate()));
}

const describe = (target: Target): string =>
  `${isMet(target) ? 'ok  ' : 'MISS'} ${target.name}: ${target.value} (${target.min ?? ''}…${target.max ?? ''})`;
console.log(values.json ? JSON.stringify(targets, null, 2) : targets.map(describe).join('\n'));
process.exitCode = targets.every(isMet) ? 0 : 1;
