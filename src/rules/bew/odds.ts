import { at } from '../common/lists';
import { playBattle } from './battle';
import type { BewContent } from './content';
import type { Team } from './team';

export type Pairing = readonly [Team, Team];
/** Work that pauses every few battles, so that a scene can do a little of it each frame. */
export type InSteps<Result> = Generator<void, Result>;

/** The seeds that a match is played again on: the `count` that follow `seed`. */
export interface Reruns {
  seed: number;
  count: number;
}

/** The same for every match, so that a report needs nothing but the log. */
export const RERUNS: Reruns = { seed: 0, count: 200 };
/** The trial that each other order gets, and the most battles played between two pauses. */
const BATCH = 25;
const FINALISTS = 3;
/** A smaller gain over 200 battles may well be luck. */
const CLEAR_GAIN = 5;

/** The same bews and cards in another order. `slots` are their present places. */
export interface Order {
  slots: number[];
  team: Team;
}
export type BetterOrder = Order & { winPercent: number };

export function allAtOnce<Result>(steps: InSteps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The share of battles that each side wins. The pairings take turns, and a draw counts for neither. */
export function* rerun(
  pairings: readonly Pairing[],
  { seed, count }: Reruns,
  content: BewContent,
): InSteps<[number, number]> {
  const wins: [number, number] = [0, 0];
  for (let run = 1; run <= count; run++) {
    const { winner } = playBattle(at(pairings, run % pairings.length), seed + run, content).result;
    if (winner !== null) wins[winner]++;
    if (run % BATCH === 0) yield;
  }
  return [(wins[0] * 100) / count, (wins[1] * 100) / count];
}

/** The share of battles that the first team wins, on the `battles` seeds that follow `seed`. */
export function winPercent(teams: Pairing, seed: number, battles: number, content: BewContent): number {
  return allAtOnce(rerun([teams], { seed, count: battles }, content))[0];
}

function permutations(slots: number[]): number[][] {
  if (slots.length <= 1) return [slots];
  return slots.flatMap((first) => permutations(slots.filter((slot) => slot !== first)).map((rest) => [first, ...rest]));
}

/** Every order of a team, the present one first. Items stay with their holders. */
export function ordersOf(team: Team): Order[] {
  return permutations(team.bews.map((_, slot) => slot)).map((slots) => ({
    slots,
    team: { ...team, bews: slots.map((slot) => at(team.bews, slot)) },
  }));
}

/** An order of the first team that clearly wins more than `present` percent. Each gets a short trial, and the best a full one. */
export function* findBetterOrder(
  [team, rival]: Pairing,
  present: number,
  content: BewContent,
): InSteps<BetterOrder | null> {
  if (present + CLEAR_GAIN > 100) return null;
  const trials = [];
  for (const order of ordersOf(team).slice(1)) {
    const [trial] = yield* rerun([[order.team, rival]], { seed: RERUNS.seed + RERUNS.count, count: BATCH }, content);
    trials.push({ order, trial });
  }
  let better: BetterOrder | null = null;
  for (const { order } of trials.sort((a, b) => b.trial - a.trial).slice(0, FINALISTS)) {
    const [wins] = yield* rerun([[order.team, rival]], RERUNS, content);
    if (wins >= present + CLEAR_GAIN && wins > (better?.winPercent ?? 0)) better = { ...order, winPercent: wins };
  }
  return better;
}
