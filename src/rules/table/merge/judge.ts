// Which device's value each fact takes.
import { LONGEST_KEPT_NOTE } from '../state';
import { Plan } from '../plan';
import type { Docket } from './conflicts';
import { type Both, type Copy, onBoth, opposite, type Side, SIDES } from './copy';
import { type Address, type Fact, jsonOf, keyOf, type Kind, type Place, type Values } from './facts';
import { COUNTED, hadMet } from './namesakes';
import { covers, isStamped, type Version, withoutDigests } from './versions';

/** The game's own bookkeeping, which is settled by rule and not shown. */
const QUIET: readonly Kind[] = [
  'shelf',
  'battle',
  'ticked',
  'open',
  'course',
  'copy',
  'tally',
  'feeling',
  'helper',
  'pictures',
];
/** What a deletion must not erase unseen. */
const RECORDS: readonly Kind[] = [
  'child',
  'sitting',
  'came',
  'mark',
  'note',
  'objective',
  'goal',
  'line',
  'conclusion',
];
const STAGES = ['arrived', 'told', 'done'];
const BETWEEN_TEXTS = '\n\n';

/** The higher wins, first number first. */
const RANKS: { [Of in Kind]?: (value: Values[Of]) => number[] } = {
  journey: ({ journey, jar }) => [
    journey?.stop ?? 0,
    STAGES.indexOf(journey?.stage ?? ''),
    Number(journey?.foeBeaten ?? false),
    jar?.opened ?? 0,
    jar?.marks ?? 0,
  ],
  shelf: ({ battles }) => [battles],
  battle: (bout) => [bout ? bout.battle.round + 1 : 0],
  open: (isOpen) => [Number(!isOpen)],
  course: ({ ended, encounters }) => [Number(ended), encounters.length],
  copy: ({ active }) => [Number(active)],
  tally: ({ battles, paidPoints }) => [battles, paidPoints],
};

/** By rank, and then by the values themselves, so that it does not matter which device is asking. */
export function higher(ranks: Both<readonly number[]>, values: Both<unknown>): Side {
  const gap = ranks.here.map((rank, place) => rank - (ranks.file[place] ?? 0)).find(Boolean);
  return (gap ? gap > 0 : jsonOf(values.here ?? null) >= jsonOf(values.file ?? null)) ? 'here' : 'file';
}

/** Nothing if they are not two texts of hers, or would not fit in one. */
function bothTexts(kind: Kind, { here, file }: Both<unknown>): string | undefined {
  if (typeof here !== 'string' || typeof file !== 'string') return undefined;
  const text = here.includes(file) ? here : file.includes(here) ? file : [here, file].sort().join(BETWEEN_TEXTS);
  if (kind === 'conclusion') return Plan.shape.conclusion.safeParse(text).data;
  return kind === 'note' && text.length <= LONGEST_KEPT_NOTE ? text : undefined;
}

/** The keys of the child, the sitting and the attendance that a fact would go with. */
function holdersOf({ kind, sitting, child }: Address): string[] {
  const holders = [
    sitting && keyOf('sitting', { sitting }),
    child && keyOf('child', { child }),
    sitting && child && kind !== 'copy' && keyOf('came', { sitting, child }),
  ];
  return holders.flatMap((key) => (key && !key.startsWith(`${kind}/`) ? key : []));
}

export class Judge {
  constructor(
    readonly copies: Both<Copy>,
    readonly docket: Docket,
  ) {}

  values<Of extends Kind>(kind: Of, place: Place = {}): Both<Values[Of] | undefined> {
    return onBoth((side) => this.copies[side].value(kind, place));
  }

  /** The side whose value came from the other's, or either if they agree. Nothing if both have changed it. */
  leader(kind: Kind, place: Place = {}): Side | undefined {
    const { here, file } = this.copies;
    const key = keyOf(kind, place);
    if (here.facts.get(key)?.json === file.facts.get(key)?.json) return 'here';
    // What went with a deletion that does not stand was not removed for its own sake.
    const holders = holdersOf({ kind, ...place });
    const isMoot = (side: Side): boolean =>
      !this.copies[side].facts.has(key) && holders.some((holder) => this.copies[side].hasDeleted(holder));
    const moot = SIDES.find(isMoot);
    if (moot) return opposite(moot);
    const isAhead = onBoth((side) => covers(this.copies[side].version(key), this.copies[opposite(side)].version(key)));
    return isAhead.here === isAhead.file ? undefined : SIDES.find((side) => isAhead[side]);
  }

