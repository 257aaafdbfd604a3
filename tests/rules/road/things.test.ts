import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

test('a coin is taken once, for what it is worth', () => {
  const road = roadFrom('K.o.o...', { purse: 1, set: { Coin: { value: 5 } } });
  expect(road.hold('right', { ticks: 60 }).hold('left', { ticks: 60 }).purse).toBe(11);
});

test.each(['use', 'attack'])('a chest opens once to %s', (button) => {
  expect(roadFrom('KC..', { purse: 1 }).hold(button).wait(90).hold(button).wait(90).purse).toBe(6);
});

test('a fountain becomes the haven, even when it is jumped', () => {
  const road = roadFrom('K..F......').hold('right jump', { ticks: 80 });
  expect([road.count('fountainReached'), road.state.haven.x]).toEqual([1, road.actor('Fountain').x]);
});

test('a secret is found once', () => {
  expect(roadFrom('K.S...').hold('right', { ticks: 60 }).hold('left', { ticks: 60 }).count('secretFound')).toBe(1);
});

test.each([
  ['P', 'bakeryEntered'],
  ['T', 'bewWanted'],
])('the door of %s opens to Use, and not to passing by', (letter, type) => {
  expect(roadFrom(`K...${letter}....`).hold('right', { ticks: 90 }).count(type)).toBe(0);
  expect(roadFrom(`K${letter}.`).hold('use').count(type)).toBe(1);
});

test('a wild monstrinho can be jumped', () => {
  const road = roadFrom('K.....m......', { set: { Wild: { patrolTiles: 0 } } }).hold('right', { ticks: 26 });
  expect(road.hold('right jump', { ticks: 60 }).count('battleWanted')).toBe(0);
});

test('a touch opens a battle, and that monstrinho is harmless until he is clear', () => {
  const road = roadFrom('K.....m......');
  road.until('right', 'battleWanted');
  expect(road.wait(120).count('battleWanted')).toBe(1);
  road.hold('left', { ticks: 40 }).until('right', 'battleWanted');
});

test('people sleep far from the knight', () => {
  const road = roadFrom(`K${'.'.repeat(60)}B....`);
  const asleep = structuredClone(road.actor('Beggar'));
  expect(road.wait(120).actor('Beggar')).toEqual(asleep);
});

test('the potions: speed, a shield for a while, and a magnet', () => {
  const drink = (picture, potion) => {
    const road = roadFrom(picture);
    road.state.knight.potionTicks[potion] = 60;
    return road;
  };
  const street = `K${'.'.repeat(20)}`;
  expect(drink(street, 'speedPotion').hold('right', { ticks: 50 }).x).toBeGreaterThan(
    1.25 * roadFrom(street).hold('right', { ticks: 50 }).x,
  );
  expect(drink('K..o', 'magnetPotion').wait(90).purse).toBe(21);
  const shielded = drink('#KB#', 'shieldPotion').hold('right', { ticks: 50 });
  expect(shielded.purse).toBe(20);
  shielded.until('left', 'coinsStolen');
});
