import { expect, test } from 'vitest';
import { dropOn, folkRoad, gap, isIn } from './folk';

const STREET = '..........K....$........................................';

test('a tax collector rings before he comes', () => {
  const road = folkRoad(STREET);
  road.until('', 'warned');
  expect(road.until('', isIn(road, 'TaxCollector', 'advance'))).toBe(40);
});

test.each([
  [20, 15],
  [200, 150],
])('he takes a quarter of a purse of %i, once a meeting', (purse, left) => {
  expect(folkRoad(STREET, { purse }).wait(900).purse).toBe(left);
});

test('he taxes again at the next meeting', () => {
  const road = folkRoad(STREET, { purse: 64 }).wait(400).hold('right', { ticks: 300 });
  road.until('left', () => gap(road, 'TaxCollector') < 70);
  expect(road.wait(400).purse).toBe(36);
});

test('he waves by a purse of three thefts or less', () => {
  const road = folkRoad(STREET, { purse: 12 }).hold('right', { ticks: 60 });
  expect([road.purse, road.actor('TaxCollector').mode, road.count('warned')]).toEqual([12, 'wave', 0]);
  expect(folkRoad(STREET, { purse: 13 }).hold('right', { ticks: 60 }).purse).toBe(9);
});

test('his ledger stops the sword from the front, and swinging on does not put off the tax', () => {
  const road = folkRoad(STREET);
  for (let swings = 0; swings < 40; swings++) road.hold('right attack').wait(14);
  expect([road.count('parried') > 0, road.count('beaten'), road.purse]).toEqual([true, 0, 15]);
});

test('he turns so slowly that he can be jumped and struck from behind', () => {
  const road = folkRoad(STREET);
  road.until('right', () => gap(road, 'TaxCollector') < 40);
  road.until('right jump', 'landed');
  road.until('left', () => gap(road, 'TaxCollector') < 30);
  road.until('attack', 'beaten');
  expect(road.wait(80).purse).toBe(25);
});

test('beaten from above, he drops the tax too', () => {
  const road = folkRoad(STREET);
  road.until('', 'coinsStolen');
  dropOn(road.wait(30), 'TaxCollector').until('', 'beaten');
  expect(road.wait(100).purse).toBe(25);
});
