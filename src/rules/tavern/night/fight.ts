import { playBattle } from '../../bew';
import { done, refuse } from '../../common/outcome';
import type { TavernOutcome } from '../actions';
import type { TavernContent } from '../content';
import type { Tavern } from '../state';
import { isFinished, roundOf, scoreOf } from './standing';
import type { Night, NightRecord } from './state';

const KEPT_RECORDS = 100;

function isBetter(score: NightRecord, other: NightRecord | null | undefined): boolean {
  return !other || score.wins > other.wins || (score.wins === other.wins && score.losses < other.losses);
}

export function recordOf({ nightRecords }: Tavern, number: number): NightRecord | undefined {
  return nightRecords.find((record) => record.number === number);
}

/** A night played again has the same dice, so only a win beyond its record pays. Gives the rewbs. */
function countWin(tavern: Tavern, night: Night, content: TavernContent): number {
  const score = scoreOf(night);
  const record = recordOf(tavern, night.number);
  const isNew = score.wins > (record?.wins ?? 0);
  if (isBetter(score, record))
    tavern.nightRecords = [...tavern.nightRecords.filter((other) => other !== record), score].slice(-KEPT_RECORDS);
  if (isBetter(score, tavern.bestNight)) {
    tavern.bestNight = { ...score, team: structuredClone(night.team) };
    night.isBest = true;
  }
  night.prizeDue = isNew && isFinished(score, content);
  return isNew ? content.night.rewbsPerWin : 0;
}

/** Plays and pays in one step, as a keeper's match does. A draw goes to the player. */
export function fightNight(tavern: Tavern, night: Night, content: TavernContent): TavernOutcome {
  if (night.team.bews.length === 0) return refuse('noBews');
  const { rival, seed } = roundOf(night);
  const { event_log, result } = playBattle([night.team, rival], seed, content);
  const won = result.winner !== 1;
  night.won.push(won);
  night.opening = structuredClone(night.team);
  night.bought = [];
  const rewbs = won ? countWin(tavern, night, content) : 0;
  night.match = { event_log, rewbs };
  night.rewbs += rewbs;
  tavern.rewbs += rewbs;
  return done([{ type: 'nightMatchPlayed', won, rewbs }]);
}
