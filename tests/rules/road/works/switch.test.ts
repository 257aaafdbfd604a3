import { expect, test } from 'vitest';
import { isLedge } from '../../../../src/rules/road/ground';
import { SUB } from '../../../../src/rules/road/space';
import { platformAt } from '../../../../src/rules/road/things/platform';
import { GLANCE_TICKS } from '../../../../src/rules/road/things/switch';
import { groundIn, isOpen, placedOf, walkTo, worksFrom } from './works-from';

const gateBy = (properties, sketch = {}) => worksFrom('.K.s....G...', { s: { target: 'G', ...properties } }, sketch);
const FAR = `.Ks${'.'.repeat(30)}G..`;

test('a lever is worked by the sword, and not by walking past or by Use', () => {
  const road = walkTo(gateBy({}), 3).hold('use');
  expect(isOpen(road)).toBe(false);
  expect([isOpen(road.hold('attack', { ticks: 20 })), road.count('switchWorked')]).toEqual([true, 1]);
});

test('a bell hangs where it is put, and a jump and a swing ring it', () => {
  const road = worksFrom('..s...G. ........ ........ ........ .K...... ########', { s: { look: 'bell', target: 'G' } });
  expect(isOpen(road.hold('attack', { ticks: 20 }))).toBe(false);
  expect(isOpen(road.hold('jump', { ticks: 16 }).hold('held attack', { ticks: 10 }))).toBe(true);
});

test('a batted loaf works a lever that the sword cannot reach', () => {
  const works = { s: { target: 'G' }, A: { throws: 'straight' } };
  const road = worksFrom('G.K...s..A..', works, { letters: { A: 'Baker' } });
  road.until('', () => road.state.loose.some(({ x }) => x / SUB - road.x < 26));
  expect(isOpen(road)).toBe(false);
  road.until('attack', 'switchWorked');
  expect([road.count('breadBatted'), isOpen(road)]).toEqual([1, true]);
});

test('a plate is worked by standing on it, and not by jumping over it', () => {
  const road = gateBy({ by: 'stand' }).hold('right jump', { ticks: 34 }).wait(20);
  expect([road.x > 5 * 16, isOpen(road)]).toEqual([true, false]);
  expect(isOpen(walkTo(road, 3))).toBe(true);
});

test('a toll takes its coins on Use, once', () => {
  const road = walkTo(gateBy({ by: 'pay', coins: 7 }, { purse: 20 }), 3);
  expect([road.state.offer?.verb, road.purse, isOpen(road)]).toEqual(['pay', 20, false]);
  road.hold('use').hold('use').wait(1);
  expect([road.state.offer, road.purse, isOpen(road)]).toEqual([null, 13, true]);
});

test.each([
  [6, 6, false],
  [7, 7, false],
  [8, 1, true],
])('a toll never takes the last coin: of 7 from a purse of %i, %i are left', (purse, left, opens) => {
  const road = walkTo(gateBy({ by: 'pay', coins: 7 }, { purse }), 3).hold('use');
  expect([road.purse, isOpen(road), road.count('switchRefused')]).toEqual([left, opens, opens ? 0 : 1]);
});

test('a toll with a clock is not paid while it runs, and is paid anew after', () => {
  const road = walkTo(gateBy({ by: 'pay', coins: 5, holdTicks: 60 }, { purse: 20 }), 3).hold('use');
  expect([road.wait(30).hold('use').purse, road.wait(40).hold('use').purse]).toEqual([15, 10]);
});

test.each([
  [29, false],
  [30, true],
])('scales for 30 coins take nothing from a purse of %i, and tip: %s', (purse, tips) => {
  const road = walkTo(gateBy({ by: 'weigh', coins: 30 }, { purse }), 3).wait(60);
  expect([isOpen(road), road.purse, road.count('switchRefused')]).toEqual([tips, purse, tips ? 0 : 1]);
});

test('a switch with no clock works for good', () => {
  expect(isOpen(walkTo(gateBy({}), 2).hold('attack').wait(5000))).toBe(true);
});

test('a switch with a clock works for exactly its holdTicks, and can be worked again', () => {
  const road = walkTo(gateBy({ holdTicks: 90 }), 2);
  road.hold('attack', { ticks: 20 }).until('', 'switchRanOut');
  road.until('attack', 'switchWorked');
  const since = road.state.tick;
  road.until('', () => !isOpen(road));
  // The sword is sharp for seven ticks, and each of them winds the clock.
  expect(road.state.tick - since).toBe(90 + 6);
});

test("a plate's clock runs from when he leaves it", () => {
  const road = walkTo(gateBy({ by: 'stand', holdTicks: 60 }), 3).wait(300);
  expect(isOpen(road)).toBe(true);
  road.until('left', () => !road.actor('Switch').touched);
  expect(road.until('', () => !isOpen(road))).toBe(59);
});

