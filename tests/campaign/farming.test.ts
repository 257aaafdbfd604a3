import { expect, test } from 'vitest';
import { Game } from '../../src/game/game';
import { Campaign, scoreOf } from '../../src/rules/campaign/campaign';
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
  expect([scoreOf(game.campaign), game.campaign.player.coins]).toEqual([
    scoreOf(straight.campaign),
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
    results.push([scoreOf(traveller.campaign), traveller.player.coins]);
  }
  const [[change]] = results;
  expect(results).toEqual([0, 0, 0, 10, 10].map((more) => [change + more, change + more]));
});
