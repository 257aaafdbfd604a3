import { at } from '../../rules/common/lists';
import type { Edge, Spot } from './spots';
import { Spread } from './spread';
import type { Survey } from './survey';

/** How much farther from a goal than where he set off for it the knight is still given a way there. */
const DETOUR_TICKS = 900;

/** The time left from any spot, at each stage of a list of goals: places in `level.placed`, to be got to in order. */
export class Chart {
  private readonly stages: { spread: Spread; limit: number }[] = [];

  constructor(
    survey: Survey,
    private readonly goals: readonly number[],
  ) {
    for (let stage = goals.length - 1; stage >= 0; stage--) {
      const spread = new Spread('to');
      for (const edge of survey.edgesTo(at(goals, stage))) spread.seed(edge.from, this.ticksBy(edge, stage));
      this.stages[stage] = { spread, limit: Infinity };
    }
  }

  ticksFrom(spot: Spot, stage: number): number {
    const known = this.stages[stage];
    if (!known) return 0;
    const ticks = known.spread.ticks(spot, known.limit);
    known.limit = Math.min(known.limit, ticks + DETOUR_TICKS);
    return ticks;
  }

  ticksBy(edge: Edge, stage: number): number {
    return edge.ticks + this.ticksFrom(edge.to, this.stageAfter(edge, stage));
  }

  stageAfter({ touched }: Edge, stage: number): number {
    let next = stage;
    while (touched.includes(this.goals[next] ?? -1)) next++;
    return next;
  }
}
