import { z } from 'zod';
import { MarkerId, Stat, TypeCode } from './terms';

/** What one bew does and the other may answer: each has a trigger for its own side and one for the rival's. */
export const FOE_TRIGGERS = {
  enter: 'foeEnter',
  hit: 'foeHit',
  miss: 'foeMiss',
  marked: 'foeMarked',
  pass: 'foePass',
  faint: 'foeFaint',
} as const;
export type Deed = keyof typeof FOE_TRIGGERS;

export const Trigger = z.enum([
  ...(['build', 'start', 'end', 'result'] as const),
  ...(Object.keys(FOE_TRIGGERS) as Deed[]),
  ...Object.values(FOE_TRIGGERS),
]);
export type Trigger = z.infer<typeof Trigger>;

// prettier-ignore
export const Condition = z.enum([
  'low', 'behind', 'slower', 'fresh', 'settled', 'last', 'effective', 'ineffective', 'won',
]);
export type Condition = z.infer<typeof Condition>;

const Amount = z.int().positive();
const Who = z.enum(['self', 'foe', 'next']).default('self');

/** Only the foe is ever hurt or marked, so nobody faints while waiting in the queue. */
export const Effect = z.discriminatedUnion('kind', [
  z
    .strictObject({ kind: z.literal('stat'), who: Who, stat: Stat, by: z.int() })
    .refine(({ stat, by }) => (stat === 'rst' ? by > 0 : by !== 0), 'A stat must move, and RST only up: use damage'),
  z.strictObject({ kind: z.literal('damage'), who: z.literal('foe').default('foe'), amount: Amount }),
  z.strictObject({ kind: z.literal('mark'), who: z.literal('foe').default('foe'), marker: MarkerId }),
  z.strictObject({ kind: z.literal('strike'), who: z.literal('foe').default('foe') }),
  z.strictObject({ kind: z.literal('heal'), who: Who, amount: Amount }),
  z.strictObject({ kind: z.literal('cure'), who: z.literal('self').default('self') }),
  z.strictObject({ kind: z.literal('rewbs'), who: z.literal('self').default('self'), percent: Amount }),
]);
export type Effect = z.infer<typeof Effect>;

/** An ability or a card: on the trigger, if every condition holds, the effects happen in order. */
export const Rule = z
  .strictObject({
    trigger: Trigger,
    when: z.array(Condition).default([]),
    /** The bew must have one of these types. */
    is: z.array(TypeCode).default([]),
    foeIs: z.array(TypeCode).default([]),
    percent: z.int().min(0).max(100).default(100),
    once: z.boolean().default(false),
    effects: z.array(Effect).min(1),
  })
  .refine(
    ({ trigger, effects }) => effects.every(({ kind }) => (kind === 'rewbs') === (trigger === 'result')),
    'The result pays rewbs and does nothing else',
  )
  .refine(({ trigger, when }) => trigger === 'result' || !when.includes('won'), 'Nobody has won before the result')
  .refine(
    ({ trigger, when }) => /hit$/i.test(trigger) || !when.some((condition) => condition.endsWith('effective')),
    'Only a hit is effective or ineffective',
  );
export type Rule = z.infer<typeof Rule>;
export type RuleInput = z.input<typeof Rule>;
