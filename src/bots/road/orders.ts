// Every order in which the switches and keys can be got to, over the parts of a level in which he moves freely.
import { at, sum } from '../../rules/common/lists';
import { coinsIn } from './coins';
import { Heap } from './heap';
import { bitsOf, isForced, Levers, meets, type Done, type Lever, type Need } from './levers';
import { findParts } from './parts';
import type { Edge, Network, Spot } from './spots';

/** About sixteen switches that can be worked in any order. It keeps the search within a browser's memory. */
const MOST_STATES = 2_000_000;
/** He would rather work so many more switches than pay a coin. */
const COIN_WEIGHT = 4;

export class TooManyOrders extends Error {
  override readonly message = 'its switches and keys can be taken in too many orders. Put some of them behind others.';
}

/** The knight in one part of the level, with some things done. */
export interface State {
  index: number;
  part: number;
  done: Done;
  /** The first is the one by which it was found. */
  entries: State[];
}

/** All the edges from one part to another, or to a lever, that ask and do the same. */
interface Link {
  to: number;
  need: Need | undefined;
  forced: Done;
  chosen: Lever | undefined;
}

export function weightOf({ toll, purse }: Lever): number {
  return 1 + Math.sign(purse) + toll * COIN_WEIGHT;
}

/** A toll or scales count only if the coins for them can be had, which may take another toll. */
export function ordersOf(network: Network): Orders {
  const { placed, morning } = network.context.level;
  const levers = new Levers(network);
  const isFree = (edge: Edge): boolean => !edge.when && !levers.touchedBy(edge).some(isForced);
  const parts = findParts(network.spots.values(), isFree);
  let orders = new Orders(network, levers, parts, morning.allowance);
  while (levers.all.some((lever) => lever.purse > orders.purse)) {
    const purse = morning.allowance + sum(placed.map((one, place) => (orders.reaches(place) ? coinsIn(one) : 0)));
    if (purse <= orders.purse) break;
    orders = new Orders(network, levers, parts, purse);
  }
  return orders;
}

export class Orders {
  /** Those that he can get into from the start, the soonest first. */
  readonly reached: readonly State[];
  readonly members: Spot[][] = [];
  private readonly states: State[] = [];
  private readonly statesIn: State[][] = [];
  private readonly layers = new Map<Done, Map<number, State>>();
  private readonly links: Link[][];
  private readonly costs = new Map<string, Float64Array>();

  constructor(
    private readonly network: Network,
    readonly levers: Levers,
    private readonly parts: ReadonlyMap<Spot, number>,
    /** No less than the most that he can ever hold, if any lever asks for more. */
    readonly purse: number,
  ) {
    for (const [spot, part] of parts) (this.members[part] ??= []).push(spot);
    this.links = this.members.map((spots) => this.linksFrom(spots));
    this.stateAt(network.start, 0n);
    this.reached = this.states.slice();
  }

  /** Searched onwards from, if it is new. */
  stateAt(spot: Spot, done: Done): State {
    const first = this.states.length;
    const state = this.known(this.partOf(spot), done, this.layerOf(done));
    for (let index = first; index < this.states.length; index++) this.expand(at(this.states, index));
    return state;
  }

  /** The states in which he can stand at a spot. */
  reachedAt(spot: Spot): State[] {
    return (this.statesIn[this.partOf(spot)] ?? []).filter(({ index }) => index < this.reached.length);
  }

  canStand(spot: Spot): boolean {
    return (this.statesIn[this.partOf(spot)]?.[0]?.index ?? Infinity) < this.reached.length;
  }

  private canPlay(edge: Edge): boolean {
    const states = this.statesIn[this.partOf(edge.from)] ?? [];
    return states.some(({ index, done }) => index < this.reached.length && this.levers.allows(edge, done));
  }

  /** Whether he can get to a place in `level.placed`. */
  reaches(place: number): boolean {
    return this.network.edgesTo(place).some((edge) => this.canPlay(edge));
  }

