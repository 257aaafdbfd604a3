import { expect, test } from 'vitest';
import { CAMPAIGN } from '../../../src/content/campaign';
import { sceneOf } from '../../../src/game/state';
import { Campaign, scoreOf } from '../../../src/rules/campaign/campaign';
import { NO_INPUT } from '../../../src/rules/road/knight/body';
import { deliverWith, gameInTheCourtyard, gameOnTheRoad, meet, standAt } from '../../support/games';

const knightOf = (game) => game.campaign.road.knight;
const wait = (game, ticks = 1) => {
  for (let tick = 0; tick < ticks; tick++) game.dispatch({ type: 'tick', input: NO_INPUT });
};
const fight = (game, action) => {
  while (!game.phase('battle').battle.result) expect(game.dispatch({ type: 'battle', action }).ok).toBe(true);
  const { result } = game.phase('battle').battle;
  game.dispatch({ type: 'leaveBattle' });
  return result;
};
const loseThePurse = (game) => {
  knightOf(game).purse = 1;
  knightOf(game).talent = null;
  standAt(game, 'Beggar');
  wait(game);
};

test('the king hands over the allowance, which alone buys three stars', async () => {
  const game = await gameOnTheRoad();
  expect(knightOf(game).purse).toBe(25);
  expect(deliverWith(game, 25).phase('verdict').stars).toBe(3);
});

test('the change is the score and goes into savings; shopping does not lower the score', async () => {
  const game = await gameInTheCourtyard();
  expect([scoreOf(game.campaign, CAMPAIGN.pack), game.campaign.player.coins]).toEqual([40, 40]);
  game.dispatch({ type: 'manage', action: { type: 'buy', item: 'orbe', count: 1 } });
  expect([scoreOf(game.campaign, CAMPAIGN.pack), game.campaign.player.coins]).toEqual([40, 30]);
});

test('spending the last coin at the bakery is no loss', async () => {
  expect(deliverWith(await gameOnTheRoad(), 60).phase('verdict')).toMatchObject({ stars: 5, change: 0 });
});

test('the bakery refuses what the purse cannot pay or the king did not order, and he may walk back', async () => {
  const game = meet(await gameOnTheRoad(), 'Bakery');
  const choose = (product, quality) => game.dispatch({ type: 'chooseItem', item: { product, quality } });
  expect(choose('baguette', 'high').ok).toBe(true);
  expect(choose('coffee', 'medium')).toEqual({ ok: false, reason: 'tooDear' });
  expect(choose('cake', 'low')).toEqual({ ok: false, reason: 'notOrdered' });
  expect(game.phase('bakery').basket).toEqual([{ product: 'baguette', quality: 'high' }]);
  game.dispatch({ type: 'leaveBakery' });
  expect([sceneOf(game.state), knightOf(game).purse]).toEqual(['road', 25]);
});

test('one star means the guillotine, no savings, and the morning again', async () => {
  const game = meet(await gameOnTheRoad(), 'Bakery');
  const scenes = ['deliver', 'goOn', 'goOn'].map((type) => game.dispatch({ type }).ok && sceneOf(game.state));
  expect(scenes).toEqual(['verdict', 'guillotine', 'order']);
  expect([scoreOf(game.campaign, CAMPAIGN.pack), game.campaign.player.coins]).toEqual([0, 0]);
});

test('a retry from the fountain restores the road and at least half the allowance, and the team stays', async () => {
  const game = await gameOnTheRoad();
  knightOf(game).purse = 5;
  const fountain = standAt(game, 'Fountain');
  wait(game);
  fight(meet(game, 'Wild'), { type: 'attack' });
  const { xp, level } = game.campaign.player.team[0];
  knightOf(game).safeTicks = 0;
  loseThePurse(game);
  expect(game.campaign.phase.name).toBe('lost');

  game.dispatch({ type: 'retry', from: 'fountain' });
  expect(knightOf(game)).toMatchObject({ purse: 13, body: { x: fountain.x } });
  expect(game.campaign.player.team[0]).toMatchObject({ xp, level });
  expect([xp, level]).not.toEqual([0, 5]);
});

