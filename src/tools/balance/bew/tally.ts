import { playBattle, type BewContent, type Team } from '../../../rules/bew';
import { nextSeed, type Random } from '../../../rules/common/random';
import type { Target } from '../target';

export function target(name: string, value: number, min: number | null, max: number | null): Target {
  return { name: `bew: ${name}`, value: Math.round(value * 100) / 100, min, max };
}

/** Means, by name. */
export class Tally {
  private readonly rows = new Map<string, { total: number; count: number }>();

  add(name: string, value: number | boolean): void {
    const row = this.rows.get(name) ?? { total: 0, count: 0 };
    row.total += Number(value);
    row.count++;
    this.rows.set(name, row);
  }

  percent(name: string): number {
    const row = this.rows.get(name);
    if (!row) throw new RangeError(`Nothing was counted for "${name}"`);
    return (row.total * 100) / row.count;
  }
}

/** The share of battles won by the first team of each pairing. A draw is not a win. */
export function winShare(random: Random, battles: number, pairing: () => [Team, Team], content: BewContent): number {
  let wins = 0;
  for (let left = battles; left > 0; left--) {
    if (playBattle(pairing(), nextSeed(random), content).result.winner === 0) wins++;
  }
  return (wins * 100) / battles;
}