  settle<Of extends Kind>(kind: Of, place: Place = {}): Values[Of] | undefined {
    const values = this.values(kind, place);
    const leader = this.leader(kind, place);
    if (leader) return values[leader];
    const rankOf = (value: Values[Of] | undefined): number[] =>
      value === undefined ? [0] : [1, ...(RANKS[kind]?.(value) ?? [])];
    const byRule = higher(
      onBoth((side) => rankOf(values[side])),
      values,
    );
    if (QUIET.includes(kind)) return values[byRule];

    const key = keyOf(kind, place);
    const both = bothTexts(kind, values) as Values[Of] | undefined;
    const grown = SIDES.find((side) => both === values[side] && !isStamped(this.copies[opposite(side)].version(key)));
    // The first release kept no versions, but a text that holds all of another has grown from it.
    if (both !== undefined && grown) return both;
    const dispute = { type: 'value', about: { kind, ...place }, values } as const;
    if (both === undefined) return values[this.docket.ask(key, dispute, SIDES, byRule)];
    const chosen = this.docket.ask(key, dispute, [...SIDES, 'both'], 'both');
    return chosen === 'both' ? both : values[chosen];
  }

  /** For a fact that is there whenever what it is about is. */
  settled<Of extends Kind>(kind: Of, place: Place = {}): Values[Of] {
    const { here, file } = this.values(kind, place);
    const value = [this.settle(kind, place), here, file].find((one) => one !== undefined);
    if (value === undefined) throw new RangeError(`Neither device has "${keyOf(kind, place)}"`);
    return value;
  }

  /** Whether a child, a sitting or an attendance is in the result. A deletion is always listed, so she can refuse it. */
  survives(kind: 'child' | 'sitting' | 'came', place: Place): boolean {
    const key = keyOf(kind, place);
    const deletedIn = SIDES.find((side) => this.copies[side].hasDeleted(key));
    const leader = this.leader(kind, place);
    if (!deletedIn || (leader && leader !== deletedIn)) return this.values(kind, place)[leader ?? 'here'] === true;
    const [deleter, keeper] = [this.copies[deletedIn], this.copies[opposite(deletedIn)]];
    if (!keeper.facts.has(key)) return false;

    // A deleted child's versions have lost their digests.
    const comparable = (own: string, { child }: Address): Version =>
      deleter.hasDeleted(keyOf('child', { child })) ? withoutDigests(keeper.version(own)) : keeper.version(own);
    const isUnseen = ([own, { address }]: [string, Fact]): boolean =>
      RECORDS.includes(address.kind) &&
      (!place.child || address.child === place.child) &&
      (!place.sitting || address.sitting === place.sitting) &&
      !(deleter.knows(own) && covers(deleter.version(own), comparable(own, address)));
    const child = place.child ?? '';
    const isDoubtful = kind === 'child' && COUNTED.child.test(child) && !hadMet(deleter, child, keeper, child);
    const isContested = isDoubtful || [...keeper.facts].some(isUnseen);
    const dispute = { type: 'deletion', about: { kind, ...place }, deletedIn, isContested, isDoubtful } as const;
    return this.docket.ask(key, dispute, SIDES, isContested ? opposite(deletedIn) : deletedIn) !== deletedIn;
  }

  /**
   * What `itemsOf` makes of each id in two lists, in an order that is the same from either device. A list that has
   * all the ids that are left keeps its order.
   */
  settledList<Item>(idsOf: (side: Side) => readonly string[], itemsOf: (id: string) => Item[]): Item[] {
    const lists = onBoth(idsOf);
    const items = new Map([...new Set([...lists.here, ...lists.file])].map((id) => [id, itemsOf(id)]));
    const left = onBoth((side) => lists[side].filter((id) => items.get(id)?.length));
    const first = this.fuller(left);
    return [...new Set([...left[first], ...left[opposite(first)]])].flatMap((id) => items.get(id) ?? []);
  }

  /** The side with the longer list, or else the one that has seen more. */
  fuller(lists: Both<readonly unknown[]>): Side {
    const isWhole = (side: Side): boolean => !this.copies[side].dossier.group.isExcerpt;
    return higher(
      onBoth((side) => [lists[side].length, Number(isWhole(side)), this.copies[side].seniority]),
      lists,
    );
  }
}
