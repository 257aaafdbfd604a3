import { at } from '../../rules/common/lists';
import { bitsOf, type Done, type Lever, type Levers } from './levers';
import type { Edge, Spot } from './spots';
import { Spread } from './spread';
import type { Survey } from './survey';

/** How much farther from a goal than where he set off for it the knight is still given a way there. */
const DETOUR_TICKS = 900;

/** The time left from any spot, at each stage of a list of goals: places in `level.placed`, to be got to in order. */
export class Chart {
  private readonly stages: { spread: Spread; limit: number }[] = [];
  /** At each stage, and after the last. */
  private readonly dones: Done[];
  private readonly levers: Levers;

  constructor(
    survey: Survey,
    private readonly goals: readonly number[],
    done: Done,
  ) {
    const { levers } = survey.orders;
    this.levers = levers;
    this.dones = [done];
    for (const goal of goals) {
      const [before, lever] = [this.dones.at(-1) ?? done, levers.at(goal)];
      const isTooFar = (clock: Lever): boolean => !survey.edgesTo(goal).some((edge) => levers.isInTime(clock, edge));
      const running = before & ~bitsOf(levers.among(before & levers.timed).filter(isTooFar));
      this.dones.push(lever ? levers.after(running, [lever]) : running);
    }
    for (let stage = goals.length - 1; stage >= 0; stage--) {
      const spread = new Spread('to', (edge) => levers.allowsQuietly(edge, at(this.dones, stage)));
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
    const next = this.stageAfter(edge, stage);
    if (!this.levers.allows(edge, at(this.dones, stage))) return Infinity;
    return edge.ticks + this.ticksFrom(edge.to, next);
  }

  stageAfter({ touched }: Edge, stage: number): number {
    let next = stage;
    while (touched.includes(this.goals[next] ?? -1)) next++;
    return next;
  }
}
