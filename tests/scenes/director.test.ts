import { expect, test } from 'vitest';
import { DOOR_TICKS } from '../../src/rules/road/things/door';
import { GLANCE_TICKS } from '../../src/rules/road/things/switch';
import { RoadCamera } from '../../src/scenes/road/camera';
import { Director } from '../../src/scenes/road/director';
import { holds } from '../../src/tiled/box';
import { pixels } from '../../src/views/glide';
import { pageAfter, pagesOf } from '../../src/views/road/works/pages';
import { isBeat } from '../../src/views/road/works/timers';
import { inputOf } from '../rules/road/road-from';
import { groundIn, placedOf, worksFrom } from '../rules/road/works/works-from';

const SMALL = { width: 400, height: 240 };
const LARGE = { width: 640, height: 360 };
const SECOND_ROOM = { letters: { Q: 'Room' } };

/** One row of things on a floor 120 tiles long, with sky over it and rock under it. */
const field = (row: string) =>
  [...Array(14).fill('.'.repeat(120)), row.padEnd(120, '.'), ...Array(10).fill('#'.repeat(120))].join(' ');
const gap = (tiles: number) => '.'.repeat(tiles);

function filmed(road, { view = SMALL, reducedMotion = false } = {}) {
  const director = new Director(new RoadCamera(), road.state, groundIn(road));
  const shoot = () =>
    director.shoot({
      knight: pixels(road.body),
      view,
      elapsedMs: 1000 / 60,
      share: 1,
      looksDown: false,
      reducedMotion,
    });
  shoot();
  return (buttons: string, ticks: number) =>
    Array.from({ length: ticks }, (_, tick) => {
      const before = road.count('doorLeft');
      if (road.step(inputOf(buttons, tick === 0)).count('doorLeft') > before) director.cut();
      return { ...shoot(), ...view, knight: pixels(road.body) };
    });
}

const longestStep = (shots) => Math.max(...shots.slice(1).map(({ x }, index) => Math.abs(x - shots[index].x)));

test.each([SMALL, LARGE])('the view never leaves a room while he is in it (%j)', (view) => {
  const road = worksFrom(field(`${gap(20)}R${gap(20)}K`), { R: { tiles: [44, 24] } });
  const film = filmed(road, { view });
  const shots = [...film('right jump', 160), ...film('left jump', 310)];
  expect(shots.filter((shot) => !holds(placedOf(road, 'Room'), shot))).toEqual([]);
  expect(new Set(shots.map(({ x }) => x)).size).toBeGreaterThan(20);
});

test.each([SMALL, LARGE])('a room smaller than the view is in its middle, and all else is hidden (%j)', (view) => {
  const road = worksFrom(field(`${gap(40)}R..K`), { R: { tiles: [12, 8] } });
  const room = placedOf(road, 'Room');
  for (const { x, y, opening } of filmed(road, { view })('right jump', 40))
    expect([x + view.width / 2, y + view.height / 2, opening]).toEqual([room.x + 96, room.y + 64, room]);
});

test('a jump over the top of a room does not take the view out of it', () => {
  const road = worksFrom(field(`${gap(40)}R..K`), { R: { tiles: [12, 2] } });
  expect(new Set(filmed(road)('jump', 60).map(({ room }) => room?.id))).toEqual(new Set([1]));
});

test('the view slides to the next room and keeps him in sight, or cuts under reduced motion', () => {
  const cross = (reducedMotion: boolean) => {
    const works = { R: { tiles: [25, 15] }, Q: { tiles: [25, 15] } };
    return filmed(worksFrom(field(`${gap(20)}R${gap(20)}K...Q`), works, SECOND_ROOM), { reducedMotion })('right', 90);
  };
  const shots = cross(false);
  expect([shots[0].x, shots.at(-1)!.x, longestStep(cross(true))]).toEqual([20 * 16, 45 * 16, 400]);
  expect(longestStep(shots)).toBeLessThan(30);
  expect(shots.filter(({ x, knight }) => knight.x < x || knight.x > x + 400)).toEqual([]);
});

test('a door cuts: the view is at rest at the other door when the wipe opens', () => {
  const road = worksFrom(field(`${gap(20)}KD${gap(60)}E`), { D: { to: 'E' } });
  const shots = filmed(road)('use', DOOR_TICKS + 30);
  expect(new Set(shots.map(({ x }) => x)).size).toBe(2);
});

test('a glance pans to the target and back without a cut, or cuts under reduced motion', () => {
  const glance = (reducedMotion: boolean) => {
    const road = worksFrom(field(`${gap(20)}Ks${gap(30)}G`), { s: { target: 'G' }, G: { tiles: [1, 4] } });
    return filmed(road, { reducedMotion })('attack', GLANCE_TICKS + 4);
  };
  const shots = glance(false);
  expect(shots.filter(({ x }) => x + 200 === 52.5 * 16).length).toBeGreaterThan(40);
  expect([shots.at(-1)!.x, new Set(glance(true).map(({ x }) => x)).size]).toEqual([shots[0].x, 2]);
  expect(longestStep(shots)).toBeLessThan(34);
});

test('a glance into another room shows nothing between the two', () => {
  const works = { s: { target: 'G' }, G: { tiles: [1, 4] }, R: { tiles: [25, 15] }, Q: { tiles: [25, 15] } };
  const road = worksFrom(field(`R..Ks${gap(60)}Q....G`), works, SECOND_ROOM);
  const shots = filmed(road)('attack', GLANCE_TICKS + 4);
  expect(new Set(shots.map(({ x }) => x))).toEqual(new Set([0, 65 * 16]));
  const cuts = shots.filter(({ x }, index) => index > 0 && x !== shots[index - 1].x);
  expect(cuts.map(({ darkness }) => darkness)).toEqual([1, 1]);
});

test('a clock ticks twice a second, and quickens towards its end', () => {
  const beatsIn = (from: number) => Array.from({ length: 60 }, (_, tick) => from - tick).filter(isBeat).length;
  expect([beatsIn(300), beatsIn(120), beatsIn(60)]).toEqual([2, 4, 7]);
});

test('a talker has a page to a line, and a line too long for a balloon is split without losing a word', () => {
  expect(pagesOf('One.\n\n  Two.  \n')).toEqual(['One.', 'Two.']);
  const long = 'The mill is shut, and the goose has sat on the key since Tuesday. '.repeat(5).trim();
  expect(pagesOf(long).map((page) => page.length)).toEqual([65, 65, 65, 65, 65]);
  expect(pagesOf('a'.repeat(250)).map((page) => page.length)).toEqual([110, 110, 30]);
});

test('a press after the last page shuts the balloon, and the next begins again', () => {
  expect([0, 1, 2, 3, 4].map((presses) => pageAfter(presses, ['a', 'b']))).toEqual([undefined, 0, 1, undefined, 0]);
});
