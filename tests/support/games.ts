import { readFile } from 'node:fs/promises';
import { CATALOGUES } from '../../src/content/catalogues';
import { Game } from '../../src/game/game';
import type { Saved } from '../../src/game/saves';
import type { ClassId } from '../../src/rules/monstrinhomon';
import { NO_INPUT } from '../../src/rules/road/knight/body';
import { placeKnight } from '../../src/rules/road/knight/knight';
import { loadLevel } from '../../src/tiled/load-level';

const readProjectFile = (path: string) => readFile(new URL(`../../${path}`, import.meta.url)).catch(() => undefined);

export async function levelNamed(name: string) {
  const { level, problems } = await loadLevel(`maps/${name}.tmj`, readProjectFile, CATALOGUES);
  if (!level) throw new Error(JSON.stringify(problems));
  return level;
}

/** A new game with the knight at the start of a morning's road. */
export async function gameOnTheRoad({ classId = 'guerreiro' as ClassId, seed = 1, morning = 'morning-01' } = {}) {
  const game = new Game({ seed: () => seed });
  game.dispatch({ type: 'newGame', classId, morning });
  game.useLevel(await levelNamed(morning));
  game.dispatch({ type: 'setOut' });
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

export function savedOf({ state }: Game): Saved {
  return structuredClone({ campaign: state.campaign ?? undefined, tavern: state.tavern, settings: state.settings });
}
