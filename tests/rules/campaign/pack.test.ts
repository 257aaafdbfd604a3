import { beforeEach, describe, expect, test } from 'vitest';
import { campaignOf, CAMPAIGN } from '../../../src/content/campaign';
import { Game } from '../../../src/game/game';
import { mayBegin, scoreOf, starsOf } from '../../../src/rules/campaign/campaign';
import { ghostOn } from '../../../src/rules/campaign/chronicle';
import { teamLevelOf } from '../../../src/rules/campaign/journey';
import { mayManage } from '../../../src/rules/campaign/manage';
import { timesBeaten } from '../../../src/rules/campaign/pack';
import { NO_INPUT } from '../../../src/rules/road/knight/body';
import { deliverWith, levelNamed, meet, standAt } from '../../support/games';
import { packOf } from '../../support/packs';

const STARTER = await levelNamed('starter');

/** A game of these rows, in which every road is the starter's. */
async function gameOf(...rows) {
  const content = campaignOf(await packOf(rows));
  const game = new Game({ seed: () => 1, content });
  game.dispatch({ type: 'newGame', classId: 'guerreiro' });
  const play = (id: string, { purse = 60, seconds = 30 } = {}) => {
    if (game.campaign.phase.name === 'ending') game.dispatch({ type: 'goOn' });
    if (game.campaign.phase.name !== 'order')
      expect(game.dispatch({ type: 'beginMorning', morning: id }).ok).toBe(true);
    game.useLevel({ ...STARTER, name: id });
    game.dispatch({ type: 'setOut' });
    game.campaign.road!.tick = seconds * 60 - 1;
    if (game.errand) {
      game.campaign.road!.knight.purse = purse;
      meet(game, 'Bakery').dispatch({ type: 'leaveMorning' });
    } else deliverWith(game, purse).dispatch({ type: 'goOn' });
    return game.campaign.phase.name;
  };
  const open = () => content.pack.stops.map(({ id }) => id).filter((id) => mayBegin(game.campaign, id, content.pack));
  return { game, content, play, open };
}

test('a fork opens both its branches, and their meeting waits for both', async () => {
  const { game, play, open } = await gameOf('a', 'b', ['c', { after: ['a'] }], ['d', { after: ['b', 'c'] }]);
  expect(open()).toEqual(['a']);
  play('a');
  play('c');
  expect(open()).toEqual(['a', 'b', 'c']);
  expect(game.dispatch({ type: 'beginMorning', morning: 'd' })).toEqual({ ok: false, reason: 'morningClosed' });
  play('b');
  expect(play('d')).toBe('ending');
});

test('a game begins at the morning that comes after nothing', async () => {
  const { game } = await gameOf(['e', { errand: true }], ['b', { after: ['a'] }], ['a', { after: [] }]);
  expect(game.campaign.morning).toBe('a');
});

test('a finished morning stays open when a new one is put before it', async () => {
  const { game, play } = await gameOf('a', 'b', 'c');
  for (const id of ['a', 'b', 'a']) play(id);
  const grown = await packOf(['a', 'new', 'b', 'c']);
  expect(['new', 'b', 'c'].map((id) => mayBegin(game.campaign, id, grown))).toEqual([true, true, true]);
});

test.each([1, 3, 13])('a campaign of %i ends with its last, perfect, and gives the gift on the way', async (count) => {
  const ids = Array.from({ length: count }, (_, index) => `m${index}`);
  const { game, content, play } = await gameOf(...ids);
  expect(ids.map((id) => play(id))).toEqual([...Array(count - 1).fill('courtyard'), 'ending']);
  expect(game.state.chronicle.games).toMatchObject([{ ending: 'honours', perfect: true, stars: 5 * count }]);
  game.dispatch({ type: 'goOn' });
  expect(mayManage(game.campaign, 'takeGift', content)).toBe(true);
});

test("the team's level is the row's, or else the region's; a loose map may borrow a morning's by its number", async () => {
  const { content } = await gameOf(['a', { teamLevel: 30 }], 'b');
  const levelOf = (name: string, morning = {}, played = content) =>
    teamLevelOf({ level: { ...STARTER, name, morning: { ...STARTER.morning, ...morning } }, content: played });
  expect([levelOf('a', { number: 2 }), levelOf('b', { number: 1 }), levelOf('b', { region: 'marsh' })]).toEqual([
    30, 5, 15,
  ]);
  expect([0, 5, 99].map((number) => levelOf('loose.tmj', { number }, CAMPAIGN))).toEqual([5, 12, 5]);
});