test('of two switches on one gate, the one that holds longer decides', () => {
  const works = { s: { by: 'stand', target: 'G', holdTicks: 300 }, t: { by: 'stand', target: 'G', holdTicks: 10 } };
  const road = walkTo(worksFrom('K.s.t...G..', works), 6);
  expect([isOpen(road.wait(100)), isOpen(road.wait(200))]).toEqual([true, false]);
});

test('a switch lowers a bridge, and its clock raises it again', () => {
  const road = worksFrom('.Ks...... ###b...## ###~~~~##', { s: { target: 'b', holdTicks: 100 }, b: { tiles: [4, 1] } });
  const planks = () => [3, 4, 5, 6].filter((column) => isLedge(groundIn(road), column, 7)).length;
  expect(planks()).toBe(0);
  road.hold('attack', { ticks: 4 });
  expect(planks()).toBe(4);
  walkTo(road, 5).until('', 'bridgeRaised');
  road.until('', 'fell');
  expect(planks()).toBe(0);
});

test('an updraft that has a switch lifts only while it is worked', () => {
  const road = worksFrom('.UKs.', { s: { target: 'U', holdTicks: 60 }, U: { tiles: [2, 5] } });
  expect(road.wait(60).highest).toBe(0);
  expect(road.hold('attack').wait(55).risen).toBeGreaterThan(4);
  expect(road.wait(90).risen).toBe(0);
});

test('a platform that has a switch waits for it, and always ends the trip that it has begun', () => {
  const road = worksFrom('.Ks..L.......', {
    s: { target: 'L', holdTicks: 30 },
    L: { acrossTiles: 4, periodTicks: 240 },
  });
  const across = () => platformAt(placedOf(road, 'Platform'), groundIn(road)).x / SUB / 16 - 5;
  const after = (ticks: number) => (road.wait(ticks), across());
  expect(after(100)).toBe(0);
  road.until('attack', 'switchWorked');
  expect([after(120), after(120), after(120)]).toEqual([4, 0, 0]);
});

test('the view goes to a far target, and the road and the clock hold still meanwhile', () => {
  const road = worksFrom(FAR, { s: { target: 'G', holdTicks: 60 } });
  road.until('attack', 'switchWorked');
  const { tick } = road.state;
  expect(road.state.pause).toEqual({ for: 'glance', id: placedOf(road, 'Gate').id });
  road.hold('right', { ticks: GLANCE_TICKS });
  expect([road.state.tick, road.x, road.state.pause, isOpen(road)]).toEqual([tick, 24, null, true]);
});

test('the view does not go to a near target, nor to a far one twice', () => {
  const near = walkTo(gateBy({}), 2);
  near.until('attack', 'switchWorked');
  const far = worksFrom(FAR, { s: { target: 'G', holdTicks: 30 } });
  far.until('attack', 'switchRanOut');
  far.until('attack', 'switchWorked');
  expect([near.state.pause, far.state.pause]).toEqual([null, null]);
});

test('the view goes to a near target that is outside his room', () => {
  const road = worksFrom('RKs....G.', { s: { target: 'G' }, R: { tiles: [5, 5] } });
  road.until('attack', 'switchWorked');
  expect(road.state.pause?.for).toBe('glance');
});

test('a second switch does not show a gate that is open already', () => {
  const road = worksFrom(`.Ks.t${'.'.repeat(30)}G.`, { s: { target: 'G' }, t: { by: 'stand', target: 'G' } });
  road.hold('attack').wait(GLANCE_TICKS + 20);
  road.until('right', 'switchWorked');
  expect(road.state.pause).toBeNull();
});

test('the view waits until he is on his feet', () => {
  const road = worksFrom(FAR, { s: { target: 'G' } }).hold('jump', { ticks: 2 });
  road.until('held attack', 'switchWorked');
  expect(road.state.pause).toBeNull();
  road.until('', 'landed');
  expect(road.state.pause?.for).toBe('glance');
});

test('a blow that lands in the same tick does not cut the glance short', () => {
  const road = worksFrom(`.KsB${'.'.repeat(30)}G.`, { s: { target: 'G' } });
  road.actor('Beggar').x = road.actor('Switch').x + 6 * SUB;
  road.until('attack', 'switchWorked');
  expect([road.count('beaten'), road.state.freezeTicks]).toEqual([1, GLANCE_TICKS]);
});

test('the view does not go to a tall gate whose foot is in sight', () => {
  const road = worksFrom(`${'....... '.repeat(20)}.Ks..G. #######`, { s: { target: 'G' } });
  road.until('attack', 'switchWorked');
  expect(road.state.pause).toBeNull();
});
