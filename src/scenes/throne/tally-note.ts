import type { Game } from '../../game/game';
import { t } from '../../platform/language';
import { recordOf } from '../../rules/campaign/campaign';
import { isBetterRun } from '../../rules/morning/record';
import { isFirstMorning } from '../../views/court/remarks';

/** Why the figures are as they are, where a player could wonder. */
export function noteOnRun(game: Game): string | undefined {
  const { campaign } = game;
  const run = game.phase('verdict');
  const best = recordOf(campaign);
  if (isBetterRun(best, run))
    return t('morning.bestStands', { stars: t('shell.stars', { count: best.stars }), change: best.change });
  if (run.banked < run.change) return t('morning.newBest');
  return isFirstMorning(game) ? t('morning.changeCounts') : undefined;
}
