import { local, locale, t } from '../../platform/language';
import type { Campaign } from '../../rules/campaign/campaign';
import {
  findStop,
  firstMorning,
  isFinished,
  isOpen,
  morningsOf,
  type Pack,
  type Stop,
} from '../../rules/campaign/pack';
import { at } from '../../rules/common/lists';
import { cut } from '../../ui/lettering';

const LONGEST_TITLE = 32;

/** A map with no title goes by its name. */
export function titleOf({ title, id }: Stop): string {
  return cut(local(title) || id, LONGEST_TITLE);
}

/** An errand's time. It is rounded up to a tenth, so that one which missed a mark never reads as that mark. */
export function secondsWords(ticks: number, { leastDecimals = 0 } = {}): string {
  const seconds = Math.ceil(Math.round(ticks) / 6) / 10;
  return t('kingdom.seconds', { seconds: seconds.toLocaleString(locale(), { minimumFractionDigits: leastDecimals }) });
}

const MEDALS = ['bronze', 'silver', 'gold'] as const;

/** An errand's times, the slowest first, each with its medal. The best is always gold. */
export function medalsOf({ times }: Stop): { medal: (typeof MEDALS)[number]; ticks: number }[] {
  return times.map((seconds, index) => ({
    medal: at(MEDALS.slice(-times.length), index),
    ticks: Math.round(seconds * 60),
  }));
}

/** A morning still to finish, on the branch last taken if it has one. When there is none, the stop just played. */
export function nextStop({ morning, records }: Campaign, pack: Pack): Stop {
  const ahead = morningsOf(pack).filter(
    (stop) => (stop.id === morning || isOpen(stop, records)) && !isFinished(records, stop.id),
  );
  const onward = ahead.find(({ id, after }) => id === morning || after.includes(morning));
  return onward ?? ahead[0] ?? findStop(pack, morning) ?? firstMorning(pack);
}
