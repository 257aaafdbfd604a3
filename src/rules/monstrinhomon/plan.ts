import { at } from '../common/lists';
import type { ActionOf, BattleAction, Phase, Slot } from './battle';
import { canCapture, throwOrb } from './capture';
import { addEffect } from './conditions';
import { keepRoll, reroll, rollD20, takeRoll } from './dice';
import { hasEffect } from './effects';
import { blowTargets, type Field, type Fight, monsterAt, sameSlot, seatSlot, standing } from './fight';
import { D20 } from './formulas';
import { applyRemedy, countOf, findItem, remedyRefusal, takeFromBag } from './items';
import { tierOf } from './monster';
import { attack, moveOf, targetsOf, useSkill } from './moves';
import { answer } from './patterns';
import { inTeam } from './player';
import { sendIn } from './rounds';
import { boost, canBoost, fallenSeats, join, lift, partnerSeats } from './together';

export type BattleRefusal =
  | 'battleOver'
  | 'wrongPhase'
  | 'badRoll'
  | 'badTarget'
  | 'taunted'
  | 'unknownSkill'
  | 'noEnergy'
  | 'unknownItem'
  | 'noItem'
  | 'notUsableNow'
  | 'alreadyUsed'
  | 'noEffect'
  | 'cannotCapture'
  | 'cannotFlee'
  | 'rooted'
  | 'unknownMonster'
  | 'wrongClass'
  | 'fainted'
  | 'alreadyFighting';

/**
 * A refusal, or the deed that carries an action out and gives the next phase (null ends the turn).
 * Planning changes nothing, so the buttons and the step ask the same code.
 */
type Plan = BattleRefusal | ((fight: Fight) => Phase | null);

function chooseTarget(field: Field, allowed: Slot[], wanted: Slot | undefined, isBlow: boolean): Slot | BattleRefusal {
  if (!wanted) return at(allowed, 0);
  const target = allowed.find((slot) => sameSlot(slot, wanted));
  if (target) return target;
  return isBlow && standing(field, 'foes').some((slot) => sameSlot(slot, wanted)) ? 'taunted' : 'badTarget';
}

function planAttack(field: Field, who: Slot, action: ActionOf<'attack'>): Plan {
  const target = chooseTarget(field, blowTargets(field, who), action.target, true);
  return typeof target === 'string' ? target : (fight) => attack(fight, who, target, false);
}

function planSkill(field: Field, who: Slot, action: ActionOf<'skill'>): Plan {
  const monster = monsterAt(field, who);
  const known = tierOf(monster, action.skill, field.content);
  const move = known && moveOf(action.skill, known, action.option);
  if (!move) return 'unknownSkill';
  if (monster.ene < move.cost) return 'noEnergy';
  const target = chooseTarget(field, targetsOf(field, who, move.use), action.target, move.use.kind === 'damage');
  if (typeof target === 'string') return target;
  return (fight) => {
    const phase = useSkill(fight, who, move, [target]);
    answer(fight, who.index, move, target);
    return phase;
  };
}

function planItem({ battle, players, content }: Field, seat: number, action: ActionOf<'item'>): Plan {
  const item = findItem(action.item, content);
  if (!item) return 'unknownItem';
  if (countOf(at(players, seat), action.item) === 0) return 'noItem';
  if (item.kind !== 'heal' && item.kind !== 'energy' && item.kind !== 'guard') return 'notUsableNow';

  const forSeat = action.seat ?? seat;
  const receiver = battle.seats[forSeat];
  if (receiver?.state !== 'fighting') return 'badTarget';
  const monster = inTeam(at(players, forSeat), action.monster ?? receiver.monster);
  if (!monster) return 'unknownMonster';
  const target = monster.id === receiver.monster ? seatSlot(forSeat) : null;
  if (!target && (forSeat !== seat || item.kind === 'guard')) return 'badTarget';

  const spend = ({ events }: Fight, amount: number): void => {
    const left = takeFromBag(at(players, seat), action.item);
    const { id, hp, ene } = monster;
    events.push({ type: 'itemUsed', seat, item: action.item, left, target, monster: id, amount, hp, ene });
  };
  if (item.kind !== 'guard') {
    return (
      remedyRefusal(item, monster) ??
      ((fight) => {
        spend(fight, applyRemedy(item, monster));
        return null;
      })
    );
  }

  if (at(battle.seats, seat).guardUsed) return 'alreadyUsed';
  if (hasEffect(monster, 'guard')) return 'noEffect';
  return (fight) => {
    at(battle.seats, seat).guardUsed = true;
    spend(fight, 0);
    addEffect(fight, seatSlot(forSeat), { kind: 'guard', damagePercent: item.percent });
    return { type: 'choose', seat };
  };
}

