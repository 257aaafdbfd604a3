import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { keeperName } from '../../../views/bew/words';
import type { Bout } from '../screen';

export interface Seat {
  name: string;
  portrait: string;
}

export function seatsOf({ bench, names }: Bout): [Seat, Seat] {
  if (bench?.kind === 'keeper') {
    return [
      { name: t('bew.you'), portrait: 'knight' },
      { name: keeperName(bench.keeper), portrait: bench.keeper },
    ];
  }
  const nameOf = (side: 0 | 1): string => {
    if (bench?.kind === 'code') return t(side === 0 ? 'bew.you' : 'bew.friend');
    return names?.[side].trim() || t('bew.player', { number: side + 1 });
  };
  const keeper = BEW.keepers.find(({ name }) => Object.values(name).includes(nameOf(1)));
  return [
    { name: nameOf(0), portrait: 'knight' },
    { name: nameOf(1), portrait: keeper?.id ?? 'guest' },
  ];
}
