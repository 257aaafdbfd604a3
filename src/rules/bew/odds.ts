import { at } from '../common/lists';
import { playBattle } from './battle';
import type { BewContent } from './content';
import { withoutCards, type Team } from './team';

export const RERUNS = 200;
const TRIAL_RUNS = 24;
const FINALISTS = 3;
/** A smaller gain over 200 battles may well be luck. */
const CLEAR_GAIN = 5;

export interface Odds {
  winPercent: number;
  /** On the same seeds, with our cards left at home. */
  withoutCardsPercent: number;
  /** The same bews and cards in an order that clearly wins more. `slots` are their present places. */
  betterOrder: { slots: number[]; team: Team; winPercent: number } | null;
}

/** The share of battles that the first team wins, on the `battles` seeds that follow `seed`. */
export function winPercent(teams: readonly [Team, Team], seed: number, battles: number, content: BewContent): number {
  let wins = 0;
  for (let run = 1; run <= battles; run++) if (playBattle(teams, seed + run, content).result.winner === 0) wins++;
  return (wins * 100) / battles;
}

function permutations(slots: number[]): number[][] {
  if (slots.length <= 1) return [slots];
  return slots.flatMap((first) => permutations(slots.filter((slot) => slot !== first)).map((rest) => [first, ...rest]));
}

/** Every order of a team, the present one first. Items stay with their holders. */
export function ordersOf(team: Team): { slots: number[]; team: Team }[] {
  return permutations(team.bews.map((_, slot) => slot)).map((slots) => ({
    slots,
    team: { ...team, bews: slots.map((slot) => at(team.bews, slot)) },
  }));
}

/** How the first team fares on 200 seeds other than `seed`. Other orders get a short trial, and the best a full one. */
export function oddsOf([team, rival]: readonly [Team, Team], seed: number, content: BewContent): Odds {
  const rerun = (ours: Team): number => winPercent([ours, rival], seed, RERUNS, content);
  const present = rerun(team);
  const [best] = (present + CLEAR_GAIN > 100 ? [] : ordersOf(team).slice(1))
    .map((order) => ({ order, trial: winPercent([order.team, rival], seed + RERUNS, TRIAL_RUNS, content) }))
    .sort((a, b) => b.trial - a.trial)
    .slice(0, FINALISTS)
    .map(({ order }) => ({ ...order, winPercent: rerun(order.team) }))
    .sort((a, b) => b.winPercent - a.winPercent);
  return {
    winPercent: present,
    withoutCardsPercent: rerun(withoutCards(team)),
    betterOrder: best && best.winPercent >= present + CLEAR_GAIN ? best : null,
  };
}
