import { describe, expect, test } from 'vitest';
import { ROAD } from '../../../src/content/road';
import { roadFrom } from './road-from';

const { topSpeed } = ROAD.feel;
const on = (floor: string, start = 10) =>
  roadFrom(`${'K'.padStart(start + 1, '.').padEnd(floor.length, '.')} ${floor}`);
const all = (letter: string) => on(letter.repeat(40), 20);

describe('ice', () => {
  const running = (letter: string) => all(letter).hold('right', { ticks: 30 });

  test('he takes over three times as long to get going, and runs as fast in the end', () => {
    const [ground, ice] = [all('#'), all('_')].map((road) => road.until('right', () => road.body.vx === topSpeed));
    expect(ice).toBeGreaterThan(3 * ground);
    expect(running('_').body.vx).toBe(topSpeed);
  });

  test('he slides on for nearly three tiles when he lets go, and then stands', () => {
    const road = running('_');
    const from = road.x;
    road.until('', () => road.body.vx === 0);
    expect((road.x - from) / 16).toBeCloseTo(2.8, 1);
    const { x } = road;
    expect(road.wait(60).x).toBe(x);
  });

  test('leaning back stops him within a tile', () => {
    const road = running('_');
    const from = road.x;
    road.until('left', () => road.body.vx <= 0);
    expect(road.x - from).toBeGreaterThan(8);
    expect(road.x - from).toBeLessThan(16);
  });

  test('firm ground grips him again at once', () => {
    const road = on('________######', 0);
    road.until('right', () => road.x > 7.5 * 16);
    road.until('', () => road.body.vx === 0);
    expect(road.x).toBeGreaterThan(8 * 16);
    expect(road.x).toBeLessThan(8.5 * 16);
  });

  test('a jump from it is as high and as long as any', () => {
    const [ground, ice] = ['#', '_'].map((letter) => {
      const road = running(letter);
      const from = road.body.x;
      road.until('right jump', 'landed');
      return [road.highest, road.body.x - from];
    });
    expect(ice).toEqual(ground);
  });
});

describe.each([
  ['right', 'left', '>', 1],
  ['left', 'right', '<', -1],
])('a conveyor to the %s', (along, against, belt, sign) => {
  const tilesIn = (road, buttons: string, ticks: number) => {
    const from = road.x;
    return (sign * (road.hold(buttons, { ticks }).x - from)) / 16;
  };
  /** Written for one to the right, with him in the middle. */
  const laid = (...rows: string[]) =>
    roadFrom(rows.map((row) => (sign > 0 ? row : [...row].reverse().join('')).replaceAll('>', belt)).join(' '));

  test('carries him 4 tiles a second as he stands', () => {
    expect(tilesIn(all(belt), '', 60)).toBeCloseTo(4);
  });

  test('adds to his run along it, and takes from his run against it', () => {
    expect(tilesIn(all(belt).hold(along, { ticks: 10 }), along, 60)).toBeCloseTo(12);
    expect(tilesIn(all(belt).hold(against, { ticks: 10 }), against, 60)).toBeCloseTo(-4);
  });

  test('a jump keeps its speed, unless he leans against it', () => {
    expect(tilesIn(all(belt).wait(5), 'jump', 30)).toBeCloseTo(2);
    expect(all(belt).wait(5).hold(`${against} jump`, { ticks: 10 }).body.drift).toBe(0);
  });

  test('sets him down on the firm ground at its end', () => {
    const road = laid('K......', '>>>####').wait(90);
    expect(tilesIn(road, '', 60)).toBeCloseTo(0);
    expect(Math.abs(road.x - 56)).toBeLessThanOrEqual(8);
  });

  test('tips him off an end that is in the air', () => {
    const road = laid('K......', '>>>....', '.......', '#######');
    road.until('', 'landed');
    expect(road.risen).toBe(-2);
  });

  test('holds him to a wall, from which he can walk away', () => {
    const road = laid('......K.#', '>>>>>>>>#').wait(60);
    expect(tilesIn(road, '', 30)).toBeCloseTo(0);
    expect(tilesIn(road, against, 60)).toBeLessThan(-3.5);
  });

  test('against another, leaves him at rest where they meet', () => {
    const road = roadFrom(sign > 0 ? 'K..... >>><<<' : '.....K >>><<<').wait(90);
    const { x } = road;
    expect(Math.abs(x - 48)).toBeLessThan(6);
    expect([road.wait(1).x, road.wait(1).x]).toEqual([x, x]);
  });

  test('is not where he is put back after a fall', () => {
    const road = laid('.K.........', '####>>>>..#');
    road.until(along, 'rescued');
    expect(tilesIn(road, '', 120)).toBeCloseTo(0);
    expect(road.count('fell')).toBe(1);
  });
});
