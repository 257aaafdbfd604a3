import { z } from 'zod';
import { BewContent, Id, Team, TEAM_SIZE, teamProblems } from '../bew';
import { TextKey } from '../common/text-key';
import { BuilderPart } from './state';

const Amount = z.int().positive();

export const Keeper = z.strictObject({
  id: Id,
  name: TextKey,
  /** The name of what his team teaches, and the advice that goes with it. */
  idea: TextKey,
  hint: TextKey,
  /** `won` and `lost` are what he says when the player has. */
  lines: z.strictObject({ greeting: TextKey, won: TextKey, lost: TextKey }),
  team: Team,
  /** The part of the builder that comes in with him. */
  brings: BuilderPart.optional(),
});
export type Keeper = z.infer<typeof Keeper>;

export const TavernContent = BewContent.extend({
  /** Of a friendly match. A new collection owns all of it, and keeps its cards until their parts come in. */
  startingTeam: Team,
  /** In ladder order. */
  keepers: z.array(Keeper).min(1),
  shop: z.strictObject({
    bewOffers: Amount,
    cardOffers: Amount,
    bewPrice: Amount,
    cardPrice: Amount,
    personalityPrice: Amount,
    firstRaces: Amount,
    racesPerRank: Amount,
    expPerRank: Amount,
  }),
  ladder: z.strictObject({ firstWinRewbs: Amount, rematchPercent: Amount }),
  night: z.strictObject({
    wins: Amount,
    lives: Amount,
    firstCoins: Amount,
    coins: Amount,
    bewOffers: Amount,
    cardOffers: Amount,
    bewPrice: Amount,
    cardPrice: Amount,
    /** How full each round's rival is. */
    rivals: z.array(z.strictObject({ bews: Amount.max(TEAM_SIZE), cards: z.int().nonnegative() })),
    rewbsPerWin: Amount,
    prizeRewbs: Amount,
  }),
}).superRefine((content, context) => {
  const { rivals, wins, lives } = content.night;
  if (rivals.length !== wins + lives - 1) context.addIssue(`The longest night needs ${wins + lives - 1} rivals`);
  for (const { id, team } of [{ id: 'startingTeam', team: content.startingTeam }, ...content.keepers]) {
    for (const problem of teamProblems(team, content)) context.addIssue(`${id}: ${problem.reason} ${problem.id ?? ''}`);
  }
});
export type TavernContent = z.infer<typeof TavernContent>;
