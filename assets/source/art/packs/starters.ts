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

const ON_OFFER = /\/0\/(idle|cheer)$/;

/** Also one small atlas for choosing among them, since all eight whole would be a third of the first download. */
export default function starters(): Map<string, Pack> {
  const packs = speciesPacks('starters', [cascudim, corujuz, capiflor, javalito, quatino, tucanto, flechote, guarazim]);
  const shown = [...packs.values()].flatMap(({ sprites = {} }) =>
    Object.entries(sprites).filter(([name]) => ON_OFFER.test(name)),
  );
  return packs.set('starters', { ...packs.get('starters'), sprites: Object.fromEntries(shown) });
}
