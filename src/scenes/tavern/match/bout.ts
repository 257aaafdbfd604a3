import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { keeperName } from '../../../views/bew/words';
import type { Bout } from '../screen';

export interface Seat {
  name: string;
  portrait: string;
}

/** The keeper across the table, on the ladder or in a night. */
export function hostOf({ bench, night }: Bout): string | undefined {
  return bench?.kind === 'keeper' ? bench.keeper : night?.host;
}

export function seatsOf(bout: Bout): [Seat, Seat] {
  const { bench, names } = bout;
  const host = hostOf(bout);
  if (host) {
    return [
      { name: t('bew.you'), portrait: 'knight' },
      { name: keeperName(host), portrait: host },
    ];
  }
  const nameOf = (side: 0 | 1): string => {
    if (bench?.kind === 'code') return t(side === 0 ? 'bew.you' : 'bew.friend');
    return names?.[side].trim() || t('bew.player', { number: side + 1 });
  };
  const keeper = BEW.keepers.find(({ name }) => t(name) === nameOf(1));
  return [
    { name: nameOf(0), portrait: 'knight' },
    { name: nameOf(1), portrait: keeper?.id ?? 'guest' },
  ];
}
