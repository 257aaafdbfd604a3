import { expect, test } from 'vitest';
import { CLASSES } from '../../../src/rules/road/classes';
import { SUB } from '../../../src/rules/road/space';
import { CYCLE_TICKS } from '../../../src/rules/road/things/paths';
import { platformAfter, platformsNear } from '../../../src/rules/road/things/platform';
import { levelFrom, roadFrom } from './road-from';

const AIR = '.'.repeat(16);
const OPEN = `${AIR} ......K......... ......L......... ${`${AIR} `.repeat(7)} ${'#'.repeat(16)}`;
const lift = (road) => road.level.placed.find(({ kind }) => kind === 'Platform');
const placeOf = (road) => platformAfter(lift(road), road.state.tick);

/** The knight stands on a platform three tiles wide. */
function aboard(properties, picture = OPEN, sketch = {}) {
  const road = roadFrom(picture, { letters: { L: 'Platform' }, set: { Platform: properties }, ...sketch });
  lift(road).width = 48;
  Object.assign(road.body, { x: placeOf(road).x + 8 * SUB, y: placeOf(road).y });
  return road;
}

test.each([
  { acrossTiles: 5 },
  { acrossTiles: 0, downTiles: 6, periodTicks: 120 },
  { acrossTiles: -4, downTiles: -5, phasePercent: 30 },
  { path: 'circle', acrossTiles: 4, periodTicks: 180 },
  { path: 'circle', acrossTiles: -3, downTiles: 2 },
])('a platform carries him with no slip and no jitter: %j', (properties) => {
  const road = aboard(properties);
  const offsets = new Set();
  for (let tick = 0; tick < CYCLE_TICKS; tick++) {
    road.wait(1);
    offsets.add([road.body.x - placeOf(road).x, road.body.y - placeOf(road).y, road.body.grounded].join());
  }
  expect([...offsets]).toEqual([`${8 * SUB},0,true`]);
  expect(road.count('landed')).toBe(0);
});

test('he lands on a platform once, whether it is rising or falling', () => {
  for (let ticks = 0; ticks < 120; ticks += 5) {
    const road = aboard({ acrossTiles: 0, downTiles: 6, periodTicks: 120 }).wait(ticks);
    road.hold('jump', { ticks: 20 }).wait(120);
    expect([road.count('jumped'), road.count('landed'), road.body.y]).toEqual([1, 1, placeOf(road).y]);
  }
});

test('he drops through a platform, whether it is rising or falling', () => {
  for (let ticks = 0; ticks < 120; ticks += 5) {
    const road = aboard({ acrossTiles: 0, downTiles: 6, periodTicks: 120 }).wait(ticks);
    road.hold('down jump').until('', 'landed');
    expect(road.y).toBe(16 * 16);
  }
});

test('a platform that sinks into the floor leaves him there, and lifts him when it comes back', () => {
  const road = aboard({ acrossTiles: 0, downTiles: 10 });
  expect(road.wait(120).y).toBe(16 * 16);
  expect(road.wait(120).y).toBe(8 * 16);
});

test('a wall sweeps him off a platform, and a ceiling lets it go on without him', () => {
  const swept = aboard({ acrossTiles: 8 }, '.K...#...... .L.......... ............ ############').wait(120);
  expect(swept.y).toBe(9 * 16);
  const stopped = aboard({ acrossTiles: 0, downTiles: -6 }, '##### ..... ..... .K... .L... ..... #####').wait(120);
  expect([stopped.y, stopped.highest < 4 * 16]).toEqual([12 * 16, true]);
});

test('the freeze of a hit does not take a platform from under him', () => {
  const road = aboard({ acrossTiles: 0, downTiles: -5, periodTicks: 120 }).wait(30);
  road.state.freezeTicks = 3;
  expect(road.wait(10).body.y).toBe(placeOf(road).y);
});

test('a platform is never safe ground', () => {
  const road = aboard({ acrossTiles: 4 });
  const before = { ...road.state.knight.safeGround };
  expect(road.wait(240).state.knight.safeGround).toEqual(before);
});

test('every platform is where it began after one cycle, and another period is refused', () => {
  for (const periodTicks of [120, 144, 180, 240, 360, 720]) {
    const placed = lift(aboard({ path: 'circle', periodTicks, phasePercent: 33 }));
    expect(platformAfter(placed, 17 + CYCLE_TICKS)).toEqual(platformAfter(placed, 17));
  }
  expect(CLASSES.Platform.safeParse({ periodTicks: 200 }).error.issues[0].message).toContain('must be 120, 144, 180');
});

test('only platforms that can come near are looked at', () => {
  const level = levelFrom(`KL${'.'.repeat(60)}L......`, { letters: { L: 'Platform' } });
  expect([2, 30, 66].map((column) => platformsNear(level, column * 16 * SUB).map(({ id }) => id))).toEqual([
    [2],
    [],
    [3],
  ]);
});
