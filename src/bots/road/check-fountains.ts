import { at, sum } from '../../rules/common/lists';
import { placeKnight } from '../../rules/road/knight/knight';
import { earn, refill, spend } from '../../rules/road/purse';
import type { Road } from '../../rules/road/road';
import { FOR_GOOD } from '../../rules/road/things/worked';
import { findCourse, goalsOf, type Leg } from './course';
import { error, nameOf, warning, type Finding } from './finding';
import { blameHoldUp } from './hindrance';
import type { Done } from './levers';
import { freshRoad } from './outset';
import { planGoals } from './planner';
import { spreadTo } from './spread';
import type { Survey } from './survey';

/**
 * As after a retry: he stands at the fountain with half the allowance, and the switches as he first can have them
 * there. They are taken from the last to the first, and it is enough to get to one already proved.
 */
export function checkFountains(survey: Survey, places: readonly number[], bakery: number): Finding[] {
  const { level } = survey.context;
  const unused = places.filter((place) => !survey.orders.reaches(place));
  const retries = places.map((place) => {
    const road = freshRoad(level);
    placeKnight(road.knight, survey.feelers.whereIs(at(level.placed, place)));
    spend(road.knight, Infinity);
    refill(road.knight, level.morning.allowance);
    return { place, road, spot: survey.include(road) };
  });
  const home = spreadTo(survey.edgesTo(bakery));
  let proved = bakery;
  return retries
    .sort((a, b) => home.ticks(a.spot) - home.ticks(b.spot))
    .flatMap(({ place, road, spot }): Finding[] => {
      const { orders } = survey;
      const first = orders.reachedAt(spot).find((state) => orders.costOf(state, [bakery]) < Infinity);
      const footing = { spot, done: (first?.done ?? 0n) & ~orders.levers.timed };
      const whole = findCourse(survey, footing, bakery);
      if (!whole) return [error({ place }, 'the bakery cannot be reached from it.')];
      setLevers(survey, road, footing.done);
      let plan = playOn(survey, road, findCourse(survey, footing, proved) ?? whole);
      if ('stuckOn' in plan && proved !== bakery) plan = playOn(survey, road, whole);
      if ('stuckOn' in plan) return [blameHoldUp(level, plan, ` from ${nameOf(level, place)}`)];
      if (unused.includes(place)) return [warning({ place }, 'it cannot be reached without a talent.')];
      proved = place;
      return [];
    })
    .reverse();
}

/** He is lent what its tolls and scales ask: `checkCourse` tells of those. */
function playOn(survey: Survey, from: Road, course: readonly Leg[]): ReturnType<typeof planGoals> {
  const road = structuredClone(from);
  earn(road.knight, sum(course.flatMap(({ worked }) => worked.map(({ purse }) => purse))));
  return planGoals(survey, road, goalsOf(course));
}

/** Gates and bridges follow once he is near them. */
function setLevers({ orders: { levers }, context: { level } }: Survey, road: Road, done: Done): void {
  road.knight.keys = levers.keysInHand(done);
  for (const { place, bit, usedBit, target } of levers.all) {
    const actor = at(road.actors, place);
    if (actor.kind === 'Key') actor.taken = (done & bit) !== 0n;
    if (actor.kind !== 'Switch') continue;
    actor.used = (done & usedBit) !== 0n;
    if ((done & bit) === 0n) continue;
    actor.until = FOR_GOOD;
    road.worked[level.placed[target]?.id ?? 0] = { since: 0, until: FOR_GOOD };
  }
}
