import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { isNightOver, type Night } from '../../../rules/tavern';
import { confirm } from '../../../ui/dialogue';
import type { TavernScreen } from '../screen';

/** The night that there is something left to do or to see in. */
export function nightInHand({ tavern: { night } }: TavernScreen): Night | null {
  return night && (night.match || night.prizeDue || !isNightOver(night, BEW)) ? night : null;
}

/** Sits down to a night: the one in hand if it has that number, and any night with `null`. It asks before one is left. */
export async function sitDown(screen: TavernScreen, number: number | null): Promise<void> {
  const night = nightInHand(screen);
  if (night && (night.number === number || night.prizeDue)) return void screen.act({ type: 'resumeNight' });
  if (night && night.won.length > 0 && !(await confirm(screen, t('bew.night.leaveAsk')))) return;
  screen.act({ type: 'beginNight', number });
}
