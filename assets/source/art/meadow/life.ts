import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { bird, farWings, flipbook } from '../terrain/life';

const { blue, cream, far, red } = RAMPS;
const HALF_OPEN = '.w...w. .AAdAA. ..idi.. ..i.i..';

export const life = (): Record<string, Animation> => ({
  ...bird('bluebird', [blue[1], blue[2], blue[3], red[3], cream[4], red[3]]),
  butterfly: flipbook(10, ['ww...ww wAAdAAw .AidiA. .ii.ii.', HALF_OPEN, '...w... ...A... ...i... ...d...', HALF_OPEN]),
  seed: flipbook(2, ['w.w .w. .C. .c.', '.w. www .C. c..']),
  swallow: farWings(far[0]),
});
