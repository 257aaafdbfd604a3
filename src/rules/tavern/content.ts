import { z } from 'zod';
import { BewContent, Id, Team, teamProblems } from '../bew';
import { TextKey } from '../common/text-key';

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
});
export type Keeper = z.infer<typeof Keeper>;

export const TavernContent = BewContent.extend({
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
}).superRefine((content, context) => {
  for (const { id, team } of [{ id: 'startingTeam', team: content.startingTeam }, ...content.keepers]) {
    for (const problem of teamProblems(team, content)) context.addIssue(`${id}: ${problem.reason} ${problem.id ?? ''}`);
  }
});
export type TavernContent = z.infer<typeof TavernContent>;
