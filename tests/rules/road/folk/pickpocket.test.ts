import { expect, test } from 'vitest';
import { CELL } from '../../../../src/rules/road/space';
import { eventsOf, folkRoad, gap, isIn } from './folk';

const LANE = `${'.'.repeat(34)}K...p....`;
const robbed = (picture = LANE, sketch = {}) => {
  const road = folkRoad(picture, sketch);
  road.until('', 'coinsStolen');
  return road;
};

test("a pickpocket's barrel rattles before he springs", () => {
  const road = folkRoad(LANE);
  road.until('', 'warned');
  expect(road.until('', isIn(road, 'Pickpocket', 'spring'))).toBe(32);
});

test('he takes two thefts, but never the last coin', () => {
  expect([robbed().purse, robbed(LANE, { purse: 5 }).purse]).toEqual([12, 1]);
});

test('he runs at 6 tiles a second, taunts once, and is away after 4 seconds', () => {
  const road = robbed();
  const start = road.state.tick;
  road.until('', isIn(road, 'Pickpocket', 'run'));
  const from = road.actor('Pickpocket').x;
  expect((from - road.wait(60).actor('Pickpocket').x) / CELL).toBe(6);
  road.until('', 'gotAway');
  expect([road.state.tick - start, road.count('laughed')]).toEqual([240, 1]);
  expect(eventsOf(road, 'gotAway')).toMatchObject([{ coins: 8 }]);
});

test('a knight who sets off within a second catches him, and has it all back and more', () => {
  const road = robbed().wait(60);
  road.until('left', 'beaten');
  expect(road.wait(80).purse).toBe(23);
});

test('one who dawdles for two seconds does not', () => {
  expect(robbed().wait(120).hold('left', { ticks: 200 }).count('gotAway')).toBe(1);
});

test('he hops a step of two tiles and a gap of three, and cowers at a wall', () => {
  const road = robbed(`
    #......................
    #......................
    #......................
    #######................
    #######..........K...p.
    ##########...##########`);
  road.until('', isIn(road, 'Pickpocket', 'cower'));
  expect(road.actor('Pickpocket')).toMatchObject({ y: 9 * CELL });
  expect(road.actor('Pickpocket').x).toBeLessThan(2 * CELL);
});

test('jumped, he sprawls, and then sneaks back to his barrel', () => {
  const road = folkRoad(LANE);
  const home = road.actor('Pickpocket').x;
  road.until('', isIn(road, 'Pickpocket', 'spring'));
  road.until('jump', isIn(road, 'Pickpocket', 'sprawl'));
  road.until('', isIn(road, 'Pickpocket', 'hide'));
  expect([road.purse, road.actor('Pickpocket').x]).toEqual([20, home]);
});

test('the sword finds him in his barrel', () => {
  const road = folkRoad(LANE);
  road.until('right', () => gap(road, 'Pickpocket') < 30);
  expect(road.hold('attack', { ticks: 90 }).purse).toBe(23);
});
