import { withLevers } from '../../src/bots/road/course';
import { planGoals } from '../../src/bots/road/planner';
import { Survey } from '../../src/bots/road/survey';
import { at } from '../../src/rules/common/lists';
import type { RoadInput } from '../../src/rules/road/knight/body';
import type { Level } from '../../src/rules/road/level';
import type { Road, RoadContext } from '../../src/rules/road/road';

const surveys = new WeakMap<Level, Survey>();

/**
 * Inputs that take the knight from any state of the road to each of these objects of the map in turn: he takes a coin,
 * opens a chest, beats an enemy, touches a monstrinho, or goes in at a door. A battle on the way is taken as won and a
 * tavern as left, so ask again from the true state after either. Throws if he cannot get to one.
 */
export function planThrough(road: Road, ids: readonly number[], context: RoadContext): RoadInput[] {
  const { level } = context;
  const goals = ids.map((id) => {
    const place = level.placed.findIndex((placed) => placed.id === id);
    if (place < 0) throw new RangeError(`${level.name} has no object #${id}`);
    return place;
  });
  const survey = surveys.get(level) ?? new Survey(context);
  surveys.set(level, survey);
  const plan = planGoals(survey, road, withLevers(survey, road, goals));
  if ('inputs' in plan) return plan.inputs;
  const lost = goals.find((place) => survey.edgesTo(place).length === 0) ?? plan.stuckOn;
  const { kind, id } = at(level.placed, lost);
  throw new Error(`Found no way to ${kind} #${id} in ${level.name}`);
}
