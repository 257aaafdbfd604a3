import type { Game } from '../../game/game';
import { t } from '../../platform/language';
import { recordOf } from '../../rules/campaign/campaign';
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
export function noteOnRun(game: Game): string | undefined {
  const { campaign, content } = game;
  const run = game.phase('verdict');
  const best = recordOf(campaign);
  const stop = findStop(content.pack, campaign.morning);
  if (stop?.errand) return noteOnTime(stop, best, run.ticks);
  if (isBetterRun(best, run))
    return t('morning.bestStands', { stars: t('shell.stars', { count: best.stars }), change: best.change });
  if (run.banked < run.change) return t('morning.newBest');
  return isFirstMorning(game) ? t('morning.changeCounts') : undefined;
}
