import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

test.each([
  ['a beggar', 'K..B......'],
  ['a witch', 'K....W....'],
  ['a vendor', 'K.......V.......'],
  ['a baker', 'K.......A.......'],
  ['a tavern keeper', 'K.........T.....'],
  ['a pit', 'K......... ###...####'],
])('with no coin loss, %s takes nothing', (_, picture) => {
  const purseAfter = (keepsCoins) => {
    const set = { Tavern: { pushy: true }, Baker: { throws: 'straight' } };
    const road = roadFrom(picture, { keepsCoins, letters: { A: 'Baker' }, set });
    return Math.min(...Array.from({ length: 150 }, () => road.hold('right').purse));
  };
  expect(purseAfter(false)).toBeLessThan(20);
  expect(purseAfter(true)).toBe(20);
});
