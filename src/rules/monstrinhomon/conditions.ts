import { at } from '../common/lists';
import type { Slot } from './battle';
import { type Effect, hasEffect, renews, type Status } from './effects';
import { type Field, type Fight, isBoss, isSpared, monsterAt } from './fight';
import { energyRegen, shareOf } from './formulas';
import { changeHp, gainEnergy } from './monster';
import { canFight } from './player';

const POISON_PERCENT = 10;
const REGEN_PERCENT = 5;

export function addEffect(fight: Fight, who: Slot, effect: Effect): void {
  const monster = monsterAt(fight, who);
  const effects = [...monster.activeEffects.filter((old) => !renews(effect, old)), effect];
  monster.activeEffects = effects;
  fight.events.push({ type: 'effectGained', who, effect, effects });
}

export function endEffects(fight: Fight, who: Slot, hasEnded: (effect: Effect) => boolean): void {
  const monster = monsterAt(fight, who);
  for (const effect of monster.activeEffects) {
    if (!hasEnded(effect)) continue;
    monster.activeEffects = monster.activeEffects.filter((other) => other !== effect);
    fight.events.push({ type: 'effectEnded', who, effect, effects: monster.activeEffects });
  }
}

export function isImmune(field: Field, who: Slot, status: Status): boolean {
  if (isBoss(field, who)) return status === 'stun' || status === 'poison';
  const { rarity } = monsterAt(field, who);
  return status === 'stun' && (rarity === 'mistico' || rarity === 'lendario');
}

export function inflict(fight: Fight, who: Slot, status: Status, turns: number): void {
  if (isImmune(fight, who, status)) {
    fight.events.push({ type: 'immune', who, status });
    return;
  }
  const old = monsterAt(fight, who).activeEffects.find((effect) => effect.kind === status);
  addEffect(fight, who, { kind: status, turns: Math.max(turns, old && 'turns' in old ? old.turns : 0) });
}

export function heal(fight: Fight, who: Slot, wanted: number, cause: 'skill' | 'regen'): void {
  const monster = monsterAt(fight, who);
  const amount = changeHp(monster, wanted);
  if (amount > 0) fight.events.push({ type: 'healed', who, cause, amount, hp: monster.hp });
}

export function faint(fight: Fight, who: Slot): void {
  const { battle, players, events } = fight;
  monsterAt(fight, who).activeEffects = [];
  events.push({ type: 'fainted', who });
  // Whoever replaces it acts from the next round.
  if (who.side === battle.side) battle.queue = battle.queue.filter((index) => index !== who.index);
  if (who.side === 'foes') {
    at(battle.foes, who.index).state = 'out';
  } else if (!canFight(at(players, who.index))) {
    at(battle.seats, who.index).state = 'out';
    events.push({ type: 'seatOut', seat: who.index });
  }
}

/** The HP that its next `upkeep` would leave of `hp`. `poisoned` adds a poison that it does not have yet. */
export function hpAfterUpkeep(field: Field, who: Slot, hp: number, poisoned = false): number {
  const { hpMax, activeEffects } = monsterAt(field, who);
  const lasts = (status: Status): boolean => activeEffects.some((effect) => effect.kind === status && effect.turns > 0);
  const least = hp > 0 && isSpared(field, who) ? 1 : 0;
  const left = poisoned || lasts('poison') ? Math.max(least, hp - shareOf(hpMax, POISON_PERCENT)) : hp;
  if (left <= 0) return 0;
  return lasts('regen') ? Math.min(hpMax, left + shareOf(hpMax, REGEN_PERCENT)) : left;
}

/** The start of a turn: spent effects go, the rest act and count down, ENE returns. Gives whether it may act. */
export function upkeep(fight: Fight, who: Slot): boolean {
  const monster = monsterAt(fight, who);
  if (monster.activeEffects.length > 0) {
    endEffects(fight, who, (effect) => effect.kind !== 'guard' && effect.turns === 0);
    monster.activeEffects = monster.activeEffects.map((effect) =>
      effect.kind === 'guard' ? effect : { ...effect, turns: effect.turns - 1 },
    );
  }
  const eneGained = gainEnergy(monster, energyRegen(monster.class, monster.eneMax));
  fight.events.push({ type: 'turnStarted', who, eneGained, ene: monster.ene, effects: monster.activeEffects });

  if (hasEffect(monster, 'poison')) {
    const damage = Math.min(shareOf(monster.hpMax, POISON_PERCENT), isSpared(fight, who) ? monster.hp - 1 : Infinity);
    changeHp(monster, -damage);
    if (damage > 0) fight.events.push({ type: 'poisonHurt', who, damage, hp: monster.hp });
    if (monster.hp === 0) {
      faint(fight, who);
      return false;
    }
  }
  if (hasEffect(monster, 'regen')) heal(fight, who, shareOf(monster.hpMax, REGEN_PERCENT), 'regen');
  if (!hasEffect(monster, 'stun')) return true;
  fight.events.push({ type: 'turnLost', who });
  return false;
}
