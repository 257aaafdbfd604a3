import { beforeEach, expect, test } from 'vitest';
import { CAMPAIGN, campaignOf } from '../../src/content/campaign';
import { setLanguage } from '../../src/platform/language';
import { lineOf, verdictOn } from '../../src/views/court/remarks';
import { secondsWords } from '../../src/views/kingdom/stops';
import { packOf } from '../support/packs';
import { morningAhead } from '../../src/views/kingdom/morning-ahead';
import { noteOnRun } from '../../src/scenes/throne/tally-note';
import { deliverWith, gameInTheCourtyard, gameOnTheRoad } from '../support/games';

beforeEach(() => setLanguage('en'));

async function firstMorningAgain() {
  const game = await gameInTheCourtyard();
  game.dispatch({ type: 'beginMorning', morning: 'morning-01' });
  game.dispatch({ type: 'setOut' });
  return game;
}

test('the first tally says what the change is for, and the second morning needs no note', async () => {
  expect(noteOnRun(deliverWith(await gameOnTheRoad(), 100))).toContain('your score');
  expect(noteOnRun(deliverWith(await gameOnTheRoad({ morning: 'morning-02' }), 100))).toBeUndefined();
});

test('a morning played again says whether it beat the best', async () => {
  expect(noteOnRun(deliverWith(await firstMorningAgain(), 50))).toBe('Your best still stands: 5 stars, change 40.');
  expect(noteOnRun(deliverWith(await firstMorningAgain(), 110))).toContain('A new best');
});

test('a saved game is named for the morning to come, unless one is in hand', async () => {
  expect(morningAhead((await gameInTheCourtyard()).campaign, CAMPAIGN.pack)).toMatch(/^Morning 2:/);
  expect(morningAhead((await firstMorningAgain()).campaign, CAMPAIGN.pack)).toMatch(/^Morning 1:/);
});

test("the king has a stop's own lines where there are any, and others for any morning or errand", async () => {
  const { campaign } = await gameOnTheRoad();
  const content = campaignOf(await packOf(['morning-01', 'mill', ['loft', { errand: true }]], { id: 'campaign' }));
  const openers = content.pack.stops.map(({ id }) =>
    lineOf('opener', { content, campaign: { ...campaign, morning: id } }),
  );
  expect(openers).toEqual([
    'Knight! We are starving.',
    expect.stringContaining('decreed another morning'),
    expect.stringContaining('between meals'),
  ]);
});

test("a pack's own words come before the game's, but never pardon one star", async () => {
  const { campaign } = await gameOnTheRoad();
  const lines = { opener: { pt: 'Bom dia', en: '{{coins}} $t(shell.ok)' }, verdict: 'Dusty.' };
  const day = { campaign, content: campaignOf(await packOf([['morning-01', lines], 'mill'], { id: 'campaign' })) };
  expect([lineOf('opener', day), lineOf('sendOff', day)]).toEqual([lines.opener.en, 'And We count the change!']);
  expect([verdictOn(2, day), verdictOn(1, day)]).toEqual(['Dusty.', expect.stringContaining('Guillotine')]);
});

test('a time that misses its mark by one tick does not read as the mark', () => {
  expect([1440, 1441].map((ticks) => secondsWords(ticks))).toEqual(['24 s', '24.1 s']);
});
