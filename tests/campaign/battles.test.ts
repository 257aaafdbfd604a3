import { describe, expect, test } from 'vitest';
import { careful, nextAction } from '../../src/bots/monstrinhomon';
import { CAMPAIGN, campaignOf } from '../../src/content/campaign';
import type { Game } from '../../src/game/game';
import { sceneOf } from '../../src/game/state';
import { hasTournament } from '../../src/rules/campaign/tournament';
import { adopt, newMonster, raiseTeam, skillsOf, stepManage } from '../../src/rules/monstrinhomon';
import {
  deliverWith,
  fightOut,
  gameInTheCourtyard,
  gameOnTheRoad,
  LAST_MORNING,
  LAST_PLAIN_PURSE,
  meet,
  reloaded,
} from '../support/games';

const { monstrinhomon } = CAMPAIGN;
const battleOf = (game: Game) => game.phase('battle').battle;

describe('on the road', () => {
  test('foes show their moves, and a first battle of any kind is gentle', async () => {
    for (const kind of ['Wild', 'Trainer']) {
      const battle = battleOf(meet(await gameOnTheRoad(), kind));
      expect([battle.gentle, battle.foes.every(({ pattern }) => pattern)]).toEqual([true, true]);
    }
  });

  test('after it only wilds are, and only until he has a second monstrinho', async () => {
    const isGentle = async (kind: string, prepare: (game: Game) => unknown) => {
      const game = await gameOnTheRoad();
      game.campaign.player.album.seen.push('quatino');
      prepare(game);
      return battleOf(meet(game, kind)).gentle ?? false;
    };
    const withSecond = ({ campaign }: Game) => adopt(campaign.player, newMonster('quatino', 3, monstrinhomon));
    const withAssist = (game: Game) => game.dispatch({ type: 'configure', settings: { gentleBattles: true } });
    expect(await isGentle('Trainer', () => null)).toBe(false);
    expect(await isGentle('Wild', () => null)).toBe(true);
    expect(await isGentle('Wild', withSecond)).toBe(false);
    expect(await isGentle('Trainer', withAssist)).toBe(true);
  });

  test('the assist marks the run, and the gentle start does not', async () => {
    const game = meet(await gameOnTheRoad(), 'Wild');
    game.dispatch({ type: 'battle', action: { type: 'attack' } });
    expect(game.campaign.assisted).toBe(false);
    game.dispatch({ type: 'configure', settings: { gentleBattles: true } });
    game.dispatch({ type: 'battle', action: { type: 'attack' } });
    expect(game.campaign.assisted).toBe(true);
  });

  test('the assist softens the very next blow, even in the middle of a battle', async () => {
    const blowWith = async (gentleBattles: boolean) => {
      const game = await gameOnTheRoad();
      game.campaign.player.album.seen.push('quatino');
      const [foe] = battleOf(meet(game, 'Trainer')).foes;
      Object.assign(foe.monster, { hp: 99, hpMax: 99, atk: 10 });
      foe.pattern!.shown = 'windUp';
      game.dispatch({ type: 'configure', settings: { gentleBattles } });
      const { events } = game.dispatch({ type: 'battle', action: { type: 'attack' } });
      return events.find(({ type, who }) => type === 'hit' && who.side === 'foes').damage;
    };
    expect(await blowWith(true)).toBe(Math.floor(0.4 * (await blowWith(false))));
  });

  test('a real d20 is asked for while the setting is on, through a reload', async () => {
    const game = meet(await gameOnTheRoad(), 'Wild');
    game.dispatch({ type: 'configure', settings: { realDie: true } });
    game.dispatch({ type: 'battle', action: { type: 'attack' } });
    const again = reloaded(game);
    expect(battleOf(again).phase.type).toBe('roll');
    expect(again.dispatch({ type: 'battle', action: { type: 'roll', natural: 17 } }).events[0]).toMatchObject({
      natural: 17,
    });
    again.dispatch({ type: 'configure', settings: { realDie: false } });
    again.dispatch({ type: 'battle', action: { type: 'attack' } });
    expect(battleOf(again).phase.type).not.toBe('roll');
  });

  test('a picture counts as understood once he has answered it', async () => {
    const game = meet(await gameOnTheRoad(), 'Wild');
    battleOf(game).foes[0].pattern!.shown = 'windUp';
    expect(game.campaign.understood).toBeUndefined();
    game.dispatch({ type: 'battle', action: { type: 'skill', skill: 'escudo' } });
    expect(reloaded(game).campaign.understood).toEqual(['windUp']);
  });
});

