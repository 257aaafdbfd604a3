import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import { Game } from '../../src/game/game';
import { Campaign, scoreOf } from '../../src/rules/campaign/campaign';
import { beat, deliverWith, gameInTheCourtyard, gameOnTheRoad, levelNamed, meet } from '../support/games';
import { roadOf, Traveller } from './traveller';

const { level, route } = await roadOf('morning-01');

async function onTheRoad() {
  const traveller = new Traveller('guerreiro');
  await traveller.setOut('morning-01');
  return traveller;
}

function play(game: Game, from: number, until = () => game.campaign.phase.name !== 'road') {
  let next = from;
  while (!until()) game.dispatch({ type: 'tick', input: route[next++] });
  return next;
}

const purseOf = ({ campaign }: Game) => campaign.road!.knight.purse;
const taken = ({ campaign }: Game) => campaign.road!.actors.filter((actor) => actor.taken).length;

test('a retry from the fountain puts back the coins and the purse together', async () => {
  const { game } = await onTheRoad();
  const next = play(game, 0, () => game.campaign.checkpoint !== null);
  const atFountain = [purseOf(game), taken(game)];
  play(game, next, () => purseOf(game) >= atFountain[0] + 5);
  expect(taken(game)).toBeGreaterThan(atFountain[1]);
  for (let times = 0; times < 3; times++) {
    game.dispatch({ type: 'retry', from: 'fountain' });
    expect([purseOf(game), taken(game)]).toEqual(atFountain);
  }
});

test('a retry from the start gives the allowance and no more', async () => {
  const { game } = await onTheRoad();
  play(game, 0, () => purseOf(game) > 40);
  game.dispatch({ type: 'retry', from: 'start' });
  expect([purseOf(game), taken(game)]).toEqual([25, 0]);
});

test('reloads along the road, at the counter and at the verdict pay what one run does', async () => {
  const straight = await onTheRoad();
  await straight.run();
  straight.deliver();

  let { game } = await onTheRoad();
  const reload = () => {
    game = new Game({ seed: () => 9, saved: { campaign: Campaign.parse(JSON.parse(JSON.stringify(game.campaign))) } });
    game.dispatch({ type: 'goTo', place: 'campaign' });
    game.useLevel(level);
  };
  route.forEach((input, tick) => {
    if (tick % 200 === 0) reload();
    game.dispatch({ type: 'tick', input });
  });
  for (const type of ['chooseBest', 'deliver', 'deliver', 'goOn']) {
    reload();
    game.dispatch({ type });
  }
  expect([scoreOf(game.campaign, CAMPAIGN.pack), game.campaign.player.coins]).toEqual([
    scoreOf(straight.campaign, CAMPAIGN.pack),
    straight.player.coins,
  ]);
});

test('a morning played again adds to the score and the savings only what is better than before', async () => {
  const traveller = new Traveller('guerreiro');
  const results = [];
  for (const purse of [80, 80, 70, 90, 58]) {
    await traveller.setOut('morning-01');
    await traveller.run();
    traveller.campaign.road!.knight.purse = purse;
    traveller.deliver();
    results.push([scoreOf(traveller.campaign, CAMPAIGN.pack), traveller.player.coins]);
  }
  const [[change]] = results;
  expect(results).toEqual([0, 0, 0, 10, 10].map((more) => [change + more, change + more]));
});

const RESTARTS = {
  'a retry from the fountain': [{ type: 'retry', from: 'fountain' }],
  'a retry from the start': [{ type: 'retry', from: 'start' }],
  'a visit to the courtyard': [
    { type: 'leaveMorning' },
    { type: 'beginMorning', morning: 'morning-02' },
    { type: 'setOut' },
  ],
} as const;

async function onMorningTwo() {
  const game = await gameInTheCourtyard();
  game.dispatch({ type: 'beginMorning', morning: 'morning-02' });
  game.useLevel(await levelNamed('morning-02'));
  game.dispatch({ type: 'setOut' });
  return meet(game, 'Fountain');
}

const opensBattle = (game: Game, kind: string, nth = 0) => meet(game, kind, nth).campaign.phase.name === 'battle';

describe.each(['Trainer', 'Wild'])('a beaten %s', (kind) => {
  async function afterTheWin() {
    const game = await onMorningTwo();
    expect(beat(game, kind).result).toBe('won');
    game.dispatch({ type: 'leaveBattle' });
    return game;
  }

  test.each(Object.entries(RESTARTS))('stays beaten after %s', async (_, actions) => {
    const game = await afterTheWin();
    for (const action of actions) expect(game.dispatch(action).ok).toBe(true);
    expect(opensBattle(game, kind)).toBe(false);
  });

  test('stays beaten after the guillotine', async () => {
    const game = deliverWith(await afterTheWin(), 1);
    for (const type of ['goOn', 'goOn', 'setOut']) expect(game.dispatch({ type }).ok).toBe(true);
    expect(opensBattle(game, kind)).toBe(false);
  });

  test('is back when the finished morning is played again', async () => {
    const game = deliverWith(await afterTheWin(), 100);
    for (const action of [{ type: 'goOn' }, { type: 'beginMorning', morning: 'morning-02' }, { type: 'setOut' }])
      game.dispatch(action);
    expect(opensBattle(game, kind)).toBe(true);
  });
});

test('a caught wild is not there to be caught again after a retry, and the next one still is', async () => {
  const game = meet(await gameOnTheRoad(), 'Wild');
  game.phase('battle').battle.foes[0].monster.hp = 1;
  game.dispatch({ type: 'battle', action: { type: 'capture', item: 'orbe' } });
  game.dispatch({ type: 'leaveBattle' });
  game.dispatch({ type: 'retry', from: 'start' });
  expect([game.campaign.player.team.length, opensBattle(game, 'Wild'), opensBattle(game, 'Wild', 1)]).toEqual([
    2,
    false,
    true,
  ]);
});

test("a chest's bew or card is paid once, however often it is opened", async () => {
  const game = await gameOnTheRoad({ classId: 'ladino', morning: 'morning-02' });
  const nth = game.context.level.placed
    .filter(({ kind }) => kind === 'Chest')
    .findIndex(({ properties }) => properties.prize !== 'coins');
  const owned = () => game.state.tavern.bews.length + game.state.tavern.cards.length;
  const before = owned();
  for (let times = 0; times < 3; times++) meet(game, 'Chest', nth).dispatch({ type: 'retry', from: 'start' });
  expect([owned() - before, game.campaign.finds.length]).toEqual([1, 1]);
});
