import { expect, test } from 'vitest';
import { MONSTRINHOMON } from '../../src/content/monstrinhomon';
import { Game } from '../../src/game/game';
import { sceneOf } from '../../src/game/state';
import { partsHeard } from '../../src/rules/campaign/seen';
import { adopt, newMonster, raiseTeam, xpToNext } from '../../src/rules/monstrinhomon';
import { beat, deliverWith, gameOnTheRoad, levelNamed, meet, reloaded } from '../support/games';

const SEEN = { type: 'battle', action: { type: 'seen' } } as const;

async function beforeMorningFour(options = {}) {
  const game = new Game({ seed: () => 1, ...options });
  game.dispatch({ type: 'newGame', classId: 'guerreiro', morning: 'morning-04' });
  game.useLevel(await levelNamed('morning-04'));
  raiseTeam(game.campaign.player, 9, MONSTRINHOMON);
  return game;
}

test('setting out on morning 4 with a level 9 team shows the levels and each evolution before the road', async () => {
  let game = await beforeMorningFour();
  for (const level of [3, 12]) adopt(game.campaign.player, newMonster('quatino', level, MONSTRINHOMON));
  game.dispatch({ type: 'setOut' });
  const shown = [];
  while (sceneOf((game = reloaded(game)).state) === 'drill') {
    shown.push(game.campaign.news[0]);
    game.dispatch({ type: 'seen', what: 'news' });
  }
  const climbs = [9, 3].map((level) => ({ monster: { level }, level: 10 }));
  expect(shown).toMatchObject([
    { type: 'drilled', climbs },
    { type: 'evolved', monster: { monsterId: 'cascudim', level: 9 }, level: 10 },
    { type: 'evolved', monster: { monsterId: 'quatino', level: 9 }, level: 10 },
  ]);
  expect(sceneOf(game.state)).toBe('road');
});

test('a team that is not raised, and a level on trial, go straight to the road', async () => {
  const [strong, trial] = [await beforeMorningFour(), await beforeMorningFour({ opensOnTheRoad: true })];
  raiseTeam(strong.campaign.player, 10, MONSTRINHOMON);
  for (const game of [strong, trial]) game.dispatch({ type: 'setOut' });
  expect([strong, trial].map(({ state }) => sceneOf(state))).toEqual(['road', 'road']);
});

test("a victory's spoils, level and evolution each wait through reloads until seen, and are paid once", async () => {
  let game = await gameOnTheRoad();
  raiseTeam(game.campaign.player, 9, MONSTRINHOMON);
  game.campaign.player.team[0].xp = xpToNext(9) - 1;
  beat(game, 'Trainer');
  const paid = structuredClone(game.campaign.player);
  const shown = [];
  do shown.push((game = reloaded(game)).phase('battle').battle.news![0]);
  while (game.dispatch(SEEN).ok);
  expect(shown).toMatchObject([
    { type: 'spoils', xp: [{ from: { level: 9 } }], prizes: [{ coins: paid.coins }] },
    { type: 'grew', monster: { level: 9 }, level: paid.team[0].level },
    { type: 'evolved', level: 10 },
    undefined,
  ]);
  expect(game.campaign.player).toEqual(paid);
});

test('a catch is introduced before the spoils, and nothing can be seen of a battle that is not over', async () => {
  const game = meet(await gameOnTheRoad(), 'Wild');
  const { battle } = game.phase('battle');
  expect(game.dispatch(SEEN)).toEqual({ ok: false, reason: 'wrongPhase' });
  battle.foes[0].monster.hp = 1;
  game.dispatch({ type: 'battle', action: { type: 'capture', item: 'orbe' } });
  expect(reloaded(game).phase('battle').battle.news!.slice(0, 2)).toMatchObject([
    { type: 'caught', home: 'team', newSpecies: true },
    { type: 'spoils' },
  ]);
});

test("the king's verdict is taken up where it was, and the next scene starts from its beginning", async () => {
  const game = deliverWith(await gameOnTheRoad(), 1);
  for (let parts = 0; parts < 2; parts++) game.dispatch({ type: 'seen', what: 'part' });
  expect(partsHeard(reloaded(game).campaign)).toBe(2);
  game.dispatch({ type: 'goOn' });
  expect([sceneOf(game.state), partsHeard(game.campaign)]).toEqual(['guillotine', 0]);
});
