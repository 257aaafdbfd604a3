import { chance } from '../../common/random';
import { CRITICAL_PERCENT, DAMAGE_PERCENT, effectivenessOf, strikeDamage } from '../formulas';
import type { MarkerId, Stat } from '../terms';
import { foeOf, record, statOf, type Battle, type Fighter } from './state';
import { announce } from './triggers';

export function hurt(battle: Battle, bew: Fighter, amount: number, cause: number): void {
  const { turn } = battle;
  bew.life = Math.max(0, bew.life - amount);
  const blow = record(battle, { kind: 'damage', turn, cause, bew: bew.ref, amount, life: bew.life });
  if (bew.life > 0) return;

  bew.faintedAt = record(battle, { kind: 'faint', turn, cause: blow, bew: bew.ref });
  foeOf(battle, bew).sawFoeFaint = true;
  announce(battle, 'faint', bew, bew.faintedAt);
}

export function heal(battle: Battle, bew: Fighter, wanted: number, cause: number): void {
  const amount = Math.min(wanted, bew.status.rst - bew.life);
  bew.life += amount;
  record(battle, { kind: 'heal', turn: battle.turn, cause, bew: bew.ref, amount, life: bew.life });
}

export function changeStat(battle: Battle, bew: Fighter, stat: Stat, by: number, cause: number, expired = false): void {
  if (stat === 'crit') bew.critical_chance += by;
  else bew.status[stat] += by;
  // Life lent by a map goes back, but never fells the bew.
  if (stat === 'rst') bew.life = Math.max(1, bew.life + by);
  const value = statOf(battle, bew, stat);
  record(battle, { kind: 'stat', turn: battle.turn, cause, bew: bew.ref, stat, by, value, life: bew.life, expired });
}

export function mark(battle: Battle, bew: Fighter, marker: MarkerId, cause: number): void {
  const change = bew.counter === '' ? 'gained' : 'failed';
  const event = record(battle, { kind: 'marker', turn: battle.turn, cause, bew: bew.ref, marker, change });
  if (change === 'failed') return;

  bew.counter = marker;
  bew.markedAt = event;
  announce(battle, 'marked', bew, event);
}

export function cure(battle: Battle, bew: Fighter, cause: number): void {
  if (bew.counter === '') return;
  record(battle, { kind: 'marker', turn: battle.turn, cause, bew: bew.ref, marker: bew.counter, change: 'lost' });
  bew.counter = '';
}

export function strike(battle: Battle, bew: Fighter, target: Fighter, cause: number): void {
  const { floors } = battle.content.tuning;
  const atk = Math.max(floors.atk, bew.status.atk);
  const def = Math.max(floors.def, target.status.def);
  const acc = Math.min(100, Math.max(floors.acc, bew.status.acc));
  const crit = Math.min(100, Math.max(floors.crit, bew.critical_chance));
  const byTypes = effectivenessOf(bew.types_chart, target.types);
  const usual = strikeDamage(atk, DAMAGE_PERCENT[byTypes], def);
  const doubled = strikeDamage(atk, CRITICAL_PERCENT, def);

  const miss = !chance(battle.random, acc);
  const critical = !miss && chance(battle.random, crit);
  const effectiveness = miss || critical ? 'neutral' : byTypes;
  const damage = miss ? 0 : critical ? doubled : usual;
  const event = record(battle, {
    kind: 'strike',
    turn: battle.turn,
    cause,
    bew: bew.ref,
    target: target.ref,
    miss,
    critical,
    effectiveness,
    damage,
    plain: strikeDamage(atk, DAMAGE_PERCENT.neutral, def),
    average: (acc * (crit * doubled + (100 - crit) * usual)) / 10_000,
  });
  announce(battle, miss ? 'miss' : 'hit', bew, event, effectiveness);
  if (!miss) hurt(battle, target, damage, event);
}
