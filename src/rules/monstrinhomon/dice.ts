import { at } from '../common/lists';
import { roll } from '../common/random';
import type { Attempt, Battle, Phase, Slot } from './battle';
import { blowSum, land } from './blows';
import { statOf } from './effects';
import type { RollSum } from './events';
import { type Field, type Fight, monsterAt, standing } from './fight';
import { D20, succeeds } from './formulas';
import { heldOfKind, takeFromBag } from './items';

export function rollD20(battle: Battle): number {
  return roll(battle.random, 1, D20);
}

export function isEntered({ enteredRolls }: Battle, by: Slot): boolean {
  return enteredRolls === 'all' || enteredRolls === by.side;
}

export function fleeSum(field: Field, by: Slot, natural: number): RollSum {
  const stat = statOf(monsterAt(field, by), 'spd');
  const modifier = -Math.max(...standing(field, 'foes').map((foe) => statOf(monsterAt(field, foe), 'spd')));
  const against = field.content.tuning.fleeTarget;
  const success = succeeds(natural, stat + modifier, against);
  return { natural, stat, modifier, total: natural + stat + modifier, against, success };
}

function rerollItem({ battle, players, content }: Field, { side, index }: Slot): string | undefined {
  if (side === 'foes' || at(battle.seats, index).rerollUsed) return undefined;
  return heldOfKind(at(players, index), 'reroll', content);
}

/** Lets a roll stand. Gives the next phase, or null when the turn is over. */
export function keepRoll(fight: Fight, attempt: Attempt, natural: number, success: boolean): Phase | null {
  const { by: who } = attempt;
  if (attempt.type === 'flee') {
    if (success) at(fight.battle.seats, who.index).state = 'fled';
    fight.events.push({ type: success ? 'fled' : 'fleeFailed', who });
    return null;
  }
  if (success) land(fight, attempt, natural);
  else fight.events.push({ type: 'missed', who, target: at(attempt.targets, 0), skill: attempt.skill });
  return attempt.targets.length > 1
    ? { type: 'roll', attempt: { ...attempt, targets: attempt.targets.slice(1) } }
    : null;
}

export function takeRoll(fight: Fight, attempt: Attempt, natural: number): Phase | null {
  const { by: who } = attempt;
  const target = attempt.type === 'blow' ? at(attempt.targets, 0) : null;
  const sum = target ? blowSum(fight, who, target, natural) : fleeSum(fight, who, natural);
  const { stat, modifier, total, against, success } = sum;
  fight.events.push({ type: 'rolled', who, target, natural, stat, modifier, total, against, success });

  const couldBeBetter = target ? natural < D20 : !success;
  if (couldBeBetter && rerollItem(fight, who)) {
    return { type: 'reroll', seat: who.index, attempt, natural, success };
  }
  return keepRoll(fight, attempt, natural, success);
}

export function reroll(fight: Fight, attempt: Attempt): Phase {
  const seat = attempt.by.index;
  const item = rerollItem(fight, attempt.by);
  if (!item) throw new RangeError('The Re-roll left the bag in the middle of a battle');
  at(fight.battle.seats, seat).rerollUsed = true;
  fight.events.push({ type: 'rerolled', seat, item, left: takeFromBag(at(fight.players, seat), item) });
  return { type: 'roll', attempt };
}
