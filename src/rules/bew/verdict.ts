// Why a match went as it did: it is played again with one thing taken away at a time.
import { mapValues } from '../common/lists';
import type { BewContent } from './content';
import type { BewEvent } from './events';
import { ordersOf, rerun, RERUNS, type InSteps, type Pairing, type Reruns } from './odds';
import { teamsOf } from './report';
import { cardsOf, withoutCards, type Team } from './team';
import type { Side } from './terms';
import { winnerOf } from './view';

/** What a rerun takes away. Of two that cost the winner the same, the first is named. */
export const FACTORS = ['numbers', 'types', 'cards', 'order'] as const;
export type Factor = (typeof FACTORS)[number];
export type Cause = Factor | 'upset' | 'close' | 'stronger' | 'drawn';

/** The percent of reruns that each side wins. */
type Shares = [number, number];

export interface Verdict {
  cause: Cause;
  asPlayed: Shares;
  /** A factor is left out when the match had none of it to take away. */
  without: Partial<Record<Factor, Shares>>;
}

const UPSET_PERCENT = 35;
const CLOSE_PERCENT = 65;
/** A smaller change over 200 battles may well be luck. */
const CLEAR_COST = 10;

function choices<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Every way of leaving bews at home until `size` remain, in their order. */
function cutTo(size: number, team: Team): Team[] {
  return choices(team.bews, size).map((bews) => ({ ...team, bews }));
}

function withNeutralTypes(content: BewContent): BewContent {
  const types = mapValues(content.types, ({ name }) => ({ name, effective: [], ineffective: [] }));
  return { ...content, types };
}

function pairingsWithout(factor: Factor, teams: Pairing): Pairing[] {
  const [team, rival] = teams;
  switch (factor) {
    case 'numbers': {
      if (team.bews.length === rival.bews.length) return [];
      const size = Math.min(team.bews.length, rival.bews.length);
      return cutTo(size, team).flatMap((ours) => cutTo(size, rival).map((theirs): Pairing => [ours, theirs]));
    }
    case 'types':
      return [teams];
    case 'cards':
      return teams.flatMap(cardsOf).length === 0 ? [] : [[withoutCards(team), withoutCards(rival)]];
    case 'order':
      return team.bews.length === 1 ? [] : ordersOf(team).map((order) => [order.team, rival]);
  }
}

export function causeOf(winner: Side | null, { asPlayed, without }: Omit<Verdict, 'cause'>): Cause {
  if (winner === null) return 'drawn';
  const wins = asPlayed[winner];
  if (wins < UPSET_PERCENT) return 'upset';
  const costOf = (factor: Factor): number => wins - (without[factor]?.[winner] ?? wins);
  const dearest = FACTORS.reduce((most, factor) => (costOf(factor) > costOf(most) ? factor : most));
  if (costOf(dearest) >= CLEAR_COST) return dearest;
  return wins < CLOSE_PERCENT ? 'close' : 'stronger';
}

/** Every way is played on the same seeds, so that they differ by the factor and not by luck. */
export function* findVerdict(log: readonly BewEvent[], content: BewContent, reruns: Reruns = RERUNS): InSteps<Verdict> {
  const teams = teamsOf(log);
  const asPlayed = yield* rerun([teams], reruns, content);
  const without: Verdict['without'] = {};
  for (const factor of FACTORS) {
    const pairings = pairingsWithout(factor, teams);
    if (pairings.length === 0) continue;
    without[factor] = yield* rerun(pairings, reruns, factor === 'types' ? withNeutralTypes(content) : content);
  }
  return { cause: causeOf(winnerOf(log), { asPlayed, without }), asPlayed, without };
}
