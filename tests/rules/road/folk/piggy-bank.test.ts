import { expect, test } from 'vitest';
import { dropOn, eventsOf, folkRoad, gap, isIn } from './folk';

const CELLAR = '..............K...Y.......';
const beside = () => {
  const road = folkRoad(CELLAR);
  road.until('right', () => gap(road, 'PiggyBank') < 24);
  return road.wait(8);
};

test('a piggy bank keeps still, and offers to be opened as a chest does', () => {
  expect(folkRoad(CELLAR).wait(300).count('warned')).toBe(0);
  expect(beside().state.offer).toMatchObject({ verb: 'open' });
});

test('opened, it snorts and then bites', () => {
  const road = beside();
  expect(road.until('use', 'warned')).toBe(1);
  expect(road.until('', isIn(road, 'PiggyBank', 'bite'))).toBe(30);
  road.until('', 'coinsStolen');
  expect(road.purse).toBe(16);
});

test('the sword only rings on it, once a swing', () => {
  const road = beside().hold('attack', { ticks: 14 });
  expect([road.count('rang'), road.count('beaten'), road.actor('PiggyBank').mode]).toEqual([1, 0, 'snort']);
});

test('a bounce only wakes it', () => {
  const road = dropOn(folkRoad(CELLAR), 'PiggyBank');
  road.until('', 'warned');
  expect([road.count('beaten'), road.body.vy < 0]).toEqual([0, true]);
});

test('a down-thrust cracks it, for its coins and those it swallowed', () => {
  const road = beside();
  road.until('use', 'coinsStolen');
  dropOn(road.wait(20), 'PiggyBank').until('down attack', 'beaten');
  expect(eventsOf(road, 'beaten')).toMatchObject([{ by: 'thrust' }]);
  expect(road.wait(200).purse).toBe(28);
});

test('left alone, it trots home and is a chest again', () => {
  const road = beside();
  const { x } = road.actor('PiggyBank');
  road
    .hold('use')
    .hold('left', { ticks: 120 })
    .until('', isIn(road, 'PiggyBank', 'chest'));
  expect(road.actor('PiggyBank').x).toBe(x);
});
