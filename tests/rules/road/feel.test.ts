import { expect, test } from 'vitest';
import { SUB } from '../../../src/rules/road/space';
import { hill } from './hill';
import { roadFrom } from './road-from';

const FLAT = `K${'.'.repeat(40)}`;
const LEDGE = 'K.......... ###........ ###........ ###........ ###........ ###########';
const tilesASecond = (road) => (road.body.vx / SUB / 16) * 60;

test('top speed is 8 tiles a second, reached in 6 ticks', () => {
  const road = roadFrom(FLAT);
  expect(road.until('right', () => tilesASecond(road) === 8)).toBe(6);
  const from = road.x;
  expect(road.hold('right', { ticks: 60 }).x - from).toBeCloseTo(8 * 16);
});

test('from top speed he stops in 5 ticks', () => {
  const road = roadFrom(FLAT).hold('right', { ticks: 20 });
  expect(road.until('', () => road.body.vx === 0)).toBe(5);
});

test('a tapped jump rises 1.3 tiles', () => {
  expect(roadFrom(FLAT).hold('jump').wait(60).highest / 16).toBeCloseTo(1.3, 1);
});

test('a held jump rises 3.5 tiles', () => {
  expect(roadFrom(FLAT).hold('jump', { ticks: 60 }).highest / 16).toBeCloseTo(3.5, 1);
});

test('letting go cuts the rise: the longer the press, the higher the jump', () => {
  const heights = [2, 4, 6, 9, 14].map((ticks) => roadFrom(FLAT).hold('jump', { ticks }).wait(60).highest);
  expect(heights).toEqual([...new Set(heights)].sort((a, b) => a - b));
});

test('a held jump at a run carries 5 tiles', () => {
  const road = roadFrom(FLAT).hold('right', { ticks: 20 });
  const from = road.x;
  road.until('right jump', 'landed');
  expect((road.x - from) / 16).toBeCloseTo(5, 0);
  expect(road.x - from).toBeGreaterThanOrEqual(5 * 16);
});

test('a gap of 4 tiles is cleared by a jump from anywhere on its last tile', () => {
  for (let early = 0; early <= 16; early += 2) {
    const road = roadFrom('K............. #####....#####');
    road.until('right', () => road.x >= 5 * 16 - early);
    road.hold('right jump', { ticks: 50 });
    expect([early, road.count('fell'), road.risen]).toEqual([early, 0, 0]);
  }
});

test.each([
  [6, 1],
  [7, 0],
])('a jump is still allowed for 6 ticks after leaving a ledge: on tick %i it jumps %i times', (late, jumps) => {
  const road = roadFrom(LEDGE);
  road.until('right', () => !road.body.grounded);
  road.hold('right', { ticks: late - 1 }).hold('right jump');
  expect(road.count('jumped')).toBe(jumps);
});

test.each([
  [6, 1],
  [7, 0],
])('a jump is remembered for 6 ticks before landing: pressed %i early it jumps %i times', (early, jumps) => {
  const fallTicks = roadFrom(LEDGE).until('right', 'landed');
  const road = roadFrom(LEDGE).hold('right', { ticks: fallTicks - early });
  road.hold('right jump', { ticks: early + 3 });
  expect(road.count('jumped')).toBe(jumps);
});

test('near the top of a held jump gravity is half', () => {
  const gravityAtTop = (buttons) => {
    const road = roadFrom(FLAT);
    road.until('jump', () => road.body.vy >= 0);
    const before = road.body.vy;
    return road.hold(buttons).body.vy - before;
  };
  expect(gravityAtTop('held')).toBe(Math.floor(gravityAtTop('') / 2));
});

test.each([
  [5, 0],
  [6, 1],
])('a head that clips a corner by up to 5 px slides round it: by %i px it bumps %i times', (clip, bumps) => {
  for (const side of [-1, 1]) {
    const road = roadFrom('#.# ... ... .K. ###');
    road.body.x += side * (3 + clip) * SUB;
    expect(road.hold('jump', { ticks: 20 }).count('bumpedHead')).toBe(bumps);
  }
});

test.each(['right', 'jump', 'attack'])('a press of %s shows in the very next tick', (button) => {
  const still = roadFrom(FLAT).wait(1);
  const road = roadFrom(FLAT).hold(button);
  expect([road.x, road.y, road.state.knight.swingTicks]).not.toEqual([still.x, still.y, still.state.knight.swingTicks]);
});

