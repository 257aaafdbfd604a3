import { readFile } from 'node:fs/promises';
import { CAMPAIGN } from '../../src/content/campaign';
import { CATALOGUES } from '../../src/content/catalogues';
import { Game } from '../../src/game/game';
import type { Saved } from '../../src/game/saves';
import { Campaign } from '../../src/rules/campaign/campaign';
import { findStop } from '../../src/rules/campaign/pack';
import type { BattleAction, ClassId, Player } from '../../src/rules/monstrinhomon';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { placeKnight } from '../../src/rules/road/knight/knight';
import { loadLevel } from '../../src/tiled/load-level';

const readProjectFile = (path: string) => readFile(new URL(`../../${path}`, import.meta.url)).catch(() => undefined);

export const LAST_MORNING = CAMPAIGN.pack.stops.findLast(({ ending }) => ending)!.id;

export async function levelNamed(name: string) {
  const file = findStop(CAMPAIGN.pack, name)?.file ?? `maps/${name}.tmj`;
  const { level, problems } = await loadLevel(file, readProjectFile, CATALOGUES);
  if (!level) throw new Error(JSON.stringify(problems));
  return level;
}

/** Buys three stars on the last morning. */
export const LAST_PLAIN_PURSE = Math.ceil(1.25 * (await levelNamed(LAST_MORNING)).morning.highPrice);

/** A new game with the knight at the start of a morning's road. */
export async function gameOnTheRoad({ classId = 'guerreiro' as ClassId, seed = 1, morning = 'morning-01' } = {}) {
  const game = new Game({ seed: () => seed });
  game.dispatch({ type: 'newGame', classId, morning });
  game.useLevel(await levelNamed(morning));
  game.dispatch({ type: 'setOut' });
  while (game.dispatch({ type: 'seen', what: 'news' }).ok);
  return game;
}

/** Stands the knight at a person or a door, `aside` sub-pixels from it. */
export function standAt(game: Game, kind: string, { nth = 0, aside = 0 } = {}) {
  const road = game.campaign.road!;
  const actor = road.actors.filter((other) => other.kind === kind)[nth];
  placeKnight(road.knight, { x: actor.x + aside, y: actor.y });
  return actor;
}

/** Walks into a wild, a trainer or a boss, or goes in at a door. */
export function meet(game: Game, kind: string, nth = 0) {
  standAt(game, kind, { nth });
  game.dispatch({ type: 'tick', input: { ...NO_INPUT, use: true } });
  return game;
}

/** Takes the same action until the battle in hand is over. */
export function fightOut(game: Game, action: BattleAction = { type: 'attack' }) {
  const { battle } = game.phase('battle');
  while (!battle.result) if (!game.dispatch({ type: 'battle', action }).ok) throw new Error(`No ${action.type} now`);
  return battle;
}

/** Meets a wild, a trainer or a boss whose monstrinhos fall at a touch, and wins. The battle is not yet left. */
export function beat(game: Game, kind: string, nth = 0) {
  for (const { monster } of meet(game, kind, nth).phase('battle').battle.foes)
    Object.assign(monster, { hp: 1, def: 1 });
  return fightOut(game);
}

/** The same game after a reload and Continue, through the stored format. */
export function reloaded(game: Game) {
  const campaign = Campaign.parse(JSON.parse(JSON.stringify(game.campaign)));
  const next = new Game({ seed: () => 9, saved: { ...savedOf(game), campaign } });
  next.dispatch({ type: 'goTo', place: 'campaign' });
  next.useLevel(game.context.level);
  return next;
}

/** Delivers the best basket that this purse buys, which leaves the game at the king's verdict. */
export function deliverWith(game: Game, purse: number) {
  game.campaign.road!.knight.purse = purse;
  meet(game, 'Bakery');
  game.dispatch({ type: 'chooseBest' });
  game.dispatch({ type: 'deliver' });
  return game;
}

export async function gameInTheCourtyard(options?: Parameters<typeof gameOnTheRoad>[0]) {
  const game = deliverWith(await gameOnTheRoad(options), 100);
  game.dispatch({ type: 'goOn' });
  return game;
}

/** Has just set out on the fourth morning with a team that was under its level. */
export async function gameAtTheDrill(prepare?: (keeper: Player) => void) {
  const game = await gameInTheCourtyard({ morning: 'morning-03' });
  Object.assign(game.campaign, { morning: 'morning-04', phase: { name: 'order' } });
  game.useLevel(await levelNamed('morning-04'));
  prepare?.(game.campaign.player);
  game.dispatch({ type: 'setOut' });
  return game;
}

export function savedOf({ state }: Game): Saved {
  return structuredClone({ campaign: state.campaign ?? undefined, tavern: state.tavern, settings: state.settings });
}
