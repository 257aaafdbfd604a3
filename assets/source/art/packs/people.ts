import type { Pack } from '../lib/pack';
import { beggar } from '../people/beggar';
import { frog } from '../people/frog';
import { keeper } from '../people/keeper';
import { knight } from '../people/knight';
import { named } from '../people/named';
import { trainer } from '../people/trainer';
import { vendor } from '../people/vendor';
import { witch } from '../people/witch';

export default (): Pack => ({
  sprites: named({
    knight: knight(),
    beggar: beggar(),
    vendor: vendor(),
    witch: witch(),
    keeper: keeper(),
    trainer: trainer(),
    frog: frog(),
  }),
});
