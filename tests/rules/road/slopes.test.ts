import { describe, expect, test } from 'vitest';
import { ROAD } from '../../../src/content/road';
import { isBlocked } from '../../../src/rules/road/knight/collide';
import { SUB } from '../../../src/rules/road/space';
import { roadFrom, type Walk } from './road-from';

const { topSpeed } = ROAD.feel;
const drawn = String.raw;
const MIRROR = { '/': '\\', '\\': '/', 1: '4', 2: '3', 3: '2', 4: '1' };
const mirrored = (picture: string) =>
  picture.replace(/\S+/g, (row) =>
    [...row]
      .map((letter) => MIRROR[letter] ?? letter)
      .reverse()
      .join(''),
  );
const isInGround = ({ level, body }: Walk) => isBlocked({ level, changed: {}, worked: {}, tick: 0 }, body.x, body.y);

/** His body after each tick. */
function trail(road: Walk, buttons: string, ticks: number) {
  return Array.from({ length: ticks }, () => ({ ...road.hold(buttons).body, inGround: isInGround(road) }));
}

const JOINS = {
  'a hill of 45°': drawn`
    ....../##\.........
    .K.../####\........
    ###################`,
  'a gentle hill': drawn`
    ......12#34........
    .K..12#####34......
    ###################`,
  'a sharp peak and a sharp valley': drawn`
    .K.../\/\..........
    ###########\/######
    ###################`,
  'gentle and steep by turns': drawn`
    ......./34.........
    .....12###\........
    .K../######34......
    ###################`,
  'a low bump and a shallow dip': drawn`
    .K...14............
    #########32########
    ###################`,
  'slopes that end on planks, ice and ivy': drawn`
    .K.../==\./_\./%\..
    ###################`,
};

describe.each([
  ['right', 1, (picture: string) => picture],
  ['left', -1, mirrored],
])('running %s', (way, sign, facing) => {
  test.each(Object.entries(JOINS))('he keeps to the ground and nothing snags him, over %s', (_, picture) => {
    const road = roadFrom(facing(picture));
    road.until(way, () => road.body.vx === sign * topSpeed);
    let { x } = road.body;
    for (const body of trail(road, way, 118)) {
      expect(body).toMatchObject({ x: (x += sign * topSpeed), grounded: true, inGround: false });
    }
    expect([road.risen, road.count('landed')]).toEqual([0, 0]);
  });

  test('he keeps to a slope going down, even with a speed potion', () => {
    const road = roadFrom(
      facing(drawn`
        K...........
        ###\........
        ####\.......
        #####\......
        ############`),
    );
    road.state.knight.potionTicks.speedPotion = 600;
    expect(trail(road, way, 60).filter(({ grounded }) => !grounded)).toEqual([]);
    expect(road.risen).toBe(-3);
  });

  test('a wall at the top of a slope stops him against it, and he can walk back down', () => {
    const road = roadFrom(
      facing(drawn`
        ....#....
        ....#....
        .K./#....
        #########`),
    ).hold(way, { ticks: 60 });
    expect([Math.abs(road.x - 72), road.risen, road.body.grounded]).toEqual([13, 1, true]);
    expect(road.hold(sign > 0 ? 'left' : 'right', { ticks: 30 }).risen).toBe(0);
  });

  test('a wall at the foot of a slope stops him against it, and he can jump out', () => {
    const road = roadFrom(
      facing(drawn`
        .K..#....
        ###\#####
        #########`),
    ).hold(way, { ticks: 60 });
    expect([Math.abs(road.x - 72), road.body.grounded, isInGround(road)]).toEqual([13, true, false]);
    expect(road.hold(`${way} jump`, { ticks: 60 }).risen).toBe(0);
  });

  test('the back of a slope is a wall', () => {
    const road = roadFrom(facing('.K..\\....')).hold(way, { ticks: 60 });
    expect([Math.abs(road.x - 72), road.risen]).toEqual([13, 0]);
  });

  test('a slope that runs up under a ceiling stops him where his head meets it, and lets him go back', () => {
    const road = roadFrom(
      facing(drawn`
        #########
        .........
        .K.12####
        #########`),
    );
    expect(trail(road, way, 60).filter(({ inGround, grounded }) => inGround || !grounded)).toEqual([]);
    expect(road.risen * 16).toBeCloseTo(32 - 21, 0);
    expect(road.hold(sign > 0 ? 'left' : 'right', { ticks: 30 }).risen).toBe(0);
  });

  test('he runs up and down a sloping tunnel three tiles high', () => {
    const road = roadFrom(
      facing(drawn`
        ##############
        ####....######
        ###......#####
        ..............
        ...../\.......
        .K../##\......
        ##############`),
    );
    expect(trail(road, way, 80).filter(({ vx, inGround }) => vx === 0 || inGround)).toEqual([]);
    expect([road.highest, road.risen]).toEqual([32, 0]);
  });

  test('a jump into a rising slope loses no speed', () => {
    const road = roadFrom(
      facing(drawn`
        ......./####
        ....../#####
        ...../######
        K.../#######
        ############`),
    ).hold(way, { ticks: 20 });
    road.hold(`${way} jump`);
    for (const body of trail(road, way, 50)) expect(body).toMatchObject({ vx: sign * topSpeed, inGround: false });
    expect(road.risen).toBe(4);
  });

  test('Down on a plank that meets a slope does not drop him into the slope', () => {
    const road = roadFrom(
      facing(drawn`
        .K./==...
        #########`),
    );
    road.until(way, () => Math.abs(road.x - 72) <= 8);
    road.body.vx = 0;
    road.hold('down jump');
    expect(trail(road, 'down', 60).filter(({ inGround }) => inGround)).toEqual([]);
  });
});

