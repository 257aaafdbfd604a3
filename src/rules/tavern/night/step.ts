import { done, refuse } from '../../common/outcome';
import { roll } from '../../common/random';
import type { NightAction, TavernOutcome } from '../actions';
import type { TavernContent } from '../content';
import type { Tavern } from '../state';
import { dealNight } from './deal';
import { draft, undoDraft } from './draft';
import { fightNight } from './fight';
import { takePrize } from './prize';
import { isNightOver } from './standing';
import { NightNumber } from './state';

/** Short enough to say aloud, and never a date. */
const HIGHEST_DRAWN = 999_999;

/** A night in hand gives way. Its wins have been paid and counted. */
function beginNight(tavern: Tavern, number: number | null, content: TavernContent): TavernOutcome {
  if (number !== null && !NightNumber.safeParse(number).success) return refuse('noSuchNight');
  if (tavern.night?.prizeDue) return refuse('prizeWaiting');
  tavern.night = dealNight(number ?? roll(tavern.random, 1, HIGHEST_DRAWN), content);
  return done([{ type: 'nightChanged' }]);
}

export function stepNight(tavern: Tavern, action: NightAction, content: TavernContent): TavernOutcome {
  if (action.type === 'beginNight') return beginNight(tavern, action.number, content);
  const { night } = tavern;
  if (!night) return refuse('noNight');
  if (action.type === 'dismissNightMatch') {
    if (!night.match) return refuse('noMatch');
    night.match = null;
    return done([{ type: 'nightChanged' }]);
  }
  if (night.match) return refuse('matchPending');

  const isOver = isNightOver(night, content);
  switch (action.type) {
    case 'draft':
      return isOver ? refuse('noNight') : draft(night, action.edit, content);
    case 'undoDraft':
      return isOver ? refuse('noNight') : undoDraft(night);
    case 'fightNight':
      return isOver ? refuse('noNight') : fightNight(tavern, night, content);
    case 'takePrize':
      return takePrize(tavern, night, action.id, content);
    case 'closeNight':
      if (night.prizeDue) return refuse('prizeWaiting');
      tavern.night = null;
      return done([{ type: 'nightChanged' }]);
  }
}
