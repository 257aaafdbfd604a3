import { at } from '../common/lists';
import { playBattle } from './battle';
import type { BewContent } from './content';
import { withoutCards, type Team } from './team';

export const RERUNS = 200;
/** The trial that each other order gets, and the most battles played between two pauses. */
const BATCH = 25;
const FINALISTS = 3;
/** A smaller gain over 200 battles may well be luck. */
const CLEAR_GAIN = 5;

interface Odds {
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

/**
 * How the first team fares on 200 seeds other than `seed`. Other orders get a short trial, and the best a full one.
 * It pauses every few battles, so that a scene can work it out a little each frame while the battle is shown.
 */
function* oddsInSteps(teams: readonly [Team, Team], seed: number, content: BewContent): Generator<void, Odds> {
  const [team, rival] = teams;
  function* rate(ours: Team, firstSeed: number, battles: number): Generator<void, number> {
    let total = 0;
    for (let played = 0; played < battles; played += BATCH) {
      total += winPercent([ours, rival], firstSeed + played, BATCH, content);
      yield;
    }
    return (total * BATCH) / battles;
  }

  const present = yield* rate(team, seed, RERUNS);
  const withoutCardsPercent = yield* rate(withoutCards(team), seed, RERUNS);
  const trials = [];
  for (const order of present + CLEAR_GAIN > 100 ? [] : ordersOf(team).slice(1)) {
    trials.push({ order, trial: yield* rate(order.team, seed + RERUNS, BATCH) });
  }
  let betterOrder: Odds['betterOrder'] = null;
  for (const { order } of trials.sort((a, b) => b.trial - a.trial).slice(0, FINALISTS)) {
    const wins = yield* rate(order.team, seed, RERUNS);
    if (wins >= present + CLEAR_GAIN && wins > (betterOrder?.winPercent ?? 0))
      betterOrder = { ...order, winPercent: wins };
  }
  return { winPercent: present, withoutCardsPercent, betterOrder };
}

/** The same, all at once. */
export function oddsOf(teams: readonly [Team, Team], seed: number, content: BewContent): Odds {
  const steps = oddsInSteps(teams, seed, content);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
