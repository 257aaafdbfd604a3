import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

const frogs = (road) => road.state.loose.filter(({ kind }) => kind === 'frog');

test('a witch stands still', () => {
  const road = roadFrom('K....W....');
  const { x } = road.actor('Witch');
  expect(road.wait(300).actor('Witch').x).toBe(x);
});

test('her touch turns coins into as many frogs, which croak and hop away', () => {
  const road = roadFrom('......W.K.......', { purse: 20, theft: 4 });
  road.until('left', 'coinsStolen');
  expect([road.purse, frogs(road).length]).toEqual([16, 4]);
  road.until('right', () => frogs(road).length === 0);
  expect(road.count('croaked')).toBeGreaterThan(4);
});

test('in her field of view she warns, then casts, and the spell does the same', () => {
  const road = roadFrom('..K....W..', { purse: 20, theft: 4 });
  road.until('', 'warned');
  expect(road.until('', 'spellCast')).toBe(42);
  road.until('', 'coinsStolen');
  expect([road.purse, frogs(road).length]).toEqual([16, 4]);
});

test.each([
  ['beyond her range', 'K.........W'],
  ['behind her', '..W...K....'],
  ['behind a wall', '..K..#..W..'],
])('she does not see him %s', (_, picture) => {
  expect(roadFrom(picture).wait(300).count('warned')).toBe(0);
});

test('a witch who looks both ways sees him behind her in time', () => {
  expect(roadFrom('..W...K....', { set: { Witch: { turnTicks: 100 } } }).until('', 'warned')).toBe(101);
});

test('a jump dodges the spell', () => {
  const road = roadFrom('..K....W..');
  road.until('', 'spellCast');
  road.wait(10).until('jump', 'spellEnded');
  expect(road.purse).toBe(20);
});

test('a knight who runs in and strikes fast beats her before she casts', () => {
  const road = roadFrom('K..........W..');
  road.until('right', () => road.actor('Witch').x - road.body.x < 34 * 240);
  road.hold('right attack', { ticks: 6 });
  expect([road.count('beaten'), road.count('spellCast')]).toEqual([1, 0]);
});
