import type { Pack } from '../lib/pack';
import { named } from '../people/named';
import { bubble } from '../road-things/bubbles';
import { coin } from '../road-things/coins';
import { ARROW, bridge, chest, GUARD, SIGN, target } from '../road-things/fixtures';
import { fountain } from '../road-things/fountain';
import { GAZE } from '../road-things/gaze';
import { good } from '../road-things/goods';
import { spell } from '../road-things/spell';

export default (): Pack => ({
  sprites: {
    sign: SIGN,
    arrow: ARROW,
    gaze: GAZE,
    guard: GUARD,
    ...named({
      coin: coin(),
      spell: spell(),
      fountain: fountain(),
      chest: chest(),
      target: target(),
      bridge: bridge(),
      bubble: bubble(),
      good: good(),
    }),
  },
});
