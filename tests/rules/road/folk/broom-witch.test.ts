import { expect, test } from 'vitest';
import { ROAD } from '../../../../src/content/road';
import { Terrain } from '../../../../src/rules/road/level';
import { CELL, SUB } from '../../../../src/rules/road/space';
import { folkRoad, isIn, LETTERS } from './folk';

const row = (drawn = '') => drawn.padEnd(44, '.');
const sky = (wall = '.') =>
  [
    row('..............w'),
    ...Array(4).fill(row(`${'.'.repeat(20)}${wall}`)),
    row(`..............K.....${wall}`),
    '#'.repeat(44),
  ].join(' ');
const broomOf = (road) => road.actor('BroomWitch').broom;

function bat(road) {
  road.until('', () => road.state.loose.some(({ kind, y }) => kind === 'droppedSpell' && road.body.y - y < 30 * SUB));
  road.until('attack', 'beaten');
  return road;
}

function mount(road = folkRoad(sky())) {
  bat(road).until('', () => broomOf(road).mode === 'wait');
  road.until(broomOf(road).x > road.body.x ? 'right' : 'left', 'broomMounted');
  return road;
}

test('a broom witch flies her circuit', () => {
  const road = folkRoad('K.........w.......');
  const from = road.actor('BroomWitch').x;
  expect([road.wait(120).actor('BroomWitch').x - from, road.wait(120).actor('BroomWitch').x - from]).toEqual([
    4 * CELL,
    0,
  ]);
});

test('she stirs a spell before she drops it, and it turns coins into frogs', () => {
  const road = folkRoad(sky());
  road.until('', 'warned');
  expect(road.until('', 'spellCast')).toBe(40);
  road.until('', 'coinsStolen');
  expect([road.purse, road.state.loose.filter(({ kind }) => kind === 'frog').length]).toEqual([16, 4]);
});

test('a spell batted back finds her wherever she has flown', () => {
  const road = bat(folkRoad(sky()));
  expect(road.events.at(-1)).toMatchObject({ type: 'beaten', by: 'spell' });
  expect(road.wait(100).purse).toBe(24);
});

test('the mirror talent returns it too', () => {
  const road = folkRoad(sky(), { talent: 'mirror' });
  road.until('', 'beaten');
  expect(road.count('coinsStolen')).toBe(0);
});

test('her broom carries him for three seconds, where he steers', () => {
  const road = mount();
  road.hold('up', { ticks: 60 });
  expect(road.risen).toBeGreaterThan(6);
  expect(road.until('', 'broomLeft')).toBe(120);
  road.until('', 'landed');
  expect(road.risen).toBe(0);
});

test('the broom keeps to her airspace, and out of walls and floors', () => {
  const open = mount().hold('right up', { ticks: 170 });
  expect([Math.round(open.body.x / CELL - 0.2), Math.round(open.body.y / CELL)]).toEqual([24, 1]);
  const walled = mount(folkRoad(sky('#'))).hold('right down', { ticks: 170 });
  expect(walled.x).toBeLessThanOrEqual(20 * 16 - 5);
  expect(walled.risen).toBeGreaterThan(0);
});

test('he can jump off it', () => {
  const road = mount().hold('up', { ticks: 30 }).wait(20);
  const from = road.risen;
  road.hold('jump', { ticks: 18 });
  expect([road.count('broomLeft'), road.risen - from > 3]).toEqual([1, true]);
});

test.each([
  ['a ladder', (road) => road.level.cells.fill(Terrain.ladder, 0, 12 * road.level.width)],
  ['a hiccup', (road) => (road.state.knight.hiccupTicks = ROAD.hiccups.everyTicks + 1)],
])('%s does not take him off it', (_, meet) => {
  const road = mount();
  meet(road);
  expect(road.hold('up', { ticks: 40 }).count('broomLeft')).toBe(0);
});

test('steam does not blow him off it', () => {
  const edit = ({ placed }) => Object.assign(placed[0], { y: 0, width: 44 * 16, height: 8 * 16 });
  const road = mount(folkRoad(`U${sky().slice(1)}`, { letters: { ...LETTERS, U: 'Updraft' }, edit }));
  expect(road.hold('up', { ticks: 100 }).count('broomLeft')).toBe(0);
});

test('he enters no door from it', () => {
  const edit = ({ placed }) => (placed.at(-1).properties.to = placed.at(-2).id);
  const picture = sky().replace('K...', 'KD.D');
  const road = mount(folkRoad(picture, { letters: { ...LETTERS, D: 'Door' }, edit })).wait(30);
  broomOf(road).x = road.body.x = road.state.actors.at(-1).x;
  expect(road.wait(2).hold('use').count('doorEntered')).toBe(0);
});

test('she comes back, ridden or not, and drops her coins only once', () => {
  const road = mount();
  road.until('', isIn(road, 'BroomWitch', 'fly'));
  bat(road).until('', isIn(road, 'BroomWitch', 'fly'));
  expect([road.count('beaten'), road.purse]).toEqual([2, 24]);
});
