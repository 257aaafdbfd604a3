import type { Pack } from '../lib/pack';
import { capiflor } from '../monstrinhos/lines/capiflor';
import { cascudim } from '../monstrinhos/lines/cascudim';
import { corujuz } from '../monstrinhos/lines/corujuz';
import { flechote } from '../monstrinhos/lines/flechote';
import { guarazim } from '../monstrinhos/lines/guarazim';
import { javalito } from '../monstrinhos/lines/javalito';
import { quatino } from '../monstrinhos/lines/quatino';
import { tucanto } from '../monstrinhos/lines/tucanto';
import { speciesPacks } from '../monstrinhos/rig';

export default function starters(): Map<string, Pack> {
  return speciesPacks('starters', [cascudim, corujuz, capiflor, javalito, quatino, tucanto, flechote, guarazim]);
}
