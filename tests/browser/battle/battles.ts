import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import type { Game } from '../../../src/game/game';
import { seeded } from '../../../src/rules/common/random';
import {
  adopt,
  type BattleAction,
  type BattleEvent,
  type BattleOptions,
  type ClassId,
  type Encounter,
  newMonster,
  type Player as Keeper,
  startBattle,
  stepBattle,
} from '../../../src/rules/monstrinhomon';
import { gameOnTheRoad, meet, savedOf } from '../../support/games';
import type { Player } from '../player';

interface Setup {
  classId?: ClassId;
  kind?: Encounter['kind'];
  /** Species and level. */
  team?: [string, number][];
  foes?: [string, number][];
  bag?: Record<string, number>;
  enteredRolls?: 'players';
  patterns?: BattleOptions['patterns'];
}

export function giveTeam(keeper: Keeper, team: [string, number][]) {
  keeper.team = [];
  for (const [species, level] of team) adopt(keeper, newMonster(species, level, MONSTRINHOMON));
  keeper.companion = keeper.team[0].id;
}

export function encounterOf(kind: Encounter['kind'], foes: [string, number][]): Encounter {
  return { kind, region: 'meadow', foes: foes.map(([species, level]) => ({ species, level })) };
}

/** A campaign that has just walked into this battle. */
export async function gameInBattle({
  classId,
  kind = 'wild',
  team,
  foes = [['quatino', 4]],
  bag,
  enteredRolls,
  patterns,
}: Setup = {}) {
  const game = meet(await gameOnTheRoad({ classId }), 'Wild');
  const { player } = game.campaign;
  const phase = game.phase('battle');
  if (team) giveTeam(player, team);
  Object.assign(player.bag, bag);
  game.dispatch({ type: 'configure', settings: { realDie: enteredRolls === 'players' } });
  phase.battle = startBattle([player], encounterOf(kind, foes), 1, MONSTRINHOMON, { enteredRolls, patterns }).battle;
  return { game, keeper: player, battle: phase.battle, foe: phase.battle.foes[0].monster };
}

/** Seeds the battle's dice so that these actions give the wanted events. */
export function loadDice(game: Game, actions: BattleAction[], wanted: (events: BattleEvent[]) => boolean) {
  const { battle } = game.phase('battle');
  for (let seed = 1; seed < 5000; seed++) {
    battle.random = seeded(seed);
    const [trial, keeper] = structuredClone([battle, game.campaign.player] as const);
    if (wanted(actions.flatMap((action) => stepBattle(trial, [keeper], action, MONSTRINHOMON).events ?? []))) return;
  }
  throw new Error('No seed gives those events');
}

export async function enter(player: Player, game: Game) {
  await player.open({ saved: savedOf(game) });
  await player.reach('battle');
}

/** Plays frames, without pressing anything, until these words are on screen. */
export function untilShown(player: Player, words: RegExp) {
  return player.until(
    (source) => window.beggars.text().texts.some((text) => new RegExp(source).test(text)),
    words.source,
  );
}

/** Presses each control in turn, hurrying through whatever lies between. */
export async function play(player: Player, ...ids: string[]) {
  for (const id of ids) await player.choose(await player.skipTo(id));
}
