// What a group may turn on, beyond the rule book, and what that keeps. All of it is missing until it is used.
import { z } from 'zod';
import { Encounter } from '../monstrinhomon';

const Amount = z.int().nonnegative();

export const HOWS = ['alone', 'helped', 'notYet'] as const;
export type How = (typeof HOWS)[number];

export const FEELINGS = ['great', 'good', 'okay', 'hard'] as const;
export type Feeling = (typeof FEELINGS)[number];

/** Who helped, when it was no child. Children's ids are never these. */
export const OTHER_HELPERS = ['therapist', 'nobody'] as const;

export const STEPS = [
  'hello',
  'story',
  'wild',
  'trainer',
  'boss',
  'trade',
  'shop',
  'rest',
  'pause',
  'questions',
  'goodbye',
] as const;
export type Step = (typeof STEPS)[number];
export const MAX_STEPS = 10;
export const TIMER_MINUTES = { min: 10, max: 120 } as const;

export const SETBACKS = ['getaway', 'rescue', 'giant'] as const;
export type Setback = (typeof SETBACKS)[number];

export const SWITCHES = ['together', 'round', 'journey', 'closing', 'speaks', 'hidesScores', 'asksHow'] as const;
export type Switch = (typeof SWITCHES)[number];

const On = z.boolean().optional();

export const ProgrammeConfig = z.strictObject({
  /** Boosts, joined moves, helping up and passing, from the next battle on. */
  together: On,
  /** Turns go round the table, from the next battle on. */
  round: On,
  journey: On,
  /** The sitting closes with two questions. */
  closing: On,
  speaks: On,
  hidesScores: On,
  /** A mark says how it was done. */
  asksHow: On,
  /** Empty for no schedule. */
  schedule: z.array(z.enum(STEPS)).max(MAX_STEPS).optional(),
  /** The timer's length. Null for no timer. */
  minutes: z.int().min(TIMER_MINUTES.min).max(TIMER_MINUTES.max).nullable().optional(),
});

export const Journey = z.strictObject({
  /** Counted from 0. */
  stop: Amount,
  /** `arrived` until its story has been told, and `done` once its prize is given. */
  stage: z.enum(['arrived', 'told', 'done']),
  foeBeaten: z.boolean(),
  /** The way that the children chose, at each stop so far that has two. */
  ways: z.record(z.string(), z.literal([0, 1])),
});
export type Journey = z.infer<typeof Journey>;

export const ProgrammeGroup = z.strictObject({
  journey: Journey.optional(),
  jar: z.strictObject({ marks: Amount, opened: Amount }).optional(),
  /** The battle that was lost or got away, as it waits to be tried again. `child` met it, if it is a wild. */
  retry: z
    .strictObject({ encounter: Encounter, child: z.string().nullable(), wornPercent: Amount.max(99) })
    .nullable()
    .optional(),
});

export const ProgrammeChild = z.strictObject({
  /** The child's turn is three large pictures. */
  pictures: On,
  /** How many rounds the child has opened, while turns went round. */
  opened: Amount.optional(),
  /** The last stop, counted from 1, whose mission the child has done. */
  mission: Amount.optional(),
});

export const ProgrammeAttendance = z.strictObject({
  /** The estimated seconds since the child last did something in a battle. */
  waited: Amount.optional(),
  /** The group's count of battles when the child last gave a boost. */
  boostedIn: Amount.optional(),
  /** Boosts, hands up and joined moves. */
  helps: Amount.optional(),
  gifts: Amount.optional(),
  feeling: z.enum(FEELINGS).optional(),
  /** A child's id, or one of `OTHER_HELPERS`. */
  helper: z.string().optional(),
});
