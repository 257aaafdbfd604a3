import { expect, test } from 'vitest';
import { BAKERY, START } from '../../../src/tools/bench/obstacles';
import { closet, doorTo, PUZZLES, switchOf } from '../../../src/tools/bench/puzzles';
import { check } from './checked';

const cross = (stretches, allowance = 30) => check([START, ...stretches, BAKERY], { allowance });
const trap = (order: string) => expect.stringMatching(new RegExp(`${order}, the knight can get here and never on`));

test('a key spent on the wrong lock is an order that traps him, until there are two keys', async () => {
  const wrong = closet(switchOf('key', 'g'));
  const { said } = await cross([wrong, PUZZLES.lock]);
  expect(said).toEqual([trap('if he takes Key #\\d+, then works Switch #\\d+')]);
  const spare = { picture: '..k.. ##### #####' };
  expect((await cross([spare, wrong, PUZZLES.lock])).said).toEqual([]);
});

test('a drop that he can take without the key is a trap, until a ladder leads back', async () => {
  const cliff = (ladder: string) => ({
    picture: `
      ....k......
      ...........
      ...........
      ...........
      ..H######${ladder}.
      ..H######${ladder}.
      ..H######${ladder}.
      ..H######${ladder}.
      ..H######${ladder}.
      ..H######${ladder}.
      ..H######${ladder}.
      ###########
      ###########`,
  });
  const lock = { ...PUZZLES.lock, picture: PUZZLES.lock.picture.replace(/[k=]/g, '.') };
  expect((await cross([cliff('.'), lock])).said).toEqual([trap('if he leaves out Key #\\d+')]);
  expect((await cross([cliff('H'), lock])).said).toEqual([]);
});

test('a gate with a clock shuts him in, unless there is a plate inside', async () => {
  const outside = switchOf('stand', 'g', { holdTicks: 120 });
  const { said } = await cross([closet(outside)]);
  expect(said).toEqual([trap('if he works Switch #(\\d+), then lets Switch #\\1 run out')]);
  expect((await cross([closet(outside, '.ot')])).said).toEqual([]);
});

test('a door into a room with no way out is a trap', async () => {
  const cellar = (back) => ({
    picture: '.....H#####H .....H#...#H ..a..H#.b.#H ############ ############',
    legend: { a: doorTo('b'), b: back },
  });
  expect((await cross([cellar({ class: 'Door' })])).said).toEqual([expect.stringContaining('a place 3 wide')]);
  expect((await cross([cellar(doorTo('a'))])).said).toEqual([]);
});

test('the route opens a closet only when five stars need what is in it', async () => {
  const stretch = closet(switchOf('strike', 'g'), 'ooo');
  expect((await cross([stretch])).events).not.toContain('switchWorked');
  const { said, events, verdict } = await cross([stretch], 27);
  expect([said, verdict.stars, events.includes('switchWorked')]).toEqual([[], 5, true]);
});

test('the route dares where it could pay', async () => {
  const { toll } = PUZZLES;
  const ladder = toll.picture.replace(/\.#/g, 'H#').replace('.g', 'Hg');
  const { said, events } = await cross([{ ...toll, picture: ladder }]);
  expect([said, events.includes('switchWorked')]).toEqual([[], false]);
});

test('a switch that he cannot get to is a warning when the way does not need it', async () => {
  const { said } = await cross([
    {
      picture:
        '..s.... ....... ....... ....... ....... ....... ....... ....... ....... ....... ....... ....b.. ####### #######',
      legend: { s: switchOf('strike', 'b', { look: 'bell' }), b: { class: 'Bridge' } },
    },
  ]);
  expect(said).toEqual([expect.stringMatching(/Switch.*cannot be reached with any talent/)]);
});

test('a trainer who bars the way is fought', async () => {
  const { said, events } = await cross([
    { picture: '...t... ####### #######', legend: { t: { class: 'Trainer', blocks: true } } },
  ]);
  expect([said, events.includes('battleWanted')]).toEqual([[], true]);
});
