import { playBattle, teamProblems, type EventOf } from '../bew';
import { done, refuse } from '../common/outcome';
import { nextSeed } from '../common/random';
import type { TavernEvent, TavernOutcome } from './actions';
import type { Keeper, TavernContent } from './content';
import { renewShop, stockedRaces } from './shop';
import type { Match, Tavern } from './state';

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
export function challenge(tavern: Tavern, keeper: string, fromRoad: boolean, content: TavernContent): TavernOutcome {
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
  tavern.match = { keeper, fromRoad, seed, event_log, ...pay };
  tavern.rewbs += rewbs;
  tavern.exp += exp;
  tavern.bestExp = Math.max(tavern.bestExp, tavern.exp);
  if (pay.firstWin) tavern.beaten.push(keeper);
  renewShop(tavern, content);

  const events: TavernEvent[] = [{ type: 'matchPlayed', keeper, fromRoad, outcome, rewbs, exp }];
  const next = rungs[rungs.indexOf(rung) + 1];
  if (pay.firstWin && next?.status === 'locked') events.push({ type: 'keeperOpened', keeper: next.keeper.id });
  const arrivals = stockedRaces(tavern, content).slice(stockBefore);
  if (arrivals.length > 0) events.push({ type: 'racesStocked', races: arrivals.map(({ id }) => id) });
  return done(events);
}

export function dismissMatch(tavern: Tavern): TavernOutcome {
  if (!tavern.match) return refuse('noMatch');
  const { keeper, fromRoad, outcome } = tavern.match;
  tavern.match = null;
  return done([{ type: 'matchDismissed', keeper, fromRoad, outcome }]);
}
