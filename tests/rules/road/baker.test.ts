import { expect, test } from 'vitest';
import { roadFrom, type Sketch } from './road-from';

const facing = (baker: object = {}, sketch: Sketch = {}) =>
  roadFrom('......K.....A...', { letters: { A: 'Baker' }, set: { Baker: baker }, ...sketch });
const breadIsWithin = (road, pixels) => () =>
  road.state.loose.some(({ x, y }) => Math.hypot(x - road.body.x, y - road.body.y + 2400) < pixels * 240);

test.each(['arc', 'straight'])('a baker warns, then throws stale bread (%s), which scatters coins', (throws) => {
  const road = facing({ throws });
  road.until('', 'warned');
  expect(road.until('', 'breadThrown')).toBe(36);
  road.until('', 'coinsStolen');
  const scattered = road.state.loose.filter(({ kind }) => kind === 'scattered');
  expect([road.purse, scattered.reduce((sum, { coins }) => sum + coins, 0)]).toEqual([16, 4]);
});

test('scattered coins can be picked up for 3 s', () => {
  const [quick, slow] = [facing({ restTicks: 600 }), facing({ restTicks: 600 })];
  for (const road of [quick, slow]) road.until('', 'coinsStolen');
  quick.wait(40).hold('left', { ticks: 35 }).hold('right', { ticks: 100 });
  expect(quick.purse).toBe(20);
  slow.body.x = 240 * 8;
  expect(slow.until('', 'coinsVanished')).toBe(180);
});

test('scattered coins count until they vanish', () => {
  const road = facing({ restTicks: 600 }, { purse: 1 });
  road.until('', 'coinsStolen');
  road.body.x = 240 * 8;
  expect([road.purse, road.wait(170).count('morningLost'), road.wait(10).count('morningLost')]).toEqual([0, 0, 1]);
});

test.each(['arc', 'straight'])('bread (%s) that is batted back beats the baker', (throws) => {
  const road = facing({ throws });
  road.until('', breadIsWithin(road, 30));
  road.until('attack', 'beaten');
  expect(road.events).toContainEqual(expect.objectContaining({ type: 'beaten', by: 'bread' }));
  expect(road.count('coinsStolen')).toBe(0);
});

test('a barrage is that many loaves to one warning', () => {
  const road = facing({ barrage: 3, restTicks: 600 }).wait(300);
  expect([road.count('warned'), road.count('breadThrown')]).toEqual([1, 3]);
});
