import type { Pack } from '../lib/pack';
import { axolua } from '../monstrinhos/lines/axolua';
import { beijamel } from '../monstrinhos/lines/beijamel';
import { botom } from '../monstrinhos/lines/botom';
import { camalero } from '../monstrinhos/lines/camalero';
import { harpim } from '../monstrinhos/lines/harpim';
import { jacarrudo } from '../monstrinhos/lines/jacarrudo';
import { siribre } from '../monstrinhos/lines/siribre';
import { tamanduco } from '../monstrinhos/lines/tamanduco';
import { speciesPacks } from '../monstrinhos/rig';

export default function rare(): Map<string, Pack> {
  return speciesPacks('rare', [siribre, axolua, beijamel, jacarrudo, camalero, botom, harpim, tamanduco]);
}
