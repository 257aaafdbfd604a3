import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { playRunner } from '../../src/bots/road/runner';
import { starsBought } from '../../src/bots/road/check-stars';
import { freshRoad } from '../../src/bots/road/outset';
import { replay, withoutDuels } from '../../src/bots/road/replay';
import { isEnemy } from '../../src/bots/road/treasure';
import { CAMPAIGN } from '../../src/content/campaign';
import { shopOf } from '../../src/rules/campaign/campaign';
import { isMet } from '../../src/tools/balance/target';
import RELEASED_OBJECTS from '../save/samples/map-objects-v1.json';
import { roadOf } from './traveller';

const every = await Promise.all(CAMPAIGN.mornings.map((name) => roadOf(name)));
/** Those that their `number` puts on the campaign's curve. */
const roads = every.filter(({ level }) => level.morning.number > 0);
const all = ({ placed }, kind: string) => placed.filter((other) => other.kind === kind);

test.each([
  [
    'takes longer, duels aside,',
    ({ level, route }) => withoutDuels(replay(freshRoad(level), route, { level, content: CAMPAIGN.road })).trail.length,
  ],
  ['has more enemies', ({ level }) => level.placed.filter(isEnemy).length],
  ['has bigger thefts', ({ level }) => level.morning.theft],
])('each morning %s than the last', (_, measure) => {
  const figures = roads.map(measure);
  expect(figures).toEqual([...new Set(figures)].sort((a, b) => a - b));
});

test('each morning has a keeper of its own, and each region ends with its boss', () => {
  const regions = roads.map(({ level }) => level.morning.region);
  expect(
    new Set(roads.flatMap(({ level }) => all(level, 'Tavern').map(({ properties }) => properties.keeper))).size,
  ).toBe(roads.length);
  expect(roads.map(({ level }) => all(level, 'Boss').map(({ properties }) => properties.species))).toEqual(
    regions.map((id, index) => (regions[index + 1] === id ? [] : [CAMPAIGN.monstrinhomon.regions[id].boss.species])),
  );
});

// A save names these by id. Another object under such an id would be lost to the player, or pay him again.
test.each(Object.entries(RELEASED_OBJECTS))(
  '%s has each secret, foe and prize of the first release, under its id',
  async (name, released) => {
    const { level } = await roadOf(name);
    const kept = level.placed.filter(({ id }) => id in released);
    expect(
      Object.fromEntries(kept.map(({ id, kind, properties }) => [id, kind === 'Chest' ? properties.prize : kind])),
    ).toEqual(released);
  },
);

test('each morning hides its errand behind a secret that no released save can have found', () => {
  const errands = CAMPAIGN.pack.stops.filter(({ foundBy }) => foundBy);
  expect(errands.map(({ after }) => after)).toEqual(Object.keys(RELEASED_OBJECTS).map((morning) => [morning]));
  expect(errands.filter(({ after: [morning], foundBy }) => foundBy! in RELEASED_OBJECTS[morning])).toEqual([]);
});

describe.each(roads.map(({ level }) => [level.name, level]))('%s', (name, level) => {
  const context = { level, content: CAMPAIGN.road };

  test.runIf(level.morning.number > 0)("its prices, allowance and thefts are on the campaign's curve", () => {
    const { number, highPrice, allowance, theft } = level.morning;
    const high = 20 + 5 * (number - 1);
    expect([highPrice, theft]).toEqual([high, high / 5]);
    expect(Math.abs(allowance / (1.25 * high) - 1)).toBeLessThanOrEqual(0.02);
  });

  test('only holding right never earns five stars, and loses from the third region on', () => {
    const { state, road } = playRunner(context);
    const stars = state === 'arrived' ? starsBought(road.knight.purse, shopOf({ level, content: CAMPAIGN })) : 0;
    expect(stars).toBeLessThan(5);
    if (Object.keys(CAMPAIGN.monstrinhomon.regions).indexOf(level.morning.region) >= 2) expect(state).toBe('lost');
  });
});

// The command searches about twice as fast as a test's own process can.
test.runIf(process.env.LONG)(
  "the checker passes every morning, and the economy's targets hold",
  async () => {
    const words = ['--import', 'tsx', 'src/tools/balance/cli.ts', 'economy', '--json'];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, words).catch((failed) => failed);
    expect(stderr).toMatch(/targets are met/);
    expect(JSON.parse(stdout).filter((target) => !isMet(target))).toEqual([]);
  },
  3_600_000,
);
