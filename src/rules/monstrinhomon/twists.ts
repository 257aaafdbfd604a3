// What patterns and gentleness do to a blow, before and after the book's sum.
import { at, lookUp } from '../common/lists';
import type { Slot } from './battle';
import type { Twist } from './events';
import { type Field, isBoss, isSpared, monsterAt } from './fight';
import { captureLine, percentOf, shareOf } from './formulas';
import { meetsGuard, patternAt } from './patterns';

/** The POWER of a foe's blow, where `listed` is the book's. */
export function foePower(field: Field, by: Slot, listed: number): number {
  const { battle, content } = field;
  const { pattern, hasCountered, turnsTaken, monster } = at(battle.foes, by.index);
  if (!pattern)
    return isBoss(field, by) ? percentOf(listed, lookUp(content.regions, battle.region).boss.powerPercent) : listed;

  const { windUpPower, counterPower, bossPower } = content.tuning.patterns;
  // A failed throw gets the book's basic attack, whatever was shown.
  const shown = hasCountered ? 'attack' : pattern.shown;
  const usual = isBoss(field, by) ? bossPower : listed;
  const power = shown === 'windUp' ? windUpPower[battle.kind] : shown === 'guard' ? counterPower : usual;
  const rise = isBoss(field, by) ? (lookUp(content.species, monster.monsterId).risePercent ?? 0) * turnsTaken : 0;
  return Math.floor((power * pattern.powerPercent * (100 + rise)) / (100 * 100));
}

export function twistOf(field: Field, by: Slot, target: Slot, skill: string | null): Twist | undefined {
  const { battle } = field;
  if (by.side === 'foes') {
    const { pattern, hasCountered } = at(battle.foes, by.index);
    return pattern?.shown === 'windUp' && pattern.answered && !hasCountered ? 'blocked' : undefined;
  }
  const pattern = patternAt(battle, target);
  if (pattern?.shown === 'open') return 'opening';
  return pattern?.shown === 'guard' && !pattern.answered && meetsGuard(field, by, skill) ? 'parried' : undefined;
}

export function twisted(field: Field, by: Slot, damage: number, twist: Twist | undefined): number {
  const { tuning, classes } = field.content;
  const { stoppedPercent, openTimes } = tuning.patterns;
  if (twist === 'opening')
    return damage * openTimes[classes[monsterAt(field, by).class].isSupport ? 'support' : 'usual'];
  const left = twist ? shareOf(damage, stoppedPercent) : damage;
  return field.battle.gentle && by.side === 'foes' ? shareOf(left, tuning.gentlePercent) : left;
}

/** Whether one blow may not faint it: a fighter at full HP against a pattern, or a gentle wild still over the line. */
export function hangsOn(field: Field, by: Slot, target: Slot): boolean {
  const { battle } = field;
  const { hp, hpMax, rarity } = monsterAt(field, target);
  if (by.side === 'foes') return hp === hpMax && hp > 1 && patternAt(battle, by) !== undefined;
  return isSpared(field, target) && hp > Math.max(1, captureLine(hpMax, rarity, 0));
}
