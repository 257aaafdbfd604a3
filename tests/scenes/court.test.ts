import { beforeEach, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { setLanguage } from '../../src/platform/language';
import { morningAhead } from '../../src/views/kingdom/morning-ahead';
import { noteOnRun } from '../../src/scenes/throne/tally-note';
import { deliverWith, gameInTheCourtyard, gameOnTheRoad } from '../support/games';

beforeEach(() => setLanguage('en'));

const noteOf = (game) => noteOnRun(game.campaign, game.phase('verdict'));

async function firstMorningAgain() {
  const game = await gameInTheCourtyard();
  game.dispatch({ type: 'beginMorning', morning: 'morning-01' });
  game.dispatch({ type: 'setOut' });
  return game;
}

test('the first tally says what the change is for, and the second morning needs no note', async () => {
  expect(noteOf(deliverWith(await gameOnTheRoad(), 100))).toContain('your score');
  expect(noteOf(deliverWith(await gameOnTheRoad({ morning: 'morning-02' }), 100))).toBeUndefined();
});

test('a morning played again says whether it beat the best', async () => {
  expect(noteOf(deliverWith(await firstMorningAgain(), 50))).toBe('Your best still stands: 5 stars, change 40.');
  expect(noteOf(deliverWith(await firstMorningAgain(), 110))).toContain('A new best');
});

test('a saved game is named for the morning to come, unless one is in hand', async () => {
  expect(morningAhead((await gameInTheCourtyard()).campaign, CAMPAIGN.pack)).toMatch(/^Morning 2:/);
  expect(morningAhead((await firstMorningAgain()).campaign, CAMPAIGN.pack)).toMatch(/^Morning 1:/);
});
