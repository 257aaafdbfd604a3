import { at, sum } from '../../rules/common/lists';
import type { RoadInput } from '../../rules/road/knight/body';
import type { RoadContext } from '../../rules/road/road';
import { chooseItinerary } from './itinerary';
import { freshRoad } from './outset';
import { planGoals } from './planner';
import { replay, type Replay } from './replay';
import type { Survey } from './survey';
import type { Treasure } from './treasure';

/** Each failed try gives up some prizes or asks for more coins. */
const MOST_TRIES = 6;

export interface Route extends Replay {
  inputs: RoadInput[];
  /** The places in `level.placed` that it makes for, the bakery last. */
  goals: number[];
}

/** The inputs as they play from the start, on a road of their own: the search's copies prove nothing. */
export function provenRoute(context: RoadContext, goals: number[], inputs: RoadInput[]): Route {
  const played = replay(freshRoad(context.level), inputs, context);
  if (!played.events.some(({ event }) => event.type === 'bakeryEntered')) {
    throw new Error(`The route planned through ${context.level.name} did not replay. This is a fault of the checker.`);
  }
  return { ...played, inputs, goals };
}

/** The quickest route found that arrives with `price` in the purse; failing that, the richest. */
export function gatherFor(survey: Survey, direct: Route, treasure: readonly Treasure[], price: number): Route {
  const { context } = survey;
  const { level } = context;
  const free = treasure.filter(({ needs, coins }) => needs === 'none' && coins > 0);
  const open = free.filter(({ inSecret }) => !inSecret);
  // A vendor does not stand to be beaten, and a secret is best left for the player to find.
  const easy = open.filter(({ place }) => at(level.placed, place).kind !== 'Vendor');
  const givenUp = new Set<number>();
  let richest = direct;
  for (const offered of [easy, open, free]) {
    if (offered === open) givenUp.clear();
    let wanted = price - level.morning.allowance;
    for (let tries = 0; tries < MOST_TRIES && richest.road.knight.purse < price; tries++) {
      const prizes = new Map(
        offered.flatMap(({ place, coins }) => (givenUp.has(place) ? [] : [[place, coins] as const])),
      );
      const { places, coins } = chooseItinerary(survey, prizes, wanted);
      if (coins < wanted && offered !== free) break;
      const route = routeThrough(survey, [...places, ...direct.goals], offered === easy);
      const skipped = route ? places.filter((place) => !route.goals.includes(place)) : places.slice(-1);
      for (const place of skipped) givenUp.add(place);
      if (route && route.road.knight.purse > richest.road.knight.purse) richest = route;
      if (skipped.length === 0 && (!route || coins < wanted)) break;
      const kept = coins - sum(skipped.map((place) => prizes.get(place) ?? 0));
      if (route) wanted = Math.max(wanted + 1, kept + price - route.road.knight.purse);
    }
  }
  return richest;
}

/** Leaves out each prize that the full rules deny him. Nothing if he cannot get to the last goal. */
function routeThrough(survey: Survey, goals: readonly number[], thrifty: boolean): Route | undefined {
  const { context } = survey;
  const legs: RoadInput[][] = [];
  let [road, kept, stage] = [freshRoad(context.level), [...goals], 0];
  for (;;) {
    const plan = planGoals(survey, road, kept.slice(stage), { thrifty });
    if ('inputs' in plan) return provenRoute(context, kept, [...legs.flat(), ...plan.inputs]);
    if (plan.stuckOn === goals.at(-1)) return undefined;
    legs.push(plan.before.inputs);
    road = plan.before.road;
    stage += plan.before.stage;
    kept = kept.filter((place) => place !== plan.stuckOn);
  }
}
