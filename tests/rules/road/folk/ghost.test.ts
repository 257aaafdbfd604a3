import { expect, test } from 'vitest';
import { eventsOf, folkRoad, gap, isIn } from './folk';

const BEHIND = '......g.....K...................';
const AHEAD = '..........K.g.......';

test('a ghost moans before he comes', () => {
  const road = folkRoad(BEHIND);
  road.until('', 'warned');
  expect(road.until('', isIn(road, 'Ghost', 'drift'))).toBe(50);
});

test('he drifts through walls while the knight looks away, and takes a theft', () => {
  const road = folkRoad(`
    ...##.....
    .g.##.K...
    ##########`);
  road.until('', 'coinsStolen');
  expect(road.purse).toBe(16);
});

test('he stops when faced, and waits a moment after the knight turns away', () => {
  const road = folkRoad(BEHIND).wait(70).hold('left').wait(5);
  const { x } = road.actor('Ghost');
  expect(road.wait(60).hold('right').wait(20).actor('Ghost').x).toBe(x);
  expect(road.wait(10).actor('Ghost').x).toBeGreaterThan(x);
});

test('stared down, he drops what he took and fades for five seconds', () => {
  const road = folkRoad(BEHIND);
  road.until('', 'coinsStolen');
  road.until('', isIn(road, 'Ghost', 'faded'));
  expect(road.until('', isIn(road, 'Ghost', 'lurk'))).toBe(300);
  expect(road.purse).toBe(20);
});

test('the sword goes through him', () => {
  const road = folkRoad(AHEAD).hold('right', { ticks: 6 }).hold('attack', { ticks: 20 });
  expect([gap(road, 'Ghost') < 26, road.count('beaten')]).toEqual([true, 0]);
});

test('paid off, he is gone for good', () => {
  const road = folkRoad(AHEAD, { set: { Ghost: { debt: 7 } } })
    .wait(60)
    .hold('use')
    .hold('use');
  expect(eventsOf(road, 'debtPaid')).toMatchObject([{ coins: 7 }]);
  expect([road.hold('left').wait(900).purse, road.actor('Ghost').mode]).toEqual([13, 'gone']);
});

test('he can be paid while he is faded too', () => {
  const road = folkRoad(AHEAD);
  road.until('', isIn(road, 'Ghost', 'faded'));
  expect(road.hold('use').count('debtPaid')).toBe(1);
});

test('the debt never takes the last coin', () => {
  expect(folkRoad(AHEAD, { purse: 4 }).wait(60).hold('use').purse).toBe(4);
});

test('he keeps to his haunt', () => {
  const road = folkRoad(BEHIND).hold('right', { ticks: 100 }).wait(600);
  expect([road.purse, road.actor('Ghost').mode]).toEqual([20, 'lurk']);
});
