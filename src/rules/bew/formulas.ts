import type { BewContent, Tuning } from './content';
import type { Effectiveness, TypeCode } from './terms';

export const CRITICAL_CHANCE = 5;
export const CRITICAL_PERCENT = 200;
export const TURNS_BEFORE_PASSING = 2;
export const DAMAGE_PERCENT: Record<Effectiveness, number> = { effective: 120, neutral: 100, ineffective: 80 };

export interface TypesChart {
  effective: TypeCode[];
  ineffective: TypeCode[];
}

function joined(first: TypeCode[], second: TypeCode[]): TypeCode[] {
  const types = first.slice();
  for (const type of second) if (!types.includes(type)) types.push(type);
  return types;
}

export function typesChart(types: readonly [TypeCode, TypeCode], content: BewContent): TypesChart {
  const first = content.types[types[0]];
  const second = content.types[types[1]];
  return {
    effective: joined(first.effective, second.effective),
    ineffective: joined(first.ineffective, second.ineffective),
  };
}

export function effectivenessOf(chart: TypesChart, targetTypes: readonly TypeCode[]): Effectiveness {
  let balance = 0;
  for (const type of targetTypes) {
    if (chart.effective.includes(type)) balance++;
    if (chart.ineffective.includes(type)) balance--;
  }
  if (balance === 0) return 'neutral';
  return balance > 0 ? 'effective' : 'ineffective';
}

export function strikeDamage(atk: number, percent: number, def: number): number {
  return Math.max(1, Math.floor((atk * percent + 50) / 100) - def);
}

/** How many times a bew strikes in one combat step. */
export function strikeCount(spd: number, foeSpd: number, { maxStrikes }: Tuning): number {
  return Math.max(1, Math.min(maxStrikes, Math.floor(spd / foeSpd)));
}