describe('the tournament', () => {
  async function afterTheEnding(purse = LAST_PLAIN_PURSE) {
    const game = deliverWith(await gameOnTheRoad({ morning: LAST_MORNING }), purse);
    game.campaign.news.length = 0;
    for (let presses = 0; presses < 2; presses++) game.dispatch({ type: 'goOn' });
    return game;
  }

  test('is shut until the ending, and opens with any of them', async () => {
    expect((await gameInTheCourtyard()).dispatch({ type: 'challenge', rung: 0 }).ok).toBe(false);
    for (const purse of [1, LAST_PLAIN_PURSE])
      expect((await afterTheEnding(purse)).dispatch({ type: 'challenge', rung: 0 }).ok).toBe(true);
  });

  test("is open to a game that ended before there was one, but to no pack's", async () => {
    const { campaign } = await afterTheEnding();
    delete campaign.rungsWon;
    expect([hasTournament(campaign, CAMPAIGN), hasTournament(campaign, campaignOf(CAMPAIGN.pack))]).toEqual([
      true,
      false,
    ]);
  });

  test('keeps a rung shut until the one before is won, and a loss costs nothing', async () => {
    const game = await afterTheEnding();
    const before = structuredClone(game.campaign.player.team);
    for (const rung of [1, -1, 99]) expect(game.dispatch({ type: 'challenge', rung }).ok).toBe(false);
    game.dispatch({ type: 'challenge', rung: 0 });
    expect(game.dispatch({ type: 'leaveBattle' }).ok).toBe(false);
    for (const { monster } of battleOf(game).foes) monster.hp = monster.hpMax = 9999;
    expect(fightOut(game).result).toBe('lost');
    game.dispatch({ type: 'leaveBattle' });
    expect([sceneOf(game.state), game.campaign.rungsWon, game.campaign.player.team]).toEqual(['courtyard', 0, before]);
  });

  test('takes a team from the last morning to level 50 and its third tier, with a reload in every bout', async () => {
    let game = await afterTheEnding();
    stepManage(game.campaign.player, { type: 'takeGift' }, monstrinhomon);
    raiseTeam(game.campaign.player, 24, monstrinhomon);
    for (let tries = 0; game.campaign.rungsWon! < CAMPAIGN.tournament.length && tries < 40; tries++) {
      game.dispatch({ type: 'challenge', rung: game.campaign.rungsWon! });
      game = reloaded(game);
      const field = { battle: battleOf(game), players: [game.campaign.player], content: monstrinhomon };
      while (!field.battle.result) game.dispatch({ type: 'battle', action: nextAction(field, careful) });
      game.dispatch({ type: 'leaveBattle' });
    }
    const [starter] = game.campaign.player.team;
    expect(game.campaign.rungsWon).toBe(CAMPAIGN.tournament.length);
    expect(starter.level).toBeGreaterThanOrEqual(50);
    expect(starter.level).toBeLessThanOrEqual(53);
    expect(skillsOf(starter, monstrinhomon)[0].tier).toBe(3);

    game.dispatch({ type: 'challenge', rung: 0 });
    expect(battleOf(game).xpBase).toBe(monstrinhomon.tuning.xpBase.campaign);
  });
});
