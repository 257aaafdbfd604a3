import { z } from 'zod';
import { BewId, EventLog, Id, Team } from '../bew';
import { Random } from '../common/random';
import { BestNight, Night, NightRecord } from './night/state';

const Count = z.int().nonnegative();

export const MatchOutcome = z.enum(['won', 'lost', 'drawn']);
export type MatchOutcome = z.infer<typeof MatchOutcome>;

/** What the builder has besides the queue. */
export const BuilderPart = z.enum(['grid', 'item', 'response', 'temper', 'map']);
export type BuilderPart = z.infer<typeof BuilderPart>;

/** A stay in a tavern on the road. */
export const Visit = z.strictObject({
  keeper: Id,
  /** The road stands still meanwhile, so its tick tells one visit from another. */
  tick: Count,
  /** The coins that beating its keeper puts in the purse: none once he has paid. */
  prize: Count,
});
export type Visit = z.infer<typeof Visit>;

/** A battle already played and paid, waiting to be watched. The player is side 0. */
export const Match = z.strictObject({
  keeper: Id,
  fromRoad: z.boolean(),
  seed: z.int(),
  event_log: EventLog,
  outcome: MatchOutcome,
  firstWin: z.boolean(),
  /** What really changed hands, after the first win's prize, a rematch's cut and exp's floor. */
  rewbs: Count,
  exp: z.int(),
  /** The visit as it stood before the match. `null` in the title's Tavern. */
  visit: Visit.nullable(),
  /** The news: whom it opened on the ladder, and whether it brought new races to the shop. */
  opened: Id.nullable(),
  stocked: z.boolean(),
});
export type Match = z.infer<typeof Match>;

/** The device's collection, which every save slot shares. */
export const Tavern = z.strictObject({
  random: Random,
  rewbs: Count,
  exp: Count,
  bestExp: Count,
  /** One of each race at most. */
  bews: z.array(BewId),
  cards: z.array(Id),
  team: Team,
  shop: z.strictObject({ bews: z.array(BewId), cards: z.array(Id) }),
  beaten: z.array(Id),
  /** Those that a match has been played with. They stay, and are no longer shown as new. */
  parts: z.array(BuilderPart),
  match: Match.nullable(),
  night: Night.nullable(),
  /** Of the nights last won in, oldest first. */
  nightRecords: z.array(NightRecord),
  bestNight: BestNight.nullable(),
});
export type Tavern = z.infer<typeof Tavern>;
