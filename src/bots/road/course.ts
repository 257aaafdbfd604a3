// Which switches and keys a route goes to, and in what order.
import { sum } from '../../rules/common/lists';
import type { Road } from '../../rules/road/road';
import { bitsOf, isForced, type Done, type Lever } from './levers';
import { weightOf } from './orders';
import type { Edge, Spot } from './spots';
import { spreadFrom } from './spread';
import type { Survey } from './survey';

/** A course that comes back to its clocks more often than this is going round in circles. */
const MOST_LEGS_A_LEVER = 4;

export interface Footing {
  spot: Spot;
  done: Done;
}

/** The way to the next levers, or to the end. */
export interface Leg {
  path: Edge[];
  /** As he sets off. */
  done: Done;
  /** What its last edge works. */
  worked: Lever[];
  /** Places in `level.placed`. */
  goals: number[];
  end: Footing;
}

function footingOn(survey: Survey, road: Road): Footing {
  const spot = survey.include(road);
  return { spot, done: survey.orders.levers.doneOn(road) };
}

/**
 * The legs to a place, by the fewest levers and the least tolls, and on the way by every lever that he is `curious`
 * about and that leaves him a way on. Nothing if there is no way.
 */
export function findCourse(
  survey: Survey,
  from: Footing,
  goal: number,
  curious: readonly Lever[] = [],
): Leg[] | undefined {
  const { levers } = survey.orders;
  const legs: Leg[] = [];
  const clocks = new Map<Lever, number>();
  let [footing, untried] = [from, bitsOf(curious)];
  while (legs.length <= MOST_LEGS_A_LEVER * levers.all.length) {
    const leg =
      (untried !== 0n ? nextLeg(survey, footing, goal, untried) : undefined) ?? nextLeg(survey, footing, goal);
    if (!leg) return undefined;
    legs.push(leg);
    if (leg.goals.at(-1) === goal) return legs;
    untried &= ~bitsOf(leg.worked);
    for (const [lever, left] of clocks) clocks.set(lever, left - sum(leg.path.map(({ ticks }) => ticks)));
    for (const lever of leg.worked) clocks.set(lever, lever.holdTicks);
    const runOut = bitsOf([...clocks].flatMap(([lever, left]) => (left < 0 ? lever : [])));
    footing = { spot: leg.end.spot, done: leg.end.done & ~runOut };
  }
  return undefined;
}

/** To the nearest lever that is on the best way to the goal or, if some are `untried`, to the nearest of those. */
function nextLeg(survey: Survey, from: Footing, goal: number, untried?: Done): Leg | undefined {
  const { orders } = survey;
  const { levers } = orders;
  const { done } = from;
  const costAt = (footing: Footing): number => orders.costOf(orders.stateAt(footing.spot, footing.done), [goal]);
  const cost = costAt(from);
  if (cost === Infinity) return undefined;

  const forcedBy = (edge: Edge): Lever[] =>
    levers.touchedBy(edge).filter((lever) => isForced(lever) && levers.canWork(lever, done));
  const spread = spreadFrom(from.spot, (edge) => levers.allows(edge, done) && forcedBy(edge).length === 0);
  for (let spot = spread.next(); spot; spot = spread.next()) {
    survey.watch();
    for (const edge of spot.exits.filter(({ touched }) => touched.length > 0).sort((a, b) => a.ticks - b.ticks)) {
      if (!levers.allows(edge, done)) continue;
      const forced = forcedBy(edge);
      const chosen = levers
        .touchedBy(edge)
        .filter(
          (lever) => !isForced(lever) && lever.purse <= orders.purse && levers.canWork(lever, done | bitsOf(forced)),
        );
      const legWith = (worked: Lever[], ...last: number[]): Leg => ({
        path: spread.pathThrough(edge),
        done,
        worked,
        goals: [...new Set([...worked.map(({ place }) => place), ...last])],
        end: { spot: edge.to, done: levers.after(done, worked) },
      });
      if (untried === undefined && cost === 0 && edge.touched.includes(goal)) {
        const others = forced.filter(({ place }) => place !== goal);
        return legWith([...others, ...[...forced, ...chosen].filter(({ place }) => place === goal)], goal);
      }
      for (const worked of [forced, ...chosen.map((lever) => [...forced, lever])]) {
        if (worked.length === 0) continue;
        const left = costAt({ spot: edge.to, done: levers.after(done, worked) });
        const isWanted =
          untried === undefined ? left + sum(worked.map(weightOf)) <= cost : (bitsOf(worked) & untried) !== 0n;
        if (isWanted && left < Infinity) return legWith(worked);
      }
    }
  }
  return undefined;
}

export function goalsOf(course: readonly Leg[]): number[] {
  return course.flatMap(({ goals }) => goals);
}

/** These places, each after the levers that it needs from where the knight is now. */
export function withLevers(survey: Survey, road: Road, places: readonly number[]): number[] {
  let footing = footingOn(survey, road);
  if (survey.orders.levers.all.length === 0) return [...places];
  return places.flatMap((place) => {
    const course = findCourse(survey, footing, place);
    footing = course?.at(-1)?.end ?? footing;
    return course ? goalsOf(course) : place;
  });
}
