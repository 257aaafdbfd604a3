import type { BewContent } from './content';
import { construct } from './engine/construction';
import { settleResult } from './engine/result';
import type { Army } from './engine/state';
import { playTurns } from './engine/turn';
import type { EventLog, EventOf } from './events';
import { teamProblems, type Team } from './team';

export interface PlayedBattle {
  event_log: EventLog;
  /** The log's last event. */
  result: EventOf<'result'>;
  /** Both sides as the engine left them. */
  armies: [Army, Army];
}

/** Plays a whole battle. The same teams and seed give the same log. Throws on an illegal team. */
export function playBattle(teams: readonly [Team, Team], seed: number, content: BewContent): PlayedBattle {
  for (const team of teams) {
    const [problem] = teamProblems(team, content);
    if (problem) throw new RangeError(`Illegal team: ${problem.reason} ${problem.id ?? ''}`.trim());
  }
  const battle = construct(teams, seed, content);
  playTurns(battle);
  const result = settleResult(battle);
  return { event_log: battle.event_log, result, armies: battle.armies };
}
