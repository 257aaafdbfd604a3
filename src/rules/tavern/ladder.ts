import { playBattle, teamProblems, type EventOf } from '../bew';
import { done, refuse } from '../common/outcome';
import { nextSeed } from '../common/random';
import type { TavernAction, TavernEvent, TavernOutcome } from './actions';
import type { Keeper, TavernContent } from './content';
import { partsAgainst } from './parts';
import { renewShop, stockedRaces } from './shop';
import type { Match, Tavern, Visit } from './state';

export interface Rung {
  keeper: Keeper;
  status: 'beaten' | 'open' | 'locked';
}

/** A keeper is open once the one before him is beaten, in the Tavern or on the road. */
export function ladderOf({ beaten }: Tavern, { keepers }: TavernContent): Rung[] {
  return keepers.map((keeper, index) => {
    if (beaten.includes(keeper.id)) return { keeper, status: 'beaten' };
    const before = keepers[index - 1];
    return { keeper, status: !before || beaten.includes(before.id) ? 'open' : 'locked' };
  });
}

function payOf(
  tavern: Tavern,
  { winner, rewards: [{ rewbs, exp }] }: EventOf<'result'>,
  { status }: Rung,
  { ladder }: TavernContent,
): Pick<Match, 'outcome' | 'firstWin' | 'rewbs' | 'exp'> {
  if (winner !== 0) {
    const outcome = winner === null ? 'drawn' : 'lost';
    return { outcome, firstWin: false, rewbs, exp: Math.max(0, tavern.exp + exp) - tavern.exp };
  }
  if (status !== 'beaten') return { outcome: 'won', firstWin: true, rewbs: rewbs + ladder.firstWinRewbs, exp };
  const cut = (amount: number): number => Math.floor((amount * ladder.rematchPercent) / 100);
  return { outcome: 'won', firstWin: false, rewbs: cut(rewbs), exp: cut(exp) };
}

/** Plays and pays in one step, so that a reload while watching pays once and dodges nothing. */
export function challenge(
  tavern: Tavern,
  { keeper, fromRoad, visit }: Extract<TavernAction, { type: 'challenge' }>,
  content: TavernContent,
): TavernOutcome {
  const rungs = ladderOf(tavern, content);
  const rung = rungs.find((candidate) => candidate.keeper.id === keeper);
  const [problem] = teamProblems(tavern.team, content);
  if (tavern.match) return refuse('matchPending');
  if (!rung) return refuse('unknownKeeper');
  if (rung.status === 'locked' && !fromRoad) return refuse('keeperLocked');
  if (problem) return refuse(problem.reason);

  const seed = nextSeed(tavern.random);
  const { event_log, result } = playBattle([tavern.team, rung.keeper.team], seed, content);
  const pay = payOf(tavern, result, rung, content);
  const { outcome, rewbs, exp } = pay;
  const stockBefore = stockedRaces(tavern, content).length;
  tavern.parts = partsAgainst(tavern, keeper, content);
  tavern.rewbs += rewbs;
  tavern.exp += exp;
  tavern.bestExp = Math.max(tavern.bestExp, tavern.exp);
  if (pay.firstWin) tavern.beaten.push(keeper);
  renewShop(tavern, content);

  const events: TavernEvent[] = [{ type: 'matchPlayed', keeper, fromRoad, outcome, rewbs, exp }];
  const next = rungs[rungs.indexOf(rung) + 1];
  const opened = pay.firstWin && next?.status === 'locked' ? next.keeper.id : null;
  if (opened) events.push({ type: 'keeperOpened', keeper: opened });
  const arrivals = stockedRaces(tavern, content).slice(stockBefore);
  const stocked = arrivals.length > 0;
  if (stocked) events.push({ type: 'racesStocked', races: arrivals.map(({ id }) => id) });
  tavern.match = { keeper, fromRoad, seed, event_log, ...pay, visit: visit ? { ...visit } : null, opened, stocked };
  return done(events);
}

/** An unwatched match waits where it was played: in one visit on the road or, with `null`, in the title's Tavern. */
export function matchToResume({ match }: Tavern, visit: Pick<Visit, 'keeper' | 'tick'> | null): Match | null {
  if (!match) return null;
  if (match.visit) return match.visit.keeper === visit?.keeper && match.visit.tick === visit.tick ? match : null;
  // A save of version 1 names no visit, even for a match on the road.
  return !visit || (match.fromRoad && match.keeper === visit.keeper) ? match : null;
}

export function dismissMatch(tavern: Tavern): TavernOutcome {
  if (!tavern.match) return refuse('noMatch');
  const { keeper, fromRoad, outcome } = tavern.match;
  tavern.match = null;
  return done([{ type: 'matchDismissed', keeper, fromRoad, outcome }]);
}
