// The switches and keys of a level. What has been done with them is a set of bits.
import { at } from '../../rules/common/lists';
import type { Level, Placed } from '../../rules/road/level';
import { placeOfId } from '../../rules/road/links';
import type { Road } from '../../rules/road/road';
import type { Platform } from '../../rules/road/things/platform';
import type { PlacedSwitch } from '../../rules/road/things/switch';
import { tripsEnd } from '../../rules/road/things/worked';
import type { Edge, Network } from './spots';
import { Spread } from './spread';

export type Done = bigint;

/** A switch, or a key to take. */
export interface Lever {
  place: number;
  by: PlacedSwitch['properties']['by'] | 'take';
  /** Set while it works. */
  bit: Done;
  /** Set for good once it has. Only a lock with a clock needs one apart from `bit`, since it keeps its key. */
  usedBit: Done;
  /** The place of its target, or −1. */
  target: number;
  /** How long its target stays worked; Infinity for good. */
  holdTicks: number;
  /** The least purse that works it, and what it takes of that. */
  purse: number;
  toll: number;
}

/** What an edge asks of the bits. Edges that ask the same share one. */
export interface Need {
  someOfEach: Done[];
  noneOf: Done;
}

export function meets(need: Need | undefined, done: Done): boolean {
  return !need || ((done & need.noneOf) === 0n && need.someOfEach.every((bits) => (done & bits) !== 0n));
}

export function bitsOf(levers: readonly Lever[]): Done {
  return levers.reduce((bits, { bit }) => bits | bit, 0n);
}

/** He cannot pass it without working it. */
export function isForced({ by }: Lever): boolean {
  return by === 'take' || by === 'stand';
}

function leverOf(placed: Placed, place: number, level: Level, newBit: () => Done): Lever {
  const bit = newBit();
  const plain = { place, bit, usedBit: bit, target: -1, holdTicks: Infinity, purse: 0, toll: 0 };
  if (placed.kind === 'Key') return { ...plain, by: 'take' };
  const { by, coins, holdTicks, target: id } = (placed as PlacedSwitch).properties;
  const target = placeOfId(level.placed, id);
  const worked = level.placed[target];
  const trip = worked?.kind === 'Platform' ? (worked as Platform).properties.periodTicks : 1;
  return {
    ...plain,
    by,
    target,
    ...(holdTicks > 0 && { holdTicks: tripsEnd({ since: 0, until: holdTicks }, trip) }),
    ...(holdTicks > 0 && by === 'key' && { usedBit: newBit() }),
    ...(by === 'weigh' && { purse: coins }),
    ...(by === 'pay' && { purse: coins + 1, toll: coins }),
  };
}

export class Levers {
  readonly all: Lever[];
  /** The bits that a clock clears. */
  readonly timed: Done;
  private readonly byPlace: Map<number, Lever>;
  private readonly needs = new Map<Edge, Need>();
  private readonly sharedNeeds = new Map<string, Need>();
  private readonly dashes = new Map<Lever, Spread>();

  constructor(private readonly network: Network) {
    const { level } = network.context;
    let bits = 0n;
    this.all = level.placed.flatMap((placed, place) =>
      placed.kind === 'Switch' || placed.kind === 'Key' ? leverOf(placed, place, level, () => 1n << bits++) : [],
    );
    this.timed = bitsOf(this.all.filter(({ holdTicks }) => holdTicks < Infinity));
    this.byPlace = new Map(this.all.map((lever) => [lever.place, lever]));
  }

  at(place: number): Lever | undefined {
    return this.byPlace.get(place);
  }

  working(target: number): Lever[] {
    return this.all.filter((lever) => lever.target === target);
  }

  among(bits: Done): Lever[] {
    return this.all.filter(({ bit }) => (bits & bit) !== 0n);
  }

  after(done: Done, worked: readonly Lever[]): Done {
    return worked.reduce((bits, { bit, usedBit }) => bits | bit | usedBit, done);
  }

  touchedBy({ touched }: Edge): Lever[] {
    return this.all.length === 0 ? [] : touched.flatMap((place) => this.byPlace.get(place) ?? []);
  }

  doneOn({ actors, worked, tick }: Road): Done {
    const { placed } = this.network.context.level;
    return this.all.reduce((done, { place, bit, usedBit, target, holdTicks }) => {
      const actor = at(actors, place);
      if (actor.kind === 'Key') return actor.taken ? done | bit : done;
      if (actor.kind !== 'Switch' || !actor.used) return done;
      const since = worked[placed[target]?.id ?? 0]?.since ?? 0;
      const isOn = tick < actor.until || (placed[target]?.kind === 'Platform' && tick < since + holdTicks);
      return done | (isOn ? bit : 0n) | (usedBit === bit ? 0n : usedBit);
    }, 0n);
  }

  keysInHand(done: Done): number {
    const count = (by: Lever['by']): number =>
      this.all.filter((lever) => lever.by === by && (done & lever.usedBit) !== 0n).length;
    return count('take') - count('key');
  }

  /** It is not working now, and he has the key if it asks for one. */
  canWork({ by, bit, usedBit }: Lever, done: Done): boolean {
    return (done & bit) === 0n && (by !== 'key' || (done & usedBit) !== 0n || this.keysInHand(done) > 0);
  }

  /** What a clock works is on only as far as he can run in its time, and may always be off, since he can wait. */
  needOf(edge: Edge): Need | undefined {
    if (!edge.when) return undefined;
    const known = this.needs.get(edge);
    if (known) return known;
    const isInTime = (lever: Lever): boolean => this.isInTime(lever, edge);
    const someOfEach = edge.when.on.map((target) => bitsOf(this.working(target).filter(isInTime)));
    const noneOf = bitsOf(edge.when.off.flatMap((target) => this.working(target))) & ~this.timed;
    const key = `${someOfEach.join()} ${noneOf}`;
    const need = this.sharedNeeds.get(key) ?? { someOfEach, noneOf };
    this.sharedNeeds.set(key, need);
    this.needs.set(edge, need);
    return need;
  }

  allows(edge: Edge, done: Done): boolean {
    return meets(this.needOf(edge), done);
  }

  /** It is allowed, and does not tread on a plate that would change the level for good. */
  allowsQuietly(edge: Edge, done: Done): boolean {
    if (this.all.length === 0) return true;
    for (const place of edge.touched) {
      const lever = this.byPlace.get(place);
      if (lever?.by === 'stand' && lever.holdTicks === Infinity && (done & lever.bit) === 0n) return false;
    }
    return this.allows(edge, done);
  }

  isInTime(lever: Lever, edge: Edge): boolean {
    return lever.holdTicks === Infinity || this.dashTicks(lever, edge, lever.holdTicks) <= lever.holdTicks;
  }

  /** The least time from working a lever to having played an edge. Past the limit it may be Infinity. */
  dashTicks(lever: Lever, edge: Edge, limit = Infinity): number {
    let dash = this.dashes.get(lever);
    if (!dash) {
      this.dashes.set(lever, (dash = new Spread('from')));
      for (const { to, ticks } of this.network.edgesTo(lever.place)) dash.seed(to, ticks);
    }
    return dash.ticks(edge.from, limit) + edge.ticks;
  }
}