describe('an errand', () => {
  let played: Awaited<ReturnType<typeof gameOf>>;
  beforeEach(async () => {
    played = await gameOf('a', ['e', { errand: true, foundBy: 2, times: [40, 30, 24] }], 'b');
    played.play('a');
  });
  const find = (secret: number) => played.game.campaign.records.a.secrets.push(secret);

  test('opens only by its own secret, and holds up no morning', () => {
    find(1);
    expect(played.open()).toEqual(['a', 'b']);
    find(2);
    expect(played.open()).toEqual(['a', 'e', 'b']);
  });

  test('keeps its fastest run and that ghost, whatever a slower one found', () => {
    const { game, content, play } = played;
    find(2);
    const beaten = [{ seconds: 41 }, { seconds: 30, purse: 28 }, { seconds: 35, purse: 90 }].map((run) => {
      play('e', run);
      return timesBeaten(content.pack.stops[1], game.campaign.records.e);
    });
    expect(beaten).toEqual([0, 2, 2]);
    expect([game.campaign.records.e.ticks, game.state.chronicle.mornings.e.ticks]).toEqual([1800, 1800]);
  });

  test('waits for the first move, has no talent and no toll, ends at the door, and starts again from there', () => {
    const { game } = played;
    find(2);
    game.dispatch({ type: 'beginMorning', morning: 'e' });
    game.useLevel({ ...STARTER, name: 'e' });
    game.dispatch({ type: 'setOut' });
    const { knight } = game.campaign.road!;
    expect([game.state.isWaiting, knight.talent]).toEqual([true, null]);
    standAt(game, 'Witch');
    const outcome = game.dispatch({ type: 'tick', input: NO_INPUT });
    expect(outcome.events).toContainEqual({ type: 'theftBlocked' });
    expect([knight.purse, game.campaign.assisted]).toEqual([STARTER.morning.allowance, false]);
    for (let tick = 0; tick < 90; tick++) game.dispatch({ type: 'tick', input: NO_INPUT });
    const { ticks } = meet(game, 'Bakery').phase('finished');
    expect(game.dispatch({ type: 'tick', input: NO_INPUT }).ok).toBe(false);

    game.dispatch({ type: 'retry', from: 'start' });
    expect([game.state.isWaiting, game.campaign.road!.tick]).toEqual([true, 0]);
    expect(meet(game, 'Bakery').phase('finished')).toMatchObject({ ticks: 1, bestBefore: ticks });
  });

  test('pays savings once, and adds nothing to the score, the stars or the ending', () => {
    const { game, content, play } = played;
    const [score, savings] = [scoreOf(game.campaign, content.pack), game.campaign.player.coins];
    find(2);
    expect([play('e'), play('e')]).toEqual(['courtyard', 'courtyard']);
    expect([scoreOf(game.campaign, content.pack), starsOf(game.campaign, content.pack)]).toEqual([score, 5]);
    expect(game.campaign.player.coins).toBe(savings + 60 - STARTER.morning.allowance);
    play('b');
    expect(game.state.chronicle.games).toMatchObject([{ perfect: true, stars: 10, ticks: 3600 }]);
  });
});

test('a ghost is shown only on the map that it ran, and a changed map gets one of its own', async () => {
  const { game, play } = await gameOf('a', 'b');
  const { chronicle } = game.state;
  const [old, changed] = [STARTER.hash, 'changed'].map((hash) => ({ ...STARTER, name: 'a', hash }));
  const changeOn = () => [old, changed].map((level) => ghostOn(chronicle, level)?.change);
  const playChanged = (purse: number) => {
    game.dispatch({ type: 'beginMorning', morning: 'a' });
    game.useLevel(changed);
    game.dispatch({ type: 'setOut' });
    deliverWith(game, purse).dispatch({ type: 'goOn' });
    return changeOn();
  };
  play('a', { purse: 56 });
  expect([changeOn(), ...[46, 41, 51, 66].map(playChanged)]).toEqual([
    [20, undefined],
    [20, 10],
    [20, 10],
    [20, 15],
    [undefined, 30],
  ]);
});
