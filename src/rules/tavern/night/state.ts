import { z } from 'zod';
import { BewId, EventLog, Id, Member, Team, TEAM_SIZE } from '../../bew';

const Count = z.int().nonnegative();

/** A night's number is its seed. A day's night is numbered by its date, as in 20261231. */
export const NightNumber = z.int().min(1).max(99_999_999);

/** A team that may still have nobody in it. */
const Draft = Team.extend({ bews: z.array(Member).max(TEAM_SIZE) });

export const Round = z.strictObject({
  /** The keeper who sits behind the rival team. */
  host: Id,
  rival: Team,
  bews: z.array(BewId),
  cards: z.array(Id),
  seed: z.int(),
});
export type Round = z.infer<typeof Round>;

/** A draft, apart from the collection. It is dealt whole at the start, so new content leaves a saved night as it was. */
export const Night = z
  .strictObject({
    number: NightNumber,
    rounds: z.array(Round).min(1),
    /** Whether each match so far was won. */
    won: z.array(z.boolean()),
    team: Draft,
    /** The team as this round found it, and what has been bought since. */
    opening: Draft,
    bought: z.array(z.string()),
    /** The last match, played and paid, until it has been watched. */
    match: z.strictObject({ event_log: EventLog, rewbs: Count }).nullable(),
    /** All that the night has paid. */
    rewbs: Count,
    isBest: z.boolean(),
    prizeDue: z.boolean(),
    /** The bewId or the card that was taken home. */
    taken: z.string().nullable(),
  })
  .refine(({ rounds, won }) => won.length <= rounds.length, 'More matches than rounds');
export type Night = z.infer<typeof Night>;

/** The furthest that a night has been taken, and the losses on the way to its last win. */
export const NightRecord = z.strictObject({ number: NightNumber, wins: Count, losses: Count });
export type NightRecord = z.infer<typeof NightRecord>;

export const BestNight = NightRecord.extend({ team: Team });
