import { describe, expect, test } from 'vitest';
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

describe.each([
  ['spikes on the road', '..K.....^^.....K.. ##################'],
  ['spikes in a ditch', '..K............K.. ########^^######## ##################'],
  ['water', '..K............K.. ########~~######## ########~~######## ##################'],
  ['a pit', '..K............K.. ########..########'],
])('after %s', (_, picture) => {
  const fallen = (way: string) => {
    const road = roadFrom(picture.replace(way === 'right' ? /K(?=\.\. )/ : 'K', '.'), { purse: 60, theft: 9 });
    road.until(way, 'rescued');
    return road;
  };

  test.each(['right', 'left'])('he is put back with room for a run-up, and "%s" held on pays no more', (way) => {
    const road = fallen(way);
    expect(Math.abs(road.x - 9 * 16)).toBeGreaterThan(3.5 * 16);
    road.hold(way, { ticks: 8 * 60 });
    expect([road.purse, road.count('fell')]).toEqual([51, 1]);
  });

  test('a jump takes him over from where the held key left him', () => {
    const road = fallen('right').hold('right', { ticks: 60 }).hold('right jump', { ticks: 60 });
    expect([road.count('fell'), road.x > 10 * 16]).toEqual([1, true]);
  });

  test('once the key has been let go, he goes where he is told', () => {
    expect(fallen('right').wait(1).hold('right', { ticks: 60 }).count('fell')).toBe(2);
  });
});

test('the run-up never puts him in a wall or over another edge', () => {
  for (const picture of ['.#K..^^. ########', '..K..^^. #.######']) {
    const road = roadFrom(picture);
    road.until('right', 'rescued');
    expect(road.x).toBeGreaterThanOrEqual(2 * 16 + 5);
  }
});

test('being put back on a wild monstrinho that he had jumped opens no battle', () => {
  const road = roadFrom('K.......m...^^. ###############', { set: { Wild: { patrolTiles: 0 } } });
  road.until('right', () => road.x > 5 * 16);
  road.until('right jump', 'landed');
  road.until('right', 'rescued');
  expect([Math.abs(road.x - 8.5 * 16) < 12, road.wait(60).count('battleWanted')]).toEqual([true, 0]);
});
