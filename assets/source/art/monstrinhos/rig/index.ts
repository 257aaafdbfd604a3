export { INK, RAMPS, WHITE, type Ramp } from '../../lib/palette';
export { dim, matte, pale, picture } from './colours';
export type { Figure } from './figure';
export { flame, leaf, scaled } from './props';
export { speciesPacks, type Species } from './species';
