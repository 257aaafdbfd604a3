import { sum } from '../common/lists';
import type { MonstrinhomonContent } from './content';
import { gainXp, type GrowthEvent } from './growth';
import type { Monster } from './monster';
import type { Player } from './player';

export const MEDALS = [
  { medal: 'bronze', points: 5, coins: 1 },
  { medal: 'prata', points: 12, coins: 3 },
  { medal: 'ouro', points: 25, coins: 7 },
] as const;
export type Medal = (typeof MEDALS)[number]['medal'];

/** The best medal that some points earn, and the afterlife coins and XP of all the medals up to it. */
export function medalsAt(
  points: number,
  content: MonstrinhomonContent,
): { medal: Medal | null; coins: number; xp: number } {
  const earned = MEDALS.filter((entry) => points >= entry.points);
  return {
    medal: earned.at(-1)?.medal ?? null,
    coins: sum(earned.map(({ coins }) => coins)),
    xp: sum(earned.map(({ medal }) => content.tuning.medalXp[medal])),
  };
}

/** Pays the medals that lie between the points already paid for and the points now. */
export function payMedals(
  player: Player,
  active: Monster,
  points: { paid: number; now: number },
  content: MonstrinhomonContent,
): GrowthEvent[] {
  const paid = medalsAt(points.paid, content);
  const due = medalsAt(points.now, content);
  if (due.coins <= paid.coins) return [];
  player.afterlifeCurrency += due.coins - paid.coins;
  return gainXp(active, due.xp - paid.xp, content);
}
