import { z } from 'zod';
import { Random } from '../common/random';
import { Intent, SkillOption, Steps } from './content';
import { EncounterKind, MAX_SEATS } from './encounter';
import { D20 } from './formulas';
import { Monster } from './monster';
import { BattleNews } from './news';

const Index = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
const Amount = z.int().nonnegative();
const Natural = z.int().min(1).max(D20);

export const Side = z.enum(['players', 'foes']);
export type Side = z.infer<typeof Side>;

/** A place on the field: a player's seat, or a foe by its place in the encounter. */
export const Slot = z.strictObject({ side: Side, index: Index });
export type Slot = z.infer<typeof Slot>;

/** One player's part in a battle. The monstrinhos themselves stay in the player's team. */
const Seat = z.strictObject({
  /** The id of the fighter in front. */
  monster: z.string(),
  state: z.enum(['fighting', 'fled', 'out']),
  guardUsed: z.boolean(),
  rerollUsed: z.boolean(),
  /** What natural 20s have found, paid on a win. */
  foundCoins: Amount,
  foundItems: Amount,
  /** The same block does not hold twice running. */
  lastSkill: z.strictObject({ skill: z.string(), round: Amount }).optional(),
  /** A friend has helped it up, which works once in a battle. */
  wasLifted: z.literal(true).optional(),
});
type Seat = z.infer<typeof Seat>;

/** Where a foe is in its round of moves. */
const Pattern = z.strictObject({
  steps: Steps,
  /** How many of them it has shown. */
  taken: Amount,
  shown: Intent,
  answered: z.boolean(),
  /** The seat that has struck its guard. */
  provoker: Index.nullable(),
  powerPercent: z.int().positive(),
});
export type Pattern = z.infer<typeof Pattern>;

export const Foe = z.strictObject({
  monster: Monster,
  state: z.enum(['waiting', 'fighting', 'out']),
  lastTarget: Index.nullable(),
  hasHealed: z.boolean(),
  /** Whether it has spent this round on answering a failed capture. */
  hasCountered: z.boolean(),
  turnsTaken: Amount,
  /** The skill that a boss has shown it will use on everyone. */
  windUp: z.string().nullable(),
  /** Missing in a battle by the book alone. */
  pattern: Pattern.optional(),
});
export type Foe = z.infer<typeof Foe>;

/** What a d20 is wanted for. A blow rolls once for each target, and the first in the list is next. */
export const Attempt = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('blow'),
    by: Slot,
    skill: z.string().nullable(),
    targets: z.array(Slot).min(1),
    /** The seat that strikes with the roller, in a joined move. */
    partner: Index.optional(),
  }),
  z.strictObject({ type: z.literal('flee'), by: Slot }),
]);
export type Attempt = z.infer<typeof Attempt>;
export type Blow = Extract<Attempt, { type: 'blow' }>;

/** What the battle is waiting for. */
export const Phase = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('choose'), seat: Index }),
  z.strictObject({ type: z.literal('roll'), attempt: Attempt }),
  z.strictObject({ type: z.literal('reroll'), seat: Index, attempt: Attempt, natural: Natural, success: z.boolean() }),
  z.strictObject({ type: z.literal('replace'), seat: Index }),
  z.strictObject({ type: z.literal('over') }),
]);
export type Phase = z.infer<typeof Phase>;

export const BattleResult = z.enum(['won', 'caught', 'lost', 'fled']);
export type BattleResult = z.infer<typeof BattleResult>;

export const Battle = z.strictObject({
  kind: EncounterKind,
  region: z.string(),
  xpBase: Amount,
  /** The share of its HP that the foe began without, after a duel on the road. */
  wornPercent: z.int().min(1).max(99).optional(),
  /** Foes strike softly, and a wild hangs on until it can be caught. */
  gentle: z.literal(true).optional(),
  /** Players may pass, join turns, help each other up and be boosted. `joinedIn` is the round of the last joined move. */
  together: z.strictObject({ joinedIn: Amount }).optional(),
  /** The seat that opened the round, where turns go round the table and not by SPD. */
  opener: Index.optional(),
  /** After this round a wild gets away, and a boss wins. */
  lastRound: z.int().positive().optional(),
  /** Whose rolls arrive as actions. The generator makes the others. */
  enteredRolls: z.enum(['none', 'players', 'all']),
  random: Random,
  seats: z.array(Seat).min(1).max(MAX_SEATS),
  foes: z.array(Foe).min(1).max(MAX_SEATS),
  round: Amount,
  /** The side whose half of the round it is, and those of it who have yet to act. */
  side: Side,
  queue: z.array(Index),
  phase: Phase,
  result: BattleResult.nullable(),
  /** What is left to show of its end, the next first. Missing until it is over. */
  news: z.array(BattleNews).optional(),
});
export type Battle = z.infer<typeof Battle>;

export const Boost = z.enum(['cheer', 'shield', 'snack']);
export type Boost = z.infer<typeof Boost>;

/** The phase says who acts. A target may be left out: then it is the first valid foe, or oneself. */
export const BattleAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('attack'), target: Slot.optional() }),
  z.strictObject({
    type: z.literal('skill'),
    skill: z.string(),
    option: SkillOption.optional(),
    target: Slot.optional(),
  }),
  z.strictObject({ type: z.literal('item'), item: z.string(), seat: Index.optional(), monster: z.string().optional() }),
  z.strictObject({ type: z.literal('capture'), item: z.string() }),
  z.strictObject({ type: z.literal('switch'), monster: z.string() }),
  z.strictObject({ type: z.literal('flee') }),
  z.strictObject({ type: z.literal('pass') }),
  z.strictObject({ type: z.literal('lift'), seat: Index }),
  // With a seat that has yet to act in this round, and whose player has said yes.
  z.strictObject({ type: z.literal('join'), seat: Index, target: Slot.optional() }),
  // From a friend who is waiting. It does not use the turn.
  z.strictObject({ type: z.literal('boost'), boost: Boost, from: z.string() }),
  // Without `natural`, the game rolls.
  z.strictObject({ type: z.literal('roll'), natural: Natural.optional() }),
  z.strictObject({ type: z.literal('reroll'), accept: z.boolean() }),
  // The first of the news has been shown.
  z.strictObject({ type: z.literal('seen') }),
]);
export type BattleAction = z.infer<typeof BattleAction>;
export type ActionOf<Type extends BattleAction['type']> = Extract<BattleAction, { type: Type }>;
