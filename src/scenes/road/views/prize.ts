import { BEW } from '../../../content/bew/bew';
import { local } from '../../../platform/language';
import { raceOf } from '../../../rules/bew';
import type { Art } from '../../../ui/art';

type Prize = 'bew' | 'card';

export const PRIZE_ATLAS = { bew: 'bews', card: 'bew-cards' };

export function prizeName(prize: Prize, item: string): string {
  const found = prize === 'bew' ? raceOf(item, BEW) : BEW.cards.find(({ id }) => id === item);
  return found ? local(found.name) : item;
}

export function prizeArt(prize: Prize, item: string): Art {
  return prize === 'bew' ? `bews:${raceOf(item, BEW).id}/idle` : `bew-cards:card/${item}`;
}
