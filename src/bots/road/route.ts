import { at, sum } from '../../rules/common/lists';
import type { RoadInput } from '../../rules/road/knight/body';
import type { RoadContext } from '../../rules/road/road';
import { findCourse, goalsOf, type Leg } from './course';
import type { HoldUp } from './hindrance';
import { Itineraries } from './itinerary';
import { freshRoad } from './outset';
import { planGoals } from './planner';
import { replay, type Replay } from './replay';
import type { Survey } from './survey';
import type { Treasure } from './treasure';

/** Each failed try gives up some prizes or asks for more coins. */
const MOST_TRIES = 6;
/** The thefts that he allows for on the way to a toll or to scales, try by try. */
const SPARE_THEFTS = [0, 1, 3];

/** Those who do not stand to be beaten. */
const ELUSIVE: readonly string[] = ['Vendor', 'Magpie', 'Pickpocket', 'BroomWitch', 'TaxCollector', 'PiggyBank'];

export interface Route extends Replay {
  inputs: RoadInput[];
  /** The places in `level.placed` that it makes for, the bakery last. */
  goals: number[];
}

/** The lever or the bakery that the full rules kept him from, what held him up, and the goals that he had met. */
export interface Setback extends HoldUp {
  stuckOn: number;
  met: number[];
}

/** The inputs as they play from the start, on a road of their own: the search's copies prove nothing. */
function provenRoute(context: RoadContext, goals: number[], inputs: RoadInput[]): Route {
  const played = replay(freshRoad(context.level), inputs, context);
  if (!played.events.some(({ event }) => event.type === 'bakeryEntered')) {
    throw new Error(`The route planned through ${context.level.name} did not replay. This is a fault of the checker.`);
  }
  return { ...played, inputs, goals };
}

/** The shortest course; one by every lever that is free; and one by the tolls too. */
export function coursesTo(survey: Survey, bakery: number): Leg[][] {
  const { all } = survey.orders.levers;
  const courses = [[], all.filter(({ purse }) => purse === 0), all].map((curious) =>
    findCourse(survey, { spot: survey.start, done: 0n }, bakery, curious),
  );
  return [...new Map(courses.flatMap((course) => (course ? [[goalsOf(course).join(), course]] : []))).values()];
}

/** The quickest route found that arrives with `price` in the purse; failing that, the richest. */
export function findRoute(
  survey: Survey,
  courses: readonly Leg[][],
  treasure: readonly Treasure[],
  price: number,
): Route | Setback {
  const { placed } = survey.context.level;
  const free = treasure.filter(({ needs, coins }) => needs === 'none' && coins > 0);
  const open = free.filter(({ inSecret }) => !inSecret);
  // A secret is best left for the player to find.
  const easy = open.filter(({ place }) => !ELUSIVE.includes(at(placed, place).kind));
  const gatherers = courses.map((course) => new Gatherer(survey, new Itineraries(survey, course), free, price));
  for (const offered of [easy, open, free]) {
    for (const gatherer of gatherers) {
      if (offered === open) gatherer.givenUp.clear();
      const route = gatherer.gather(offered, { thrifty: offered === easy, settles: offered === free });
      if (purseOf(route) >= price) return route;
    }
  }
  return gatherers.map((gatherer) => gatherer.best()).reduce((a, b) => (purseOf(b) > purseOf(a) ? b : a));
}

function purseOf(route: Route | Setback): number {
  return 'road' in route ? route.road.knight.purse : -1;
}

function prizesOf(treasure: readonly Treasure[]): Map<number, number> {
  return new Map(treasure.map(({ place, coins }) => [place, coins]));
}

/** Tries for richer and richer routes along one course. */
class Gatherer {
  readonly givenUp = new Set<number>();
  private richest: Route | Setback | undefined;
  private spare = 0;

  constructor(
    private readonly survey: Survey,
    private readonly itineraries: Itineraries,
    private readonly free: readonly Treasure[],
    private readonly price: number,
  ) {}

  /** The first time, it is the barest route: with no more coins than the levers ask for. */
  best(): Route | Setback {
    if (this.richest) return this.richest;
    for (let tries = 0; ; tries++) {
      this.spare = at(SPARE_THEFTS, tries) * this.survey.context.level.morning.theft;
      const { goals } = this.itineraries.choose(prizesOf(this.free), { gain: -Infinity, spare: this.spare });
      this.richest = routeThrough(this.survey, goals, false);
      const isLast = !this.itineraries.asksForCoins || tries === SPARE_THEFTS.length - 1;
      if ('road' in this.richest || isLast) return this.richest;
    }
  }

  /** One that `settles` makes do with fewer coins than five stars cost. */
  gather(offered: readonly Treasure[], { thrifty, settles }: { thrifty: boolean; settles: boolean }): Route | Setback {
    if (!('road' in this.best())) return this.best();
    const { survey, price, givenUp, spare } = this;
    let wanted = price - survey.context.level.morning.allowance;
    for (let tries = 0; tries < MOST_TRIES && purseOf(this.best()) < price; tries++) {
      const onOffer = prizesOf(offered.filter(({ place }) => !givenUp.has(place)));
      const { goals, prizes, gain } = this.itineraries.choose(onOffer, { gain: wanted, spare });
      if (gain < wanted && !settles) break;
      const route = routeThrough(survey, goals, thrifty);
      const arrived = 'road' in route;
      const skipped = arrived
        ? prizes.filter((place) => !route.goals.includes(place))
        : route.met.filter((place) => onOffer.has(place)).slice(-1);
      for (const place of skipped) givenUp.add(place);
      if (purseOf(route) > purseOf(this.best())) this.richest = route;
      if (skipped.length === 0 && (!arrived || gain < wanted)) break;
      const kept = gain - sum(skipped.map((place) => onOffer.get(place) ?? 0));
      if (arrived) wanted = Math.max(wanted + 1, kept + price - purseOf(route));
    }
    return this.best();
  }
}

/** Leaves out each prize that the full rules deny him. */
function routeThrough(survey: Survey, goals: readonly number[], thrifty: boolean): Route | Setback {
  const { context } = survey;
  const legs: RoadInput[][] = [];
  let [road, kept, stage] = [freshRoad(context.level), [...goals], 0];
  for (;;) {
    const plan = planGoals(survey, road, kept.slice(stage), { thrifty });
    if ('inputs' in plan) return provenRoute(context, kept, [...legs.flat(), ...plan.inputs]);
    const { stuckOn, nearest, hindrance, before } = plan;
    if (stuckOn === goals.at(-1) || survey.orders.levers.at(stuckOn))
      return { stuckOn, nearest, hindrance, met: kept.slice(0, kept.indexOf(stuckOn, stage)) };
    legs.push(before.inputs);
    road = before.road;
    stage += before.stage;
    kept = kept.filter((place) => place !== stuckOn);
  }
}
