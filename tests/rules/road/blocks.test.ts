import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

const letters = { s: 'Spring', c: 'Crumble', x: 'Crate', u: 'Updraft' };
const sketch = (picture, set = {}, more = {}) => roadFrom(picture, { letters, set, ...more });

test.each([2, 3, 4, 6, 9, 14])('a spring of %i tiles clears that many, and one more with Jump held', (tiles) => {
  const thrown = (buttons) => {
    const road = sketch('.K.... ##ss##', { Spring: { tiles } });
    road.until('right', 'springPressed');
    return Math.floor((road.hold(buttons, { ticks: 50 }).highest - 4) / 16);
  };
  expect([thrown(''), thrown('held')]).toEqual([tiles, tiles + 1]);
});

test('a spring lets him pass from the side', () => {
  const road = sketch('K.s...').hold('right', { ticks: 60 });
  expect([road.x, road.count('sprung')]).toEqual([6 * 16 - 5, 0]);
});

test('pressing Jump just after a spring does not waste the second jump', () => {
  const road = sketch('.K.... ##ss##', {}, { talent: 'secondJump' });
  road.until('right', 'sprung');
  expect(road.wait(2).hold('jump').body.secondJumpUsed).toBe(false);
});

test('a crumbling piece shakes, gives way after holdTicks and comes back', () => {
  const road = sketch('K... #cc# .... ####', { Crumble: { holdTicks: 30, returnTicks: 100 } });
  road.until('right', () => road.x > 21);
  road.until('', 'gaveWay');
  expect(road.count('warned')).toBeGreaterThan(0);
  expect(road.until('', 'cameBack')).toBe(100);
  expect(road.risen).toBe(-2);
  expect(road.wait(20).hold('jump', { ticks: 50 }).risen).toBe(0);
});

test('a crumbling piece holds for exactly holdTicks', () => {
  const road = sketch('K... #c## .... ####', { Crumble: { holdTicks: 30 } });
  road.until('right', 'warned');
  expect(road.until('', 'gaveWay')).toBe(30);
});

test('a crumbling piece is never safe ground', () => {
  const road = sketch('.K............ ####cccccc....');
  road.until('right', 'rescued');
  expect(road.x).toBeLessThan(4 * 16);
});

test('steam lifts him to its top and keeps him there, and Down sinks through it', () => {
  const edit = (level) => Object.assign(level.placed[1], { y: 16, height: 6 * 16 });
  const road = sketch('K.u..', {}, { edit });
  road.until('right', () => road.x > 33);
  road.wait(120);
  for (let tick = 0; tick < 60; tick++) expect(Math.abs(road.wait(1).risen - 6)).toBeLessThan(1);
  expect(road.hold('down', { ticks: 60 }).risen).toBe(0);
});

test('a crate is solid until it is struck, and drops its coins once', () => {
  const road = sketch('K.x...', { Crate: { coins: 3 } }, { purse: 20 }).hold('right', { ticks: 40 });
  expect(road.x).toBe(2 * 16 - 5);
  road.hold('attack', { ticks: 20 }).hold('right attack', { ticks: 90 });
  expect([road.x, road.purse, road.count('crateBroken')]).toEqual([6 * 16 - 5, 23, 1]);
});

test('a crate breaks when he bounces on it, and when he butts it', () => {
  const above = sketch('K.. #.. #x. ###');
  above.until('right', () => above.x > 21);
  above.until('left', 'crateBroken');
  expect(above.body.vy).toBeLessThan(0);
  expect(
    sketch('.x. ... ... .K. ###', {}, { edit: (level) => (level.placed[0].y += 16) })
      .hold('jump', { ticks: 30 })
      .count('crateBroken'),
  ).toBe(1);
});

test('he can walk along the top of crates, swinging', () => {
  const road = sketch('K..... #xxx##').hold('right attack', { ticks: 60 });
  expect([road.risen, road.count('crateBroken')]).toEqual([0, 0]);
});
