import { z } from 'zod';
import { percentOf } from './formulas';

const WEAKENED_ATK_PERCENT = 70;

export const Status = z.enum(['stun', 'root', 'weaken', 'poison', 'regen']);
export type Status = z.infer<typeof Status>;

const turns = z.int().nonnegative();

/** An effect is replaced and never edited, and so is a list of them, so an event may hold on to either. */
export const Effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum([...Status.options, 'taunt']), turns }),
  z.strictObject({ kind: z.literal('boost'), skill: z.string(), atk: z.int(), def: z.int(), spd: z.int(), turns }),
  z.strictObject({ kind: z.literal('guard'), damagePercent: z.int() }),
]);
export type Effect = z.infer<typeof Effect>;

export type Stat = 'atk' | 'def' | 'spd';
type Affected = Record<Stat, number> & { activeEffects: Effect[] };

export function hasEffect(monster: Affected, kind: Effect['kind']): boolean {
  return monster.activeEffects.some((effect) => effect.kind === kind);
}

export function hasBoost(monster: Affected, skill: string): boolean {
  return monster.activeEffects.some((effect) => effect.kind === 'boost' && effect.skill === skill);
}

/** A status or a skill renews itself, while different skills add up. */
export function renews(effect: Effect, old: Effect): boolean {
  if (effect.kind === 'boost') return old.kind === 'boost' && old.skill === effect.skill;
  return old.kind === effect.kind;
}

/** A stat as it counts in battle. */
export function statOf(monster: Affected, stat: Stat): number {
  let value = monster[stat];
  let weakened = false;
  for (const effect of monster.activeEffects) {
    if (effect.kind === 'boost') value += effect[stat];
    else if (effect.kind === 'weaken') weakened = stat === 'atk';
  }
  return Math.max(1, weakened ? percentOf(value, WEAKENED_ATK_PERCENT) : value);
}
