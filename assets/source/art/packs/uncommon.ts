import type { Pack } from '../lib/pack';
import { cactiro } from '../monstrinhos/lines/cactiro';
import { caracorda } from '../monstrinhos/lines/caracorda';
import { jabutim } from '../monstrinhos/lines/jabutim';
import { micoco } from '../monstrinhos/lines/micoco';
import { morcisco } from '../monstrinhos/lines/morcisco';
import { orvalim } from '../monstrinhos/lines/orvalim';
import { pedrusco } from '../monstrinhos/lines/pedrusco';
import { velume } from '../monstrinhos/lines/velume';
import { speciesPacks } from '../monstrinhos/rig';

export default function uncommon(): Map<string, Pack> {
  return speciesPacks('uncommon', [jabutim, velume, orvalim, pedrusco, morcisco, caracorda, cactiro, micoco]);
}
