import { expect, test } from 'vitest';
import { ROAD } from '../../../src/content/road';
import { hill } from './hill';
import { roadFrom } from './road-from';

const RUN = ROAD.feel.topSpeed;
const FLAT = '.'.repeat(30);

/** The knight at the foot of the hill, on his shield. */
function atFoot(beyond = FLAT, sketch = {}) {
  const road = roadFrom(hill(beyond), sketch);
  road.until('right down', () => road.risen === -4);
  return road;
}

test('Down on flat ground starts no slide, and nor does a thumb that strays on to it uphill', () => {
  expect(roadFrom('K....').hold('right down', { ticks: 20 }).count('slid')).toBe(0);
  const uphill = roadFrom('.../# ../## K/### #####').hold('right down', { ticks: 40 });
  expect([uphill.count('slid'), uphill.risen]).toEqual([0, 3]);
});

test('from a stand, Down slides him downhill whichever way he faces, and he keeps to the slope', () => {
  const road = roadFrom(hill(FLAT));
  road.until('right', () => road.risen < -0.5);
  road.hold('left', { ticks: 4 }).wait(6).hold('down');
  const speeds = [];
  road.until('', () => speeds.push(road.body.vx) > 0 && road.risen === -4);
  expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
  expect(speeds.at(-1)).toBeGreaterThan(1.8 * RUN);
  expect([road.body.facing, road.count('slid'), road.count('landed')]).toEqual([1, 1, 0]);
});

test('a gentle slope gathers speed too, but less', () => {
  const gentle = roadFrom('K....... ##34.... ########');
  const steep = roadFrom('K....... ##\\..... ###\\.... ########');
  gentle.until('right down', () => gentle.risen === -1);
  steep.until('right down', () => steep.risen === -2);
  expect(gentle.body.vx).toBeGreaterThan(1.3 * RUN);
  expect(gentle.body.vx).toBeLessThan(steep.body.vx);
});

test('a slide bowls people over and breaks crates without losing its way', () => {
  const road = atFoot(`.B.c.B${FLAT}`, { letters: { c: 'Crate' }, set: { Beggar: { patrolTiles: 0 } } });
  road.until('', () => !road.body.sliding);
  expect(road.events.filter(({ type }) => type === 'beaten').map(({ by }) => by)).toEqual(['slide', 'slide']);
  expect([road.count('crateBroken'), road.count('coinsStolen')]).toEqual([1, 0]);
});

test.each(['jump', 'right jump', 'right down jump'])('a slide keeps its speed all through "%s"', (buttons) => {
  const road = atFoot();
  const speed = road.body.vx;
  road.until(buttons, 'landed');
  expect(road.body.vx).toBe(speed);
});

test('he lands from that jump on his shield if Down is held, and on his feet if not', () => {
  const landed = (buttons) => {
    const road = atFoot();
    road.until(buttons, 'landed');
    return road.body.sliding;
  };
  expect([landed('down jump'), landed('jump')]).toEqual([true, false]);
});

test('pulling back ends a slide, on the ground and in the air', () => {
  expect(atFoot().wait(8).hold('left').body.sliding).toBe(false);
  expect(atFoot().hold('jump', { ticks: 3 }).hold('left').body.sliding).toBe(false);
});

test('holding on, he runs out of a slide with no dip below his running speed', () => {
  const road = atFoot();
  let slowest = Infinity;
  road.until('right', () => (slowest = Math.min(slowest, road.body.vx)) > 0 && !road.body.sliding);
  expect(slowest).toBeGreaterThan(0.95 * RUN);
});

test('a ramp that ends in the air throws him more than a tile above its lip', () => {
  for (const lead of ['', '.', '..', '...']) {
    const road = atFoot(`${lead}./${FLAT}`);
    road.until('', () => !road.body.grounded);
    const lip = road.y;
    road.until('', () => road.body.vy >= 0);
    expect(lip - road.y).toBeGreaterThan(16);
    expect(road.body.vx).toBeGreaterThan(RUN);
  }
});

test('a wall ends a slide once, however long Down is held', () => {
  const road = roadFrom('K...# ##\\.# ###\\# #####').hold('right down', { ticks: 90 });
  expect([road.count('slid'), road.body.sliding]).toEqual([1, false]);
});

test('on ice a slide goes more than twice as far', () => {
  const reach = (floor) => {
    const road = roadFrom(hill('.'.repeat(80), floor));
    road.until('right down', () => road.risen === -4);
    road.until('', () => !road.body.sliding);
    return road.x;
  };
  expect(reach('_')).toBeGreaterThan(2 * reach('#'));
});

test('a slide passes over planks without dropping through', () => {
  const road = roadFrom(hill(FLAT, '='));
  road.until('right down', () => road.risen === -4);
  expect(road.hold('down', { ticks: 30 }).risen).toBe(-4);
});
