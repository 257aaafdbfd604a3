import { pickByType } from '../../../bots/bew/by-type';
import { dressedTeam, randomTeam } from '../../../bots/bew/random-team';
import { searchTeam } from '../../../bots/bew/search';
import { bewIdOf, ordersOf, PersonalityCode, raceOf, winPercent, type BewContent, type Team } from '../../../rules/bew';
import { at, mean } from '../../../rules/common/lists';
import { nextSeed, pick, type Random } from '../../../rules/common/random';
import { draw } from '../../../rules/tavern';
import type { Target } from '../target';
import { target, winShare } from './tally';

const PAIRINGS = 80;
const TEMPERAMENTS = 24;
const TRIAL_RUNS = 40;
const FULL_RUNS = 100;
const TYPE_BATTLES = 10_000;
const KNOWN_RIVALS = 200;
const STRONG_RIVALS = 6;
const TRIES = 200;
const SEARCH_RUNS = 24;
const FIELD_RUNS = 300;

function times<T>(count: number, make: () => T): T[] {
  return Array.from({ length: count }, make);
}

/** The best and the worst are found on some seeds and measured on others, so luck does not widen the gap. */
function spread(random: Random, variantsOf: (team: Team) => Team[], content: BewContent): number {
  const rival = randomTeam(random, content);
  const rate = (team: Team, runs: number): number => winPercent([team, rival], nextSeed(random), runs, content);
  const ranked = variantsOf(randomTeam(random, content))
    .map((team) => ({ team, trial: rate(team, TRIAL_RUNS) }))
    .sort((a, b) => b.trial - a.trial);
  return rate(at(ranked, 0).team, FULL_RUNS) - rate(at(ranked, ranked.length - 1).team, FULL_RUNS);
}

/** How much the order, the personalities and the types that a player picks matter. */
export function choiceTargets(random: Random, content: BewContent): Target[] {
  const orders = (team: Team): Team[] => ordersOf(team).map((order) => order.team);
  const temperaments = (team: Team): Team[] =>
    times(TEMPERAMENTS, () => ({
      ...team,
      bews: team.bews.map(({ bewId, item }) => ({
        bewId: bewIdOf(pick(random, PersonalityCode.options), raceOf(bewId, content)),
        item,
      })),
    }));
  const meanSpread = (variantsOf: (team: Team) => Team[]): number =>
    mean(times(PAIRINGS, () => spread(random, variantsOf, content)));
  const typedPairing = (): [Team, Team] => {
    const rival = randomTeam(random, content);
    return [dressedTeam(random, pickByType(draw(random, content.races, 12), rival, content), content), rival];
  };
  return [
    target('best less worst order, points', meanSpread(orders), 30, null),
    target('best less worst personalities, points', meanSpread(temperaments), 15, null),
    target('four of twelve picked by type win, %', winShare(random, TYPE_BATTLES, typedPairing, content), 58, null),
  ];
}

function counterOf(random: Random, rival: Team, tries: number, content: BewContent): { team: Team; wins: number } {
  const team = searchTeam(random, Array<Team>(SEARCH_RUNS).fill(rival), tries, content);
  return { team, wins: winPercent([team, rival], nextSeed(random), FULL_RUNS, content) };
}

/** Every team has an answer, and no race answers everything. A strong team is one searched out against the field. */
export function counterTargets(random: Random, content: BewContent): Target[] {
  const anyTeam = (): Team => randomTeam(random, content);
  const counters = times(KNOWN_RIVALS, () => counterOf(random, anyTeam(), TRIES, content));
  const strong = times(STRONG_RIVALS, () => searchTeam(random, times(FIELD_RUNS, anyTeam), 2 * TRIES, content));
  const answers = strong.flatMap((rival) => times(2, () => counterOf(random, rival, 2 * TRIES, content).wins));
  const strength = winShare(random, 4000, () => [pick(random, strong), anyTeam()], content);
  return [
    target('the strong teams win, %', strength, 70, null),
    target('a counter-team beats a known team, %', mean(counters.map(({ wins }) => wins)), 80, null),
    target('a counter-team beats a strong team, %', mean(answers), 70, null),
    ...content.races.map((race) => {
      const holders = counters.filter(({ team }) => team.bews.some(({ bewId }) => raceOf(bewId, content) === race));
      return target(`counter-teams that hold ${race.id}, %`, (holders.length * 100) / counters.length, 8, 30);
    }),
  ];
}
