import { afterEach, expect, test, vi } from 'vitest';
import { describeTarget } from '../../src/tools/balance/target';
import { parseNames, ToolError, runTool } from '../../src/tools/command-line';

afterEach(() => vi.restoreAllMocks());

async function call(...args: string[]) {
  const said: string[] = [];
  for (const stream of ['log', 'error'] as const)
    vi.spyOn(console, stream).mockImplementation((text) => said.push(text));
  const code = await runTool('USAGE', args, async () => {
    const { names, flagged } = parseNames(args, ['bew', 'economy'], 'json');
    if (flagged) throw new ToolError('Not today.');
    console.log(names.join());
    return 0;
  });
  return [code, said.join('\n')];
}

test.each([
  [['bew', 'economy'], 0, 'bew,economy'],
  [['bew', '--help'], 0, 'USAGE'],
  [['bew', 'econmy'], 2, 'There is no "econmy". Did you mean "economy"?\n\nUSAGE'],
  [['--jsno'], 2, expect.stringMatching(/--jsno.*\n\nUSAGE$/)],
  [['--json'], 1, 'Not today.'],
])('%j ends with %i', async (args, code, said) => {
  expect(await call(...args)).toEqual([code, said]);
});

test.each([
  [3, 3, 'ok   stars: 3 (wanted: 3)'],
  [4, null, 'MISS stars: 3 (wanted: at least 4)'],
  [null, 4, 'ok   stars: 3 (wanted: at most 4)'],
  [1, 2, 'MISS stars: 3 (wanted: 1 to 2)'],
])('a target from %s to %s is put in words', (min, max, line) => {
  expect(describeTarget({ name: 'stars', value: 3, min, max })).toBe(line);
});
