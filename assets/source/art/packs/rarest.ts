import type { Pack } from '../lib/pack';
import { boitata } from '../monstrinhos/rare/boitata';
import { packsWithBosses } from '../monstrinhos/rare/boss';
import { cucaldeira } from '../monstrinhos/rare/cucaldeira';
import { fornalhao } from '../monstrinhos/rare/fornalhao';
import { mapingua } from '../monstrinhos/rare/mapingua';
import { ratazao } from '../monstrinhos/rare/ratazao';
import { regiana } from '../monstrinhos/rare/regiana';
import { touraco } from '../monstrinhos/rare/touraco';
import { uirapuru } from '../monstrinhos/rare/uirapuru';

export default function rarest(): Map<string, Pack> {
  return packsWithBosses('rarest', [boitata, regiana, uirapuru, mapingua], { touraco, ratazao, cucaldeira, fornalhao });
}
