import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { starsBought } from '../../../src/bots/road/check-stars';
import { freshRoad } from '../../../src/bots/road/outset';
import { replay } from '../../../src/bots/road/replay';
import { CAMPAIGN } from '../../../src/content/campaign';
import { shopOf } from '../../../src/rules/campaign/campaign';
import { isErrand } from '../../../src/rules/campaign/pack';
import { fromRuns, howToRenew, readRoute, ROUTES_FOLDER, toRuns } from '../../../src/tools/maps/stored-route';
import { levelNamed } from '../../support/games';

const stored = readdirSync(ROUTES_FOLDER)
  .map((file) => basename(file, '.json'))
  .filter((name) => !isErrand(CAMPAIGN.pack, name));

test.each([...new Set([...CAMPAIGN.mornings, ...stored])])(
  'the stored route of %s buys five stars, with no talent, fall or optional battle',
  async (name) => {
    const level = await levelNamed(name);
    const { road, events } = replay(freshRoad(level), await readRoute(level), { level, content: CAMPAIGN.road });
    const mishaps = events.filter(
      ({ event }) => event.type === 'fell' || (event.type === 'battleWanted' && event.challenge.kind !== 'boss'),
    );
    const arrived = events.some(({ event }) => event.type === 'bakeryEntered');
    const stars = starsBought(road.knight.purse, shopOf({ level, content: CAMPAIGN }));
    expect({ arrived, stars, mishaps }, howToRenew(level)).toEqual({ arrived: true, stars: 5, mishaps: [] });
  },
);

test('a route is stored as runs of the same buttons', () => {
  const runs = ['12 right', '1 left up jumpHeld jump attack use', '3'];
  expect([fromRuns(runs).length, toRuns(fromRuns(runs))]).toEqual([16, runs]);
});

test('the route of a level that has changed is refused, with the command that renews it', async () => {
  const level = { ...(await levelNamed('morning-01')), hash: 'another' };
  await expect(readRoute(level)).rejects.toThrow('check maps/morning-01.tmj --save-route');
});
