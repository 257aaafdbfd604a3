import { expect, test } from 'vitest';
import { roadFrom } from './road-from';

const LADDER = '.H##. .H... .H... .H... KH... #####';

test('solid ground stops him from the side, and so do the ends of the level', () => {
  expect(roadFrom('.K..#.').hold('right', { ticks: 60 }).x).toBe(4 * 16 - 5);
  expect(roadFrom('.K..#.').hold('left', { ticks: 60 }).x).toBe(5);
});

test('he climbs a step of three tiles, and not one of four', () => {
  const step = (tiles) => roadFrom(`${'..## '.repeat(tiles - 1)} .K## ####`).hold('right jump', { ticks: 90 }).risen;
  expect([step(3), step(4)]).toEqual([3, 0]);
});

test('a plank lets him through from below and holds him from above', () => {
  expect(roadFrom('=== ... .K. ###').hold('jump', { ticks: 90 }).risen).toBe(3);
});

test.each([
  ['down jump', 1],
  ['down', 12],
])('he drops through one plank with "%s"', (buttons, ticks) => {
  const road = roadFrom('.K. === ... === ... ###').hold(buttons, { ticks }).wait(60);
  expect([road.risen, road.count('jumped')]).toEqual([-2, 0]);
});

test('down and jump on solid ground is a jump', () => {
  expect(roadFrom('.K.').hold('down jump').count('jumped')).toBe(1);
});

test('he climbs a ladder, stands on its top and climbs down again', () => {
  const road = roadFrom(LADDER);
  road.until('right up', () => road.body.climbing);
  road.hold('up', { ticks: 120 });
  expect([road.risen, road.body.grounded, road.body.climbing, road.x]).toEqual([5, true, false, 24]);
  road.hold('down', { ticks: 120 });
  expect([road.risen, road.body.grounded, road.body.climbing]).toEqual([0, true, false]);
});

test('he hangs on a ladder with no button down, and can jump off it', () => {
  const road = roadFrom(LADDER);
  road.until('right up', () => road.body.climbing);
  const height = road.hold('up', { ticks: 12 }).risen;
  expect(road.wait(30).risen).toBe(height);
  road.until('right jump', 'landed');
  expect(road.x).toBeGreaterThan(48);
});

test.each([
  ['spikes', 'K....^^... ##########'],
  ['water', 'K......... #####~~### #####~~### ##########'],
  ['pit', 'K......... #####..###'],
])('%s: a toll, then back to safe ground', (into, picture) => {
  const road = roadFrom(picture, { purse: 20, theft: 4 });
  road.until('right', 'rescued');
  expect(road.events).toContainEqual({ type: 'fell', into });
  expect([road.purse, road.risen]).toEqual([16, 0]);
  expect(road.x).toBeLessThanOrEqual(5 * 16 - 14);
  expect(road.wait(120).count('fell')).toBe(1);
});

test('a toll can take the last coin, and then nothing moves', () => {
  const road = roadFrom('K......... #####..###', { purse: 3, theft: 4 });
  road.until('right', 'morningLost');
  const lost = structuredClone(road.state);
  expect(road.hold('left jump', { ticks: 60 }).state).toEqual(lost);
});