test('a hit freezes the road for 3 ticks, and knocks the beaten one back', () => {
  const road = roadFrom('.K.B....');
  road.until('right', () => road.x > 32);
  road.until('right attack', 'beaten');
  const [knight, beggar] = [road.x, road.actor('Beggar').x];
  expect(road.until('right', () => road.x !== knight)).toBe(4);
  expect(road.wait(12).actor('Beggar').x).toBeGreaterThan(beggar + 8 * SUB);
});

test('a jump pressed during the freeze is not lost', () => {
  const road = roadFrom('.KB.....');
  road.until('attack', 'beaten');
  expect(road.hold('jump').wait(4).count('jumped')).toBe(1);
});

test.each([
  ['down', 'attack', 6, 1],
  ['down', 'attack', 7, 0],
  ['attack', 'down', 6, 1],
  ['attack', 'down', 7, 0],
])('a tap of %s and one of %s may be 6 ticks apart: %i apart they thrust %i times', (first, second, apart, thrusts) => {
  const road = roadFrom(FLAT).hold('jump', { ticks: 8 }).hold(first);
  expect(
    road
      .wait(apart - 1)
      .hold(second)
      .count('thrust'),
  ).toBe(thrusts);
});

test('a down-thrust bounces 3.1 tiles, whether Jump is held or not', () => {
  for (const buttons of ['', 'held']) {
    const road = roadFrom('K^^^^').hold('right jump', { ticks: 12 });
    road.until('down attack', 'thrustBounced');
    const from = road.y;
    road.until(buttons, () => road.body.vy >= 0);
    expect((from - road.y) / 16).toBeCloseTo(3.1, 1);
  }
});

/** He has just taken hold of ivy on his right, high above the floor. */
function onIvy() {
  const road = roadFrom(`.......K.% .......#.% ${'.........% '.repeat(14)} ##########`);
  road.until('right', () => road.body.clinging && road.risen < -6);
  return road;
}

test('he slides down ivy at 4.4 tiles a second, a fifth of a fall', () => {
  const road = onIvy().wait(5);
  const from = road.y;
  expect((road.wait(60).y - from) / 16).toBeCloseTo(4.4, 1);
});

test('an ivy kick rises 2.7 tiles, even from a tap', () => {
  const road = onIvy();
  const from = road.y;
  road.hold('jump').until('', () => road.body.vy >= 0);
  expect((from - road.y) / 16).toBeCloseTo(2.7, 1);
});

test.each([
  [6, 1],
  [7, 0],
])('a kick is still allowed for 6 ticks after ivy is out of reach: on tick %i it kicks %i times', (late, kicks) => {
  const road = onIvy().wait(5);
  const wall = road.x;
  road.until('left', () => road.x <= wall - 3);
  road.hold('left', { ticks: late - 1 }).hold('left jump');
  expect(road.count('kicked')).toBe(kicks);
});

test.each([
  [6, 1],
  [7, 0],
])('a jump is remembered for 6 ticks before ivy: pressed %i early it kicks %i times', (early, kicks) => {
  const leap = () => roadFrom(`${'....% '.repeat(5)} K...% #####`).hold('right jump');
  const probe = leap();
  const flight = probe.until('right held', () => probe.body.ivyTicks > 0);
  const road = leap().hold('right held', { ticks: flight - early - 1 });
  expect(road.hold('right jump', { ticks: early + 2 }).count('kicked')).toBe(kicks);
});

test('a shield slide reaches 15.6 tiles a second on a slope 4 tiles high, and its jump carries 10 tiles', () => {
  const road = roadFrom(hill('.'.repeat(20)));
  road.until('right down', () => road.risen === -4);
  expect(tilesASecond(road)).toBeCloseTo(15.6, 1);
  const from = road.x;
  road.until('jump', 'landed');
  expect((road.x - from) / 16).toBeCloseTo(10, 0);
});

test.each([
  [6, 1],
  [7, 0],
])('Down is remembered for 6 ticks before a slope: tapped %i early it slides %i times', (early, slides) => {
  const run = roadFrom(hill('....')).until('right down', 'slid');
  const road = roadFrom(hill('....')).hold('right', { ticks: run - early - 1 });
  expect(road.hold('right down').hold('right', { ticks: 20 }).count('slid')).toBe(slides);
});
