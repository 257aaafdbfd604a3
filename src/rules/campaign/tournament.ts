// After the ending: rivals and the bosses again, in the courtyard, one rung at a time.
import { done, refuse } from '../common/outcome';
import { restTeam, xpToNext, type BattleOptions } from '../monstrinhomon';
import type { CampaignOutcome } from './actions';
import { beginBattle } from './battles';
import type { Campaign, CampaignContent, CampaignContext, PhaseNamed } from './campaign';
import { isFinished } from './pack';
import type { Rung } from './rung';

/** Even the ending that banishes him opens it. A game that ended in the first release has only its record to show. */
export function hasTournament({ rungsWon, records }: Campaign, { tournament, pack }: CampaignContent): boolean {
  if (tournament.length === 0) return false;
  return rungsWon !== undefined || pack.stops.some(({ id, ending }) => ending && isFinished(records, id));
}

export function rungOptions({ level, foes, steps, powerPercent }: Rung, isFirstWin: boolean): BattleOptions {
  const xpBase = Math.ceil((xpToNext(level - 2) + xpToNext(level - 1)) / foes.length) - 2 * level;
  return { patterns: { steps, powerPercent }, ...(isFirstWin && { xpBase }) };
}

/** Any rung that he has won can be fought again, for a battle's usual pay. */
export function challenge(campaign: Campaign, index: number, context: CampaignContext): CampaignOutcome {
  const rung = context.content.tournament[index];
  const won = campaign.rungsWon ?? 0;
  if (!rung || index > won || !hasTournament(campaign, context.content)) return refuse('notNow');
  restTeam(campaign.player);
  campaign.phase = {
    name: 'battle',
    id: index,
    battle: beginBattle(campaign, rung, context, rungOptions(rung, index === won)),
  };
  return done([]);
}

/** Losing costs nothing. */
export function leaveBout(campaign: Campaign, { id, battle }: PhaseNamed<'battle'>): void {
  if (battle.result === 'won' || battle.result === 'caught')
    campaign.rungsWon = Math.max(campaign.rungsWon ?? 0, id + 1);
  restTeam(campaign.player);
  campaign.phase = { name: 'courtyard' };
}
