import { icon, icons } from '../battle/icons/icon';
import { bubbles } from '../journey/kit/bubbles';
import { eggSprites } from '../journey/kit/egg';
import { PRIZES } from '../journey/kit/prizes';
import { travellers } from '../journey/kit/travellers';
import type { Pack } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { SIGNS } from '../table/icons';

function stars(prefix: string, names: string, w: number, h = w): Record<string, Sheet> {
  return Object.fromEntries(names.split(' ').map((name) => [prefix + name, icon(SIGNS.mark, 16).padded(w, h)]));
}

export default function journey(): Map<string, Pack> {
  const sprites = {
    ...eggSprites(),
    ...icons('prize/', 20, PRIZES),
    ...bubbles(),
    ...stars('', 'together ask join lift pass boost/cheer boost/shield boost/snack gift round speaker mute pictures hidden timer schedule map album again quiet how/alone how/helped how/notYet setback/getaway setback/rescue setback/giant', 16),
    ...stars('step/', 'hello story wild trainer boss trade shop rest pause questions goodbye', 24),
    ...stars('feeling/', 'great good okay hard', 24),
    ...stars('helper/', 'therapist nobody', 24),
    ...stars('big/', 'attack skill capture heal together', 32),
    ...stars('way/', 'roofs canal bridge cart', 48, 36),
    ...stars('skill/', 'waiting asking sharing choosing again', 32),
    ...stars('jar/', '0 1 2 3 4 5 6 7 8', 26, 34),
  };
  return new Map<string, Pack>([
    ['journey', { sprites }],
    ['travellers', { sprites: travellers() }],
    ['journey-map', { sprites: { map: Sheet.of(400, 150, RAMPS.leaf[3]), ...stars('marker/', 'ahead here done', 24) } }],
  ]);
}
