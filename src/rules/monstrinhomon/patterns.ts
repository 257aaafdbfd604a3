// Foes that show their next move, and what answers it. None of this is the rule book's.
import { at } from '../common/lists';
import type { Battle, Foe, Pattern, Slot } from './battle';
import type { Intent, SkillUse } from './content';
import { type Field, type Fight, foeSlot, monsterAt, seatSlot } from './fight';

/** What a seat does with its turn: a skill, the basic attack (no `skill`), or a switch. */
export type Deed = { skill: string | null; use: SkillUse | null } | 'switch';

export function patternAt({ foes }: Battle, { side, index }: Slot): Pattern | undefined {
  return side === 'foes' ? foes[index]?.pattern : undefined;
}

function stepAt({ steps }: Pattern, count: number): Intent {
  return at(steps, count % steps.length);
}

/** An answer opens a foe, though not between two wind-ups. */
export function willOpen(pattern: Pattern): boolean {
  const { shown, answered, taken } = pattern;
  return answered && (shown === 'guard' || (shown === 'windUp' && stepAt(pattern, taken) !== 'windUp'));
}

/** As a round opens. */
export function showIntents({ battle, events }: Fight): void {
  for (let index = 0; index < battle.foes.length; index++) {
    const { pattern, state } = at(battle.foes, index);
    if (!pattern || state !== 'fighting') continue;
    pattern.shown = willOpen(pattern) ? 'open' : stepAt(pattern, pattern.taken++);
    pattern.answered = false;
    pattern.provoker = null;
    events.push({ type: 'intentShown', who: foeSlot(index), intent: pattern.shown });
  }
}

/** A trainer's pattern goes on from foe to foe, so several on the field are never in step. */
export function takeUpPattern({ foes }: Battle, { pattern }: Foe, aheadBy: number): void {
  if (!pattern) return;
  const gone = foes.filter(({ state }) => state === 'out').map((foe) => foe.pattern?.taken ?? 0);
  pattern.taken = Math.max(pattern.taken, aheadBy, ...gone);
}

/** Whether this blow is one that a guard stops. */
export function meetsGuard(field: Field, by: Slot, skill: string | null): boolean {
  return skill !== null || field.content.classes[monsterAt(field, by).class].isSupport === true;
}

/** Whether a deed would block, trick or dodge what this foe shows. */
export function answers(field: Field, seat: number, deed: Deed, pattern: Pattern): boolean {
  const { shown, answered, taken } = pattern;
  if (answered || shown === 'attack' || shown === 'open') return false;
  if (deed === 'switch')
    return shown === 'curse' || (shown === 'windUp' && taken > 1 && stepAt(pattern, taken - 2) === 'windUp');
  if (shown === 'curse') return false;

  const { block, trick } = field.content.classes[monsterAt(field, seatSlot(seat)).class];
  const wanted = shown === 'windUp' ? block : trick;
  if (wanted?.skill !== deed.skill || (wanted.option && wanted.option !== deed.use?.option)) return false;
  const { lastSkill } = at(field.battle.seats, seat);
  return shown === 'guard' || lastSkill?.skill !== deed.skill || lastSkill.round !== field.battle.round - 1;
}

/** A skill that is aimed at a foe answers that one. Any other deed takes the first that it can. */
export function foeAnswered(field: Field, seat: number, deed: Deed, target?: Slot): Foe | undefined {
  return field.battle.foes.find(
    ({ pattern, state }, index) =>
      pattern &&
      state === 'fighting' &&
      (target?.side !== 'foes' || target.index === index) &&
      answers(field, seat, deed, pattern),
  );
}

export function answer(fight: Fight, seat: number, deed: Deed, target?: Slot): void {
  const { battle, events } = fight;
  if (!at(battle.foes, 0).pattern) return;
  const foe = foeAnswered(fight, seat, deed, target);
  if (deed !== 'switch' && deed.skill) at(battle.seats, seat).lastSkill = { skill: deed.skill, round: battle.round };
  if (!foe?.pattern) return;
  foe.pattern.answered = true;
  const who = foeSlot(battle.foes.indexOf(foe));
  events.push({ type: 'answered', who, by: seatSlot(seat), intent: foe.pattern.shown });
}

/** The picture that a deed's button bears: the move that it answers, the guard that it slips past, or the opening that it takes. */
export function markOf(field: Field, seat: number, deed: Deed, target?: Slot): Intent | null {
  const answered = foeAnswered(field, seat, deed, target)?.pattern;
  if (answered) return answered.shown;
  const pattern = target && patternAt(field.battle, target);
  if (!pattern || deed === 'switch' || (deed.use && deed.use.kind !== 'damage')) return null;
  if (pattern.shown === 'open') return 'open';
  const slipsPast = pattern.shown === 'guard' && !pattern.answered && !meetsGuard(field, seatSlot(seat), deed.skill);
  return slipsPast ? 'guard' : null;
}