  /** The least weight of levers that he must still work to get to any of some places. Infinity if he never can. */
  costOf(state: State, places: readonly number[]): number {
    const costs = this.costs.get(places.join()) ?? this.costsTo(places);
    this.costs.set(places.join(), costs);
    return at(costs, state.index);
  }

  private partOf(spot: Spot): number {
    return this.parts.get(spot) ?? -1;
  }

  private linksFrom(spots: readonly Spot[]): Link[] {
    const links: Link[] = [];
    const part = this.partOf(at(spots, 0));
    for (const edge of spots.flatMap(({ exits }) => exits)) {
      const [to, touched] = [this.partOf(edge.to), this.levers.touchedBy(edge)];
      if (to === part && touched.length === 0) continue;
      const [need, forced] = [this.levers.needOf(edge), bitsOf(touched.filter(isForced))];
      for (const chosen of [undefined, ...touched.filter((lever) => !isForced(lever) && lever.purse <= this.purse)]) {
        const covers = (link: Link): boolean =>
          link.to === to && link.chosen === chosen && link.forced === forced && (!link.need || link.need === need);
        if (!links.some(covers)) links.push({ to, need, forced, chosen });
      }
    }
    return links;
  }

  private layerOf(done: Done): Map<number, State> {
    const layer = this.layers.get(done) ?? new Map<number, State>();
    this.layers.set(done, layer);
    return layer;
  }

  private known(part: number, done: Done, layer: Map<number, State>): State {
    const known = layer.get(part);
    if (known) return known;
    if (this.states.length === MOST_STATES) throw new TooManyOrders();
    const state = { index: this.states.length, part, done, entries: [] };
    layer.set(part, state);
    this.states.push(state);
    (this.statesIn[part] ??= []).push(state);
    this.costs.clear();
    return state;
  }

  private expand(from: State): void {
    const { levers } = this;
    const layer = this.layerOf(from.done);
    const goTo = (part: number, done: Done): void => {
      const to = this.known(part, done, done === from.done ? layer : this.layerOf(done));
      if (to !== from && to.entries.at(-1) !== from) to.entries.push(from);
    };
    this.network.watch();
    for (const { to, need, forced, chosen } of at(this.links, from.part)) {
      if (!meets(need, from.done)) continue;
      const done = from.done | forced;
      if (!chosen) goTo(to, done);
      else if (levers.canWork(chosen, done)) goTo(to, done | chosen.bit | chosen.usedBit);
    }
    const running = from.done & levers.timed;
    for (const { bit } of running === 0n ? [] : levers.all)
      if ((running & bit) !== 0n) goTo(from.part, from.done & ~bit);
  }

  private costsTo(places: readonly number[]): Float64Array {
    const { levers } = this;
    const costs = new Float64Array(this.states.length).fill(Infinity);
    const queue = new Heap<State>();
    const lower = (state: State, cost: number): void => {
      if (cost >= at(costs, state.index)) return;
      costs[state.index] = cost;
      queue.push(state, cost);
    };
    const needsIn = new Map<number, Set<Need | undefined>>();
    for (const edge of places.flatMap((place) => this.network.edgesTo(place))) {
      const part = this.partOf(edge.from);
      needsIn.set(part, (needsIn.get(part) ?? new Set<Need | undefined>()).add(levers.needOf(edge)));
    }
    for (const [part, needs] of needsIn) {
      for (const state of this.statesIn[part] ?? [])
        if ([...needs].some((need) => meets(need, state.done))) lower(state, 0);
    }
    for (let cost = queue.lowest, state = queue.pop(); state; cost = queue.lowest, state = queue.pop()) {
      if (cost > at(costs, state.index)) continue;
      for (const from of state.entries) {
        const worked = from.done === state.done ? [] : levers.among(state.done & ~from.done);
        lower(from, cost + sum(worked.map(weightOf)));
      }
    }
    return costs;
  }
}
