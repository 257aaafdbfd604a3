import { expect, test } from 'vitest';
import { CELL } from '../../../../src/rules/road/space';
import { eventsOf, folkRoad, gap, isIn } from './folk';

const hedge = (length = 30) => `
  .........M${'.'.repeat(length)}
  ${'.'.repeat(length + 10)}
  ${'.'.repeat(length + 10)}
  .....K....${'.'.repeat(length - 2)}N.
  ${'#'.repeat(length + 10)}`;
const LINKED = { set: { Magpie: { nest: 3 } } };

test('a magpie chatters before she swoops, and takes a theft', () => {
  const road = folkRoad(hedge());
  road.until('', 'warned');
  expect(road.until('', isIn(road, 'Magpie', 'swoop'))).toBe(40);
  road.until('', 'coinsStolen');
  expect([road.purse, road.actor('Magpie').held]).toEqual([16, 4]);
});

test('she swoops at where he will be, so running on is no escape and stopping is', () => {
  const [runs, stops] = [folkRoad(hedge()), folkRoad(hedge())].map((road) => {
    road.until('', 'warned');
    road.wait(30).until('right', isIn(road, 'Magpie', 'swoop'));
    return road;
  });
  expect([runs.hold('right', { ticks: 60 }).purse, stops.wait(60).purse]).toEqual([16, 20]);
});

test.each([30, 90])('she takes the coins to a nest %i tiles off, which holds them and more', (length) => {
  const road = folkRoad(hedge(length), LINKED);
  road.until('', 'coinsStolen');
  road.until('', () => road.actor('Magpie').x > 12 * CELL);
  while (road.count('coinsStashed') === 0 && road.state.tick < 2000) road.hold(gap(road, 'Magpie') > 80 ? 'right' : '');
  expect(road.actor('Nest').coins).toBe(10);
  road.until('right', 'nestEmptied');
  expect([road.wait(50).purse, road.count('nestEmptied')]).toEqual([26, 1]);
});

test('she waits on a far nest until he comes', () => {
  const road = folkRoad(hedge(90), LINKED).wait(1800);
  expect([road.actor('Magpie').held, road.actor('Nest').coins, gap(road, 'Magpie') > 90 * 16]).toEqual([4, 6, true]);
});

test('with no nest she keeps the coins on her perch, and drops them when beaten', () => {
  const road = folkRoad(hedge());
  road.until('', 'coinsStolen');
  road.until('', isIn(road, 'Magpie', 'swoop'));
  road.until('', () => gap(road, 'Magpie') < 22);
  road.until('attack', 'beaten');
  expect(road.wait(200).purse).toBe(22);
  expect(road.actor('Magpie').mode).toBe('gone');
});

test('she never takes the last coin', () => {
  const road = folkRoad(hedge(), { purse: 3 }).wait(900);
  expect([road.purse, eventsOf(road, 'warned').length]).toEqual([1, 1]);
});

test('a roof hides him from her', () => {
  const road = folkRoad(`
    ....M..
    .......
    #######
    .......
    .K.....
    #######`);
  expect(road.wait(300).count('warned')).toBe(0);
});
