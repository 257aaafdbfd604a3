import { expect, test } from 'vitest';
import { lettered, shortName } from '../../src/ui/lettering';

test.each([
  ['🦊 Bia', 'Bia'],
  ['Ana ❤️ Lu 👩🏽‍🚀', 'Ana Lu'],
  ['Joa\u0303o', 'João'],
  ['Kauẽ', 'Kauẽ'],
  ['Łukasz Šťastný', 'Lukasz Stastný'],
  ['Ana\u00a0Lu', 'Ana Lu'],
  ['=1+1', '=1+1'],
  ['🦊', ''],
  ['Саша 2', ''],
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
