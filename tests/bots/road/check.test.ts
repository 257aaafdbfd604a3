import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../src/tools/maps/check-report';
import { check } from './checked';

const gap = (tiles: number) => `.K..${'.'.repeat(tiles)}...P. ####${'~'.repeat(tiles)}#####`;

test('a gap that he cannot jump fails, at the farthest tile, and passes once mended', async () => {
  const [wide, mended] = [await check([gap(7)]), await check([gap(4)])];
  expect(wide.said).toEqual([expect.stringMatching(/^at \(3, 6\): the bakery cannot be reached.*secondJump/)]);
  expect(summaryOf(wide.map)).toMatchObject({ ok: false, seconds: 0, stars: 0, route: [] });
  expect(summaryOf(mended.map)).toMatchObject({ ok: true, problems: [], stars: 5 });
});

test('a wall one tile too high fails, and passes once mended', async () => {
  const wall = (tiles: number) => `${'....#.... '.repeat(tiles - 1)} .K..#..P. #########`;
  expect([(await check([wall(4)])).ok, (await check([wall(3)])).ok]).toEqual([false, true]);
});

test('too few coins fail, with the number lacking, and pass once mended', async () => {
  const poor = await check(['.K..o.o....P. #############'], { allowance: 27 });
  expect([poor.ok, poor.verdict.stars]).toEqual([false, 4]);
  expect(poor.said).toEqual([expect.stringContaining('coins lacking for five stars: 1. They cost 30')]);
  const mended = await check(['.K..o.o.o..P. #############'], { allowance: 27 });
  expect([mended.said, mended.verdict.stars]).toEqual([[], 5]);
});

test('the route turns back for coins that it needs, and only then', async () => {
  const level = 'C.........K....P. #################';
  expect((await check([level], { allowance: 27 })).events).toContain('chestOpened');
  expect((await check([level])).events).not.toContain('chestOpened');
});

test('five stars that need a secret are a warning', async () => {
  const stretch = {
    picture: 's........... .o...K....P. ############',
    legend: { s: { class: 'Secret', wide: 3, tall: 2 } },
  };
  const { ok, said } = await check([stretch], { allowance: 29 });
  expect([ok, said]).toEqual([true, [expect.stringContaining('only with 1 coins from secrets')]]);
});

test('a coin and a secret that cannot be reached are named, and do not count', async () => {
  const picture = `
    ....o.......
    ${'............ '.repeat(9)}
    .K........P.
    ############
    #####s.#####
    #####..#####
    ############`;
  const { ok, said } = await check([{ picture, legend: { s: { class: 'Secret', wide: 2, tall: 2 } } }], {
    allowance: 29,
  });
  expect(ok).toBe(false);
  expect(said).toEqual([
    expect.stringMatching(/people › Coin #1 at \(4, 6\): it cannot be reached with any talent.* 10 below/),
    expect.stringMatching(/people › Secret #4 at \(\d, \d+\): it cannot be reached with any talent/),
    expect.stringContaining('coins lacking'),
  ]);
});

test('treasure behind a talent names the talent', async () => {
  const picture = `
    .........C......................
    ........###.....................
    ................................
    ###.............................
    ..X.............................
    C.X..K.......l................P.
    ################################`;
  const { said, verdict } = await check([{ picture, legend: { l: { class: 'Chest', locked: true } } }]);
  expect([said, verdict.treasure.map(({ needs }) => needs)]).toEqual([[], [['secondJump'], ['smash'], ['lockpick']]]);
});

describe('a fountain', () => {
  test('on a hazard fails', async () => {
    const { ok, said } = await check([{ picture: '.K...F....P. ####^^^##### ############' }]);
    expect([ok, said]).toEqual([false, [expect.stringMatching(/Fountain #2 at \(5, 6\): it stands in thorns/)]]);
  });

  test('over a pit fails', async () => {
    expect((await check(['.K...F....P. ####...#####'])).said).toEqual([expect.stringContaining('hangs over a pit')]);
  });

  test('from which the bakery cannot be reached fails, whichever comes after it', async () => {
    const { said } = await check([
      `.K..F.....F..P.
       ###############
       #####...#######
       #####.F.#######
       ###############`,
    ]);
    expect(said).toEqual([expect.stringMatching(/Fountain #5 .*the bakery cannot be reached from it/)]);
  });
});

describe('a place that the knight can enter and never leave', () => {
  const pit = (lid: string, side = '.') =>
    `.K..........P. #####${lid}###### ${`#####..${side}###### `.repeat(8)} ##############`;

  test('fails, and passes with a ladder', async () => {
    expect((await check([pit('...')])).said).toEqual([
      expect.stringMatching(/^at \(7, 15\): the knight can get here and never on to the bakery \(a place 3 wide/),
    ]);
    expect((await check([pit('..H', 'H')])).said).toEqual([]);
  });

  test('is found under a crumbling piece', async () => {
    const { said } = await check([{ picture: pit('c..'), legend: { c: { class: 'Crumble', wide: 3 } } }]);
    expect(said).toEqual([expect.stringContaining('never on to the bakery')]);
  });

  test('is found behind a talent, which is named', async () => {
    const picture = `${'#...#.......... '.repeat(4)} ##.##...K....P. ${'##.############ '.repeat(6)} ###############`;
    const { said } = await check([picture]);
    expect(said).toEqual([expect.stringMatching(/with the secondJump talent, the knight can get here and never/)]);
  });
});

test('a search that runs out of time says "not proved"', async () => {
  const { ok, said } = await check([gap(4)], {}, { limitSeconds: 0 });
  expect([ok, said]).toEqual([false, [expect.stringContaining('not proved: time ran out while finding where')]]);
});
