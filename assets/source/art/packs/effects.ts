import { bits } from '../effects/bits';
import { clouds } from '../effects/clouds';
import { lights } from '../effects/lights';
import { scuffs } from '../effects/scuffs';
import type { Pack } from '../lib/pack';
import { named } from '../people/named';

export default (): Pack => ({ sprites: named({ fx: { ...clouds(), ...lights(), ...bits(), ...scuffs() } }) });
