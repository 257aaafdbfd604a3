import { z } from 'zod';

export const TEAM_SIZE = 4;
export const RESPONSE_SLOTS = 2;

// prettier-ignore
export const TypeCode = z.enum([
  'KI', 'SW', 'MU', 'GE', 'SM', 'GO', 'BO', 'BE', 'RO', 'CA', 'MI', 'ST', 'EM', 'TS', 'CL', 'CY', 'FO', 'AN',
]);
export type TypeCode = z.infer<typeof TypeCode>;

/** Team codes hold a personality's place in this list, so the order never changes. */
export const PersonalityCode = z.enum(['COR', 'INS', 'ALE', 'CUR', 'MED', 'ATR', 'RAN', 'VIO']);
export type PersonalityCode = z.infer<typeof PersonalityCode>;

export const MarkerId = z.enum(['poison', 'fear', 'passion']);
export type MarkerId = z.infer<typeof MarkerId>;

/** `rst` is the most life that a bew can have. */
export const Stat = z.enum(['atk', 'spd', 'acc', 'rst', 'def', 'crit']);
export type Stat = z.infer<typeof Stat>;

export const Stats = z.record(Stat, z.int());
export type Stats = z.infer<typeof Stats>;

export const Effectiveness = z.enum(['effective', 'neutral', 'ineffective']);
export type Effectiveness = z.infer<typeof Effectiveness>;

export const Side = z.literal([0, 1]);
export type Side = z.infer<typeof Side>;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The id of a race, a card or a keeper. */
export const Id = z.string().regex(/^[a-z][a-zA-Z]{0,31}$/, 'An id is a lower camel case word');

export const BewId = z
  .string()
  .regex(new RegExp(`^(${PersonalityCode.options.join('|')})\\d{3}$`), 'A bewId is a personality and a row: COR001');
