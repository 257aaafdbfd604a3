import { CAMPAIGN } from '../../content/campaign';
import { t } from '../../platform/language';
import { recordOf, type Campaign, type PhaseNamed } from '../../rules/campaign/campaign';
import { findStop, timesBeaten, type Stop } from '../../rules/campaign/pack';
import { isBetterRun, type MorningRecord } from '../../rules/morning/record';
import { isFirstMorning } from '../../views/court/remarks';
import { secondsWords } from '../../views/kingdom/stops';

function noteOnTime(errand: Stop, best: MorningRecord, ticks: number): string {
  const time = secondsWords(ticks);
  if (best.ticks < ticks) return t('morning.timeStands', { time, best: secondsWords(best.ticks) });
  const next = errand.times[timesBeaten(errand, best)];
  return next ? t('morning.timeToBeat', { time, next: secondsWords(next * 60) }) : t('morning.timeBest', { time });
}

/** Why the figures are as they are, where a player could wonder. */
export function noteOnRun(campaign: Campaign, run: PhaseNamed<'verdict'>): string | undefined {
  const best = recordOf(campaign);
  const stop = findStop(CAMPAIGN.pack, campaign.morning);
  if (stop?.errand) return noteOnTime(stop, best, run.ticks);
  if (isBetterRun(best, run))
    return t('morning.bestStands', { stars: t('shell.stars', { count: best.stars }), change: best.change });
  if (run.banked < run.change) return t('morning.newBest');
  return isFirstMorning(campaign) ? t('morning.changeCounts') : undefined;
}
