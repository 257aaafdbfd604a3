import { parseArgs } from 'node:util';
import { bewTargets } from './bew';
import { monstrinhomonTargets } from './monstrinhomon';
import { isMet, type Target } from './target';

const GROUPS = new Map<string, () => Target[]>([
  ['monstrinhomon', monstrinhomonTargets],
  ['bew', bewTargets],
]);

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const targets = (positionals.length > 0 ? positionals : [...GROUPS.keys()]).flatMap((name) => {
  const simulate = GROUPS.get(name);
  if (!simulate) {
    console.error(`No simulation "${name}". Choose from: ${[...GROUPS.keys()].join(', ')}.`);
    process.exit(2);
  }
  console.error(`Simulating ${name}…`);
  return simulate();
});

const describe = (target: Target): string =>
  `${isMet(target) ? 'ok  ' : 'MISS'} ${target.name}: ${target.value} (${target.min ?? ''}…${target.max ?? ''})`;
console.log(values.json ? JSON.stringify(targets, null, 2) : targets.map(describe).join('\n'));
process.exitCode = targets.every(isMet) ? 0 : 1;
