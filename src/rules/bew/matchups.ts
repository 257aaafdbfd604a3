import { at } from '../common/lists';
import type { BewContent } from './content';
import { construct } from './engine/construction';
import { speedOf, type Battle, type Fighter } from './engine/state';
import { effectivenessOf, strikeCount } from './formulas';
import type { Team } from './team';
import type { Effectiveness } from './terms';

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
