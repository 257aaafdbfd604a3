// Chooses which coins a route gathers, and in what order.
import { sum } from '../../rules/common/lists';
import type { Edge, Spot } from './spots';
import { spreadFrom } from './spread';
import type { Survey } from './survey';

/** From each prize, so many of the nearest later ones are weighed as the next. */
const CHOICES = 24;
/** The search for what a coin is worth in ticks runs from 1 to 2 to this power. */
const DEAREST_POWER = 13;
const HALVINGS = 8;
/** Once enough prizes are found, the search goes on this long for better ways to them. */
const LOOK_ON_TICKS = 40;

/** A way on to a prize, with every prize that it passes. */
interface Hop {
  rank: number;
  ticks: number;
  end: Spot;
  places: number[];
}

interface Itinerary {
  /** Places in `level.placed`. */
  places: number[];
  coins: number;
}

interface Tour {
  parent: Tour | undefined;
  hop: Hop;
  coins: number;
  /** To the end of the hop, and from the start to the bakery. */
  ticks: number;
  whole: number;
}

/** The quickest way found to pick up `wanted` coins and still get to the bakery; failing that, the richest. */
export function chooseItinerary(survey: Survey, prizes: ReadonlyMap<number, number>, wanted: number): Itinerary {
  const tours = new Tours(survey, prizes);
  const shortfall = ({ coins }: Tour): number => Math.max(0, wanted - coins);
  let [cheap, dear] = [0, DEAREST_POWER];
  let best = tours.outset;
  for (let round = 0; round <= HALVINGS && wanted > 0; round++) {
    const power = round === 0 ? dear : (cheap + dear) / 2;
    const found = tours.bestFor(2 ** power);
    if (found.some((tour) => shortfall(tour) === 0)) dear = power;
    else cheap = power;
    for (const tour of found) if ((shortfall(tour) - shortfall(best) || tour.whole - best.whole) < 0) best = tour;
  }
  return { places: [...placesOf(best)], coins: best.coins };
}

function placesOf(last: Tour): Set<number> {
  const hops: number[][] = [];
  for (let tour: Tour | undefined = last; tour; tour = tour.parent) hops.push(tour.hop.places);
  return new Set(hops.reverse().flat());
}

/** Prizes are ranked by how far along the road they lie, and a tour takes some of them in that order. */
class Tours {
  readonly outset: Tour;
  private readonly ranks: Map<number, number>;
  private readonly hops = new Map<string, Hop[]>();

  constructor(
    private readonly survey: Survey,
    private readonly prizes: ReadonlyMap<number, number>,
  ) {
    const { start } = survey;
    const outward = spreadFrom(start);
    const along = [...prizes.keys()].flatMap((place) => {
      const ways = survey.edgesTo(place).map((edge) => {
        const [there, home] = [outward.ticks(edge.from), survey.ticksToBakery(edge.to)];
        return { whole: there + edge.ticks + home, progress: there - home };
      });
      const [best] = ways.filter(({ whole }) => whole < Infinity).sort((a, b) => a.whole - b.whole);
      return best ? { place, progress: best.progress } : [];
    });
    this.ranks = new Map(along.sort((a, b) => a.progress - b.progress).map(({ place }, rank) => [place, rank]));
    const hop = { rank: -1, ticks: 0, end: start, places: [] };
    this.outset = { parent: undefined, hop, coins: 0, ticks: 0, whole: survey.ticksToBakery(start) };
  }

  /** For each prize, the best tour that ends with it, when a coin is worth so many ticks. */
  bestFor(ticksACoin: number): Tour[] {
    const worth = ({ coins, whole }: Tour): number => coins * ticksACoin - whole;
    const best: (Tour | undefined)[] = [this.outset];
    for (const parent of best) {
      if (!parent) continue;
      const taken = placesOf(parent);
      for (const hop of this.hopsAfter(parent.hop)) {
        const coins =
          parent.coins + sum(hop.places.map((place) => (taken.has(place) ? 0 : (this.prizes.get(place) ?? 0))));
        const ticks = parent.ticks + hop.ticks;
        const tour = { parent, hop, coins, ticks, whole: ticks + this.survey.ticksToBakery(hop.end) };
        const rival = best[hop.rank + 1];
        if (coins > parent.coins && (!rival || worth(tour) > worth(rival))) best[hop.rank + 1] = tour;
      }
    }
    return best.filter((tour) => tour !== undefined);
  }

  private hopsAfter({ end, rank: after }: Hop): Hop[] {
    const key = `${end.key} ${after}`;
    const known = this.hops.get(key);
    if (known) return known;
    this.survey.watch();

    const spread = spreadFrom(end);
    const found = new Map<number, { edge: Edge; whole: number }>();
    const most = Math.min(CHOICES, this.ranks.size - 1 - after);
    const isEarlier = (spot: Spot): boolean => found.size < most || spread.ticks(spot) < until;
    let until = 0;
    for (let spot = spread.next(); spot && isEarlier(spot); spot = spread.next()) {
      if (found.size < most) until = spread.ticks(spot) + LOOK_ON_TICKS;
      for (const edge of spot.exits) {
        for (const place of edge.touched) {
          const rank = this.ranks.get(place) ?? -1;
          if (rank <= after) continue;
          const whole = spread.ticks(spot) + edge.ticks + this.survey.ticksToBakery(edge.to);
          if (whole < (found.get(rank)?.whole ?? Infinity)) found.set(rank, { edge, whole });
        }
      }
    }
    const hops = [...found].map(([rank, { edge }]) => {
      const path = [edge];
      for (let via = spread.via.get(edge.from); via; via = spread.via.get(via.from)) path.push(via);
      const places = new Set(path.reverse().flatMap(({ touched }) => touched.filter((place) => this.ranks.has(place))));
      return { rank, ticks: spread.ticks(edge.from) + edge.ticks, end: edge.to, places: [...places] };
    });
    this.hops.set(key, hops);
    return hops;
  }
}
