import { at } from '../common/lists';
import type { Phase, Side } from './battle';
import { captureLines } from './capture';
import { endEffects, upkeep } from './conditions';
import { isEntered, rollD20, takeRoll } from './dice';
import { statOf } from './effects';
import { finish } from './ending';
import { type Fight, foeSlot, monsterAt, seatSlot, standing } from './fight';
import { foeTurn, windUp } from './foe-turn';
import type { Monster } from './monster';
import { showIntents, takeUpPattern } from './patterns';
import { markSeen, standingFighters } from './player';

export function sendIn({ battle, events }: Fight, seat: number, monster: Monster): void {
  at(battle.seats, seat).monster = monster.id;
  events.push({ type: 'entered', who: seatSlot(seat), monster: { ...monster }, captureLines: [] });
}

/** The field holds as many foes as there are seats, so a lone player meets a trainer's one after the other. */
export function sendInFoes(fight: Fight): void {
  const { battle, players, events } = fight;
  let room = battle.seats.length - standing(fight, 'foes').length;
  for (const [index, foe] of battle.foes.entries()) {
    if (foe.state !== 'waiting' || room-- <= 0) continue;
    takeUpPattern(battle, foe, battle.seats.length - room - 1);
    foe.state = 'fighting';
    for (const player of players) markSeen(player, foe.monster.monsterId);
    events.push({
      type: 'entered',
      who: foeSlot(index),
      monster: { ...foe.monster },
      captureLines: captureLines(fight),
    });
  }
}

/** The fastest first. The sort is stable, so ties go by seat. */
function lineUp(fight: Fight, side: Side): void {
  const slots = standing(fight, side);
  if (slots.length > 1) slots.sort((a, b) => statOf(monsterAt(fight, b), 'spd') - statOf(monsterAt(fight, a), 'spd'));
  fight.battle.side = side;
  fight.battle.queue = slots.map(({ index }) => index);
}

function startRound(fight: Fight): void {
  const { battle } = fight;
  fight.events.push({ type: 'roundStarted', round: ++battle.round });
  lineUp(fight, 'players');
  for (const seat of battle.queue) endEffects(fight, seatSlot(seat), ({ kind }) => kind === 'guard');
  for (const foe of battle.foes) foe.hasCountered = false;
  if (battle.kind === 'trainer') sendInFoes(fight);
  if (battle.kind === 'boss') windUp(fight, foeSlot(0));
  showIntents(fight);
}

/** Replaces the fainted. A player is only asked when there is a choice. */
function replaceFainted(fight: Fight): Phase | null {
  const { seats } = fight.battle;
  for (let seat = 0; seat < seats.length; seat++) {
    if (seats[seat]?.state !== 'fighting' || monsterAt(fight, seatSlot(seat)).hp > 0) continue;
    const reserves = standingFighters(at(fight.players, seat));
    if (reserves.length > 1) return { type: 'replace', seat };
    sendIn(fight, seat, at(reserves, 0));
  }
  return null;
}

function playerTurn(fight: Fight, index: number): Phase | null {
  // With a trainer's next one still to enter, there is nobody to act against.
  if (!fight.battle.foes.some(({ state }) => state === 'fighting')) return null;
  const seat = at(fight.battle.seats, index);
  seat.guardUsed = false;
  seat.rerollUsed = false;
  return upkeep(fight, seatSlot(index)) ? { type: 'choose', seat: index } : null;
}

/** Gives what comes after a turn, or null if that too was over at once. */
function nextTurn(fight: Fight): Phase | null {
  const { battle } = fight;
  if (battle.foes.every(({ state }) => state === 'out')) return finish(fight, 'won');
  if (!battle.seats.some(({ state }) => state === 'fighting')) {
    return finish(fight, battle.seats.some(({ state }) => state === 'fled') ? 'fled' : 'lost');
  }
  const replacing = replaceFainted(fight);
  if (replacing) return replacing;

  while (battle.queue.length === 0) {
    if (battle.side === 'players') lineUp(fight, 'foes');
    else startRound(fight);
  }
  const index = at(battle.queue, 0);
  battle.queue.shift();
  if (battle.side === 'players') return playerTurn(fight, index);
  return at(battle.foes, index).hasCountered ? null : foeTurn(fight, foeSlot(index));
}

/** Plays on from a phase, or from the end of a turn (null), until somebody has to be asked. */
export function playOn(fight: Fight, from: Phase | null): void {
  const { battle } = fight;
  let phase = from;
  while (phase === null || (phase.type === 'roll' && !isEntered(battle, phase.attempt.by))) {
    phase = phase === null ? nextTurn(fight) : takeRoll(fight, phase.attempt, rollD20(battle));
  }
  battle.phase = phase;
}
