import { expect, test } from 'vitest';
import { BAKERY, START } from '../../../src/tools/bench/obstacles';
import { switchOf } from '../../../src/tools/bench/puzzles';
import { playBots } from '../../../src/tools/maps/check-bots';
import { check } from './checked';

const cross = (stretch, allowance = 29) => check([START, stretch, BAKERY], { allowance });
const without = (stretch, letter) => ({ ...stretch, picture: stretch.picture.replace(letter, '.') });
const CUT_OFF = expect.stringContaining('the bakery cannot be reached');
const flat = (people: string, legend) => ({
  picture: [people, '#', '#'].map((row) => row.padEnd(people.length, '#')).join(' '),
  legend,
});

const GOOSE = {
  picture: `
    ..........o..
    ........####.
    ........####.
    ........####.
    ........####.
    ........####.
    ....g...####.
    #############
    #############`,
  legend: { g: { class: 'Goose' } },
};
const BROOM = {
  picture: `
    ..............o..
    ............####.
    ............####.
    ............####.
    ....w.......####.
    ............####.
    ............####.
    ............####.
    ............####.
    ............####.
    ............####.
    #################
    #################`,
  legend: { w: { class: 'BroomWitch', drop: 0 } },
};
const LOAF = {
  picture: `
    ..........a.........
    ........s.#.........
    ....................
    ....................
    ....................
    .o..................
    ###b............####
    ###~~~~~~~~~~~~~####`,
  legend: {
    a: { class: 'Baker', range: 12 },
    s: switchOf('strike', 'b', { look: 'bell' }),
    b: { class: 'Bridge', wide: 13 },
  },
};

test.each([
  ['a goose', GOOSE, 'g', 'gooseBounced'],
  ['a broom', BROOM, 'w', 'broomMounted'],
])('a level that needs %s is proved, and fails without her', async (_, stretch, letter, deed) => {
  const { said, verdict, events } = await cross(stretch);
  expect([said, verdict.stars]).toEqual([[], 5]);
  expect(events).toContain(deed);
  expect(events).not.toContain('coinsStolen');
  expect((await cross(without(stretch, letter))).said).toEqual([CUT_OFF]);
});

test('a bell that only a batted loaf reaches is proved with a warning, and fails without the baker', async () => {
  const { said, events } = await cross(LOAF);
  expect(said).toEqual([expect.stringMatching(/Switch.*only a batted loaf reaches it/)]);
  expect(events).toEqual(expect.arrayContaining(['breadBatted', 'bridgeLowered', 'bakeryEntered']));
  expect((await cross(without(LOAF, 'a'))).said).toEqual([CUT_OFF, expect.stringMatching(/Switch.*cannot be reached/)]);
});

test.each(['Magpie', 'TaxCollector', 'Pickpocket', 'Ghost', 'PiggyBank', 'Apprentice', 'BroomWitch'])(
  'the route gets past a %s with every coin',
  async (name) => {
    const { said, events } = await cross(flat('...o........p..........', { p: { class: name } }));
    expect([said, events.includes('coinsStolen')]).toEqual([[], false]);
  },
);

test.each([
  ['PiggyBank', 'thrustBounced'],
  ['TaxCollector', 'beaten'],
  ['Nest', 'nestEmptied'],
])('the route takes the coins of a %s when five stars need them', async (name, deed) => {
  const { said, events } = await cross(flat('........p.......', { p: { class: name } }), 26);
  expect([said, events.includes(deed)]).toEqual([[], true]);
});

const arena = (species: string, wide = 25) => ({
  picture: ['r', ...Array(10).fill('.'), '.'.repeat(wide - 7) + 'b']
    .map((row) => row.padEnd(wide, '.'))
    .concat(Array(2).fill('#'.repeat(wide)))
    .join(' '),
  legend: { r: { class: 'Room', wide, tall: 14 }, b: { class: 'Boss', species } },
});

test.each(['touraco', 'ratazao', 'cucaldeira', 'fornalhao'])(
  'the route wins the duel with %s, then the battle',
  async (species) => {
    const { said, events } = await check([START, arena(species), BAKERY], { allowance: 40, number: 12 });
    const beats = ['duelBegan', 'duelWon', 'battleWanted', 'bakeryEntered'];
    expect([said, events.filter((type) => beats.includes(type))]).toEqual([[], beats]);
  },
);

test('a boss whose room is too small for a duel is named', async () => {
  const { said, events } = await cross(arena('touraco', 18), 40);
  expect([said, events.includes('duelBegan')]).toEqual([
    [expect.stringMatching(/Boss.*fights no duel.*has 18/)],
    false,
  ]);
});

test('the bot with late hands fights a duel on its way', async () => {
  const { map } = await cross(arena('touraco'), 40);
  const sloppy = playBots(map.checked!).filter(({ bot }) => bot === 'sloppy');
  expect(sloppy.map(({ end }) => end)).toEqual(['arrived', 'arrived', 'arrived']);
});
