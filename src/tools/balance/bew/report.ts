import { climb } from '../../../bots/bew/climber';
import { allAtOnce, findVerdict, RERUNS, type EventLog } from '../../../rules/bew';
import { nextSeed, type Random } from '../../../rules/common/random';
import type { TavernContent } from '../../../rules/tavern';
import type { Target } from '../target';
import { Tally, target } from './tally';

const MATCHES = 200;
const FRESH_RERUNS = 600;

/** The matches of whole climbs, so that each keeper is met with what a player could own by then. */
function ladderMatches(random: Random, content: TavernContent): EventLog[] {
  const logs: EventLog[] = [];
  while (logs.length < MATCHES) logs.push(...climb(random, content).map(({ event_log }) => event_log));
  return logs;
}

export function reportTargets(random: Random, content: TavernContent): Target[] {
  const tally = new Tally();
  for (const log of ladderMatches(random, content)) {
    const fresh = { seed: RERUNS.seed + RERUNS.count + nextSeed(random), count: FRESH_RERUNS };
    tally.add(
      'agrees',
      allAtOnce(findVerdict(log, content)).cause === allAtOnce(findVerdict(log, content, fresh)).cause,
    );
  }
  return [target('the report agrees with 600 fresh reruns, % of ladder matches', tally.percent('agrees'), 80, null)];
}
