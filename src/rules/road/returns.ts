// What the road does when the knight comes back to it from elsewhere.
import type { Actor } from './classes';
import { duelSite } from './duels/arena';
import { isOver, isUnderWay } from './duels/duel';
import { callOffDuel } from './duels/stages';
import { bodyAt } from './knight/body';
import { placeKnight } from './knight/knight';
import type { Level } from './level';
import { BOSS_LEAVING_TICKS, spareKnight } from './people/challengers';
import { callOffChases } from './people/chase';
import { enter } from './people/person';
import { affordable, earn, spend } from './purse';
import type { Road } from './road';

export function actorWithId(road: Road, level: Level, id: number): Actor | undefined {
  return road.actors[level.placed.findIndex((placed) => placed.id === id)];
}

/** He goes on from the very spot, at rest, with a moment to find the keys again. */
export function resume(road: Road, safetyTicks: number): void {
  const { knight } = road;
  const { body } = knight;
  knight.body = { ...bodyAt(body, body.facing), grounded: body.grounded, climbing: body.climbing };
  knight.swingTicks = 0;
  knight.swingBufferTicks = 0;
  knight.safeTicks = Math.max(knight.safeTicks, safetyTicks);
  callOffChases(road.actors);
}

export function winChallenge(road: Road, level: Level, id: number): void {
  const actor = actorWithId(road, level, id);
  if (actor && 'foes' in actor) enter(actor, 'beaten');
}

/** Takes away the wilds, trainers and bosses that were beaten on another try. */
export function dismissBeaten(road: Road, level: Level, ids: readonly number[]): void {
  for (const id of ids) {
    const actor = actorWithId(road, level, id);
    if (actor && 'foes' in actor) Object.assign(actor, { mode: 'beaten', ticks: BOSS_LEAVING_TICKS });
    if (actor?.kind === 'Boss' && actor.duel && !isOver(actor.duel)) actor.duel.stage = 'passed';
  }
}

/** He has been taken out of the arena, by a retry or a lost battle. */
export function callOffDuels({ actors, knight }: Road, level: Level): void {
  level.placed.forEach((placed, place) => {
    const actor = actors[place];
    if (actor?.kind !== 'Boss' || !actor.duel || !isUnderWay(actor.duel)) return;
    const { arena } = duelSite(level, placed);
    if (arena) callOffDuel(actor.duel, arena, knight);
  });
}

/** Bosses remember the duels that he lost on another try. */
export function recallDuels(road: Road, level: Level, losses: Readonly<Record<string, number>> = {}): void {
  for (const [id, count] of Object.entries(losses)) {
    const actor = actorWithId(road, level, Number(id));
    if (actor?.kind === 'Boss' && actor.duel) actor.duel.losses = count;
  }
}

/** What a lost battle would cost: a toll, but never the last coin. */
export function battleToll({ knight }: Road, level: Level, keepsCoins = false): number {
  return keepsCoins ? 0 : affordable(knight.purse, level.morning.theft);
}

/** Stands him at the last fountain, or the start. Nobody robs him until he has left it. */
export function sendToHaven(road: Road): void {
  const { knight, haven, actors } = road;
  if (road.pause) road.freezeTicks = 0;
  road.pause = null;
  placeKnight(knight, haven);
  knight.sheltered = true;
  spareKnight(actors, haven);
}

export function isHavenAFountain({ haven, actors }: Road): boolean {
  return actors
    .map((actor) => (actor.kind === 'Boss' && actor.duel ? actor.duel.fountain : actor))
    .some((actor) => actor.kind === 'Fountain' && actor.x === haven.x && actor.y === haven.y);
}

export function loseChallenge(road: Road, toll: number): void {
  spend(road.knight, toll);
  sendToHaven(road);
}

/** A saved game may be taken up in mid-jump, with the keys no longer held. That jump costs no toll. */
export function takeUp({ knight }: Road, safetyTicks: number): void {
  if (!knight.body.grounded && !knight.body.climbing) knight.safeTicks = Math.max(knight.safeTicks, safetyTicks);
}

/** A keeper pays once a run. Gives the coins paid. */
export function beatKeeper(road: Road, level: Level, id: number): number {
  const tavern = actorWithId(road, level, id);
  if (tavern?.kind !== 'Tavern' || tavern.beaten) return 0;
  tavern.beaten = true;
  earn(road.knight, keeperPrize(level));
  return keeperPrize(level);
}

export function keeperPrize(level: Level): number {
  return Math.floor(level.morning.highPrice / 2);
}
