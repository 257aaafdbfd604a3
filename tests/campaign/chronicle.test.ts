import { expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { deservesAssists, scoreOf } from '../../src/rules/campaign/campaign';
import { newRecord } from '../../src/rules/morning/record';
import { markTrail, strideAt } from '../../src/rules/morning/trail';
import { deliverWith, gameOnTheRoad, LAST_MORNING, LAST_PLAIN_PURSE, levelNamed } from '../support/games';
import { Traveller } from './traveller';

const ALL_STARS = 5 * CAMPAIGN.mornings.length;

async function finished(purse: number, settings = {}) {
  const game = await gameOnTheRoad({ morning: LAST_MORNING });
  game.dispatch({ type: 'configure', settings });
  deliverWith(game, purse).dispatch({ type: 'goOn' });
  return game;
}

test.each([
  ['five stars: honours and riches', 400, 'honours'],
  ['three stars: accepted, with no reward', LAST_PLAIN_PURSE, 'accepted'],
  ['one star: the king dies and the knight is banished', 1, 'banished'],
])('the last morning with %s', async (_, purse, ending) => {
  const game = await finished(purse);
  expect(game.campaign.phase).toEqual({ name: 'ending', ending });
  expect(game.state.chronicle.games).toMatchObject([{ ending, assisted: false }]);
});

test('the ranking is by coins left, with one place a game, which keeps its name', async () => {
  const game = await finished(400);
  const [{ score }] = game.state.chronicle.games;
  game.dispatch({ type: 'signRanking', name: '  João   <b>Grande</b> ' });
  for (const action of [{ type: 'goOn' }, { type: 'beginMorning', morning: LAST_MORNING }, { type: 'setOut' }])
    game.dispatch(action);
  deliverWith(game, 407).dispatch({ type: 'goOn' });
  expect(game.state.chronicle.games).toMatchObject([{ name: 'João <b>Grande', score: score + 7 }]);
});

async function improvedAfterTheEnding(meanwhile = (game) => game) {
  const game = await gameOnTheRoad({ morning: LAST_MORNING });
  for (const morning of CAMPAIGN.mornings.filter((id) => id !== LAST_MORNING))
    game.campaign.records[morning] = { ...newRecord(), stars: morning === 'morning-01' ? 4 : 5 };
  deliverWith(game, 400).dispatch({ type: 'goOn' });
  game.dispatch({ type: 'signRanking', name: 'Ana' });
  expect(game.state.chronicle.games).toMatchObject([{ stars: ALL_STARS - 1, perfect: false }]);
  meanwhile(game);
  for (const action of [{ type: 'goOn' }, { type: 'beginMorning', morning: 'morning-01' }]) game.dispatch(action);
  game.useLevel(await levelNamed('morning-01'));
  game.dispatch({ type: 'setOut' });
  return deliverWith(game, 100);
}

test('a morning that is improved after the ending moves the game up the ranking', async () => {
  const { state, campaign } = await improvedAfterTheEnding();
  expect(state.chronicle.games).toMatchObject([
    { name: 'Ana', stars: ALL_STARS, perfect: true, score: scoreOf(campaign, CAMPAIGN.pack), ending: 'honours' },
  ]);
});

test('a game that had dropped off the ranking comes back by improving, and one with no ending stays out', async () => {
  const { state } = await improvedAfterTheEnding((game) => (game.state.chronicle.games = []));
  expect(state.chronicle.games).toMatchObject([{ stars: ALL_STARS, ending: 'honours' }]);
  expect(deliverWith(await gameOnTheRoad(), 100).state.chronicle.games).toEqual([]);
});

test.each(['slowGame', 'keepCoins'])('the ranking marks a game played with %s', async (assist) => {
  expect((await finished(400, { [assist]: true })).state.chronicle.games).toMatchObject([{ assisted: true }]);
});

test('after two losses the game offers the assists, unless one is on', async () => {
  const game = await gameOnTheRoad();
  const offers = [1, 2].map(() => {
    deliverWith(game, 1).dispatch({ type: 'goOn' });
    const offered = deservesAssists(game.campaign, game.state.settings);
    for (const type of ['goOn', 'setOut']) game.dispatch({ type });
    return offered;
  });
  expect([...offers, deservesAssists(game.campaign, { slowGame: true, keepCoins: false })]).toEqual([
    false,
    true,
    false,
  ]);
});

test("the best run's ghost goes where he went, and those he met are in the picture book", async () => {
  const traveller = new Traveller('mago');
  await traveller.setOut('morning-01');
  await traveller.run();
  const { tick, knight } = traveller.campaign.road!;
  traveller.deliver();
  const { mornings, met } = traveller.game.state.chronicle;
  expect(Math.abs(strideAt(mornings['morning-01'].trail, tick - 8)!.x - knight.body.x / 240)).toBeLessThan(20);
  expect(met).toEqual(expect.arrayContaining(['Beggar', 'Vendor', 'Witch']));
  expect(met).not.toContain('Baker');
});

test('a retry turns the trail back, and a ghost does not walk a rescue', () => {
  const trail = [];
  for (const [tick, x] of [
    [0, 0],
    [4, 8],
    [8, 16],
    [12, 24],
    [8, 500],
  ])
    markTrail(trail, tick, x, 0);
  expect([trail, strideAt(trail, 2)?.x, strideAt(trail, 6)?.x, strideAt(trail, 8)]).toEqual([
    [0, 0, 8, 0, 500, 0],
    4,
    8,
    undefined,
  ]);
});

test('each of the three slots keeps its own game', async () => {
  const game = await gameOnTheRoad({ classId: 'mago' });
  expect(game.dispatch({ type: 'pickSlot', slot: 2 }).ok).toBe(false);
  const inSlot = (slot) => {
    game.dispatch({ type: 'goTo', place: 'title' });
    game.dispatch({ type: 'pickSlot', slot });
    return game.state.campaign?.player.class;
  };
  expect(inSlot(2)).toBeUndefined();
  game.dispatch({ type: 'newGame', classId: 'bardo' });
  expect([1, 3, 2].map(inSlot)).toEqual(['mago', undefined, 'bardo']);
});
