import { at, clamp, sum } from '../common/lists';
import { raceOf, type BewContent } from './content';
import { construct } from './engine/construction';
import { speedOf, type Battle, type Fighter } from './engine/state';
import { effectivenessOf, strikeCount, typesChart } from './formulas';
import type { Team } from './team';
import type { Effectiveness } from './terms';

export const WORTH: Record<Effectiveness, number> = { effective: 1, neutral: 0, ineffective: -1 };
const MOST_ARROWS = 3;

export interface Matchup {
  /** The types of our strikes, and of the rival's. */
  deals: Effectiveness;
  takes: Effectiveness;
  first: 'ours' | 'theirs' | 'coin';
  /** Strikes a turn. */
  strikes: number;
  foeStrikes: number;
}

function matchupOf(battle: Battle, ours: Fighter, theirs: Fighter): Matchup {
  const spd = speedOf(battle, ours);
  const foeSpd = speedOf(battle, theirs);
  return {
    deals: effectivenessOf(ours.types_chart, theirs.types),
    takes: effectivenessOf(theirs.types_chart, ours.types),
    first: at(['theirs', 'coin', 'ours'] as const, Math.sign(spd - foeSpd) + 1),
    strikes: strikeCount(spd, foeSpd, battle.content.tuning),
    foeStrikes: strikeCount(foeSpd, spd, battle.content.tuning),
  };
}

/** `grid[our slot][their slot]`, as the bews stand after construction, so items count. */
export function matchupGrid(team: Team, rival: Team, content: BewContent): Matchup[][] {
  if (team.bews.length === 0 || rival.bews.length === 0) return team.bews.map(() => []);
  const battle = construct([team, rival], 0, content);
  const [ours, theirs] = battle.armies;
  return ours.bews.map((bew) => theirs.bews.map((foe) => matchupOf(battle, bew, foe)));
}

/** What types give one bew over another, from -2 to 2: its strikes, less the foe's. */
export function typeEdge(bewId: string, foeId: string, content: BewContent): number {
  const [ours, theirs] = [raceOf(bewId, content).types, raceOf(foeId, content).types];
  const deals = effectivenessOf(typesChart(ours, content), theirs);
  return WORTH[deals] - WORTH[effectivenessOf(typesChart(theirs, content), ours)];
}

/** The arrows that a bew is shown with: its edges over a whole team, as up to three up or down. */
export function arrowsAgainst(bewId: string, rival: Team, content: BewContent): number {
  return clamp(sum(rival.bews.map((foe) => typeEdge(bewId, foe.bewId, content))), -MOST_ARROWS, MOST_ARROWS);
}

/** For each bew, its edge over the rival in the same place of the queue, whom it is likeliest to meet. */
export function arrowsByPlace({ bews }: Team, rival: Team, content: BewContent): number[] {
  return bews.map(({ bewId }, slot) => {
    const foe = rival.bews[slot];
    return foe ? typeEdge(bewId, foe.bewId, content) : 0;
  });
}
