import { at } from '../common/lists';
import type { Phase, Side } from './battle';
import { captureLines } from './capture';
import { endEffects, upkeep } from './conditions';
import { isEntered, rollD20, takeRoll } from './dice';
import { statOf } from './effects';
import { finish } from './ending';
import { type Field, type Fight, foeSlot, monsterAt, seatSlot, standing } from './fight';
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

/** Of a side's next half of a round: the fastest first, with ties by seat, or else round the table from the next opener. */
export function turnOrder(field: Field, side: Side): number[] {
  const slots = standing(field, side);
  const { opener } = field.battle;
  if (side === 'players' && opener !== undefined)
    slots.sort((a, b) => Number(a.index <= opener) - Number(b.index <= opener));
  else if (slots.length > 1)
    slots.sort((a, b) => statOf(monsterAt(field, b), 'spd') - statOf(monsterAt(field, a), 'spd'));
  return slots.map(({ index }) => index);
}

function lineUp(fight: Fight, side: Side): void {
  const { battle } = fight;
  battle.side = side;
  battle.queue = turnOrder(fight, side);
  if (side === 'players' && battle.opener !== undefined) battle.opener = at(battle.queue, 0);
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

/** Gives whether the seat may act. */
export function startTurn(fight: Fight, index: number): boolean {
  const seat = at(fight.battle.seats, index);
  seat.guardUsed = false;
  seat.rerollUsed = false;
  return upkeep(fight, seatSlot(index));
}

function playerTurn(fight: Fight, index: number): Phase | null {
  // With a trainer's next one still to enter, there is nobody to act against.
  if (!fight.battle.foes.some(({ state }) => state === 'fighting')) return null;
  return startTurn(fight, index) ? { type: 'choose', seat: index } : null;
}

function timeUp(fight: Fight): Phase {
  const { battle, events } = fight;
  events.push({ type: 'timeUp', who: foeSlot(0) });
  if (battle.kind !== 'wild') return finish(fight, 'lost');
  at(battle.foes, 0).state = 'out';
  return finish(fight, 'fled');
}

/** Gives what comes after a turn, or null if that too was over at once. */
function nextTurn(fight: Fight): Phase | null {
  const { battle } = fight;
  if (battle.foes.every(({ state }) => state === 'out')) return finish(fight, 'won');
  if (!battle.seats.some(({ state }) => state === 'fighting')) {
    const has = (wanted: string): boolean => battle.seats.some(({ state }) => state === wanted);
    // Friends who stayed and fell have lost, though another has gone home, and may try again.
    const hasFallen = Boolean(battle.together ?? battle.lastRound) && has('out');
    return finish(fight, has('fled') && !hasFallen ? 'fled' : 'lost');
  }
  const replacing = replaceFainted(fight);
  if (replacing) return replacing;

  while (battle.queue.length === 0) {
    if (battle.side === 'players') lineUp(fight, 'foes');
    else if (battle.round >= (battle.lastRound ?? Infinity)) return timeUp(fight);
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
