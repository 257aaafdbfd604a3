import type { ReadFile } from '../../tiled/load-level';
import { BAKERY, FOUNTAIN, OBSTACLES, START } from './obstacles';
import { closet, PUZZLES, switchOf } from './puzzles';
import { rowsOf, withSketch, type Stretch } from './sketch';

const WIDTH = 1200;
const HEIGHT = 60;

/** Every obstacle in turn, over and over, on 1,200 × 60 tiles. Five stars take most of its coins. */
export function withLongLevel(): ReadFile {
  return levelOf([], 45);
}

/**
 * The same size, with sixteen switches, two keys and two pairs of doors. Six of the switches can be worked in any order
 * or not at all. Obstacles fill what is left.
 */
export function withLongPuzzle(): ReadFile {
  const puzzles = Object.values(PUZZLES);
  const closets = Array.from({ length: 6 }, () => closet(switchOf('strike', 'g'), 'ooo'));
  return levelOf([...closets, FOUNTAIN, ...puzzles, FOUNTAIN, PUZZLES.lock, PUZZLES.doors, PUZZLES.lever], 40);
}

function levelOf(first: readonly Stretch[], highPrice: number): ReadFile {
  const widthOf = (stretch: Stretch): number => rowsOf(stretch)[0]?.length ?? 0;
  const round = [...Object.values(OBSTACLES), FOUNTAIN];
  const stretches = [START];
  let left = WIDTH - widthOf(START) - widthOf(BAKERY);
  for (const stretch of [...first, ...round, ...round, ...round, ...round]) {
    if (widthOf(stretch) >= left) break;
    stretches.push(stretch);
    left -= widthOf(stretch);
  }
  const rest = { picture: ['.', '#', '#'].map((letter) => letter.repeat(left)).join(' ') };
  return withSketch([...stretches, rest, BAKERY], { highPrice, allowance: 40, theft: 6 }, HEIGHT);
}
