import { describe, expect, test } from 'vitest';
import { TILE } from '../../../../src/rules/road/level';
import { isChasing } from '../../../../src/rules/road/people/chase';
import { placeKnight } from '../../../../src/rules/road/knight/knight';
import { CELL } from '../../../../src/rules/road/space';
import { isOpen, walkTo, worksFrom } from './works-from';

function throughTheDoor(road) {
  road.until('use', 'doorLeft');
  road.until('', () => !road.state.pause);
  return road;
}

describe('nobody in another Room notices him', () => {
  const PEOPLE = ['Beggar', 'Vendor', 'Witch', 'Baker', 'Goose', 'Magpie', 'TaxCollector', 'Pickpocket'];
  test.each([...PEOPLE, 'Ghost', 'Apprentice', 'Wild', 'Trainer'])('%s', (kind) => {
    const warnings = (tiles) =>
      worksFrom('RK...x....', { R: { tiles } }, { letters: { x: kind }, purse: 40 })
        .wait(100)
        .count('warned');
    expect([warnings([10, 6]) > 0, warnings([2, 6])]).toEqual([true, 0]);
  });

  test('BroomWitch', () => {
    const picture = '...x...... .......... .......... RK........ ##########';
    const warnings = (tiles) =>
      worksFrom(picture, { R: { tiles } }, { letters: { x: 'BroomWitch' } })
        .wait(100)
        .count('warned');
    expect([warnings([10, 6]), warnings([2, 6])]).toEqual([1, 0]);
  });

  test('nor does a companion shoot at a target there', () => {
    const shots = (tiles) =>
      worksFrom('RK...x....', { R: { tiles } }, { letters: { x: 'Target' }, talent: 'aim' })
        .wait(5)
        .count('arrowShot');
    expect([shots([10, 6]), shots([2, 6])]).toEqual([1, 0]);
  });
});

describe('a door to the Room below', () => {
  const house = (upstairs, kind) =>
    worksFrom(
      `${upstairs} ############ ............ R..E........ ############`,
      { D: { to: 'E' }, R: { tiles: [12, 2] } },
      { letters: { x: kind } },
    );

  test.each([
    ['Ghost', 'drift'],
    ['Magpie', 'chatter'],
  ])('shakes off a %s', (kind, mode) => {
    const road = walkTo(house('...DK...x...', kind), 3);
    road.until('', () => road.actor(kind).mode === mode);
    throughTheDoor(road).wait(400);
    expect(road.count('coinsStolen')).toBe(0);
  });
});

test('a fountain in the Room below is no checkpoint', () => {
  const road = worksFrom('K......... ########## .......... R...F..... ##########', { R: { tiles: [10, 2] } });
  expect(walkTo(road, 8).count('fountainReached')).toBe(0);
});

test('a Trainer under a ceiling does not bar the road over it', () => {
  const picture = 'K............. ############## .............. .......N...... ##############';
  const road = worksFrom(picture, { N: { blocks: true } }).hold('right', { ticks: 120 });
  expect([road.x > 12 * TILE, road.count('battleWanted')]).toEqual([true, 0]);
});

test('a Boss in the open does not bar a cellar', () => {
  const picture = '.......x...... ############## .............. RK............ ##############';
  const road = worksFrom(picture, { R: { tiles: [14, 2] } }, { letters: { x: 'Boss' } }).hold('right', { ticks: 120 });
  expect([road.x > 12 * TILE, road.count('battleWanted')]).toEqual([true, 0]);
});

test('a chase does not follow him through a door', () => {
  const picture =
    '.............E...... #################### .................... cK...........D...... ####################';
  const road = worksFrom(picture, { c: { tiles: [20, 2] }, D: { to: 'E' } }, { letters: { c: 'Chase' } });
  expect(isChasing(walkTo(road, 13).actor('Chase'))).toBe(true);
  expect(throughTheDoor(road).wait(300).count('chaseCaught')).toBe(0);
});

describe('what waits behind a door gives him a moment', () => {
  const beyond = (kind, own) =>
    throughTheDoor(
      walkTo(worksFrom(`K.D#${'.'.repeat(60)}Ex..`, { D: { to: 'E' }, x: own }, { letters: { x: kind } }), 2),
    );
  const atTheDoor = (road, kind) => {
    road.actor(kind).x = road.body.x;
    return road;
  };

  test('a beggar robs him no sooner than after a theft', () => {
    expect(atTheDoor(beyond('Beggar', {}), 'Beggar').wait(60).count('coinsStolen')).toBe(0);
  });
  test('a hazard does not strike', () => {
    expect(beyond('Hazard', { acrossTiles: -1, periodTicks: 120 }).wait(60).count('hazardHit')).toBe(0);
  });
  test('a wild opens no battle', () => {
    expect(atTheDoor(beyond('Wild', {}), 'Wild').wait(60).count('battleWanted')).toBe(0);
  });
  test('and with nobody there he needs none', () => {
    expect(beyond('Coin', {}).state.knight.safeTicks).toBe(0);
  });
});

describe('a gate far from him', () => {
  const far = '.'.repeat(50);
  test.each([
    [true, 1],
    [false, 0],
  ])('is as its clock has left it, for a door behind it (open: %s)', (open, doors) => {
    const works = { s: { by: 'stand', target: 'G', holdTicks: 60 }, G: { open, tiles: [2, 3] }, D: { to: 'E' } };
    const road = worksFrom(`K.s...D${far}GE..`, works);
    expect(walkTo(road, 6).wait(90).hold('use').count('doorEntered')).toBe(doors);
  });

  test('does not shut on someone who is asleep in it', () => {
    const works = { s: { by: 'stand', target: 'G' }, G: { open: true, tiles: [2, 3] } };
    expect(isOpen(walkTo(worksFrom(`K.s...${far}GB..`, works), 4))).toBe(true);
  });
});

test('a ghost does not hold a gate open', () => {
  const works = { s: { by: 'stand', target: 'G' }, G: { open: true, tiles: [2, 3] } };
  expect(isOpen(walkTo(worksFrom('K.s............Gx..', works, { letters: { x: 'Ghost' } }), 4))).toBe(false);
});

test('a hazard knocks an empty purse back once, so that he can gather what was scattered', () => {
  const road = worksFrom('K.h....', { h: { acrossTiles: 0 } }, { purse: 0 });
  const [x, y] = [6 * CELL, road.body.y];
  road.state.loose.push({
    kind: 'scattered',
    serial: 0,
    x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    coins: 1,
    ageTicks: 0,
    lifeTicks: 180,
  });
  placeKnight(road.state.knight, { x: 2.5 * CELL, y });
  expect(road.hold('right', { ticks: 120 }).count('hazardHit')).toBe(1);
  expect(road.purse).toBe(1);
});
