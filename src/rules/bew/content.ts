import { z } from 'zod';
import { TextKey } from '../common/text-key';
import { Rule } from './rule';
import { Id, MarkerId, PersonalityCode, Stat, TypeCode } from './terms';

const Count = z.int().nonnegative();
const Percent = z.int().min(1).max(100);
/** A bewId holds a race's number in three digits, and team codes hold both kinds. None is ever changed or reused. */
const Row = z.int().min(1).max(999);

const BewType = z.strictObject({
  name: TextKey,
  effective: z.array(TypeCode),
  ineffective: z.array(TypeCode),
});

export const Race = z.strictObject({
  id: Id,
  number: Row,
  name: TextKey,
  types: z.tuple([TypeCode, TypeCode]),
  atk: z.int().positive(),
  spd: z.int().positive(),
  acc: Percent,
  rst: z.int().positive(),
  ability: z.strictObject({ name: TextKey, rule: Rule }),
});
export type Race = z.infer<typeof Race>;

export const CardKind = z.enum(['item', 'map', 'response']);
export type CardKind = z.infer<typeof CardKind>;

export const Card = z
  .strictObject({ id: Id, number: Row, kind: CardKind, name: TextKey, rule: Rule })
  .refine(({ kind, rule }) => kind !== 'item' || rule.trigger === 'build', 'An item acts on "build"')
  .refine(({ kind, rule }) => kind !== 'map' || rule.trigger === 'start', 'A map acts on "start"')
  .refine(({ rule }) => rule.trigger !== 'result', 'No card acts in the result phase');
export type Card = z.infer<typeof Card>;

export const PassRule = z.discriminatedUnion('when', [
  z.strictObject({ when: z.enum(['never', 'behind', 'foeFainted', 'foePasses']) }),
  z.strictObject({ when: z.enum(['whim', 'hurt']), percent: Percent }),
]);
export type PassRule = z.infer<typeof PassRule>;

export const Personality = z.strictObject({
  name: TextKey,
  passes: PassRule,
  forcesLowFoe: z.boolean().default(false),
});
export type Personality = z.infer<typeof Personality>;

/** What a marker does to its bearer in every final step. */
export const Marker = z.strictObject({
  name: TextKey,
  damage: Count.default(0),
  lowers: z.array(z.strictObject({ stat: Stat.exclude(['rst']), by: z.int().positive() })).default([]),
});
export type Marker = z.infer<typeof Marker>;

export const Tuning = z.strictObject({
  /** However far a stat falls, it counts as this much. */
  floors: z.record(Stat, Count).refine(({ spd }) => spd > 0, 'SPD divides, so its floor is 1 or more'),
  maxStrikes: z.int().positive(),
  maxTurns: z.int().positive(),
  winRewbs: Count,
  winExpPerBew: Count,
  lossExpPerBew: Count,
});
export type Tuning = z.infer<typeof Tuning>;

function hasNoRepeats(rows: readonly { id: string; number: number }[]): boolean {
  return new Set(rows.flatMap(({ id, number }) => [id, number])).size === rows.length * 2;
}

export const BewContent = z.strictObject({
  types: z.record(TypeCode, BewType),
  personalities: z.record(PersonalityCode, Personality),
  markers: z.record(MarkerId, Marker),
  races: z.array(Race).refine(hasNoRepeats, 'Two races share an id or a number'),
  cards: z.array(Card).refine(hasNoRepeats, 'Two cards share an id or a number'),
  tuning: Tuning,
});
export type BewContent = z.infer<typeof BewContent>;

export function bewIdOf(personality: PersonalityCode, race: Pick<Race, 'number'>): string {
  return personality + String(race.number).padStart(3, '0');
}

export function personalityOf(bewId: string): PersonalityCode {
  const code = PersonalityCode.options.find((option) => bewId.startsWith(option));
  if (!code) throw new RangeError(`Unknown personality in "${bewId}"`);
  return code;
}

export function rowOf(bewId: string): number {
  return Number(bewId.slice(3));
}

export function findRace(bewId: string, content: BewContent): Race | undefined {
  const row = rowOf(bewId);
  return content.races.find(({ number }) => number === row);
}

export function raceOf(bewId: string, content: BewContent): Race {
  const race = findRace(bewId, content);
  if (!race) throw new RangeError(`Unknown race in "${bewId}"`);
  return race;
}

/** A race, a card or a keeper that the caller knows to exist. */
export function byId<T extends { id: string }>(rows: readonly T[], id: string): T {
  const row = rows.find((candidate) => candidate.id === id);
  if (!row) throw new RangeError(`Unknown id "${id}"`);
  return row;
}
