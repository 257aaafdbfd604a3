import { expect, test } from 'vitest';
import { CELL } from '../../../../src/rules/road/space';
import { dropOn, folkRoad, gap, isIn } from './folk';

const YARD = '..........K....G..............';

test('a goose honks before she charges', () => {
  const road = folkRoad(YARD);
  road.until('', 'warned');
  expect(road.until('', isIn(road, 'Goose', 'charge'))).toBe(36);
});

test('her charge shoves him over two tiles, and takes nothing', () => {
  const road = folkRoad(YARD);
  road.until('', 'shoved');
  const from = road.x;
  expect(from - road.wait(40).x).toBeGreaterThan(2 * 16);
  expect([road.purse, road.count('coinsStolen')]).toEqual([20, 0]);
});

test.each([30, 45, 60])(
  'she pulls up under a jump on the spot, begun %i pixels off, and he comes down on her',
  (pixels) => {
    const road = folkRoad(YARD);
    road.until('', () => isIn(road, 'Goose', 'charge')() && gap(road, 'Goose') < pixels);
    road.until('jump', 'gooseBounced');
    expect(road.count('shoved')).toBe(0);
  },
);

test('a running jump clears her', () => {
  const road = folkRoad(YARD);
  road.until('', isIn(road, 'Goose', 'charge'));
  road.until('right', () => gap(road, 'Goose') < 45);
  road.until('right jump', 'landed');
  expect([road.count('gooseBounced'), road.count('shoved'), road.body.x > road.actor('Goose').x]).toEqual([0, 0, true]);
});

test.each(['', 'held', 'down attack'])('a bounce on her goes 5.5 tiles above her back, with "%s"', (buttons) => {
  const road = dropOn(folkRoad(YARD), 'Goose');
  road.until(buttons, 'gooseBounced');
  road.hold(buttons, { ticks: 40 });
  expect((road.highest - 15) / 16).toBeCloseTo(5.5, 1);
});

test.each([
  [6, 6],
  [7, 0],
])('from her back, a ledge of %i tiles leaves him %i up', (tiles, risen) => {
  const picture = `${'.....### '.repeat(tiles - 1)}K...G### ########`;
  const road = dropOn(folkRoad(picture, { set: { Goose: { patrolTiles: 0, chaseTiles: 0 } } }), 'Goose');
  road.until('', 'gooseBounced');
  road.hold('right', { ticks: 32 }).hold(risen ? '' : 'left', { ticks: 40 });
  expect(road.risen).toBe(risen);
});

test('the sword only dazes her, and she drops nothing', () => {
  const road = folkRoad(YARD);
  road.until('', () => gap(road, 'Goose') < 34);
  road.until('attack', 'beaten');
  road.until('', 'warned');
  expect(road.purse).toBe(20);
});

test('a spell turns her into a frog for four seconds', () => {
  const road = folkRoad('K...G..W', {
    set: { Goose: { patrolTiles: 0, warningTicks: 600 }, Witch: { restTicks: 600 } },
  });
  road.until('', isIn(road, 'Goose', 'frog'));
  expect(road.until('', isIn(road, 'Goose', 'waddle'))).toBe(240);
  expect(road.purse).toBe(20);
});

test('after a charge she goes back to her place', () => {
  const road = folkRoad(`${'.'.repeat(10)}${YARD}`, { set: { Goose: { patrolTiles: 0 } } });
  const home = road.actor('Goose').x;
  road.until('', 'shoved');
  road.hold('left', { ticks: 100 }).wait(400);
  expect(road.actor('Goose').x).toBe(home);
});

test('when her floor goes she flies home, and is never gone for good', () => {
  const road = folkRoad(
    `
    K..............G..
    ###############X##
    ###############.##`,
    { set: { Goose: { patrolTiles: 0 } } },
  );
  const cell = 7 * 18 + 15;
  road.state.changedCells[cell] = 0;
  road.until('', isIn(road, 'Goose', 'gone'));
  road.state.changedCells[cell] = 1;
  expect(road.wait(100).actor('Goose')).toMatchObject({ mode: 'waddle', x: 15.5 * CELL, y: 7 * CELL });
});