test('he stands still on a slope', () => {
  const road = roadFrom('K./#').hold('right', { ticks: 14 }).wait(10);
  const { x, y } = road;
  expect(road.risen).toBeGreaterThan(0.2);
  expect(road.risen).toBeLessThan(1);
  expect(road.wait(120)).toMatchObject({ x, y });
});

test('he jumps as high from a slope as from flat ground, and lands where he was', () => {
  const [flat, sloped] = ['K...', 'K./#'].map((picture) => roadFrom(picture).hold('right', { ticks: 14 }).wait(10));
  const [before, y] = [sloped.risen * 16, sloped.y];
  for (const road of [flat, sloped]) road.until('jump', 'landed');
  expect(sloped.highest - before).toBeCloseTo(flat.highest);
  expect(sloped.y).toBe(y);
});

test('the longest fall ends on the face of a slope, wherever he meets it', () => {
  for (let pixel = 0; pixel < 16; pixel++) {
    const road = roadFrom('K./#');
    Object.assign(road.body, { x: (27 + pixel) * SUB, y: -200 * SUB + pixel * 97, grounded: false });
    road.until('', 'landed');
    expect(road.risen * 16).toBe(pixel);
  }
});

test('a slope is a ceiling from below', () => {
  const road = roadFrom(drawn`
    ./.
    ...
    .K.
    ###`);
  road.until('jump', 'landed');
  expect([road.highest, road.count('bumpedHead')]).toEqual([32 - 21, 1]);
});

test('he follows the top of any polygon, on the highest of it that is under his feet', () => {
  const depths = [16, 15, 14, 13, 12, 11, 10, 10, 10, 10, 10, 11, 12, 13, 14, 15, 16];
  const road = roadFrom('K./..', { edit: (level) => (level.slopes = [depths.map((depth) => depth * SUB)]) });
  const floor = road.y;
  for (const { x, y, grounded } of trail(road, 'right', 28)) {
    const fromTop = Math.max(0, Math.abs(x / SUB - 40) - 5 - 2);
    expect(floor - y / SUB).toBeCloseTo(Math.max(0, 6 - fromTop));
    expect(grounded).toBe(true);
  }
  expect([road.highest, road.risen]).toEqual([6, 0]);
});

test('a Start placed in a slope, or in the air over one, stands him on its face', () => {
  for (const down of [0, 16]) {
    const picture = drawn`
      .K.
      ./#
      ###`;
    const road = roadFrom(picture, { edit: ({ placed }) => (placed[0].y += down) });
    expect([road.y, isInGround(road), road.wait(30).y]).toEqual([7 * 16 + 3, false, 7 * 16 + 3]);
  }
});

test('a Start at the very foot of a slope stands him on it, not in it', () => {
  const road = roadFrom('K/#', { edit: ({ placed }) => (placed[0].x += 6) });
  expect([road.x, road.y, isInGround(road)]).toEqual([14, 7 * 16 - 3, false]);
});
