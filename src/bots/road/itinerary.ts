// Chooses which coins a route gathers, and in what order.
import { at, sum } from '../../rules/common/lists';
import type { Leg } from './course';
import { bitsOf, type Done } from './levers';
import type { Edge } from './spots';
import type { Survey } from './survey';
import { placesOf, Tours, type Tour } from './tours';

/** The search for what a coin is worth in ticks runs from 1 to 2 to this power. */
const DEAREST_POWER = 13;
const HALVINGS = 8;
/** Against a clock he takes only what costs him no more than this. */
const HURRIED_DETOUR_TICKS = 16;

export interface Wants {
  /** The coins that he is to be up by at the end, tolls paid. */
  gain: number;
  /** More than a toll or the scales ask, in case he is robbed on the way there. */
  spare: number;
}

export interface Itinerary {
  /** Places in `level.placed`: prizes and levers, and the course's end. */
  goals: number[];
  prizes: number[];
  gain: number;
}

/** A leg, or its first part if he runs that against a clock. */
interface Run extends Pick<Leg, 'goals' | 'worked'> {
  tours: Tours;
  longestDetour: number;
}

/** Finds the quickest way along a course that gains some coins; failing that, the richest. */
export class Itineraries {
  private readonly runs: Run[];
  /** What he must have gathered by the end of each run to work its levers. */
  private readonly needs: number[];
  private readonly tolls: number;

  constructor(survey: Survey, course: readonly Leg[]) {
    let paid = 0;
    this.runs = runsOf(survey, course);
    this.needs = this.runs.map(({ worked }) => {
      const purse = Math.max(0, ...worked.map((lever) => lever.purse));
      const need = purse > 0 ? purse + paid - survey.context.level.morning.allowance : -Infinity;
      paid += sum(worked.map(({ toll }) => toll));
      return need;
    });
    this.tolls = paid;
  }

  get asksForCoins(): boolean {
    return this.needs.some((need) => need > -Infinity);
  }

  choose(prizes: ReadonlyMap<number, number>, { gain, spare }: Wants): Itinerary {
    const needs = this.needs.map((need) => need + spare).with(-1, gain + this.tolls);
    const shortfall = (choice: Tour[]): number => {
      let coins = 0;
      return sum(choice.map((tour, run) => Math.max(0, at(needs, run) - (coins += tour.coins))));
    };
    const timeOf = (choice: Tour[]): number => sum(choice.map(({ whole }) => whole));
    let best = this.runs.map(({ tours }) => tours.outset);
    let [cheap, dear] = [0, DEAREST_POWER];
    const isLacking = shortfall(best) > 0;
    const lastInNeed = needs.slice(0, -1).findLastIndex((need) => need > 0);
    if (isLacking) this.share(prizes, lastInNeed);
    for (let round = 0; round <= HALVINGS && isLacking; round++) {
      const power = round === 0 ? dear : (cheap + dear) / 2;
      const found = this.choicesFor(2 ** power);
      if (found.some((choice) => shortfall(choice) === 0)) dear = power;
      else cheap = power;
      for (const choice of found)
        if ((shortfall(choice) - shortfall(best) || timeOf(choice) - timeOf(best)) < 0) best = choice;
    }
    const taken = best.map((tour) => [...placesOf(tour)]);
    return {
      goals: this.runs.flatMap(({ goals }, run) => [...at(taken, run), ...goals]),
      prizes: taken.flat(),
      gain: sum(best.map(({ coins }) => coins)) - this.tolls,
    };
  }

  /** Gives each prize to the run that passes nearest, and if it can, to one no later than the last that needs coins. */
  private share(prizes: ReadonlyMap<number, number>, lastInNeed: number): void {
    const shares = this.runs.map(() => new Map<number, number>());
    for (const [place, coins] of prizes) {
      const detours = this.runs.map(({ tours, longestDetour }) => {
        const { detour } = tours.wayBy(place);
        return detour <= longestDetour ? detour : Infinity;
      });
      const early = Math.min(...detours.slice(0, lastInNeed + 1));
      const least = early < Infinity ? early : Math.min(...detours);
      if (least < Infinity) at(shares, detours.indexOf(least)).set(place, coins);
    }
    this.runs.forEach(({ tours }, run) => tours.offer(at(shares, run)));
  }

  /** The best tour of each run, up to any prize at which he stops gathering. */
  private choicesFor(ticksACoin: number): Tour[][] {
    const worth = ({ coins, whole }: Tour): number => coins * ticksACoin - whole;
    const soFar = this.runs.map(({ tours }) => tours.outset);
    return this.runs.flatMap(({ tours }, run) => {
      const found = tours.bestFor(ticksACoin);
      const choices = found.map((tour) => soFar.with(run, tour));
      soFar[run] = found.reduce((a, b) => (worth(b) > worth(a) ? b : a));
      return choices;
    });
  }
}

function runsOf(survey: Survey, course: readonly Leg[]): Run[] {
  const { levers } = survey.orders;
  // The clocks that a later leg counts on.
  let awaited: Done = 0n;
  const backwards = course.toReversed().map(({ path, done, worked, goals }, fromEnd): Run[] => {
    const rested = done & ~levers.timed;
    awaited &= ~bitsOf(worked);
    const dash = awaited === 0n ? path.findLastIndex((edge) => !levers.allows(edge, rested)) + 1 : path.length;
    const running = levers.among(done & levers.timed);
    awaited |= bitsOf(running.filter(({ bit }) => path.some((edge) => !levers.allows(edge, done & ~bit))));

    const pieces = [
      { edges: path.slice(0, dash), under: done, longestDetour: HURRIED_DETOUR_TICKS },
      { edges: path.slice(dash), under: rested, longestDetour: Infinity },
    ].filter(({ edges }) => edges.length > 0);
    return pieces.map(({ edges, under, longestDetour }, piece) => {
      const isLast = piece === pieces.length - 1;
      const allows = (edge: Edge): boolean => levers.allowsQuietly(edge, under);
      const others = isLast && fromEnd === 0 ? survey.edgesTo(at(goals, goals.length - 1)).filter(allows) : [];
      const tours = new Tours(survey, at(edges, 0).from, [...others, ...edges.slice(-1)], allows);
      return { tours, longestDetour, goals: isLast ? goals : [], worked: isLast ? worked : [] };
    });
  });
  return backwards.reverse().flat();
}
