import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRODUCTS } from '../../../src/content/products';
import { bestBasket, costOf, priceOf, QUALITIES, starsFor } from '../../../src/rules/morning/basket';
import { newRecord, recordRun } from '../../../src/rules/morning/record';

const order = ['baguette', 'cheeseBread', 'coffee'];
const shop = { order, highPrice: 20, products: PRODUCTS };
const basketOf = (qualities: string) =>
  (qualities.match(/\w+/g) ?? []).map((quality, index) => ({ product: order[index], quality }));

test.each([
  ['', 1],
  ['high', 1],
  ['low low', 2],
  ['low medium', 2],
  ['low low low', 2],
  ['medium medium', 3],
  ['high high', 3],
  ['low low medium', 3],
  ['medium medium medium', 3],
  ['high medium medium', 4],
  ['high high medium', 4],
  ['high high high', 5],
])('the king gives "%s" %i stars', (qualities, stars) => {
  expect(starsFor(basketOf(qualities), order)).toBe(stars);
});

test('only ordered items count, each once, at its best quality', () => {
  const loaves = QUALITIES.map((quality) => ({ product: 'baguette', quality }));
  expect(starsFor([...loaves, { product: 'cake', quality: 'high' }], order)).toBe(1);
  expect(starsFor([...loaves, { product: 'coffee', quality: 'low' }], order)).toBe(3);
});

test('a medium item costs half a high one and a low one a quarter, and each product differs a little', () => {
  expect(order.map((product) => QUALITIES.map((quality) => priceOf({ product, quality }, shop)))).toEqual([
    [5, 10, 20],
    [6, 11, 22],
    [5, 9, 18],
  ]);
});

test('no basket within the purse beats the best basket, in stars or then in price', () => {
  const anyBasket = fc.array(fc.constantFrom(...QUALITIES, null), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.nat(80), anyBasket, (purse, qualities) => {
      const basket = qualities.flatMap((quality, index) => (quality ? [{ product: order[index], quality }] : []));
      const best = bestBasket(purse, shop);
      expect(costOf(best, shop)).toBeLessThanOrEqual(purse);
      if (costOf(basket, shop) > purse) return;
      expect(starsFor(best, order) * 100 - costOf(best, shop)).toBeGreaterThanOrEqual(
        starsFor(basket, order) * 100 - costOf(basket, shop),
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a morning's record is its best-starred run, and savings get each coin of change once", () => {
  const record = newRecord();
  const runs = [
    [1, 80],
    [3, 30],
    [3, 30],
    [2, 70],
    [5, 10],
    [5, 34],
    [4, 60],
  ];
  expect(runs.map(([stars, change]) => recordRun(record, { stars, change, ticks: 0 }, false))).toEqual([
    0, 30, 0, 0, 0, 4, 0,
  ]);
  expect(record).toMatchObject({ stars: 5, change: 34 });
});
