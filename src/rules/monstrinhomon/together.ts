// Helping, in a battle that allows it: a friend's boost, a hand up, and two turns joined in one move.
import { at } from '../common/lists';
import type { ActionOf, Boost, Phase, Slot } from './battle';
import { addEffect, heal, hpAfterUpkeep } from './conditions';
import { hasEffect } from './effects';
import { type Field, type Fight, monsterAt, seatSlot } from './fight';
import { shareOf } from './formulas';
import { changeHp } from './monster';
import { fightersOf, standingFighters } from './player';
import { sendIn, startTurn } from './rounds';

/** Stands where a boost's effect names its skill. */
const CHEER = 'cheer';

export function canBoost(field: Field, seat: number, boost: Boost): boolean {
  const monster = monsterAt(field, seatSlot(seat));
  if (boost === 'snack') return monster.hp < monster.hpMax;
  return boost === 'cheer' || !hasEffect(monster, 'guard');
}

export function boost(fight: Fight, seat: number, { boost: kind, from }: ActionOf<'boost'>): Phase {
  const { cheer, shieldPercent, snackPercent } = fight.content.tuning.together;
  const who = seatSlot(seat);
  const { atk, hpMax, activeEffects } = monsterAt(fight, who);
  fight.events.push({ type: 'boosted', who, boost: kind, from });
  if (kind === 'snack') heal(fight, who, shareOf(hpMax, snackPercent), 'skill');
  else if (kind === 'shield') addEffect(fight, who, { kind: 'guard', damagePercent: shieldPercent });
  else {
    // A second friend's cheer adds to the first, so that nobody's counts for nothing.
    const before = activeEffects.find((effect) => effect.kind === 'boost' && effect.skill === CHEER);
    const gain = shareOf(atk, cheer.atkPercent) + (before?.kind === 'boost' ? before.atk : 0);
    addEffect(fight, who, { kind: 'boost', skill: CHEER, atk: gain, def: 0, spd: 0, turns: cheer.turns });
  }
  return { type: 'choose', seat };
}

/** The seats that a friend could help up. */
export function fallenSeats({ battle }: Field): number[] {
  if (!battle.together) return [];
  return battle.seats.flatMap(({ state, wasLifted }, seat) => (state === 'out' && !wasLifted ? [seat] : []));
}

/** The friend acts again from the next round. */
export function lift(fight: Fight, by: Slot, seat: number): null {
  const player = at(fight.players, seat);
  const monster = standingFighters(player)[0] ?? at(fightersOf(player), 0);
  if (monster.hp === 0) changeHp(monster, shareOf(monster.hpMax, fight.content.tuning.together.liftPercent));
  Object.assign(at(fight.battle.seats, seat), { state: 'fighting', wasLifted: true });
  fight.events.push({ type: 'lifted', who: seatSlot(seat), by });
  sendIn(fight, seat, monster);
  return null;
}

/** The seats that could join the one who is choosing. A round has room for one joined move. */
export function partnerSeats(field: Field): number[] {
  const { together, round, queue } = field.battle;
  if (!together || together.joinedIn === round) return [];
  return queue.filter((seat) => {
    const { hp, activeEffects } = monsterAt(field, seatSlot(seat));
    const isStunned = activeEffects.some((effect) => effect.kind === 'stun' && effect.turns > 0);
    return !isStunned && hpAfterUpkeep(field, seatSlot(seat), hp) > 0;
  });
}

/** One child chose the move, so the other rolls for it. */
export function join(fight: Fight, who: Slot, seat: number, target: Slot): Phase {
  const { battle, events } = fight;
  battle.together = { joinedIn: battle.round };
  battle.queue = battle.queue.filter((other) => other !== seat);
  startTurn(fight, seat);
  events.push({ type: 'joined', who, partner: seatSlot(seat) });
  return {
    type: 'roll',
    attempt: { type: 'blow', by: seatSlot(seat), skill: null, targets: [target], partner: who.index },
  };
}
