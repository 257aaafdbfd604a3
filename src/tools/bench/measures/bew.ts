import { randomTeam } from '../../../bots/bew/random-team';
import { BEW } from '../../../content/bew';
import { playBattle, type Team } from '../../../rules/bew';
import { seeded } from '../../../rules/common/random';

const PAIRS = 5000;
const ROUNDS = 6;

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
