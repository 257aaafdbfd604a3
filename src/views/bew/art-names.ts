import { BEW } from '../../content/bew';
import { raceOf, type Stat } from '../../rules/bew';
import type { Art } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import type { Collectable } from './words';

export function tokenOf({ kind, id }: Collectable): Art {
  return kind === 'bew' ? artFor(`bews:${raceOf(id, BEW).id}/small`) : artFor(`bew-cards:card/${id}/small`);
}

export function statArt(stat: Stat): Art {
  return artFor(`bew-cards:stat/${stat.toUpperCase()}`);
}
