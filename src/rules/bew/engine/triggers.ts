import { FOE_TRIGGERS, type Deed, type Trigger } from '../rule';
import type { Effectiveness } from '../terms';
import { duellists, type Battle, type Fighter, type LiveRule } from './state';

export function queueRule(
  battle: Battle,
  live: LiveRule,
  holder: Fighter,
  trigger: Trigger,
  cause: number,
  effectiveness: Effectiveness = 'neutral',
): void {
  if (live.rule.trigger === trigger) battle.pending.push({ live, holder, cause, effectiveness });
}

function queueSide(battle: Battle, bew: Fighter, trigger: Trigger, cause: number, effectiveness?: Effectiveness): void {
  queueRule(battle, bew.ability, bew, trigger, cause, effectiveness);
  for (const card of battle.armies[bew.ref.side].cards) queueRule(battle, card, bew, trigger, cause, effectiveness);
}

/** Queues the rules of both sides for a moment of the turn. */
export function announceMoment(battle: Battle, trigger: 'start' | 'end', cause: number): void {
  for (const bew of duellists(battle)) queueSide(battle, bew, trigger, cause);
}

/** Queues the rules of both sides that answer what one bew did. */
export function announce(
  battle: Battle,
  deed: Deed,
  doer: Fighter,
  cause: number,
  effectiveness?: Effectiveness,
): void {
  for (const bew of duellists(battle)) {
    queueSide(battle, bew, bew === doer ? deed : FOE_TRIGGERS[deed], cause, effectiveness);
  }
}
