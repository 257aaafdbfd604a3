import { expect, test } from 'vitest';
import { TUTORIAL } from '../../../src/content/campaign';
import { placeKnight } from '../../../src/rules/road/knight/knight';
import { Road } from '../../../src/rules/road/road';
import { levelNamed } from '../../support/games';
import { inputOf, Walk } from './road-from';

const level = await levelNamed(TUTORIAL);
const signFor = (move) => level.placed.findLastIndex(({ properties }) => properties.button === move);

function atSign(move) {
  const road = new Walk(level, {});
  const { x, y } = road.state.actors[signFor(move)];
  placeKnight(road.state.knight, { x, y: y - 5 * 240 });
  road.body.grounded = false;
  return road.wait(9);
}

const passes = (road, move) => () => road.x > level.placed[signFor(move)].x - 16 && road.body.grounded;

test.each([20, 24, 28])('the thorns are crossed by a jump after %i ticks of running, and one thrust', (run) => {
  const road = atSign('thrust').hold('right', { ticks: run }).hold('right jump', { ticks: 14 }).hold('down attack');
  road.until('right', passes(road, 'kick'));
  expect([road.count('thrustBounced') > 0, road.count('fell')]).toEqual([true, 0]);
});

test.each([9, 12, 15])('the shaft is climbed by holding Right and tapping Jump every %i ticks', (every) => {
  const road = atSign('kick').hold('right', { ticks: 70 });
  const isUp = passes(road, 'slide');
  for (let taps = 0; taps < 30 && road.x < level.placed[signFor('slide')].x; taps++)
    road.hold('right jump', { ticks: 4 }).hold('right', { ticks: every - 4 });
  road.until('', isUp);
  expect(road.count('kicked')).toBeGreaterThan(1);
});

test('one tap of Down at the sign bowls the teacher over, breaks the crates and flies through the coins', () => {
  const road = atSign('slide').hold('down');
  road.until('', 'landed');
  expect([road.count('beaten'), road.count('crateBroken'), road.count('coinsStolen')]).toEqual([1, 2, 0]);
  expect(road.count('coinsGained')).toBeGreaterThanOrEqual(5);
});

test('a child who learns neither the thrust nor the kick gets by on the ladders', () => {
  const road = atSign('thrust');
  for (let ladders = 0; ladders < 2; ladders++) {
    road.until('right up', () => road.body.climbing);
    road.until('up', () => road.body.grounded);
  }
  road.until('right', passes(road, 'slide'));
  expect([road.count('fell'), road.count('kicked')]).toEqual([0, 0]);
});

test.each([
  ['thrust', 'thrustBounced', ['right', 'right', 'right jump', 'right down attack', 'right', 'right', 'right']],
  ['kick', 'kicked', [...Array(6).fill('right'), ...Array(6).fill('right jump')]],
  ['slide', 'slid', ['down', '', '', '', '', 'jump', 'held', '']],
])('a road that is saved and opened at every tick of a %s goes on as one that is not', (move, event, steps) => {
  const [steady, reloaded] = [atSign(move), atSign(move)];
  for (const buttons of steps) {
    steady.hold(buttons, { ticks: 13 });
    for (let tick = 0; tick < 13; tick++) {
      Object.assign(reloaded.state, Road.parse(JSON.parse(JSON.stringify(reloaded.state))));
      reloaded.step(inputOf(buttons, tick === 0));
    }
  }
  expect(steady.count(event)).toBeGreaterThan(0);
  expect(JSON.stringify(Road.parse(reloaded.state))).toBe(JSON.stringify(Road.parse(steady.state)));
});
