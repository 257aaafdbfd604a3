import { describe, expect, test } from 'vitest';
import { checkLinks } from '../../../src/bots/road/check-links';
import { TILE } from '../../../src/rules/road/level';
import { BAKERY, FOUNTAIN, START } from '../../../src/tools/bench/obstacles';
import { PUZZLES, switchOf } from '../../../src/tools/bench/puzzles';
import { playBots } from '../../../src/tools/maps/check-bots';
import { levelFrom } from '../../rules/road/road-from';
import { check } from './checked';

/** The allowance is a coin short, so the route has to gather some on the way. */
const cross = (stretch, allowance = 29) => check([START, FOUNTAIN, stretch, FOUNTAIN, BAKERY], { allowance });
const redrawn = (stretch, from, to) => ({ ...stretch, picture: stretch.picture.replaceAll(from, to) });
const changed = (stretch, letter, values) => ({
  ...stretch,
  legend: { ...stretch.legend, [letter]: { ...stretch.legend[letter], ...values } },
});
const CUT_OFF = expect.stringContaining('the bakery cannot be reached: this is the farthest tile');

describe('a level that needs', () => {
  test.each([
    ['lever', ['switchWorked', 'gateMoved']],
    ['plate', ['switchWorked', 'gateMoved']],
    ['scales', ['switchWorked', 'gateMoved']],
    ['lock', ['keyTaken', 'switchWorked', 'gateMoved']],
    ['bell', ['switchWorked', 'bridgeLowered']],
    ['doors', ['doorEntered', 'doorLeft']],
    ['lift', ['switchWorked']],
    ['bellows', ['switchWorked']],
    ['rail', []],
    ['thorns', ['thrustBounced']],
    ['ham', ['thrustBounced']],
    ['ivy', ['kicked']],
    ['hill', ['slid']],
    ['belt', []],
  ] as const)('%s is proved with five stars and no mishap', async (name, met) => {
    const { said, verdict, events } = await cross(PUZZLES[name]);
    expect([said, verdict.stars]).toEqual([[], 5]);
    expect(events).toEqual(expect.arrayContaining([...met, 'bakeryEntered']));
    expect(events.filter((type) => ['coinsStolen', 'fell'].includes(type))).toEqual([]);
  });

  test('a toll is proved with five stars after paying it', async () => {
    const { said, verdict } = await cross(PUZZLES.toll, 31);
    expect([said, verdict.route!.road.knight.purse]).toEqual([[], 30]);
  });

  test('more coins on the scales than he starts with has them gathered first', async () => {
    const { said, verdict } = await cross(changed(PUZZLES.scales, 's', { coins: 30 }));
    expect([said, verdict.stars]).toEqual([[expect.stringMatching(/Switch.*needs a purse of 30 here.*with 15/)], 5]);
  });
});

