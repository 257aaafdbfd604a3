import { BAKERIES } from '../kingdom/bakeries';
import { mapSprites } from '../kingdom/life';
import { kingdomMap } from '../kingdom/map';
import { plainMap } from '../kingdom/plain';
import type { Pack } from '../lib/pack';

/** The map, and the bakery as it stands in each region beyond the meadows. */
export default function kingdom(): Map<string, Pack> {
  return new Map([
    ['kingdom', { sprites: { ...mapSprites(), room: kingdomMap(), plain: plainMap() } }],
    ...Object.entries(BAKERIES).map(([region, draw]): [string, Pack] => [
      `bakery-${region}`,
      { sprites: { room: draw() } },
    ]),
  ]);
}
