import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { timesBeaten } from '../../src/rules/campaign/pack';
import { playBots } from '../../src/tools/maps/check-bots';
import { checkMap } from '../../src/tools/maps/check-map';
import { PROJECT_ROOT, readFromDisk } from '../../src/tools/maps/disk';
import { howToRenew, readRoute } from '../../src/tools/maps/stored-route';
import { gameOnTheRoad } from '../support/games';

const errands = CAMPAIGN.pack.stops.filter(({ errand }) => errand);

test('each errand stands beside a morning of its own, in its region', () => {
  const mornings = errands.map(({ after: [id] }) => CAMPAIGN.pack.stops.find((stop) => stop.id === id)!);
  expect(new Set(mornings).size).toBe(errands.length);
  expect(errands.map(({ region }) => region)).toEqual(mornings.map(({ region }) => region));
});

test('the view goes to see a switch only until the errand has been run once', async () => {
  const game = await gameOnTheRoad({ morning: 'errand-04' });
  const route = await readRoute(game.context.level);
  const glances = () =>
    route.filter((input) => game.dispatch({ type: 'tick', input }).ok && game.campaign.road!.pause?.for === 'glance')
      .length;
  expect(glances()).toBeGreaterThan(0);
  game.dispatch({ type: 'retry', from: 'start' });
  expect(glances()).toBe(0);
});

describe.each(errands.map((stop) => [stop.id, stop] as const))('%s', (morning, stop) => {
  test('its stored route, played in the game, beats all three times', async () => {
    const game = await gameOnTheRoad({ morning, classId: 'animalista' });
    const { level } = game.context;
    for (const input of await readRoute(level)) game.dispatch({ type: 'tick', input });
    expect(game.campaign.phase.name, howToRenew(level)).toBe('finished');
    expect(timesBeaten(stop, game.campaign.records[morning])).toBe(3);
    expect(stop.times.at(-1)).toBeGreaterThanOrEqual(20);
    expect(stop.times[0]).toBeLessThanOrEqual(60);
  });

  test.runIf(process.env.LONG)('the checker finds nothing wrong, and late presses can win bronze', async () => {
    const { problems, checked } = await checkMap(stop.file, readFromDisk(PROJECT_ROOT));
    expect(problems).toEqual([]);
    const late = playBots(checked!).filter(({ bot, end }) => bot === 'sloppy' && end === 'arrived');
    expect(Math.min(...late.map(({ seconds }) => seconds))).toBeLessThanOrEqual(stop.times[0]);
  });
});