test('a fountain heals the team', async () => {
  const game = await gameOnTheRoad();
  const [starter] = game.campaign.player.team;
  starter.hp = 1;
  meet(game, 'Fountain');
  expect(starter.hp).toBe(starter.hpMax);
});

test.each([
  ['attack', 'won', 'beaten'],
  ['flee', 'fled', 'shy'],
])('after a battle the road goes on exactly where it stopped: %s', async (type, result, mode) => {
  const game = meet(await gameOnTheRoad(), 'Wild');
  const { tick, knight } = structuredClone(game.campaign.road);
  expect(fight(game, { type })).toBe(result);
  expect(game.campaign.road).toMatchObject({
    tick,
    knight: { purse: 25, body: { x: knight.body.x, y: knight.body.y } },
  });
  wait(game, 60);
  expect([sceneOf(game.state), game.campaign.road.actors.find(({ kind }) => kind === 'Wild').mode]).toEqual([
    'road',
    mode,
  ]);
});

test.each([
  [25, 21],
  [3, 1],
])(
  'a lost battle costs a toll, never the last coin, and returns to the fountain: %i coins become %i',
  async (purse, left) => {
    const game = meet(await gameOnTheRoad(), 'Fountain');
    const { x } = knightOf(game).body;
    knightOf(game).purse = purse;
    meet(game, 'Wild');
    Object.assign(game.phase('battle').battle.foes[0].monster, { atk: 99, def: 99 });
    expect(fight(game, { type: 'attack' })).toBe('lost');
    expect(knightOf(game)).toMatchObject({ purse: left, body: { x } });
    expect(game.campaign.player.team[0].hp).toBeGreaterThan(0);
  },
);

test('a beaten keeper pays half a high price into the purse, once a run', async () => {
  const game = meet(await gameOnTheRoad(), 'Tavern');
  const outcomes = [1, 2, 3, 4].map(() => {
    game.dispatch({ type: 'tavern', action: { type: 'playKeeper', keeper: 'bartolo' } });
    return game.state.tavern.match.outcome;
  });
  expect(outcomes.filter((outcome) => outcome === 'won').length).toBeGreaterThan(1);
  expect(knightOf(game).purse).toBe(35);
});

test('the shop is in the courtyard only, and the companion changes only there or at a fountain', async () => {
  const game = await gameOnTheRoad();
  const keep = (action) => game.dispatch({ type: 'manage', action });
  expect(keep({ type: 'sell', item: 'orbe', count: 1 })).toEqual({ ok: false, reason: 'notHere' });
  expect(keep({ type: 'chooseCompanion', monster: null })).toEqual({ ok: false, reason: 'notHere' });
  expect(knightOf(game).talent).toBe('guard');
  meet(game, 'Fountain');
  expect([keep({ type: 'chooseCompanion', monster: null }).ok, knightOf(game).talent]).toEqual([true, null]);
});

test('an action out of its phase is refused and changes nothing', async () => {
  const game = meet(await gameOnTheRoad(), 'Wild');
  const before = structuredClone(game.state);
  for (const type of ['setOut', 'deliver', 'goOn', 'leaveBattle', 'leaveTavern', 'chooseBest', 'retry', 'tick']) {
    expect(game.dispatch({ type, from: 'start', input: NO_INPUT })).toEqual({ ok: false, reason: 'notNow' });
  }
  expect(game.state).toEqual(before);
});

test('if the map has changed, that morning starts again and all else stays', async () => {
  const game = await gameOnTheRoad();
  fight(meet(game, 'Wild'), { type: 'attack' });
  const player = structuredClone(game.campaign.player);
  expect(game.useLevel(game.context.level)).toBe(false);
  expect(game.useLevel({ ...game.context.level, hash: 'another' })).toBe(true);
  expect(game.campaign).toMatchObject({ phase: { name: 'order' }, road: null, player });
});

test.each(['Wild', 'Trainer', 'Tavern', 'Bakery', 'Fountain'])(
  'a campaign at a %s survives JSON and its schema',
  async (kind) => {
    const { campaign } = meet(await gameOnTheRoad(), kind);
    expect(Campaign.parse(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign);
  },
);
