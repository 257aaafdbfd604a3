import { describe, expect, test } from 'vitest';
import { SUB } from '../../../src/rules/road/space';
import { roadFrom } from './road-from';

const HEIGHT = 12;
const rows = (row, count) => `${row} `.repeat(count);
const shaft = (wide, wall = '%') =>
  roadFrom(
    `${rows(`###${wall}${'.'.repeat(wide)}${wall}###`, HEIGHT - 1)} ###${wall}K${'.'.repeat(wide - 1)}${wall}### ${'#'.repeat(wide + 8)}`,
  );
const wall = (sketch = {}) => roadFrom(`${rows('........%', HEIGHT)} .......K% #########`, sketch);
const isOut = (road) => road.body.grounded && road.risen === HEIGHT;
const wayOf = (side) => (side > 0 ? 'right' : 'left');

describe.each([2, 3, 4])('a shaft %i tiles wide', (wide) => {
  test.each([0, 3, 6])('is climbed by leaning from wall to wall, with Jump %i ticks late', (late) => {
    const road = shaft(wide).hold('right jump', { ticks: 8 });
    const hasArrived = () => road.body.vx === 0 || road.body.grounded;
    road.until('right held', hasArrived);
    for (let side = -1; !road.body.grounded && road.count('kicked') < 20; side = -side) {
      // The thumb turns away from the wall on time, and only Jump is late.
      road.hold(wayOf(side), { ticks: Math.max(0, late - 1) }).until(`${wayOf(side)} jump`, hasArrived);
    }
    expect(road.risen).toBe(HEIGHT);
  });

  test.each([0, 6, 20])('is climbed with every press %i ticks late', (late) => {
    const road = shaft(wide).hold('right jump', { ticks: 8 });
    const hasArrived = () => road.body.vx === 0 || road.body.grounded;
    road.until('right held', hasArrived);
    for (let side = -1; !road.body.grounded && road.count('kicked') < 30; side = -side)
      road.hold(wayOf(-side), { ticks: late }).until(`${wayOf(side)} jump`, hasArrived);
    expect(road.risen).toBe(HEIGHT);
  });

  test.each([
    ['', 12],
    ['', 20],
    ['', 30],
    ['right', 10],
    ['right', 15],
    ['right down', 12],
  ])('is climbed by holding "%s" and tapping Jump every %i ticks', (held, every) => {
    const road = shaft(wide);
    road.until('right', () => road.x > 64 && road.body.vx === 0);
    road.hold('jump', { ticks: every });
    for (let taps = 0; taps < 60 && road.highest < HEIGHT * 16; taps++)
      road.hold(`${held} jump`, { ticks: 3 }).hold(held, { ticks: every - 3 });
    expect(road.highest).toBeGreaterThanOrEqual(HEIGHT * 16);
  });
});

test('bare walls cannot be kicked from', () => {
  const road = shaft(2, '#');
  for (let taps = 0; taps < 20; taps++) road.hold('right jump', { ticks: 12 });
  expect([road.count('kicked'), isOut(road)]).toEqual([0, false]);
});

test('one wall of ivy is no ladder', () => {
  for (const every of [4, 9, 15, 25]) {
    const road = wall();
    for (let taps = 0; taps < 60; taps++) road.hold('right jump', { ticks: every });
    expect(road.count('kicked')).toBeGreaterThan(1);
    expect(road.highest / 16).toBeLessThan(7);
  }
});

test('once he clings he stays with no button held, close to the wall, and Down lets go', () => {
  const road = wall();
  road.until('jump', () => road.body.vy > 0);
  road.hold('right').wait(6);
  expect([road.body.clinging, road.x]).toEqual([true, 8 * 16 - 5]);
  expect(road.hold('down').body.clinging).toBe(false);
});

test('a fall past ivy that he does not lean on is not slowed', () => {
  const road = wall();
  road.body.x += 3 * SUB;
  road.until('jump', 'landed');
  expect(road.events.at(-1).speed).toBeGreaterThan(5 * SUB);
});

test('a kick does not spend the second jump', () => {
  const road = wall({ talent: 'secondJump' }).hold('right jump', { ticks: 20 });
  road.hold('jump', { ticks: 15 }).hold('jump');
  expect(road.events.filter(({ type }) => type !== 'landed')).toEqual([
    { type: 'jumped', second: false },
    { type: 'kicked', side: 1 },
    { type: 'jumped', second: true },
  ]);
});

test('a thrust from the ivy lets go of it', () => {
  const road = wall();
  road.until('right jump', () => road.body.clinging);
  road.hold('right down attack', { ticks: 5 });
  expect([road.body.thrust, road.body.clinging]).toEqual(['fresh', false]);
});
