import type { Phase, Slot } from './battle';
import { addEffect, heal, inflict } from './conditions';
import type { SkillOption, SkillTier, SkillUse } from './content';
import { blowTargets, type Field, type Fight, monsterAt, otherSide, standing } from './fight';

/** One use of a skill, at the tier that its user knows. */
export interface Move {
  skill: string;
  tier: number;
  cost: number;
  use: SkillUse;
}

export function moveOf(skill: string, known: SkillTier, option: SkillOption | undefined): Move | undefined {
  const use = option === undefined ? known.uses[0] : known.uses.find((other) => other.option === option);
  return use && { skill, tier: known.tier, cost: known.cost, use };
}

/** Whom a use may be aimed at, the default first. One that reaches the whole side is aimed at its user. */
export function targetsOf(field: Field, by: Slot, use: SkillUse): Slot[] {
  if (use.kind === 'damage') return blowTargets(field, by);
  if (use.aim === 'foe') return standing(field, otherSide(by.side));
  if (use.aim !== 'ally') return [by];
  return [by, ...standing(field, by.side).filter((ally) => ally.index !== by.index)];
}

export function attack(fight: Fight, who: Slot, target: Slot, counter: boolean): Phase {
  fight.events.push({ type: 'attacked', who, target, counter });
  return { type: 'roll', attempt: { type: 'blow', by: who, skill: null, targets: [target] } };
}

/** Gives the roll that a damage skill needs. The others never miss, so the turn is over: null. */
export function useSkill(fight: Fight, who: Slot, { skill, tier, cost, use }: Move, aimed: Slot[]): Phase | null {
  const monster = monsterAt(fight, who);
  const targets = use.aim === 'side' ? standing(fight, who.side) : aimed;
  monster.ene -= cost;
  fight.events.push({ type: 'skillUsed', who, skill, tier, option: use.option, targets, cost, ene: monster.ene });
  if (use.kind === 'damage') return { type: 'roll', attempt: { type: 'blow', by: who, skill, targets } };

  for (const target of targets) {
    if (use.kind === 'heal') {
      heal(fight, target, use.hp, 'skill');
      inflict(fight, target, 'regen', fight.content.tuning.healRegenTurns);
    } else if (use.kind === 'taunt') {
      addEffect(fight, target, { kind: 'taunt', turns: use.turns });
    } else {
      addEffect(fight, target, { kind: 'boost', skill, atk: use.atk, def: use.def, spd: use.spd, turns: use.turns });
      for (const status of use.statuses) inflict(fight, target, status, use.turns);
    }
  }
  return null;
}
