// What the road and the errands give the team.
import { evolutions, giveDye, hatch, shareWithCompanion } from '../monstrinhomon';
import { markOnce, type MorningRecord } from '../morning/record';
import type { RoadEvent } from '../road/events';
import { errandOf, recordOf, type Campaign, type CampaignContext } from './campaign';
import { timesBeaten, type Stop } from './pack';

/** At a fountain or a secret. An errand is too short a walk, and is run again and again. */
export function cheerCompanion(
  campaign: Campaign,
  id: number,
  teamLevel: number,
  { content }: CampaignContext,
): RoadEvent | undefined {
  const { player } = campaign;
  if (errandOf(campaign, content) || !markOnce((recordOf(campaign).shared ??= []), id)) return undefined;
  const growth = shareWithCompanion(player, teamLevel, content.monstrinhomon);
  const [gained] = growth;
  if (gained?.type !== 'xpGained') return undefined;
  campaign.news.push(...evolutions(player, growth));
  return {
    type: 'companionCheered',
    xp: gained.amount,
    level: gained.to.level > gained.from.level ? gained.to.level : null,
  };
}

export function hasEveryMedal(errand: Stop, run: Pick<MorningRecord, 'stars' | 'ticks'>): boolean {
  return errand.times.length > 0 && timesBeaten(errand, run) === errand.times.length;
}

/** `before` is the errand's record as it was until this run. */
export function payForBestTime(campaign: Campaign, errand: Stop, before: Pick<MorningRecord, 'stars' | 'ticks'>): void {
  if (hasEveryMedal(errand, recordOf(campaign)) && !hasEveryMedal(errand, before)) giveDye(campaign.player);
}

/** An errand's egg waits until he is home, so that nothing comes between one run and the next. */
export function hatchEgg(campaign: Campaign, { level, content }: CampaignContext): void {
  const record = campaign.records[campaign.morning];
  if (!errandOf(campaign, content) || !record?.stars || record.hatched) return;
  record.hatched = true;
  campaign.news.push(hatch(campaign.player, level.morning.region, campaign.random, content.monstrinhomon));
}
