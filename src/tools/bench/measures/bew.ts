import { randomTeam } from '../../../bots/bew/random-team';
import { BEW } from '../../../content/bew';
import { playBattle, Study, type Team } from '../../../rules/bew';
import { seeded } from '../../../rules/common/random';

const PAIRS = 5000;
const ROUNDS = 6;
const REPORTS = 20;

/** On random full teams, log included. It counts processor time, so other work on the machine matters little. */
export function bewBattlesPerSecond(): number {
  const random = seeded(1);
  const pairs = Array.from({ length: PAIRS }, (): [Team, Team] => [randomTeam(random, BEW), randomTeam(random, BEW)]);
  const playAll = (round: number): void =>
    pairs.forEach((teams, index) => playBattle(teams, round * PAIRS + index, BEW));

  playAll(0);
  const before = process.cpuUsage();
  for (let round = 1; round <= ROUNDS; round++) playAll(round);
  const { user, system } = process.cpuUsage(before);
  return Math.round((PAIRS * ROUNDS * 1e6) / (user + system));
}

/** All the reruns of one report, on random full teams, in processor time. A scene spreads them over the match. */
export function bewReportMs(): number {
  const random = seeded(2);
  const logs = Array.from(
    { length: REPORTS + 1 },
    (_, seed) => playBattle([randomTeam(random, BEW), randomTeam(random, BEW)], seed, BEW).event_log,
  );
  const study = (some: typeof logs): unknown => some.map((log) => new Study(log, BEW).findings);

  study(logs.slice(0, 1));
  const before = process.cpuUsage();
  study(logs.slice(1));
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000 / REPORTS);
}
