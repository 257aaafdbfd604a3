import { dateWords, timeWords } from '../../platform/clock-words';
import { t } from '../../platform/language';
import type { Chronicle, RankedGame } from '../../rules/campaign/chronicle';
import type { Pack } from '../../rules/campaign/pack';
import { secondsWords, titleOf } from '../../views/kingdom/stops';

export const LISTS = ['perfect', 'games', 'mornings'] as const;
export type List = (typeof LISTS)[number];

export interface Row {
  /** 0 for an errand. */
  place: number;
  name: string;
  /** Nothing for a morning that nobody has finished. */
  result?: { coins: number; stars: number; time: string; date: string; assisted: boolean };
  game?: RankedGame;
}

function resultOf(coins: number, run: Chronicle['mornings'][string] | RankedGame, inWords = timeWords): Row['result'] {
  return { coins, stars: run.stars, time: inWords(run.ticks), date: dateWords(run.date), assisted: run.assisted };
}

/** An errand is listed once it has been run, so that the list gives none away. */
function stopRows({ mornings }: Chronicle, { stops }: Pack): Row[] {
  return stops.flatMap((stop): Row | Row[] => {
    const best = mornings[stop.id];
    if (!best) return stop.errand ? [] : { place: stop.number, name: '· · ·' };
    const result = resultOf(best.change, best, stop.errand ? secondsWords : timeWords);
    return { place: stop.number, name: titleOf(stop), result };
  });
}

export function rowsOf(chronicle: Chronicle, list: List, pack: Pack): Row[] {
  if (list === 'mornings') return stopRows(chronicle, pack);
  return chronicle.games
    .filter(({ perfect }) => perfect === (list === 'perfect'))
    .map((game, index) => ({
      place: index + 1,
      name: game.name || t('menu.nameKnight'),
      result: resultOf(game.score, game),
      game,
    }));
}
