import { chance } from '../../common/random';
import { TURNS_BEFORE_PASSING } from '../formulas';
import type { Condition, Effect } from '../rule';
import type { TypeCode } from '../terms';
import { changeStat, cure, heal, hurt, mark, strike } from './actions';
import { foeOf, isBehind, isLow, record, speedOf, standing, type Battle, type Fighter, type Pending } from './state';

function holds(battle: Battle, condition: Condition, { holder, effectiveness }: Pending): boolean {
  switch (condition) {
    case 'low':
      return isLow(holder);
    case 'behind':
      return isBehind(holder, foeOf(battle, holder));
    case 'slower':
      return speedOf(battle, holder) < speedOf(battle, foeOf(battle, holder));
    case 'fresh':
      return holder.field_turns === 0;
    case 'settled':
      return holder.field_turns >= TURNS_BEFORE_PASSING;
    case 'last':
      return standing(battle.armies[holder.ref.side]) === (holder.life > 0 ? 1 : 0);
    case 'effective':
    case 'ineffective':
      return effectiveness === condition;
    case 'won':
      return battle.winner === holder.ref.side;
  }
}

function hasType(bew: Fighter, wanted: TypeCode[]): boolean {
  return wanted.length === 0 || wanted.includes(bew.types[0]) || wanted.includes(bew.types[1]);
}

function aimOf(battle: Battle, who: Effect['who'], holder: Fighter): Fighter | undefined {
  if (who === 'self') return holder;
  if (who === 'foe') return foeOf(battle, holder);
  const { queue } = battle.armies[holder.ref.side];
  return queue[queue.indexOf(holder) + 1];
}

/** Whom an effect would act on. The fainted are no target, nor is a bew with nothing to heal or to cure. */
function targetOf(battle: Battle, effect: Effect, holder: Fighter): Fighter | null {
  if (effect.kind === 'rewbs') return holder;
  const target = aimOf(battle, effect.who, holder);
  if (!target || target.life === 0) return null;
  if (effect.kind === 'heal' && target.life === target.status.rst) return null;
  if (effect.kind === 'cure' && target.counter === '') return null;
  if (effect.kind === 'strike' && holder.life === 0) return null;
  return target;
}

function fires(battle: Battle, pending: Pending): boolean {
  const { live, holder } = pending;
  const { rule } = live;
  if (live.spent || live.chain === battle.chain) return false;
  if (holder.life === 0 && rule.trigger !== 'faint' && rule.trigger !== 'result') return false;
  for (const condition of rule.when) if (!holds(battle, condition, pending)) return false;
  return (
    hasType(holder, rule.is) &&
    hasType(foeOf(battle, holder), rule.foeIs) &&
    rule.effects.some((effect) => targetOf(battle, effect, holder) !== null) &&
    (rule.percent === 100 || chance(battle.random, rule.percent))
  );
}

function act(battle: Battle, effect: Effect, { live, holder }: Pending, cause: number): void {
  const target = targetOf(battle, effect, holder);
  if (!target) return;
  switch (effect.kind) {
    case 'stat':
      if (live.source === 'map') battle.mapChanges.push({ bew: target, stat: effect.stat, by: effect.by, cause });
      return changeStat(battle, target, effect.stat, effect.by, cause);
    case 'damage':
      return hurt(battle, target, effect.amount, cause);
    case 'heal':
      return heal(battle, target, effect.amount, cause);
    case 'mark':
      return mark(battle, target, effect.marker, cause);
    case 'cure':
      return cure(battle, target, cause);
    case 'strike':
      return strike(battle, holder, target, cause);
    case 'rewbs':
      battle.armies[holder.ref.side].rewbsPercent += effect.percent;
  }
}

/** Runs the queued rules, and those that they queue, first in, first out. Each fires once at most, so it ends. */
export function runChain(battle: Battle): void {
  if (battle.pending.length === 0) return;
  battle.chain++;
  for (const pending of battle.pending) {
    if (!fires(battle, pending)) continue;
    const { live, holder, cause } = pending;
    live.chain = battle.chain;
    live.spent = live.rule.once || live.source === 'response';
    const { source, id } = live;
    const event = record(battle, { kind: 'rule', turn: battle.turn, cause, bew: holder.ref, source, id });
    for (const effect of live.rule.effects) act(battle, effect, pending, event);
  }
  battle.pending = [];
}
