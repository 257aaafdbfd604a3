import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const SPOTS = [
  [8, 13],
  [17, 9],
  [19, 19],
  [10, 23],
] as const;
const CRACKS = ['...#.. ..#.#. .#...#', '.....#......#... ....#.#....#.#.. #..#...#..#...#. .##.....##.....#'];

function shell(): Sheet {
  const sheet = new Sheet(28, 34).limb(RAMPS.cream, [
    [14, 11, 8],
    [14, 21, 11],
  ]);
  for (const [x, y] of SPOTS) sheet.stamp(grid('.88. 8877 .77.'), x, y);
  return sheet;
}

export const EGG: Record<string, Sheet> = {
  'egg/0': shell().outline(),
  'egg/1': shell().stamp(grid(CRACKS[0]!), 9, 15).outline(),
  'egg/2': shell().stamp(grid(CRACKS[1]!), 6, 15).outline(),
};
