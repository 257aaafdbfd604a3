import { expect, test } from 'vitest';
import { SUB } from '../../../../src/rules/road/space';
import { hazardArea, hazardAt, hazardMode, hazardSpan } from '../../../../src/rules/road/things/hazard-paths';
import { platformAt } from '../../../../src/rules/road/things/platform';
import { hookOf, trackOf } from '../../../../src/rules/road/things/tracks';
import { groundIn, placedOf, walkTo, worksFrom } from './works-from';

const ticks = (count: number) => Array.from({ length: count }, (_, tick) => tick);
const inPixels = ({ x, y }) => ({ x: x / SUB, y: y / SUB });
const CORNERS = [
  { x: 40, y: 80 },
  { x: 160, y: 80 },
  { x: 160, y: 30 },
];

test.each(['ham', 'cheese', 'millstone'])('the touch of a %s costs coins, once, and throws him back', (look) => {
  const road = worksFrom('K...h.....', { h: { look, acrossTiles: 0 } });
  road.until('right', 'hazardHit');
  const { x } = road;
  expect([road.wait(20).x < x, road.hold('right', { ticks: 60 }).purse]).toEqual([true, 16]);
});

test('a hazard comes to him along its path', () => {
  const road = worksFrom('.h......K..', { h: { look: 'cheese', acrossTiles: 8 } });
  expect(road.until('', 'hazardHit')).toBeGreaterThan(60);
});

test('a down-thrust bounces off a hazard, and costs nothing', () => {
  const road = worksFrom('.K. ... ... ... .h. ###', { h: { acrossTiles: 0 } });
  Object.assign(road.body, { y: 7 * 16 * SUB, grounded: false });
  road.until('down attack', 'thrustBounced');
  expect(road.wait(10).purse).toBe(20);
});

test('a ham swings on a rope that keeps its length', () => {
  const ham = placedOf(worksFrom('K....h....', { h: { path: 'swing', acrossTiles: 3, downTiles: 5 } }), 'Hazard');
  const hook = hookOf(ham)!;
  const places = ticks(240).map((tick) => inPixels(hazardAt(ham, tick)));
  const across = places.map(({ x }) => x - hook.x);
  expect([Math.min(...across), Math.max(...across)]).toEqual([-48, 48]);
  for (const { x, y } of places) expect(Math.hypot(x - hook.x, y - hook.y)).toBeCloseTo(80, 0);
});

test('a flame rests, sputters for 36 ticks, and only then burns', () => {
  const flame = placedOf(worksFrom('K..h', { h: { look: 'flame', acrossTiles: 0, periodTicks: 240 } }), 'Hazard');
  const modes = ticks(240).map((tick) => hazardMode(flame, { tick, worked: {} }));
  expect(modes).toEqual([...Array(84).fill('resting'), ...Array(36).fill('warning'), ...Array(120).fill('harmful')]);
});

test('he may stand in a flame until it burns', () => {
  const road = walkTo(worksFrom('K.h..', { h: { look: 'flame', acrossTiles: 0, periodTicks: 240 } }), 2);
  road.until('', 'hazardHit');
  expect(road.state.tick).toBe(120);
});

test('a switch puts a hazard out, and its clock brings it back', () => {
  const road = worksFrom('Ks..h....', { s: { target: 'h', holdTicks: 120 }, h: { acrossTiles: 0 } });
  expect(walkTo(road.hold('attack', { ticks: 8 }), 4).purse).toBe(20);
  road.until('', 'hazardHit');
  expect([road.count('switchRanOut'), road.purse]).toEqual([1, 16]);
});

test.each([{ path: 'line', downTiles: -2 }, { path: 'circle' }, { path: 'swing', downTiles: 3 }, { rail: 'r' }])(
  'a hazard never hurts outside its span: %j',
  (properties) => {
    const road = worksFrom('K.r...h......', { h: properties, r: { line: { points: CORNERS, closed: true } } });
    const hazard = placedOf(road, 'Hazard');
    const span = hazardSpan(hazard);
    const strays = ticks(240)
      .map((tick) => hazardArea(hazard, { tick, worked: {} })!)
      .filter(
        ({ left, right, top, bottom }) =>
          left < span.left * SUB || right > span.right * SUB || top < span.top * SUB || bottom > span.bottom * SUB,
      );
    expect(strays).toEqual([]);
  },
);

test.each([
  ['to and fro along a polyline', false, [CORNERS[0], CORNERS[2], CORNERS[0]]],
  ['round a polygon at an even pace', true, [CORNERS[0], { x: 160, y: 50 }, CORNERS[0]]],
])('what follows a rail goes %s', (_, closed, wanted) => {
  const road = worksFrom('K.r.h.L......', {
    h: { rail: 'r' },
    L: { rail: 'r', tiles: [2, 1] },
    r: { line: { points: CORNERS, closed } },
  });
  const trip = [0, 120, 240];
  expect(trip.map((tick) => inPixels(hazardAt(placedOf(road, 'Hazard'), tick)))).toEqual(wanted);
  const decks = trip.map((tick) => inPixels(platformAt(placedOf(road, 'Platform'), groundIn(road), tick)));
  expect(decks.map(({ x, y }) => ({ x: x + 16, y }))).toEqual(wanted);
});

test.each([false, true])('a platform on a rail carries him round every corner (closed: %s)', (closed) => {
  const road = worksFrom('K.r...L......', {
    L: { rail: 'r', tiles: [2, 1] },
    r: { line: { points: CORNERS, closed } },
  });
  const deck = () => platformAt(placedOf(road, 'Platform'), groundIn(road));
  Object.assign(road.body, { x: deck().x + 16 * SUB, y: deck().y });
  const offsets = ticks(480).map(() => `${road.wait(1).body.x - deck().x} ${road.body.y - deck().y}`);
  expect(new Set(offsets)).toEqual(new Set([`${16 * SUB} 0`]));
});

test('the track that is drawn passes wherever the thing goes', () => {
  const road = worksFrom('K.r.h........', { h: { rail: 'r' }, r: { line: { points: CORNERS, closed: true } } });
  const hazard = placedOf(road, 'Hazard');
  const { links, pulleys } = trackOf(hazard, 7);
  const gaps = ticks(240)
    .map((tick) => inPixels(hazardAt(hazard, tick)))
    .map(({ x, y }) => Math.min(...links.map((link) => Math.hypot(link.x - x, link.y - y))));
  expect([Math.max(...gaps) < 7, pulleys]).toEqual([true, CORNERS]);
});
