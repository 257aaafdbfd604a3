import { icons } from '../battle/icons/icon';
import { bubbles } from '../journey/kit/bubbles';
import { cards } from '../journey/kit/cards';
import { CHOICES } from '../journey/kit/choices';
import { eggSprites } from '../journey/kit/egg';
import { journeyMap, markers } from '../journey/kit/map';
import { PRIZES } from '../journey/kit/prizes';
import { rewards } from '../journey/kit/rewards';
import { SIGNS } from '../journey/kit/signs';
import { travellers } from '../journey/kit/travellers';
import { ways } from '../journey/kit/ways';
import type { Pack } from '../lib/pack';

/** What all the stops of the Table's journey share. The children and the map are large, so each loads by itself. */
export default function journey(): Map<string, Pack> {
  const sprites = {
    ...eggSprites(),
    ...icons('prize/', 20, PRIZES),
    ...bubbles(),
    ...icons('', 16, SIGNS),
    ...cards(),
    ...icons('big/', 32, CHOICES),
    ...ways(),
    ...rewards(),
  };
  return new Map<string, Pack>([
    ['journey', { sprites }],
    ['travellers', { sprites: travellers() }],
    ['journey-map', { sprites: { map: journeyMap(), ...markers() } }],
  ]);
}
