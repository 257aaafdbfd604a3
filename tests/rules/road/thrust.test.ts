import { expect, test } from 'vitest';
import { SUB } from '../../../src/rules/road/space';
import { throwLoose } from '../../../src/rules/road/world';
import { worldOf } from '../../../src/rules/road/road';
import { ROAD } from '../../../src/content/road';
import { roadFrom } from './road-from';

const THORNS = 'K.............. ##^^^^^^^^^^### ###############';
const LETTERS = { c: 'Crate', z: 'Hazard' };

/** The knight, let fall from three tiles above the middle of a row of three. */
function above(row, sketch = {}) {
  const road = roadFrom(`K${row}`, { letters: LETTERS, ...sketch });
  Object.assign(road.body, { x: 40 * SUB, y: road.body.y - 64 * SUB, grounded: false });
  return road;
}

function loose(kind) {
  const road = above('...');
  const thing = { kind, x: 40 * SUB, y: 100 * SUB, vx: 0, vy: kind === 'loaf' ? -400 : 0, facing: 1, coins: 0 };
  throwLoose(worldOf(road.state, { level: road.level, content: ROAD }), { ...thing, lifeTicks: 99 });
  return road;
}

test.each([
  ['a person', () => above('.B.', { set: { Beggar: { patrolTiles: 0 } } })],
  ['a loaf', () => loose('loaf')],
  ['a spell', () => loose('spell')],
  ['a Hazard', () => above('.z.', { set: { Hazard: { acrossTiles: 0 } } })],
  ['spikes', () => above('.^.')],
  ['a crate', () => above('.c.')],
])('a down-thrust bounces about 3 tiles off %s, and costs nothing', (_, make) => {
  const road = make();
  road.until('down attack', 'thrustBounced');
  const from = road.y;
  road.until('', () => road.body.vy >= 0);
  expect((from - road.y) / 16).toBeCloseTo(3.1, 1);
  expect(road.count('coinsStolen')).toBe(0);
});

test('a down-thrust beats a person, breaks a crate and opens a chest', () => {
  const after = (row) => above(row).hold('down attack', { ticks: 30 }).events;
  expect(after('.B.')).toContainEqual(expect.objectContaining({ type: 'beaten', by: 'thrust' }));
  expect(after('.c.')).toContainEqual(expect.objectContaining({ type: 'crateBroken' }));
  expect(after('.C.')).toContainEqual(expect.objectContaining({ type: 'chestOpened' }));
});

test('without a thrust the same fall on spikes costs a toll', () => {
  expect(above('.^.').hold('down', { ticks: 30 }).purse).toBe(16);
});

test('a thrust goes on bouncing with no button held, so that the thumb is free to steer', () => {
  const road = roadFrom(THORNS).hold('right jump', { ticks: 12 }).hold('down attack');
  road.until('right', 'landed');
  expect([road.count('thrustBounced') > 1, road.count('fell'), road.x > 12 * 16]).toEqual([true, 0, true]);
});

test('a swing ends a thrust', () => {
  const road = above('.^.');
  road.until('down attack', 'thrustBounced');
  road.wait(10).until('attack', 'fell');
  expect([road.count('swung'), road.count('thrustBounced')]).toEqual([1, 1]);
});

test('Attack pressed again with Down keeps the thrust', () => {
  const road = above('.^.');
  for (let presses = 0; presses < 20; presses++) road.hold('down attack', { ticks: 7 });
  expect([road.count('thrust'), road.count('swung'), road.count('fell')]).toEqual([1, 0, 0]);
});

test('a thrust ends on the ground, where Down and Attack are a swing', () => {
  const road = above('...');
  road.until('down attack', 'landed');
  road.wait(1).hold('down attack');
  expect([road.body.thrust, road.count('thrust'), road.count('swung')]).toEqual(['none', 1, 1]);
});

test('Down and Attack just before a jump leave the ground as a thrust', () => {
  expect(roadFrom('K..').hold('down attack', { ticks: 3 }).hold('down jump').count('thrust')).toBe(1);
});

test('a thrust on the diagonal keeps his run', () => {
  const road = roadFrom(THORNS).hold('right jump', { ticks: 12 }).hold('right down attack', { ticks: 9 });
  expect([road.body.thrust, road.body.vx]).toEqual(['fresh', ROAD.feel.topSpeed]);
});

test('a thrust does not catch a ladder that it passes', () => {
  const road = above('.H.');
  road.until('down attack', 'landed');
  expect(road.body.climbing).toBe(false);
});

test('a bounce off thorns reaches a ledge 3 tiles above them', () => {
  const road = roadFrom('K...... #...### #...### #...### #^^^### #######');
  road.until('right', () => road.x > 26);
  road.until('down attack', 'thrustBounced');
  road.until('right', 'landed');
  expect([road.risen, road.x > 60, road.count('fell')]).toEqual([0, true, 0]);
});
