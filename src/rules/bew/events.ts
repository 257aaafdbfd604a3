import { z } from 'zod';
import { CardKind } from './content';
import {
  BewId,
  Effectiveness,
  Id,
  MarkerId,
  PersonalityCode,
  RESPONSE_SLOTS,
  Side,
  Stat,
  Stats,
  TEAM_SIZE,
  TypeCode,
} from './terms';

const Count = z.int().nonnegative();
const Slot = Count.max(TEAM_SIZE - 1);

/** A bew's slot is its place in the team as built. It does not change as the queue turns. */
export const BewRef = z.strictObject({ side: Side, slot: Slot });
export type BewRef = z.infer<typeof BewRef>;

export const BewSetup = z.strictObject({
  bewId: BewId,
  race: Id,
  personality: PersonalityCode,
  types: z.tuple([TypeCode, TypeCode]),
  item: Id.nullable(),
  original_status: Stats,
});
export type BewSetup = z.infer<typeof BewSetup>;

export const SideSetup = z.strictObject({
  bews: z.array(BewSetup).min(1).max(TEAM_SIZE),
  map: Id.nullable(),
  responses: z.array(Id).max(RESPONSE_SLOTS),
});
export type SideSetup = z.infer<typeof SideSetup>;

export const Phase = z.enum(['construction', 'turns', 'result']);
export type Phase = z.infer<typeof Phase>;

export const Step = z.enum(['initial', 'combat', 'final']);
export type Step = z.infer<typeof Step>;

export const RuleSource = z.enum(['ability', ...CardKind.options]);
export type RuleSource = z.infer<typeof RuleSource>;

export const PassReason = z.enum(['whim', 'hurt', 'behind', 'foeFainted', 'foePasses', 'forced']);
export type PassReason = z.infer<typeof PassReason>;

const Reward = z.strictObject({ rewbs: Count, exp: z.int() });

/** `cause` is the index in the log of the event that led to this one. */
const when = { turn: Count, cause: Count.nullable() };
const who = { ...when, bew: BewRef };

export const BewEvent = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('setup'), ...when, sides: z.tuple([SideSetup, SideSetup]) }),
  z.strictObject({ kind: z.literal('phase'), ...when, phase: Phase }),
  z.strictObject({
    kind: z.literal('step'),
    ...when,
    step: Step,
    faster: Side,
    /** How many times the faster bew strikes at these speeds. */
    strikes: Count,
    field_turns: z.tuple([Count, Count]),
  }),
  z.strictObject({ kind: z.literal('enter'), ...who }),
  z.strictObject({
    kind: z.literal('strike'),
    ...who,
    target: BewRef,
    miss: z.boolean(),
    critical: z.boolean(),
    /** A miss and a critical are neutral. */
    effectiveness: Effectiveness,
    damage: Count,
    /** What a hit does with no types and no critical. */
    plain: Count,
    /** What this strike does on average, over its rolls. */
    average: z.number().nonnegative(),
  }),
  /** `id` is the card's, or for an ability the race's. */
  z.strictObject({ kind: z.literal('rule'), ...who, source: RuleSource, id: Id }),
  z.strictObject({ kind: z.literal('damage'), ...who, amount: Count, life: Count }),
  z.strictObject({ kind: z.literal('heal'), ...who, amount: Count, life: Count }),
  z.strictObject({
    kind: z.literal('stat'),
    ...who,
    stat: Stat,
    by: z.int(),
    /** As it counts, never under its floor. */
    value: Count,
    life: Count,
    /** A map's change is being taken back. */
    expired: z.boolean(),
  }),
  z.strictObject({
    kind: z.literal('marker'),
    ...who,
    marker: MarkerId,
    change: z.enum(['gained', 'failed', 'acted', 'lost']),
  }),
  z.strictObject({ kind: z.literal('pass'), ...who, why: PassReason }),
  z.strictObject({ kind: z.literal('faint'), ...who }),
  z.strictObject({ kind: z.literal('leave'), ...who, queue: z.array(Slot).max(TEAM_SIZE) }),
  z.strictObject({
    kind: z.literal('result'),
    ...when,
    winner: Side.nullable(),
    by: z.enum(['knockout', 'turnLimit']),
    rewards: z.tuple([Reward, Reward]),
  }),
]);
export type BewEvent = z.infer<typeof BewEvent>;
export type EventOf<Kind extends BewEvent['kind']> = Extract<BewEvent, { kind: Kind }>;

export const MAX_LOG_EVENTS = 5000;

/** Whether the events tell one whole battle, naming only bews and events that exist, with figures that add up. */
function isWhole(log: readonly BewEvent[]): boolean {
  const [setup] = log;
  if (setup?.kind !== 'setup' || log.at(-1)?.kind !== 'result') return false;

  const lives = setup.sides.map(({ bews }) => bews.map(({ original_status }) => original_status.rst));
  const exists = ({ side, slot }: BewRef): boolean => lives[side]?.[slot] !== undefined;
  return log.every((event, index) => {
    if (event.cause !== null && event.cause >= index) return false;
    if (event.kind === 'setup') return index === 0;
    if (event.kind === 'result') return index === log.length - 1;
    if (!('bew' in event)) return true;

    const { side, slot } = event.bew;
    const team = lives[side];
    const before = team?.[slot];
    if (!team || before === undefined) return false;
    if ('life' in event) team[slot] = event.life;
    if (event.kind === 'damage') return event.life === Math.max(0, before - event.amount);
    if (event.kind === 'heal') return event.life === before + event.amount;
    if (event.kind === 'strike') return exists(event.target);
    if (event.kind === 'leave') return event.queue.every((queued) => exists({ side, slot: queued }));
    return true;
  });
}

export const EventLog = z.array(BewEvent).max(MAX_LOG_EVENTS).refine(isWhole, 'The log is not one whole battle');
export type EventLog = z.infer<typeof EventLog>;
