// The ways to gather coins along one leg of a course.
import { sum } from '../../rules/common/lists';
import type { Edge, Network, Spot } from './spots';
import { spreadFrom, spreadTo, type EdgeTest, type Spread } from './spread';

/** From each prize, so many of the nearest later ones are weighed as the next. */
const CHOICES = 24;
/** Once enough prizes are found, the search goes on this long for better ways to them. */
const LOOK_ON_TICKS = 40;

/** A way on to a prize, with every prize that it passes. */
interface Hop {
  rank: number;
  ticks: number;
  end: Spot;
  places: number[];
}

export interface Tour {
  parent: Tour | undefined;
  hop: Hop;
  coins: number;
  /** To the end of the hop, and over the whole leg. */
  ticks: number;
  whole: number;
}

export function placesOf(last: Tour): Set<number> {
  const hops: number[][] = [];
  for (let tour: Tour | undefined = last; tour; tour = tour.parent) hops.push(tour.hop.places);
  return new Set(hops.reverse().flat());
}

/** Prizes are ranked by how far along the leg they lie, and a tour takes some of them in that order. */
export class Tours {
  readonly outset: Tour;
  private readonly outward: Spread;
  private readonly homeward: Spread;
  private readonly hops = new Map<string, Hop[]>();
  private prizes: ReadonlyMap<number, number> = new Map();
  private ranks = new Map<number, number>();

  constructor(
    private readonly network: Network,
    start: Spot,
    ends: readonly Edge[],
    private readonly allows: EdgeTest,
  ) {
    this.outward = spreadFrom(start, allows);
    this.homeward = spreadTo(ends, allows);
    const hop = { rank: -1, ticks: 0, end: start, places: [] };
    this.outset = { parent: undefined, hop, coins: 0, ticks: 0, whole: this.homeward.ticks(start) };
  }

  /** How much longer the leg is by way of a place, and how far along that lies. */
  wayBy(place: number): { detour: number; progress: number } {
    let best = { detour: Infinity, progress: 0 };
    for (const edge of this.network.edgesTo(place).filter(this.allows)) {
      const [there, home] = [this.outward.ticks(edge.from), this.homeward.ticks(edge.to)];
      const detour = there + edge.ticks + home - this.outset.whole;
      if (detour < best.detour) best = { detour, progress: there - home };
    }
    return best;
  }

  offer(prizes: ReadonlyMap<number, number>): void {
    const along = [...prizes.keys()].map((place) => ({ place, ...this.wayBy(place) }));
    this.prizes = prizes;
    this.ranks = new Map(along.sort((a, b) => a.progress - b.progress).map(({ place }, rank) => [place, rank]));
    this.hops.clear();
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
        const tour = { parent, hop, coins, ticks, whole: ticks + this.homeward.ticks(hop.end) };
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
    this.network.watch();

    const spread = spreadFrom(end, this.allows);
    const found = new Map<number, { edge: Edge; whole: number }>();
    const most = Math.min(CHOICES, this.ranks.size - 1 - after);
    const isEarlier = (spot: Spot): boolean => found.size < most || spread.ticks(spot) < until;
    let until = 0;
    for (let spot = spread.next(); spot && isEarlier(spot); spot = spread.next()) {
      if (found.size < most) until = spread.ticks(spot) + LOOK_ON_TICKS;
      for (const edge of spot.exits) {
        for (const place of edge.touched) {
          const rank = this.ranks.get(place) ?? -1;
          if (rank <= after || !this.allows(edge)) continue;
          const whole = spread.ticks(spot) + edge.ticks + this.homeward.ticks(edge.to);
          if (whole < (found.get(rank)?.whole ?? Infinity)) found.set(rank, { edge, whole });
        }
      }
    }
    const hops = [...found].map(([rank, { edge }]) => {
      const passed = spread.pathThrough(edge).flatMap(({ touched }) => touched.filter((one) => this.ranks.has(one)));
      return { rank, ticks: spread.ticks(edge.from) + edge.ticks, end: edge.to, places: [...new Set(passed)] };
    });
    this.hops.set(key, hops);
    return hops;
  }
}
