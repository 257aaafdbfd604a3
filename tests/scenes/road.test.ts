import { expect, test } from 'vitest';
import { groundOf } from '../../src/rules/road/road';
import { FLOOR_SHARE, RoadCamera } from '../../src/scenes/road/camera';
import { alphaOver, figureAt, topClearOf } from '../../src/views/road/clearance';
import { pixels } from '../../src/views/glide';
import { buttonsAt, shiftedTo, touchPlaces } from '../../src/views/touch/touch-layout';
import { polkaShare } from '../../src/scenes/road/polka';
import { Ticker } from '../../src/scenes/road/ticker';
import { inputOf, roadFrom, STEPPED_HILL } from '../rules/road/road-from';

const VIEW = { width: 400, height: 240 };
const rows = (count, row) => `${row} `.repeat(count);
const PLAIN = `${rows(14, '.'.repeat(80))} ${'.'.repeat(30)}K${'.'.repeat(49)} ${rows(14, '#'.repeat(80))}`;

/** Plays the buttons for some ticks, and gives where the view was after each. */
function filmed(road) {
  const camera = new RoadCamera();
  return (buttons, ticks) =>
    Array.from({ length: ticks }, (_, tick) => {
      road.step(inputOf(buttons, tick === 0));
      return camera.follow(pixels(road.body), road.body, groundOf(road.state, road.level), VIEW, 1000 / 60, false);
    });
}

test.each([30, 60, 75, 120, 144, 240])('ten seconds at %i frames a second are 600 ticks', (fps) => {
  const ticker = new Ticker();
  ticker.advance(0);
  const ticks = Array.from({ length: 10 * fps }, (_, frame) => ticker.advance(((frame + 1) * 1000) / fps));
  expect(ticks.reduce((total, count) => total + count)).toBe(600);
});

test('a 60 Hz screen whose clock is rounded gets one tick in every frame, drawn without delay', () => {
  const ticker = new Ticker();
  const frames = Array.from(
    { length: 300 },
    (_, frame) => `${ticker.advance(Math.round((frame * 1000) / 60))} ${ticker.share}`,
  );
  expect(new Set(frames)).toEqual(new Set(['1 1']));
});

test('a long pause is dropped, not caught up', () => {
  const ticker = new Ticker();
  expect([ticker.advance(0), ticker.advance(5000)]).toEqual([1, 1]);
});

test('the camera leads the way he faces', () => {
  const road = roadFrom(PLAIN);
  const film = filmed(road);
  const lead = (buttons) => film(buttons, 90).at(-1).x + VIEW.width / 2 - Math.round(road.x);
  expect([lead('right'), lead('left')]).toEqual([44, -44]);
});

test('the camera does not bob with jumps', () => {
  const film = filmed(roadFrom(PLAIN));
  expect(new Set([...film('', 5), ...film('right jump', 50), ...film('jump', 50)].map(({ y }) => y)).size).toBe(1);
});

test('the camera shows the landing before a drop', () => {
  const cliff = `${rows(10, '.'.repeat(40))} ${'.'.repeat(10)}K${'.'.repeat(29)} ${rows(8, '#'.repeat(20) + '.'.repeat(20))} ${rows(9, '#'.repeat(40))}`;
  const road = roadFrom(cliff);
  const film = filmed(road);
  const landing = road.y + 8 * 16;
  expect(film('', 30).at(-1).y + VIEW.height).toBeLessThan(landing);
  film('right', 66);
  expect(film('', 40).at(-1).y + VIEW.height).toBeGreaterThan(landing + 16);
  expect(road.risen).toBe(0);
});

test('a long fall shows what is below before he gets there', () => {
  const road = roadFrom(
    `${rows(10, '.'.repeat(40))} .K${'.'.repeat(38)} ##${'.'.repeat(38)} ${rows(24, '.'.repeat(40))} ${rows(9, '#'.repeat(40))}`,
  );
  const film = filmed(road);
  film('right', 20);
  const { y } = film('', 40).at(-1);
  expect([road.body.grounded, y + VIEW.height - road.y > 3 * 16]).toEqual([false, true]);
});

