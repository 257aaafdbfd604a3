import { expect, test } from 'vitest';
import { CELL } from '../../../../src/rules/road/space';
import { DOOR_TICKS } from '../../../../src/rules/road/things/door';
import { backdropOf, roomAt } from '../../../../src/rules/road/things/room';
import { isOpen, walkTo, worksFrom, worksLevel } from './works-from';

const LOCK = { by: 'key', target: 'G' };
const THERE_AND_BACK = { D: { to: 'E' }, E: { to: 'D' } };

test('a key is carried until a lock takes it, on Use', () => {
  const road = walkTo(worksFrom('K.k..s...G.', { s: LOCK }), 5);
  expect([road.state.knight.keys, road.state.offer?.verb, isOpen(road)]).toEqual([1, 'unlock', false]);
  expect([road.hold('use').state.knight.keys, isOpen(road)]).toEqual([0, true]);
});

test('a lock refuses him without a key', () => {
  const road = walkTo(worksFrom('K....s...G.', { s: LOCK }), 5).hold('use');
  expect([road.count('switchRefused'), isOpen(road)]).toEqual([1, false]);
});

test('a key is taken once, and opens one lock', () => {
  const road = worksFrom('K.k..s....t..G', { s: { by: 'key' }, t: LOCK });
  walkTo(walkTo(walkTo(road, 5).hold('use'), 1), 10).hold('use');
  expect([road.count('keyTaken'), road.count('switchRefused'), isOpen(road)]).toEqual([1, 1, false]);
});

test('a lock with a clock keeps its key, and needs no other', () => {
  const road = walkTo(worksFrom('Kkk..s...G.', { s: { ...LOCK, holdTicks: 30 } }), 5).hold('use');
  expect(isOpen(road.wait(60))).toBe(false);
  expect([isOpen(road.hold('use')), road.state.knight.keys]).toEqual([true, 1]);
});

test('a fall costs coins and no key', () => {
  const road = worksFrom('..Kk...... ######~~~~');
  road.until('right', 'rescued');
  expect([road.purse, road.state.knight.keys]).toEqual([16, 1]);
});

test('Use at a door takes him to the linked door, and that one back', () => {
  const road = walkTo(worksFrom(`K.D..#${'.'.repeat(60)}E.`, THERE_AND_BACK), 2);
  expect(road.state.offer?.verb).toBe('enter');
  expect(road.hold('use').wait(DOOR_TICKS).x).toBe(66.5 * 16);
  expect(road.hold('use').wait(DOOR_TICKS).x).toBe(2.5 * 16);
});

test('on the way through a door no time passes, and a second press does not bring him back', () => {
  const road = walkTo(worksFrom('K.D..#..E.', THERE_AND_BACK), 2).hold('use');
  const { tick } = road.state;
  for (let ticks = 0; ticks < DOOR_TICKS; ticks++) road.hold('use right');
  expect([road.state.tick, road.wait(30).x, road.count('doorEntered')]).toEqual([tick, 8.5 * 16, 1]);
});

test('a door with no link is only a way out', () => {
  const road = walkTo(worksFrom('K.D..#..E.', { D: { to: 'E' } }), 2)
    .hold('use')
    .wait(DOOR_TICKS + 5);
  expect([road.x, road.state.offer]).toEqual([8.5 * 16, null]);
});

test('a door does not open while a shut gate fills the other', () => {
  const road = walkTo(worksFrom('K.Ds...GE.', { ...THERE_AND_BACK, s: { target: 'G' }, G: { tiles: [2, 3] } }), 2);
  expect(road.state.offer).toBeNull();
  expect(road.hold('attack', { ticks: 20 }).state.offer?.verb).toBe('enter');
});

test('a fall beyond a door puts him back on that side of it', () => {
  const road = walkTo(worksFrom('K.D..#..E.... ##########~~~', THERE_AND_BACK), 2).hold('use');
  road.until('right', 'rescued');
  expect(road.x).toBeGreaterThan(6 * 16);
});

test('he is in the room that holds his feet, and where two overlap in the later one', () => {
  const level = worksLevel(
    'R..Q......',
    { R: { tiles: [8, 4] }, Q: { tiles: [2, 4], backdrop: 'marsh' } },
    { letters: { Q: 'Room' } },
  );
  const rooms = [1, 4, 9].map((column) => roomAt(level, { x: column * CELL, y: 7 * CELL }));
  expect(rooms.map((room) => room?.id)).toEqual([1, 2, undefined]);
  expect(rooms.map((room) => backdropOf(level, room))).toEqual(['meadow', 'marsh', 'meadow']);
});
