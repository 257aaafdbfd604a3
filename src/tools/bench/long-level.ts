import type { ReadFile } from '../../tiled/load-level';
import { BAKERY, FOUNTAIN, OBSTACLES, START } from './obstacles';
import { rowsOf, withSketch, type Stretch } from './sketch';

const WIDTH = 1200;
const HEIGHT = 60;

/** Every obstacle in turn, over and over, on 1,200 × 60 tiles. Five stars take most of its coins. */
export function withLongLevel(): ReadFile {
  const widthOf = (stretch: Stretch): number => rowsOf(stretch)[0]?.length ?? 0;
  const round: Stretch[] = [...Object.values(OBSTACLES), FOUNTAIN];
  const stretches = [START];
  let left = WIDTH - widthOf(START) - widthOf(BAKERY);
  for (const stretch of [...round, ...round, ...round, ...round]) {
    if (widthOf(stretch) >= left) break;
    stretches.push(stretch);
    left -= widthOf(stretch);
  }
  const rest = { picture: ['.', '#', '#'].map((letter) => letter.repeat(left)).join(' ') };
  return withSketch([...stretches, rest, BAKERY], { highPrice: 45, allowance: 40, theft: 6 }, HEIGHT);
}
