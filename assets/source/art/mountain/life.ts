import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { bird, farWings, flipbook, plume } from '../terrain/life';
import { DAWN } from './pantry';

const { cloud, cream, earth, red, rose } = RAMPS;

export const life = (): Record<string, Animation> => ({
  ...bird('sparrow', [earth[2], earth[3], cream[3], cloud[4], cream[4], earth[1]]),
  flour: flipbook(2, ['w']),
  flake: flipbook(3, ['.w. www .w.', 'ww. w4. ...']),
  ember: flipbook(8, ['F R', 'FR Rr', 'R r'], { r: red[2] }),
  swift: farWings(DAWN[0]),
  smoke: plume([DAWN[3], rose[4], cloud[4]]),
});
