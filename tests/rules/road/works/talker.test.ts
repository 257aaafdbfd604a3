import { expect, test } from 'vitest';
import { winChallenge } from '../../../../src/rules/road/returns';
import { placedOf, walkTo, worksFrom } from './works-from';

test('Use turns the page of a talker who is near, and the road goes on meanwhile', () => {
  const road = worksFrom('K.....a.....').hold('use');
  expect(road.count('talked')).toBe(0);
  walkTo(road, 5).hold('use').hold('use');
  expect([road.state.offer?.verb, road.actor('Talker').presses, road.state.pause]).toEqual(['talk', 2, null]);
});

test('a talker begins again once he has walked away', () => {
  const road = walkTo(worksFrom('K.....a.........'), 5).hold('use');
  expect([walkTo(road, 8).actor('Talker').presses, walkTo(road, 12).actor('Talker').presses]).toEqual([1, 0]);
});

test('a talker is harmless, and the sword does nothing to one', () => {
  const road = walkTo(worksFrom('K..a.....'), 2).hold('right attack', { ticks: 40 });
  expect([road.x > 5 * 16, road.purse, road.count('beaten')]).toEqual([true, 20, 0]);
});

test.each([
  [false, true],
  [true, false],
])('a trainer whose blocks is %s can be jumped: %s', (blocks, passes) => {
  const road = worksFrom('K.....N........', { N: { blocks } });
  road.until('right', () => road.x > 4 * 16);
  road.hold('right jump', { ticks: 60 });
  expect([road.x > 7 * 16, road.count('battleWanted')]).toEqual([passes, passes ? 0 : 1]);
});

test('a trainer who blocks bars the way from either side, until she is beaten', () => {
  for (const [picture, way] of [
    ['..K...N......', 'right'],
    ['......N...K..', 'left'],
  ]) {
    const road = worksFrom(picture, { N: { blocks: true } });
    const sideAfter = (ticks: number) => Math.sign(road.hold(way, { ticks }).x - 6.5 * 16);
    const first = sideAfter(0);
    expect(sideAfter(200)).toBe(first);
    winChallenge(road.state, road.level, placedOf(road, 'Trainer').id);
    expect(sideAfter(60)).toBe(-first);
  }
});

test('a talker leaves the Use button to a toll beside him', () => {
  const road = walkTo(worksFrom('K...as.....', { s: { by: 'pay', coins: 5 } }), 5).hold('use');
  expect([road.purse, road.count('talked'), road.wait(1).state.offer?.verb]).toEqual([15, 0, 'talk']);
});
