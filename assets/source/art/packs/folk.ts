import { apprentice } from '../folk/apprentice';
import { broomRider } from '../folk/broom-rider';
import { broomWitch } from '../folk/broom-witch';
import { ghost } from '../folk/ghost';
import { goose } from '../folk/goose';
import { magpie, nest } from '../folk/magpie';
import { pickpocket } from '../folk/pickpocket';
import { piggyBank } from '../folk/piggy-bank';
import { taxCollector } from '../folk/tax-collector';
import type { Pack } from '../lib/pack';
import { named } from '../people/named';

/** Each region's two people, so that a road loads only those whom it may meet. */
export default (): Map<string, Pack> =>
  new Map([
    ['meadow-folk', { sprites: named({ goose: goose(), magpie: magpie(), nest: nest() }) }],
    ['town-folk', { sprites: named({ collector: taxCollector(), pickpocket: pickpocket() }) }],
    ['marsh-folk', { sprites: named({ witch: broomWitch(), rider: broomRider(), ghost: ghost() }) }],
    ['mountain-folk', { sprites: named({ piggy: piggyBank(), apprentice: apprentice() }) }],
  ]);
