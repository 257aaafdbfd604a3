import { grid } from '../lib/grid';
import { loop, times, type Pack } from '../lib/pack';
import { INK, RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { named } from '../people/named';
import { balloon } from '../road-things/bubbles';
import { doors } from '../works/doors';
import { gates, net } from '../works/gates';
import { hazards } from '../works/hazards';
import { BRACKET, clock, CORD, KEY_SHINING, POST, PURSE_ICON, ROPE, switches } from '../works/switches';
import { talkers } from '../works/talkers';

const dots = (raised: number): Sheet =>
  times(3, (dot) => dot).reduce(
    (inside, dot) => inside.fill(dot * 3, dot === raised ? 0 : 2, 2, 2, RAMPS.blue[1]),
    new Sheet(8, 4),
  );

/** Where a switch will lay a plank. It has a shadow, to show against any sky. */
const SPAN = Sheet.of(16, 8, (x, y) => {
  if (x % 4 === 0 || x % 4 === 3) return null;
  return y === 0 || y === 5 ? RAMPS.cream[4] : y === 1 || y === 6 ? INK : null;
});

/** Switches and all that goes with them. */
export default (): Pack => ({
  sprites: {
    key: KEY_SHINING,
    clock: clock(),
    rope: ROPE,
    cord: CORD,
    post: POST,
    bracket: BRACKET,
    span: SPAN,
    purse: PURSE_ICON,
    hook: grid('.4432. 4w..32 43..21 43..21 .3221. ......').outline(),
    chat: loop(
      5,
      times(4, (raised) => balloon(dots(raised))),
    ),
    ...named({ gate: gates(), net: net(), door: doors(), switch: switches(), hazard: hazards(), ...talkers() }),
  },
});
