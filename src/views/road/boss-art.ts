import { SPECIES } from '../../content/monstrinhomon/species';
import { lookUp } from '../../rules/common/lists';
import type { Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';

export type BossMove = 'idle' | 'hurt' | 'entrance' | 'windUp' | 'cheer' | 'faint' | 'gallop';

/** A map may cast any species as a boss, but only a true boss has a gallop, an entrance and a wind-up. */
export function isTrueBoss(species: string): boolean {
  return ['boss', 'lastBoss'].includes(lookUp(SPECIES, species).role);
}

/** On the road a boss is as large as in battle. */
export function bossArt(species: string, move: BossMove): Art {
  const isCommon = move === 'idle' || move === 'hurt' || move === 'cheer' || move === 'faint';
  if (!isCommon && !isTrueBoss(species)) return artFor(`species-${species}:${species}/0/idle`);
  return move === 'gallop' ? artFor(`gallop-${species}:run`) : artFor(`species-${species}:${species}/0/${move}`);
}
