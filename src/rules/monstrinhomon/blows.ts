import { at } from '../common/lists';
import { roll } from '../common/random';
import type { Blow, Slot } from './battle';
import { type Advantage, advantageOf } from './classes';
import { faint, inflict } from './conditions';
import type { SkillUse } from './content';
import { statOf } from './effects';
import type { CriticalBonus, RollSum, Twist } from './events';
import { type Field, type Fight, monsterAt, seatSlot } from './fight';
import { ADVANTAGE_TO_HIT, D20, damageOf, hits, percentOf, shareOf } from './formulas';
import { changeHp, tierOf } from './monster';
import { patternAt } from './patterns';
import { foePower, hangsOn, twisted, twistOf } from './twists';

const CRITICAL_COINS = { min: 20, max: 50 };

function damageUse(field: Field, by: Slot, skill: string | null): Extract<SkillUse, { kind: 'damage' }> | undefined {
  if (skill === null) return undefined;
  return tierOf(monsterAt(field, by), skill, field.content)?.uses.find((use) => use.kind === 'damage');
}

export function blowSum(field: Field, by: Slot, target: Slot, natural: number): RollSum {
  const attacker = monsterAt(field, by);
  const defender = monsterAt(field, target);
  const advantage = advantageOf(attacker.class, defender.class);
  const stat = statOf(attacker, 'atk');
  const modifier = advantage * ADVANTAGE_TO_HIT;
  const against = statOf(defender, 'def');
  return {
    natural,
    stat,
    modifier,
    total: natural + stat + modifier,
    against,
    success: hits(natural, stat, against, advantage),
  };
}

/** What a blow does if it lands. A null skill is the basic attack. */
export function blowDamage(
  field: Field,
  by: Slot,
  target: Slot,
  skill: string | null,
  doubled: boolean,
): { damage: number; advantage: Advantage; guarded: boolean; twist: Twist | undefined } {
  const { classes } = field.content;
  const attacker = monsterAt(field, by);
  const defender = monsterAt(field, target);
  const listed = damageUse(field, by, skill)?.power ?? classes[attacker.class].basicPower;
  const power = by.side === 'foes' ? foePower(field, by, listed) : listed;
  const advantage = advantageOf(attacker.class, defender.class);
  const byTheBook = damageOf(power, statOf(attacker, 'atk'), statOf(defender, 'def'), advantage, doubled);
  const twist = twistOf(field, by, target, skill);
  const full = twisted(field, by, byTheBook, twist);
  const guard = defender.activeEffects.find((effect) => effect.kind === 'guard');
  const damage = guard ? shareOf(full, guard.damagePercent) : full;
  const guarded = guard !== undefined;
  return damage >= defender.hp && hangsOn(field, by, target)
    ? { damage: defender.hp - 1, advantage, guarded, twist: 'hungOn' }
    : { damage, advantage, guarded, twist };
}

/** Both basic attacks, and more for striking as one. */
export function joinedDamage(
  field: Field,
  by: Slot,
  partner: number,
  target: Slot,
  doubled: boolean,
): ReturnType<typeof blowDamage> {
  const own = blowDamage(field, by, target, null, doubled);
  const both = own.damage + blowDamage(field, seatSlot(partner), target, null, doubled).damage;
  return { ...own, damage: percentOf(both, field.content.tuning.together.joinPercent) };
}

function drawCriticalBonus({ battle, content }: Fight, by: Slot): CriticalBonus {
  const drawn = roll(battle.random, 1, 3);
  if (drawn === 1) return { kind: 'double' };
  if (by.side === 'foes') return { kind: 'none' };

  const seat = at(battle.seats, by.index);
  if (drawn === 2) {
    seat.foundItems++;
    return { kind: 'item', item: content.tuning.criticalItem };
  }
  const coins = roll(battle.random, CRITICAL_COINS.min, CRITICAL_COINS.max);
  seat.foundCoins += coins;
  return { kind: 'coins', coins };
}

/** Lands a blow that has hit on its next target. */
export function land(fight: Fight, { by: who, skill, targets, partner }: Blow, natural: number): void {
  const target = at(targets, 0);
  const bonus = natural === D20 ? drawCriticalBonus(fight, who) : null;
  if (bonus) fight.events.push({ type: 'critical', who, bonus });

  const doubled = bonus?.kind === 'double';
  const { damage, advantage, guarded, twist } =
    partner === undefined
      ? blowDamage(fight, who, target, skill, doubled)
      : joinedDamage(fight, who, partner, target, doubled);
  const struck = patternAt(fight.battle, target);
  if (struck && twist === 'parried') struck.provoker = who.index;
  const defender = monsterAt(fight, target);
  changeHp(defender, -damage);
  fight.events.push({ type: 'hit', who, target, skill, advantage, doubled, guarded, twist, damage, hp: defender.hp });

  if (defender.hp === 0) {
    faint(fight, target);
  } else if (natural >= fight.content.tuning.highRoll) {
    const extra = damageUse(fight, who, skill)?.onHighRoll;
    if (extra) inflict(fight, target, extra.status, extra.turns);
  }
}
