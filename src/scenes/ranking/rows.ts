import { CAMPAIGN } from '../../content/campaign';
import { dateWords, timeWords } from '../../platform/clock-words';
import { local, t } from '../../platform/language';
import type { Chronicle, RankedGame } from '../../rules/campaign/chronicle';
import { morningsOf } from '../../rules/campaign/pack';

export const LISTS = ['perfect', 'games', 'mornings'] as const;
export type List = (typeof LISTS)[number];

export interface Row {
  place: number;
  name: string;
  /** Nothing for a morning that nobody has finished. */
  result?: { coins: number; stars: number; time: string; date: string; assisted: boolean };
  game?: RankedGame;
}

function resultOf(
  coins: number,
  { stars, ticks, date, assisted }: Chronicle['mornings'][string] | RankedGame,
): Row['result'] {
  return { coins, stars, time: timeWords(ticks), date: dateWords(date), assisted };
}

export function rowsOf({ games, mornings }: Chronicle, list: List): Row[] {
  if (list === 'mornings') {
    return morningsOf(CAMPAIGN.pack).map(({ id, title }, index) => {
      const best = mornings[id];
      return {
        place: index + 1,
        name: best ? local(title) : '· · ·',
        result: best && resultOf(best.change, best),
      };
    });
  }
  return games
    .filter(({ perfect }) => perfect === (list === 'perfect'))
    .map((game, index) => ({
      place: index + 1,
      name: game.name || t('menu.nameKnight'),
      result: resultOf(game.score, game),
      game,
    }));
}
