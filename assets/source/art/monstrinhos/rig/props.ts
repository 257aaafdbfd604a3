import { RAMPS, type Ramp } from '../../lib/palette';
import { pale } from './colours';
import type { Figure } from './figure';
import { parsePath, type Path } from './shapes';

/** A shape's path, stretched about 0,0. */
export function scaled(path: Path, wide: number, tall = wide): Path {
  return parsePath(path)
    .map(({ x, y, sharp }) => `${x * wide},${y * tall}${sharp ? '!' : ''}`)
    .join(' ');
}

/** A leaf, feather, petal or blade that grows from a point. At 0 degrees it points up. */
export function leaf(
  f: Figure,
  ramp: Ramp,
  x: number,
  y: number,
  degrees: number,
  long: number,
  wide = long / 4,
): void {
  f.place(x, y, degrees, () => f.shape(ramp, scaled('0,0! -1,0.4 -0.7,0.72 0,1! 0.7,0.72 1,0.4', wide, long)));
}

const FLAMES = [
  '0,-1 -3,1 -4,6! -2,5! -1,8 1,11! 2,7! 4,8! 4,3 3,0',
  '0,-1 -3,1 -4,4 -3,8! -1,6! 2,10! 2,6! 5,6! 4,2 2,0',
  '0,-1 -3,1 -5,5! -2,5! -2,8 -1,11! 2,7 3,5! 4,7! 4,2',
  '0,-1 -3,1 -4,4 -4,7! -2,6! 0,10! 1,7! 3,9! 4,4 3,0',
];

/** A flickering flame that rises from a point. */
export function flame(f: Figure, x: number, y: number, degrees: number, tall: number): void {
  const { amber, gold } = RAMPS;
  const tongue = (late: number, size: number): Path => scaled(FLAMES[(f.pose.tick + late) % 4]!, (tall * size) / 11);
  f.place(x, y, degrees, () => {
    f.shape([amber[1], amber[2], amber[3], amber[3], amber[3]], tongue(0, 1));
    f.shape(pale(gold), tongue(1, 0.62), { edge: false });
  });
}
