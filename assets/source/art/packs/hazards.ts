import type { Pack } from '../lib/pack';
import { fierce } from '../people/fierce';
import { named } from '../people/named';

export default (): Pack => ({ sprites: named(fierce()) });
