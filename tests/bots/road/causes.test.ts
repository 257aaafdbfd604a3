import { describe, expect, test } from 'vitest';
import { TICKS_A_SECOND } from '../../../src/rules/road/space';
import { summaryOf } from '../../../src/tools/maps/check-report';
import { check } from './checked';

const saidOf = async (picture: string, legend = {}, morning = {}) => (await check([{ picture, legend }], morning)).said;
const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

// Ice is solid, so an object with its letter is buried in it.
describe('a misplaced object', () => {
  test.each([
    ['Start', '.......P. ######### ##_###### #########'],
    ['Bakery', '.K....... ######### ######_## #########'],
  ])('ends the check before any search if it is a buried %s', async (kind, picture) => {
    const { ok, said, verdict } = await check([{ picture, legend: { _: { class: kind } } }]);
    expect([ok, verdict.survey]).toEqual([false, undefined]);
    expect(said).toEqual(only(new RegExp(`${kind} #2 .*it is inside solid ground`)));
  });

  test.each(['Sign', 'Trainer', 'Witch', 'Coin', 'Chest', 'Key'])('is named once: a buried %s', async (kind) => {
    const said = await saidOf('.K.....P. ######### ####_#### #########', { _: { class: kind } });
    expect(said).toEqual(only(new RegExp(`${kind} #3 .*it is inside solid ground`)));
  });

  test.each([
    ['stands in water', '~#'],
    ['stands in thorns', '^#'],
    ['hangs over water', '~~'],
    ['hangs over a pit', '..'],
  ])('is named if it %s', async (fault, [top, bottom]) => {
    const said = await saidOf(`.K...x...P. #####${top}##### #####${bottom}#####`, { x: { class: 'Sign' } });
    expect(said).toEqual(only(new RegExp(`Sign #2 .*it ${fault}`)));
  });

  test('is named if it sinks through a floor into the room below', async () => {
    const picture = '.K.....P. ######### ####_#### ###...### ###...### #########';
    expect(await saidOf(picture, { _: { class: 'Sign' } })).toEqual(only(/Sign #3 .*on the floor 2 below/));
  });

  test('is not a ghost in a wall', async () => {
    expect(await saidOf('.K.....P. ######### ####_#### #########', { _: { class: 'Ghost' } })).toEqual([]);
  });
});

describe('`hard`', () => {
  const gap = (tiles: number) => `.K..${'.'.repeat(tiles)}...P. ####${'~'.repeat(tiles)}#####`;

  test.each([5, 6])('allows a gap of %i, which is otherwise wider than is fair', async (tiles) => {
    expect(await saidOf(gap(tiles))).toEqual(only(new RegExp(`^at \\(3, 6\\): this gap of ${tiles} .*fair.*\`hard\``)));
    const { said, events } = await check([gap(tiles)], { hard: true });
    expect([said, events.includes('bakeryEntered'), events.includes('fell')]).toEqual([[], true, false]);
  });

  test('allows a ledge that is both high and far', async () => {
    const picture = '..........P. ........#### ........#### .K......#### ####~~~~####';
    expect(await saidOf(picture)).toEqual(only(/this ledge, 3 up and 4 across, is farther than is fair/));
    expect(await saidOf(picture, {}, { hard: true })).toEqual([]);
  });

  test('is not offered for a gap that he cannot cross at all', async () => {
    expect(await saidOf(gap(7))).toEqual(only(/cannot be reached.*may cross 4 tiles(?!.*hard)/));
    expect(await saidOf(gap(7), {}, { hard: true })).toEqual(only(/cannot be reached.*may cross 6 tiles/));
  });
});

test('`stars` lowers what the route must buy, and is offered when coins lack', async () => {
  const road = '.K.....P. #########';
  expect(await saidOf(road, {}, { allowance: 12 })).toEqual(only(/lacking for five stars.*`stars` to 3/));
  expect(await saidOf(road, {}, { allowance: 12, stars: 3 })).toEqual([]);
  expect(await saidOf(road, {}, { allowance: 12, stars: 4 })).toEqual(only(/lacking for four stars/));
});

test('`stars` and `hard` change the hash only where a map sets them', async () => {
  const hashWith = async (morning: object) => (await check(['.K..P. ######'], morning)).checked!.level.hash;
  const hashes = await Promise.all([{}, { stars: 5, hard: false }, { stars: 3 }, { hard: true }].map(hashWith));
  expect([hashes[1], new Set(hashes).size]).toEqual([hashes[0], 3]);
});

describe('a drop', () => {
  const cliff = (tiles: number, side = '.') =>
    `.K.......... ####${side}....... ${`####${side}....... `.repeat(tiles - 2)} ####${side}.....P. ############`;

  test('is a warning once its landing is below the smallest view', async () => {
    expect(await saidOf(cliff(10))).toEqual([]);
    expect(await saidOf(cliff(11))).toEqual(only(/^at \(\d, 6\): the way on drops 11 tiles.*out of sight/));
  });

  test('is none if a ladder goes down too', async () => {
    expect(await saidOf(cliff(20, 'H'))).toEqual([]);
  });
});

describe('whoever is in the way', () => {
  const tunnel = `${'################# '.repeat(3)} ................. .K..B....x.....P. #################`;

  test('is named, and a Trainer with `blocks`', async () => {
    expect(await saidOf(tunnel, { x: { class: 'Trainer' } })).toEqual(only(/Trainer #3 .*`blocks`/));
    expect(await saidOf(tunnel, { x: { class: 'Trainer', blocks: true } })).toEqual([]);
  });

  test('is named if it empties the purse', async () => {
    const x = { class: 'Hazard', look: 'millstone', acrossTiles: 0 };
    const said = await saidOf(tunnel, { x }, { theft: 99 });
    expect(said).toEqual(only(/Hazard #3 .*not proved: it empties his purse/));
  });

  test.each([{ class: 'Boss' }, { class: 'Trainer', blocks: true }])(
    'is fought with the team of its stop: %o',
    async (foe) => {
      const road = '.K.....x.....P. ###############';
      expect(await saidOf(road, { x: { ...foe, level: 45 } })).toEqual(
        only(/#2 .*level 45.*level 5, can(not| hardly) beat/),
      );
      expect(await saidOf(road, { x: { ...foe, level: 30 } }, { number: 12 })).toEqual([]);
    },
  );

  test('is not a strong foe that can be jumped', async () => {
    expect(await saidOf('.K.....x.....P. ###############', { x: { class: 'Trainer', level: 100 } })).toEqual([]);
  });
});

test('a Target with no link fails once, and a Bridge that nothing lowers is a warning', async () => {
  const [picture, b] = ['.K..t.b..P. ###########', { class: 'Bridge' }];
  expect(await saidOf(picture, { t: { class: 'Target' }, b })).toEqual(only(/Target #2 .*Set `bridge`/));
  expect(await saidOf(picture, { b })).toEqual(only(/Bridge #2 .*never lowered/));
  expect(await saidOf(picture, { t: { class: 'Target', bridge: { letter: 'b' } }, b })).toEqual([]);
});

describe('a fountain', () => {
  const road = (apart: number) => `.K..F${'.'.repeat(apart - 1)}x........P. ${'#'.repeat(apart + 15)}`;

  test.each(['Witch', 'Beggar', 'Vendor', 'Baker', 'Goose', 'Ghost', 'TaxCollector', 'Apprentice'])(
    'is a warning within the reach of a %s, and none beyond it',
    async (kind) => {
      const legend = { x: { class: kind } };
      expect(await saidOf(road(2), legend)).toEqual(only(new RegExp(`Fountain #2 .*reach of ${kind} #3`)));
      expect(await saidOf(road(16), legend)).toEqual([]);
    },
  );

  test('is safe from a witch behind a wall', async () => {
    expect(await saidOf('......#....... .K..F.#.W...P. ##############')).toEqual([]);
  });
});

describe('the summary', () => {
  test('has his place in tiles four times a second', async () => {
    const { route, seconds } = summaryOf((await check([`.K${'.'.repeat(30)}P. ${'#'.repeat(34)}`])).map);
    expect(Math.abs(route.length - 4 * seconds)).toBeLessThanOrEqual(1);
    expect([Math.floor(route[0]![0]), route[0]![1], route[4]![0] - route[3]![0]]).toEqual([1, 7, expect.closeTo(2, 1)]);
  });

  test('leaves a duel out', async () => {
    const sky = `${'.'.repeat(40)} `;
    const picture = `.....r${'.'.repeat(34)} ${sky.repeat(9)} .K${'.'.repeat(21)}x${'.'.repeat(13)}P.. ${'#'.repeat(40)}`;
    const legend = { r: { class: 'Room', wide: 25, tall: 12 }, x: { class: 'Boss' } };
    const { map, verdict, events } = await check([{ picture, legend }], { allowance: 99 });
    const { route, seconds } = summaryOf(map);
    const tickOf = (type: string) => verdict.route!.events.find(({ event }) => event.type === type)!.index;
    expect(events).toContain('duelWon');
    const onTheRoad = verdict.route!.inputs.length - (tickOf('duelWon') - tickOf('duelBegan'));
    expect(seconds).toBeCloseTo(onTheRoad / TICKS_A_SECOND, 0);
    expect(Math.abs(route.length - 4 * seconds)).toBeLessThanOrEqual(1);
  });
});
