import { t } from '../../platform/language';
import { recordOf, type Campaign, type PhaseNamed } from '../../rules/campaign/campaign';
import { isBetterRun } from '../../rules/morning/record';
import { isFirstMorning } from '../../views/court/remarks';

/** Why the figures are as they are, where a player could wonder. */
export function noteOnRun(campaign: Campaign, run: PhaseNamed<'verdict'>): string | undefined {
  const best = recordOf(campaign);
  if (isBetterRun(best, run))
    return t('morning.bestStands', { stars: t('shell.stars', { count: best.stars }), change: best.change });
  if (run.banked < run.change) return t('morning.newBest');
  return isFirstMorning(campaign) ? t('morning.changeCounts') : undefined;
}
