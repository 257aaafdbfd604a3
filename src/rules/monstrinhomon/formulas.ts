// The rule book's own figures. Everything multiplies first and divides last, because ceil(50 * 0.14) is 8 in floats.
import type { Advantage, ClassId, Rarity } from './classes';

export const D20 = 20;
export const MAX_LEVEL = 100;
export const ADVANTAGE_TO_HIT = 2;
const ADVANTAGE_DAMAGE_PERCENT = 10;
const LOW_HP_PERCENT = 25;
const LOW_HP_CAPTURE_BONUS = 10;

export type Stage = 0 | 1 | 2 | 3;

const ENERGY_REGEN: Record<ClassId, { percent: number; least: number }> = {
  mago: { percent: 18, least: 3 },
  curandeiro: { percent: 18, least: 3 },
  bardo: { percent: 14, least: 2 },
  cacador: { percent: 14, least: 2 },
  ladino: { percent: 14, least: 2 },
  animalista: { percent: 12, least: 2 },
  barbaro: { percent: 12, least: 2 },
  guerreiro: { percent: 10, least: 1 },
};
const CAPTURE_PERCENT: Record<Rarity, number> = { comum: 25, incomum: 20, raro: 15, mistico: 10, lendario: 5 };
const XP_PERCENT: Record<Rarity, number> = { comum: 100, incomum: 105, raro: 110, mistico: 115, lendario: 125 };

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

/** A share that never rounds down to nothing. */
export function shareOf(amount: number, percent: number): number {
  return Math.max(1, percentOf(amount, percent));
}

/** A natural 20 always succeeds and a natural 1 never does. */
export function succeeds(natural: number, bonus: number, against: number): boolean {
  return natural === D20 || (natural !== 1 && natural + bonus >= against);
}

export function hits(natural: number, atk: number, def: number, advantage: Advantage): boolean {
  return succeeds(natural, atk + advantage * ADVANTAGE_TO_HIT, def);
}

export function damageOf(power: number, atk: number, def: number, advantage: Advantage, doubled: boolean): number {
  const base = Math.floor(((doubled ? 2 : 1) * power * atk) / (atk + def));
  return Math.max(1, Math.round((base * (100 + advantage * ADVANTAGE_DAMAGE_PERCENT)) / 100));
}

export function energyMaxAt(level: number): number {
  return 10 + (level - 1) * 2;
}

export function energyRegen(classId: ClassId, energyMax: number): number {
  const { percent, least } = ENERGY_REGEN[classId];
  return Math.max(least, Math.ceil((energyMax * percent) / 100));
}

export function stageOf(level: number): Stage {
  if (level < 10) return 0;
  if (level < 25) return 1;
  return level < 45 ? 2 : 3;
}

export function isLowOnHp(hp: number, hpMax: number): boolean {
  return hp <= percentOf(hpMax, LOW_HP_PERCENT);
}

/** The highest HP at which an orb succeeds. The low-HP bonus only counts up to the HP that earns it. */
export function captureLine(hpMax: number, rarity: Rarity, orbBonus: number): number {
  const threshold = CAPTURE_PERCENT[rarity] + orbBonus;
  return percentOf(hpMax, Math.max(threshold, Math.min(LOW_HP_PERCENT, threshold + LOW_HP_CAPTURE_BONUS)));
}

export function captures(hp: number, hpMax: number, rarity: Rarity, orbBonus: number): boolean {
  return hp > 0 && hp <= captureLine(hpMax, rarity, orbBonus);
}

export function xpToNext(level: number): number {
  return Math.round((400 + 60 * level + 6 * level * level) / 10);
}

export function hpAfterLevelUp(hp: number, hpMax: number): { hp: number; hpMax: number } {
  const grown = percentOf(hpMax, 104) + 2;
  return { hp: Math.floor((hp * grown) / hpMax), hpMax: grown };
}

export function battleXp(base: number, level: number, rarity: Rarity): number {
  return percentOf(base + level * 2, XP_PERCENT[rarity]);
}

export function sellPrice(price: number): number {
  return percentOf(price, 50);
}
