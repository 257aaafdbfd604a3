import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../../src/content/campaign';
import type { Game } from '../../src/game/game';
import { sceneOf } from '../../src/game/state';
import { findStop } from '../../src/rules/campaign/pack';
import { adopt, heartsOf, newMonster, xpToNext } from '../../src/rules/monstrinhomon';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { deliverWith, gameOnTheRoad, meet, reloaded, standAt } from '../support/games';

const { monstrinhomon } = CAMPAIGN;

describe('the companion', () => {
  async function walkingWith(species: string, level: number) {
    const game = await gameOnTheRoad();
    const companion = newMonster(species, level, monstrinhomon);
    adopt(game.campaign.player, companion);
    game.campaign.player.companion = companion.id;
    return { game, companion };
  }
  function cheersAtFountain(game: Game, nth = 0) {
    standAt(game, 'Fountain', { nth });
    return game.dispatch({ type: 'tick', input: NO_INPUT }).events.filter(({ type }) => type === 'companionCheered');
  }

  test("of another class earns three tenths of the morning's level at a fountain, and a fighter next to nothing", async () => {
    const [watcher, fighter] = [await walkingWith('quatino', 8), await walkingWith('jabutim', 8)];
    expect(cheersAtFountain(watcher.game)).toEqual([{ type: 'companionCheered', xp: 25, level: null }]);
    cheersAtFountain(fighter.game);
    expect([watcher.companion.xp, fighter.companion.xp, xpToNext(5)]).toEqual([25, 1, 85]);
  });

  test('is paid once by each fountain, however he comes back to it, until the king has his breakfast', async () => {
    const { game, companion } = await walkingWith('quatino', 8);
    for (const nth of [0, 1, 0]) cheersAtFountain(game, nth);
    game.dispatch({ type: 'retry', from: 'start' });
    expect([cheersAtFountain(game), companion.fondness]).toEqual([[], 2]);

    deliverWith(game, 100);
    for (const action of [{ type: 'goOn' }, { type: 'beginMorning', morning: 'morning-01' }, { type: 'setOut' }])
      game.dispatch(action);
    expect([cheersAtFountain(game).length, heartsOf(companion, monstrinhomon)]).toEqual([1, 1]);
  });

  test('evolves without stopping the road, and that is shown when he is home', async () => {
    const { game, companion } = await walkingWith('quatino', 9);
    companion.xp = xpToNext(9) - 1;
    expect(cheersAtFountain(game)).toMatchObject([{ level: 10 }]);
    expect(sceneOf(game.state)).toBe('road');
    deliverWith(game, 100).dispatch({ type: 'goOn' });
    expect([sceneOf(reloaded(game).state), game.campaign.news]).toMatchObject(['drill', [{ type: 'evolved' }]]);
    game.dispatch({ type: 'seen', what: 'news' });
    expect(sceneOf(game.state)).toBe('courtyard');
  });
});

describe('an errand', () => {
  const GOLD = findStop(CAMPAIGN.pack, 'errand-01')!.times.at(-1)!;
  function runIn(game: Game, seconds: number) {
    game.dispatch({ type: 'retry', from: 'start' });
    game.campaign.road!.tick = seconds * 60;
    expect(meet(game, 'Bakery').campaign.phase.name).toBe('finished');
  }

  test('pays one egg, which hatches at home into his own class at his level', async () => {
    const game = await gameOnTheRoad({ morning: 'errand-01', classId: 'bardo' });
    const { team } = game.campaign.player;
    runIn(game, 99);
    runIn(game, 90);
    expect(team).toHaveLength(1);
    game.dispatch({ type: 'leaveMorning' });
    expect(team[1]).toMatchObject({ monsterId: 'caracorda', class: 'bardo', level: team[0].level });
    expect(reloaded(game).campaign.news.at(-1)).toMatchObject({ type: 'hatched', newSpecies: true });

    for (const action of [{ type: 'beginMorning', morning: 'errand-01' }, { type: 'setOut' }]) game.dispatch(action);
    runIn(game, 80);
    game.dispatch({ type: 'leaveMorning' });
    expect(team).toHaveLength(2);
  });

  test('pays one second colouring for its best time, which goes from one monstrinho to another and outlives a trade', async () => {
    const game = await gameOnTheRoad({ morning: 'errand-01' });
    const { player } = game.campaign;
    const manage = (type: string, { id }) => game.dispatch({ type: 'manage', action: { type, monster: id } });
    runIn(game, GOLD + 1);
    expect(player.dyes).toBeUndefined();
    runIn(game, GOLD - 1);
    runIn(game, GOLD - 2);
    game.dispatch({ type: 'leaveMorning' });
    const stranger = newMonster('quatino', 5, monstrinhomon);
    adopt(player, stranger);

    expect([manage('dye', player.team[0]).ok, manage('dye', stranger)]).toEqual([true, { ok: false, reason: 'noDye' }]);
    manage('dye', player.team[0]);
    manage('dye', stranger);
    expect(reloaded(game).campaign.player.team.map(({ isDyed }) => isDyed)).toEqual([undefined, undefined, true]);
    manage('trade', stranger);
    expect(player.dyes).toBe(1);
  });
});
