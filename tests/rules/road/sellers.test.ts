import { expect, test } from 'vitest';
import { beatKeeper } from '../../../src/rules/road/returns';
import { roadFrom } from './road-from';

const byTheTavern = (purse = 20) => roadFrom('K.........T.........', { purse, set: { Tavern: { pushy: true } } });
const atTheStall = (sells: string, purse = 20) =>
  roadFrom('..K...S....', { purse, letters: { S: 'PotionSeller' }, set: { PotionSeller: { sells } } });

test('a tavern keeper hails, then pushes an expensive drink that gives hiccups', () => {
  const road = byTheTavern();
  road.until('right', 'warned');
  expect(road.until('right', 'drinkBought')).toBeGreaterThanOrEqual(32);
  expect(road.purse).toBe(14);
  expect(road.wait(600).highest).toBeGreaterThan(4);
  expect(road.count('drinkBought')).toBe(1);
});

test('a drink never takes the last coin', () => {
  const road = byTheTavern(3);
  road.until('right', 'drinkBought');
  expect(road.purse).toBe(1);
});

test('a keeper who is beaten at Bew sells no more', () => {
  const road = byTheTavern();
  beatKeeper(road.state, road.level, 2);
  expect(road.hold('right', { ticks: 200 }).count('drinkBought')).toBe(0);
});

test.each(['speed', 'shield', 'magnet'])('a potion of %s is dear, bought only by choice, and acts at once', (sells) => {
  const road = atTheStall(sells);
  road.until('right', () => road.state.offer?.verb === 'buy');
  expect(road.wait(60).purse).toBe(20);
  expect(road.hold('use').purse).toBe(12);
  expect(road.state.knight.potionTicks[`${sells}Potion`]).toBeGreaterThan(0);
  expect(road.wait(5).hold('use').purse).toBe(12);
});

test('the potion seller never takes the last coin', () => {
  const road = atTheStall('speed', 8);
  road.until('right', () => road.state.offer?.verb === 'buy');
  expect([road.hold('use').purse, road.count('tooDear')]).toEqual([8, 1]);
});

test.each([
  ['vendors are pushier', 'K........V......', 'Vendor', 'goodBought'],
  ['witches are faster', '.K....W.', 'Witch', 'coinsStolen'],
])('fierce %s', (_, picture, kind, mishap) => {
  const ticksTo = (fierce) => roadFrom(picture, { set: { [kind]: { fierce } } }).until('', mishap);
  expect(ticksTo(true)).toBeLessThan(ticksTo(false) * 0.8);
});
