import { grid } from '../lib/grid';
import type { Pack } from '../lib/pack';
import { cucaldeira } from '../monstrinhos/rare/cucaldeira';
import { fornalhao } from '../monstrinhos/rare/fornalhao';
import { ratazao } from '../monstrinhos/rare/ratazao';
import { touraco } from '../monstrinhos/rare/touraco';
import { baker } from '../people/baker';
import { fierce } from '../people/fierce';
import { pushyKeeper } from '../people/keeper';
import { named } from '../people/named';
import { potionSeller } from '../people/potion-seller';
import { bread } from '../road-things/bread';
import { crate, crumbles, platforms } from '../road-things/decks';
import { mill } from '../road-things/mill';
import { charging, risingDough, runawayCart } from '../road-things/pursuers';
import { springs } from '../road-things/springs';
import { BARRIER, FOG, steam } from '../road-things/vapours';

const STAND = grid(`
  AiiiiiiiiimmmN iimmmmmmmmmnnN GmGmGmGmGmGngN .G.G.G.G.g.g.. .....JEe...... .....JEe...... .....JEe...... ...JJEEeed....`);
const TANKARD = grid(`
  ...ww.www..... ..wwwwwwwW.... .wwwwwWwwWW... .wWJwEEWEe.... ..JEwEEEEeJJE. ..44333322..e. ..JEEEeEEe..e.
  ..JEEEeEEe..e. ..JEEEeEEe..e. ..44333322Eee. ..JEEEeEEe.... ..eeeeeddd....`);

/** What the first morning does without, and each boss's gallop by itself. */
export default function hazards(): Map<string, Pack> {
  const sprites = {
    fog: FOG,
    barrier: BARRIER,
    stand: STAND.outline(),
    tankard: TANKARD.outline(),
    ...named({
      ...fierce(),
      baker: baker(),
      seller: potionSeller(),
      keeper: pushyKeeper(),
      bread: bread(),
      spring: springs(),
      platform: platforms(),
      crumble: crumbles(),
      crate: crate(),
      mill: mill(),
      steam: steam(),
      cart: runawayCart(),
      dough: risingDough(),
    }),
  };
  const gallops = Object.entries({ touraco, ratazao, cucaldeira, fornalhao }).map(([id, draw]): [string, Pack] => [
    `gallop-${id}`,
    { sprites: { run: charging(draw) } },
  ]);
  return new Map([['hazards', { sprites }], ...gallops]);
}
