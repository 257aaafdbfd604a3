import { BEW } from '../../content/bew';
import { raceOf, type Stat } from '../../rules/bew';
import type { Art } from '../../ui/art';
import type { Collectable } from './words';

export function tokenOf({ kind, id }: Collectable): Art {
  return kind === 'bew' ? `bews:${raceOf(id, BEW).id}/small` : `bew-cards:card/${id}/small`;
}

export function statArt(stat: Stat): Art {
  return `bew-cards:stat/${stat.toUpperCase()}`;
}
