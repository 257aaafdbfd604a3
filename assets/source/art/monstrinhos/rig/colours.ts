import { grid } from '../../lib/grid';
import { RAMPS, type Ramp } from '../../lib/palette';
import type { Sheet } from '../../lib/sheet';

/** One step darker, for the far side of a body. */
export const dim = ([a, b, c, d]: Ramp): Ramp => [a, a, b, c, d];
/** One step lighter, for bellies and bone. */
export const pale = ([, b, c, d, e]: Ramp): Ramp => [b, c, d, e, e];
/** Without the gleam, for fur and cloth. */
export const matte = ([a, b, c, d]: Ramp): Ramp => [a, b, c, d, d];

const AMBER = Object.fromEntries([...'ufajt'].map((letter, shade) => [letter, RAMPS.amber[shade]!]));

/** `grid`, with amber as `ufajt`. */
export const picture = (text: string): Sheet => grid(text, AMBER);
