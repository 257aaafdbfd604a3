import { expect, test } from 'vitest';
import { tableTargets } from '../../src/tools/balance/table';
import { isMet } from '../../src/tools/balance/target';

const missed = (targets) => targets.filter((target) => !isMet(target)).map(({ name }) => name);

test('a group that has turned nothing on misses the programme’s goals', () => {
  const names = missed(tableTargets(1, {})).filter((name) => name.startsWith('groups of 4'));
  for (const goal of ['longest wait', 'opener', 'chances to help', 'nobody can fight with', 'new place'])
    expect(names.join()).toContain(goal);
}, 60_000);

test.runIf(process.env.LONG)('ten weeks hold every goal', () => expect(missed(tableTargets())).toEqual([]), 600_000);
