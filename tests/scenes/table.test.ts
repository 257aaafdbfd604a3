import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playerName } from '../../src/views/battle/words';
import { namesOf } from '../../src/scenes/table/names';
import { lettered, shortName } from '../../src/ui/lettering';

test.each([
  ['🦊 Bia', 'Bia'],
  ['Ana ❤️ Lu 👩🏽‍🚀', 'Ana Lu'],
  ['Joa\u0303o', 'João'],
  ['Kauẽ', 'Kauẽ'],
  ['Łukasz Šťastný', 'Łukasz Šťastný'],
  ['Nguye\u0302\u0303n И\u0306', 'Nguyễn Й'],
  ['Άννα Әлия', 'Άννα Әлия'],
  ['Ana\u00a0Lu', 'Ana Lu'],
  ['=1+1', '=1+1'],
  ['🦊', ''],
  ['Са\u0301ша 2', 'Саша 2'],
  ['さくら 2', ''],
])('the name %s is drawn as "%s"', (name, drawn) => {
  expect(lettered(name)).toBe(drawn);
});

test.each([
  ['Ana Lu', 'Ana Lu'],
  ['Maria Eduarda', 'Maria E.'],
  ['João de Souza', 'João S.'],
  ['Maximiliano', 'Maximilia…'],
])('%s in ten letters is %s', (name, short) => {
  expect(shortName(name, 10)).toBe(short);
});

test.each([
  [
    ['Maria Clara', 'Maria Cecília'],
    ['Maria Clara', 'Maria Ce.'],
  ],
  [
    ['Maria Clara Souza', 'Maria Cecília'],
    ['Maria Cl.', 'Maria Ce.'],
  ],
  [
    ['Maria Clara Souza', 'Maria Clara de Lima'],
    ['Maria S.', 'Maria L.'],
  ],
  [
    ['João', 'joão', 'João (2)'],
    ['João', 'joão (2)', 'João (2) (2)'],
  ],
  [
    ['さくら', 'Child 1', '🦊 Bia', 'Bia'],
    ['Child 1', 'Child 1 (2)', 'Bia', 'Bia (2)'],
  ],
  [
    ['Maximilianoooo', 'Maximilianoooa', 'Maximiliano Augusto'],
    ['Maximiliano.', 'Maximilia. (2)', 'Maximili. A.'],
  ],
])('the children %j are labelled %j', (names, labels) => {
  expect(namesOf(names).map(({ label }) => label)).toEqual(labels);
});

test('no two children share a label or a whole name, and a battle shows each label as it is', () => {
  const word = fc.constantFrom(
    'Maria',
    'maria',
    'C.',
    'Clara',
    'Cecília',
    'de',
    '(2)',
    'Child',
    '2',
    'Саша',
    'さくら',
    '🦊',
    'W'.repeat(20),
  );
  const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 12 }), (typed) => {
      const names = namesOf(typed);
      for (const kind of ['label', 'whole'])
        expect(new Set(names.map((one) => one[kind].toLowerCase())).size).toBe(typed.length);
      const players = names.map(({ label }) => ({ name: label }));
      expect(players.map((_, seat) => playerName(players, seat))).toEqual(names.map(({ label }) => label));
    }),
    { seed: 1, numRuns: 500 },
  );
});
