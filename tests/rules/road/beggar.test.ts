import { expect, test } from 'vitest';
import { SUB } from '../../../src/rules/road/space';
import { roadFrom } from './road-from';

test('a beggar walks slowly, and keeps to his patrol', () => {
  const road = roadFrom('K...............B.......', { set: { Beggar: { patrolTiles: 2 } } });
  const places = Array.from({ length: 900 }, () => road.wait(1).actor('Beggar').x / SUB);
  expect(Math.abs(places[60] - places[0])).toBeLessThan(2 * 16);
  expect([Math.min(...places), Math.max(...places)]).toEqual([264 - 32, 264 + 32]);
});

test('a beggar never walks off an edge', () => {
  const road = roadFrom('K.............B.... ###..........###...');
  const places = Array.from({ length: 900 }, () => road.wait(1).actor('Beggar').x / SUB);
  expect(places.every((x) => x > 13 * 16 && x < 16 * 16)).toBe(true);
});

test('a beggar warns half a second before a running knight can touch him', () => {
  const road = roadFrom('K...........B......');
  road.until('right', 'warned');
  expect(road.until('right', 'coinsStolen')).toBeGreaterThanOrEqual(30);
});

test('a touch from a beggar costs coins, once, and he laughs', () => {
  const road = roadFrom('K..B......', { purse: 20, theft: 4 }).hold('right', { ticks: 90 });
  expect([road.purse, road.count('laughed')]).toEqual([16, 1]);
});

test('a mishap gives 1.5 s of safety', () => {
  const road = roadFrom('#KB#', { purse: 20, theft: 4 });
  road.until('right', 'coinsStolen');
  expect(road.until('', () => road.state.knight.safeTicks === 0)).toBe(90);
});

test('at zero coins the morning is lost', () => {
  const road = roadFrom('K..B......', { purse: 3, theft: 4 }).hold('right', { ticks: 60 });
  expect([road.purse, road.count('morningLost')]).toEqual([0, 1]);
});

test('the sword beats him: he drops coins, sees stars and runs off', () => {
  const road = roadFrom('.KB.......', { purse: 20, set: { Beggar: { drop: 3 } } }).hold('attack');
  expect(road.actor('Beggar').mode).toBe('dizzy');
  road.wait(200);
  expect([road.purse, road.count('ranOff'), road.actor('Beggar').mode]).toEqual([23, 1, 'gone']);
});

test('the sword strikes only ahead, and also in the air', () => {
  expect(roadFrom('.B.K.....').hold('attack', { ticks: 10 }).count('beaten')).toBe(0);
  expect(roadFrom('.KB......').hold('jump').hold('attack').count('beaten')).toBe(1);
});

test('a bounce off his head beats him, and holding Jump bounces higher', () => {
  const bounce = (buttons) => {
    const road = roadFrom('.K. ... ... ... .B. ###', { set: { Beggar: { patrolTiles: 0 } } });
    road.body.y -= 60 * SUB;
    road.until(buttons, 'beaten');
    road.until(buttons, () => road.body.vy >= 0);
    expect(road.count('coinsStolen')).toBe(0);
    return road.risen;
  };
  expect(bounce('held')).toBeGreaterThan(bounce('') + 1);
});

test('a small alms makes him a friend who points at a secret', () => {
  const road = roadFrom('K..B.....S', { purse: 20, theft: 4 }).hold('use').hold('right', { ticks: 55 });
  expect(road.purse).toBe(19);
  expect(road.actor('Beggar')).toMatchObject({ mode: 'point', facing: 1 });
});

test('alms never take the last coin', () => {
  const road = roadFrom('K..B......', { purse: 1 }).hold('use');
  expect([road.purse, road.state.offer]).toEqual([1, null]);
});
