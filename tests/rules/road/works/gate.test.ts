import { expect, test } from 'vitest';
import { SUB } from '../../../../src/rules/road/space';
import { isOpen, walkTo, worksFrom } from './works-from';

test('a gate is solid while it is shut, and lets him through once it is open', () => {
  const road = worksFrom('sK..G.....', { s: { target: 'G' } }).hold('right', { ticks: 90 });
  expect(road.x).toBeLessThan(4 * 16);
  walkTo(road, 1).hold('left attack', { ticks: 4 }).hold('right', { ticks: 90 });
  expect(road.x).toBeGreaterThan(8 * 16);
});

test('a gate that reaches the top of the map cannot be jumped from any height', () => {
  const road = worksFrom('.K..G.....');
  road.body.y = -40 * 16 * SUB;
  expect(road.hold('right', { ticks: 300 }).x).toBeLessThan(4 * 16);
});

test('a gate that begins open is shut by its switch', () => {
  const road = worksFrom('.Ks..G....', { s: { target: 'G' }, G: { open: true } });
  expect([isOpen(road), isOpen(road.hold('attack', { ticks: 4 }))]).toEqual([true, false]);
});

test('a gate that lies flat is a floor until it opens', () => {
  const road = worksFrom('..K.s. #G..## ...... ...... ######', {
    s: { target: 'G' },
    G: { tiles: [3, 1] },
  });
  expect(road.wait(30).risen).toBe(0);
  expect(walkTo(road, 3).hold('attack').wait(60).risen).toBe(-3);
});

test('a gate never shuts on the knight: it waits until he is clear', () => {
  const road = worksFrom('.Ks.G.....', { s: { target: 'G', holdTicks: 60 } }).hold('attack', { ticks: 4 });
  expect(isOpen(walkTo(road, 4).wait(300))).toBe(true);
  expect(isOpen(walkTo(road, 7))).toBe(false);
});

test('a gate never shuts on anyone else', () => {
  const road = worksFrom('.Ks.......G...B...', { s: { target: 'G', holdTicks: 30 }, B: { patrolTiles: 0 } });
  road.hold('attack', { ticks: 4 });
  const beggar = road.actor('Beggar');
  while (road.state.tick < 120) {
    beggar.x = 10.5 * 16 * SUB;
    road.wait(1);
  }
  expect([road.count('switchRanOut'), isOpen(road)]).toEqual([1, true]);
  beggar.x = 14.5 * 16 * SUB;
  expect(isOpen(road.wait(2))).toBe(false);
});

test('he is never put back where a gate could shut', () => {
  const road = worksFrom('.Ks...G..... #######~~~~~', { s: { target: 'G', holdTicks: 70 } }).hold('attack', {
    ticks: 4,
  });
  road.until('right', 'rescued');
  expect([isOpen(road.wait(60)), road.x < 6 * 16 - 5]).toEqual([false, true]);
});