describe('the impossible twin', () => {
  const outOfReach = (stretch) => ({
    ...stretch,
    picture: stretch.picture.replace(/[s=]/g, '.').replace('...............#....', '.........s.....#....'),
  });

  test.each([
    [
      'a bell hung too high',
      changed(outOfReach(PUZZLES.lever), 's', { look: 'bell' }),
      /Switch.*cannot be reached, and the way to Bakery #\d+ needs its Gate/,
    ],
    [
      'a lever behind its own gate',
      redrawn(PUZZLES.lever, '..s........o.', '..........so.'),
      /Switch.*lies beyond what it is needed for/,
    ],
    [
      'a plate whose clock is too quick',
      changed(PUZZLES.plate, 's', { holdTicks: 20 }),
      /Switch.*works for 20 ticks, but the run from it takes \d\d/,
    ],
    [
      'a toll of the whole purse',
      changed(PUZZLES.toll, 's', { coins: 30 }),
      /Switch.*needs a purse of 31 coins, but no more than 30/,
    ],
    [
      'scales that want too much',
      changed(PUZZLES.scales, 's', { coins: 31 }),
      /Switch.*needs a purse of 31 coins, but no more than 30/,
    ],
    [
      'a key with no ledge under it',
      redrawn(redrawn(redrawn(PUZZLES.lock, '=', '.'), 'k', '.'), /^\s+\.{4}/g, '...k'),
      /Key.*cannot be reached, and the way to Bakery #\d+ needs a Key for Switch/,
    ],
    ['a lock with no key', redrawn(PUZZLES.lock, 'k', '.'), /Switch.*never have a Key to spare/],
    ['a bridge that rises too soon', changed(PUZZLES.bell, 's', { holdTicks: 50 }), /Switch.*works for 50 ticks/],
    [
      'a lift whose lever is at the top',
      redrawn(redrawn(PUZZLES.lift, 's', '.'), '.o.', '.os'),
      /Switch.*lies beyond.*its Platform/,
    ],
    [
      'bellows whose plate is at the top',
      redrawn(redrawn(PUZZLES.bellows, 's', '.'), '.o.', '.os'),
      /Switch.*lies beyond.*its Updraft/,
    ],
  ])('with %s fails, and names the cause', async (_, stretch, cause) => {
    expect((await cross(stretch)).said).toEqual([CUT_OFF, expect.stringMatching(cause)]);
  });

  test.each([
    [
      'a rail that stops short',
      changed(PUZZLES.rail, 'r', {
        corners: [
          [1, 0],
          [5, 0],
        ],
      }),
    ],
    ['water for thorns', redrawn(PUZZLES.thorns, '^', '~')],
    ['no ham', redrawn(PUZZLES.ham, 'h', '.')],
    ['bare rock for ivy', redrawn(PUZZLES.ivy, '%', '#')],
    ['ivy on one side only', redrawn(PUZZLES.ivy, '...%...', '...#...')],
    ['steps for a slope', redrawn(PUZZLES.hill, '\\', '.')],
    ['a door that leads only back', changed(PUZZLES.doors, 'a', { to: 0 })],
  ])('with %s fails', async (_, stretch) => {
    expect((await cross(stretch)).said).toEqual([CUT_OFF]);
  });

  test('with a belt that runs the other way fails', async () => {
    const { said } = await cross(redrawn(PUZZLES.belt, '>', '<'));
    expect(said).toEqual([expect.stringContaining('wider than is fair')]);
  });

  test('with a plate that he must cross and that shuts the gate names the plate', async () => {
    const { said } = await cross({
      picture: `
        ..##############..
        ..##############..
        ..##############..
        ..##############..
        ..##############..
        ..##############..
        .............g....
        .....sss..........
        ##################
        ##################`,
      legend: { s: switchOf('stand', 'g'), g: { class: 'Gate', tall: 2, open: true } },
    });
    expect(said).toContainEqual(
      expect.stringMatching(/Switch.*cannot get by without working it.*Gate #\d+ left alone/),
    );
  });
});

describe('what links to nothing is named:', () => {
  test('a Switch, and the Gate that waits for it', async () => {
    expect((await cross(changed(PUZZLES.lever, 's', { target: 0 }))).said).toEqual([
      expect.stringMatching(/Gate.*no Switch has it as its `target`/),
      expect.stringMatching(/Switch.*links to nothing/),
      CUT_OFF,
    ]);
  });

  test('a Bridge that lies in the water', () => {
    const level = levelFrom('K.b~~.P', { letters: { b: 'Bridge' }, edit: ({ placed }) => (placed[1].x += TILE) });
    expect(checkLinks(level)).toEqual([
      { severity: 'warning', place: 1, message: expect.stringContaining('no plank') },
    ]);
  });

  test('a Door, unless another leads to it', async () => {
    const oneWay = changed(PUZZLES.doors, 'b', { to: 0 });
    expect((await cross(oneWay)).said).toEqual([]);
    const nowhere = expect.stringMatching(/Door.*links to nothing/);
    expect((await cross(changed(oneWay, 'a', { to: 0 }))).said).toEqual([nowhere, nowhere, CUT_OFF]);
  });
});

test('the bot with late hands gets through a lock, a door and a race against a clock', async () => {
  const { map } = await check([START, PUZZLES.lock, PUZZLES.doors, PUZZLES.bell, BAKERY]);
  const sloppy = playBots(map.checked!).filter(({ bot }) => bot === 'sloppy');
  expect(sloppy.map(({ end }) => end)).toEqual(['arrived', 'arrived', 'arrived']);
});
