import { expect, test } from 'vitest';
import { lettered } from '../../src/scenes/table/lettering';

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
