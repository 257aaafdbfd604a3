import { effectivenessOf, raceOf, TEAM_SIZE, typesChart, WORTH } from '../../rules/bew';
import type { BewContent, Race, Team } from '../../rules/bew';
import { sum } from '../../rules/common/lists';

/** The four races whose types do best against a rival's, in the order given. It looks at nothing else. */
export function pickByType(races: readonly Race[], rival: Team, content: BewContent): Race[] {
  const foes = rival.bews.map(({ bewId }) => raceOf(bewId, content));
  const worth = (from: Race, to: Race): number => WORTH[effectivenessOf(typesChart(from.types, content), to.types)];
  const best = races
    .map((race) => ({ race, edge: sum(foes.map((foe) => worth(race, foe) - worth(foe, race))) }))
    .sort((a, b) => b.edge - a.edge)
    .slice(0, TEAM_SIZE);
  return races.filter((race) => best.some((chosen) => chosen.race === race));
}
