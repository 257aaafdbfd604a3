import { expect, test } from 'vitest';
import { ROAD } from '../../../src/content/road';
import { roadFrom } from './road-from';

const STREET = '..........K.......V.....................................';
const gap = (road) => Math.abs(road.actor('Vendor').x - road.body.x) / 240;

test('a vendor calls out first, then comes for the knight, faster than he runs', () => {
  const road = roadFrom(STREET);
  road.until('', 'warned');
  expect(road.until('', () => road.actor('Vendor').mode === 'run')).toBe(50);
  const from = gap(road);
  expect(from - gap(road.wait(30))).toBeGreaterThan(4 * 16);
});

test('when he is near the knight buys, once a meeting', () => {
  const road = roadFrom(STREET, { purse: 20, theft: 4 }).wait(900);
  expect([road.purse, road.count('goodBought')]).toEqual([16, 1]);
  road.hold('right', { ticks: 300 });
  road.until('left', 'goodBought');
  expect(road.purse).toBe(12);
});

test('he sells useful and useless things, and a potion acts at once', () => {
  const sales = Array.from({ length: 60 }, (_, seed) => {
    const road = roadFrom(STREET, { seed });
    road.until('', 'goodBought');
    const { good, useless } = road.events.at(-1);
    expect(road.state.knight.potionTicks[good] > 0).toBe(!useless);
    return good;
  });
  expect(new Set(sales)).toEqual(new Set([...ROAD.uselessGoods, 'speedPotion', 'shieldPotion', 'magnetPotion']));
});

test.each([3, 1])('a purchase never takes the last coin, from a purse of %i', (purse) => {
  expect(roadFrom(STREET, { purse, theft: 4 }).wait(300).purse).toBe(1);
});

test('jumped, his cart overshoots; after two passes he is out of breath', () => {
  const road = roadFrom(STREET);
  for (const pass of [1, 2]) {
    road.until('', () => road.actor('Vendor').mode === 'run' && gap(road) < 50);
    road.until('jump', 'landed');
    expect(road.count('skidded')).toBe(pass);
  }
  expect([road.wait(300).actor('Vendor').mode, road.purse]).toEqual(['rest', 20]);
});

test('his cart turns the sword, but his back does not', () => {
  const headOn = roadFrom(STREET);
  headOn.until('', () => gap(headOn) < 40);
  headOn.hold('attack', { ticks: 30 });
  expect([headOn.count('parried'), headOn.count('beaten'), headOn.count('goodBought')]).toEqual([1, 0, 1]);

  const behind = roadFrom(STREET);
  behind.until('', () => gap(behind) < 50);
  behind.until('jump', 'landed');
  behind.until('left', () => gap(behind) < 34);
  expect(behind.hold('attack', { ticks: 5 }).count('beaten')).toBe(1);
});

test('until he notices the knight, he wanders three tiles each way', () => {
  const road = roadFrom('K...................V........');
  const gaps = Array.from({ length: 1200 }, () => gap(road.wait(1)) / 16);
  expect([Math.min(...gaps), Math.max(...gaps)].map(Math.round)).toEqual([17, 23]);
  expect(road.count('warned')).toBe(0);
});

test('he sells from within a tile of his cart, before it touches', () => {
  const road = roadFrom(STREET, { set: { Vendor: { warningTicks: 600 } } });
  road.until('right', 'goodBought');
  expect(gap(road) - 11).toBeGreaterThan(13);
  expect(gap(road) - 11).toBeLessThanOrEqual(16);
});

test('a running jump still clears him', () => {
  const road = roadFrom(STREET, { set: { Vendor: { warningTicks: 600 } } });
  road.until('right', () => gap(road) < 42);
  expect(road.hold('right jump', { ticks: 70 }).count('goodBought')).toBe(0);
  expect(road.body.x).toBeGreaterThan(road.actor('Vendor').x);
});

test('he sells only on his own ground', () => {
  const road = roadFrom(
    `K......
     ##..V..
     #######`,
  );
  road.hold('right', { ticks: 5 }).wait(200);
  expect([gap(road) < 27, road.count('goodBought')]).toEqual([true, 0]);
});
