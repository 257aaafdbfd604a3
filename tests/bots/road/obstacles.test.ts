import { expect, test } from 'vitest';
import { BAKERY, OBSTACLES, START } from '../../../src/tools/bench/obstacles';
import { check } from './checked';

/** The allowance is two coins short, so the route has to gather some on the way. */
const cross = (stretch) => check([START, stretch, BAKERY], { allowance: 28 });

test.each([
  ['haystacks', ['springPressed']],
  ['windmill', []],
  ['ferries', []],
  ['lilyPads', ['gaveWay']],
  ['steam', []],
  ['witchesInFog', ['warned']],
  ['bakers', ['breadThrown']],
  ['market', ['beaten']],
  ['cart', ['chaseEscaped']],
  ['dough', ['chaseEscaped']],
] as const)('the checker gets past %s with five stars and no mishap', async (name, met) => {
  const { said, verdict, events } = await cross(OBSTACLES[name]);
  // The tower of dough has no way down but a leap.
  const warnings = name === 'dough' ? [expect.stringContaining('the landing is out of sight')] : [];
  expect([said, verdict.stars]).toEqual([warnings, 5]);
  expect(events).toEqual(expect.arrayContaining([...met, 'bakeryEntered']));
  expect(events.filter((type) => ['coinsStolen', 'fell', 'battleWanted'].includes(type))).toEqual([]);
});

test.each(['haystacks', 'windmill', 'ferries', 'lilyPads', 'steam'] as const)(
  'the ground of %s alone cannot be crossed',
  async (name) => {
    const { said } = await cross({ picture: OBSTACLES[name].picture });
    expect(said).toEqual([expect.stringContaining('the bakery cannot be reached')]);
  },
);

test('a finale is a chase, a fountain, and a battle that the route cannot avoid', async () => {
  const { said, events } = await cross(OBSTACLES.boss);
  const beats = ['chaseEscaped', 'fountainReached', 'battleWanted', 'bakeryEntered'];
  expect([said, events.filter((type) => beats.includes(type))]).toEqual([[], beats]);
});

test('a wild monstrinho that fills the only passage fails the level', async () => {
  const { said } = await check([
    `#############
     #############
     #############
     .............
     .K....m....P.
     #############`,
  ]);
  expect(said).toEqual([expect.stringMatching(/Wild #2 .*no way past it without a battle/)]);
});
