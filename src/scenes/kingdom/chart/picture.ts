// What the picture of the kingdom shows. Its art is drawn from the same points, and knows nothing of any pack's stops.
import type { Spot } from './spot';

/** From the castle's door to the summit. */
// prettier-ignore
export const BENDS: readonly Spot[] = [
  [158, 138], [160, 154], [144, 176], [150, 206], [180, 222], [210, 212], [216, 184], [240, 168], [254, 140],
  [270, 166], [298, 172], [326, 166], [344, 142], [356, 176], [340, 214], [362, 232], [392, 226], [418, 230],
  [444, 218], [478, 214], [492, 186], [462, 176], [430, 156], [466, 144], [474, 118],
];
const SAMPLES = 24;

function curve(leg: number, share: number): Spot {
  const along = (axis: 0 | 1): number => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map(
      (step) => BENDS[Math.max(0, Math.min(BENDS.length - 1, leg + step))]?.[axis],
    );
    return b + (share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))) / 2;
  };
  return [Math.round(along(0)), Math.round(along(1))];
}

export const PAINTED_ROAD: readonly Spot[] = Array.from({ length: (BENDS.length - 1) * SAMPLES + 1 }, (_, index) =>
  curve(Math.floor(index / SAMPLES), (index % SAMPLES) / SAMPLES),
);

/** What a stop should rather not stand on: the castle, the statue, the mills and the other buildings. */
// prettier-ignore
export const LANDMARKS: readonly Spot[] = [
  [140, 122], [160, 112], [180, 122], [212, 104], [212, 124], [286, 110], [376, 192], [460, 92],
  [194, 162], [240, 190], [450, 192],
];