function planCapture(field: Field, seat: number, { item }: ActionOf<'capture'>): Plan {
  if (!canCapture(field)) return 'cannotCapture';
  if (findItem(item, field.content)?.kind !== 'orb') return 'unknownItem';
  return countOf(at(field.players, seat), item) === 0 ? 'noItem' : (fight) => throwOrb(fight, seat, item);
}

function planSwitch(field: Field, seat: number, action: ActionOf<'switch'>): Plan {
  const player = at(field.players, seat);
  const leaving = monsterAt(field, seatSlot(seat));
  const monster = inTeam(player, action.monster);
  if (!monster) return 'unknownMonster';
  if (monster.class !== player.class) return 'wrongClass';
  if (monster.hp === 0) return 'fainted';
  if (monster === leaving) return 'alreadyFighting';
  return (fight) => {
    leaving.activeEffects = [];
    if (leaving.hp > 0) fight.events.push({ type: 'withdrew', who: seatSlot(seat) });
    sendIn(fight, seat, monster);
    if (leaving.hp > 0) answer(fight, seat, 'switch');
    return null;
  };
}

function planFlee(field: Field, who: Slot): Plan {
  if (field.battle.kind === 'boss') return 'cannotFlee';
  return hasEffect(monsterAt(field, who), 'root')
    ? 'rooted'
    : () => ({ type: 'roll', attempt: { type: 'flee', by: who } });
}

function planTogether(field: Field, seat: number, action: BattleAction): Plan {
  const who = seatSlot(seat);
  switch (action.type) {
    case 'pass':
      return ({ events }) => {
        events.push({ type: 'passed', who });
        return null;
      };
    case 'boost':
      return canBoost(field, seat, action.boost) ? (fight) => boost(fight, seat, action) : 'noEffect';
    case 'lift':
      return fallenSeats(field).includes(action.seat) ? (fight) => lift(fight, who, action.seat) : 'badTarget';
    case 'join': {
      if (!partnerSeats(field).includes(action.seat)) return 'badTarget';
      const target = chooseTarget(field, blowTargets(field, who), action.target, true);
      return typeof target === 'string' ? target : (fight) => join(fight, who, action.seat, target);
    }
    default:
      return 'wrongPhase';
  }
}

function planChoice(field: Field, seat: number, action: BattleAction): Plan {
  switch (action.type) {
    case 'attack':
      return planAttack(field, seatSlot(seat), action);
    case 'skill':
      return planSkill(field, seatSlot(seat), action);
    case 'item':
      return planItem(field, seat, action);
    case 'capture':
      return planCapture(field, seat, action);
    case 'switch':
      return planSwitch(field, seat, action);
    case 'flee':
      return planFlee(field, seatSlot(seat));
    default:
      return field.battle.together ? planTogether(field, seat, action) : 'wrongPhase';
  }
}

export function plan(field: Field, action: BattleAction): Plan {
  const { phase } = field.battle;
  switch (phase.type) {
    case 'choose':
      return planChoice(field, phase.seat, action);
    case 'replace':
      return action.type === 'switch' ? planSwitch(field, phase.seat, action) : 'wrongPhase';
    case 'roll': {
      if (action.type !== 'roll') return 'wrongPhase';
      const { natural } = action;
      if (natural !== undefined && !(Number.isInteger(natural) && natural >= 1 && natural <= D20)) return 'badRoll';
      return (fight) => takeRoll(fight, phase.attempt, natural ?? rollD20(fight.battle));
    }
    case 'reroll':
      if (action.type !== 'reroll') return 'wrongPhase';
      return (fight) =>
        action.accept ? reroll(fight, phase.attempt) : keepRoll(fight, phase.attempt, phase.natural, phase.success);
    case 'over':
      if (action.type !== 'seen' || !field.battle.news?.length) return 'battleOver';
      return ({ battle }) => {
        battle.news?.shift();
        return phase;
      };
  }
}