test('in steam the view shows more above him than below', () => {
  const shaft = `${rows(60, '.'.repeat(40))} ${'.'.repeat(20)}Ku${'.'.repeat(18)} ${rows(9, '#'.repeat(40))}`;
  const edit = ({ placed: [, steam] }) =>
    Object.assign(steam, { x: steam.x - 16, y: 0, width: 48, height: steam.y + 16 });
  const road = roadFrom(shaft, { letters: { u: 'Updraft' }, edit });
  const { y } = filmed(road)('', 150).at(-1);
  expect(road.risen).toBeGreaterThan(20);
  expect((road.y - y) / VIEW.height).toBeGreaterThan(0.5);
});

test.each(Object.entries(FLOOR_SHARE))(
  'down a stepped hill and on to its spikes, he stays in the lower half of the view (%s)',
  (_, floorShare) => {
    const road = roadFrom(STEPPED_HILL);
    const camera = Object.assign(new RoadCamera(), { floorShare });
    const heights = [];
    while (road.count('rescued') === 0 && heights.length < 600) {
      const feet = pixels(road.hold('right').body);
      const { y } = camera.follow(feet, road.body, groundOf(road.state, road.level), VIEW, 1000 / 60, false);
      heights.push((feet.y - y) / VIEW.height);
    }
    expect(road.count('rescued')).toBe(1);
    expect(Math.min(...heights)).toBeGreaterThan(0.53);
  },
);

test('a balloon keeps its place unless it would cover him: then it goes over his head, or under his feet', () => {
  const balloon = { x: 100, y: 60, width: 180, height: 40 };
  const topWith = (feet: number, highest: number) => topClearOf(balloon, figureAt({ x: 150, y: feet }), highest);
  expect([topWith(140, 32), topWith(120, 32), topWith(100, 32)]).toEqual([60, 46, 104]);
  expect([140, 100].map((y) => alphaOver(balloon, figureAt({ x: 150, y })) < 1)).toEqual([false, true]);
});

test('the polka fades in as a vendor nears, before he is in sight, and stops when he is beaten', () => {
  const vendor = (tiles, mode = 'wait') =>
    polkaShare({ x: 0, y: 0 }, [{ kind: 'Vendor', x: tiles * 16 * 240, y: 0, mode }]);
  expect([vendor(30), vendor(21), vendor(12), vendor(3), vendor(3, 'dizzy')]).toEqual([0, 0.2, 0.8, 1, 0]);
});

test('a thumb is on each touch button at its middle, and between two of the cross it holds both', () => {
  const places = touchPlaces({ left: 120, right: 520, top: 60, bottom: 300 });
  for (const [button, { x, y }] of Object.entries(places)) expect(buttonsAt(places, x, y, true)).toEqual([button]);
  expect(buttonsAt(places, places.right.x, places.up.y, true)).toEqual(['right', 'up']);
  expect(buttonsAt(places, 320, 100, true)).toEqual([]);
});

test.each([0, 1, 2] as const)('touch buttons of size %i cannot be dropped on each other', (touchSize) => {
  const edges = { left: 120, right: 520, top: 60, bottom: 300 };
  const widths = { jump: 44, attack: 38, use: 32, left: 36, right: 36, up: 24, down: 24 };
  const expectApart = (places) => {
    for (const one of ['jump', 'attack', 'use']) {
      for (const other of Object.keys(widths).filter((name) => name !== one)) {
        const far = Math.hypot(places[one].x - places[other].x, places[one].y - places[other].y);
        expect(far, `${one} and ${other}`).toBeGreaterThan(
          ((widths[one] + widths[other]) / 2) * (1 + touchSize / 5) - 1,
        );
      }
    }
  };
  const usual = touchPlaces(edges, { touchSize, touchShifts: {} });
  for (const group of ['cross', 'jump', 'attack', 'use'] as const) {
    for (const [button, point] of Object.entries(usual)) {
      const shift = shiftedTo(edges, { touchSize, touchShifts: {} }, group, point);
      const places = touchPlaces(edges, { touchSize, touchShifts: { [group]: shift } });
      expectApart(places);
      if (group !== 'cross' && group !== button) expect(places[button]).toEqual(point);
    }
  }
  // As an earlier visit may have stored them: the sword and Use on the jump.
  expectApart(touchPlaces(edges, { touchSize, touchShifts: { attack: { x: 48, y: -12 }, use: { x: 38, y: 34 } } }));
});
