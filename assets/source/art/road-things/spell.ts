import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';

const { plum, leaf } = RAMPS;

export const spell = (): Record<string, Animation> => ({
  fly: loop(
    16,
    times(4, (i) => {
      const wag = (lag: number): number => 4 + Math.sin((i * Math.PI) / 2 - lag) * lag * 0.9;
      return new Sheet(14, 8)
        .limb(
          [plum[1], plum[2], plum[3], plum[3], plum[4]],
          [
            [10, 4, 4],
            [6, wag(1), 2.4],
            [3.5, wag(2), 1.4],
            [1, wag(3), 0.8],
          ],
        )
        .ellipse(10, 4, 3.2, 3, leaf[3])
        .line([5, Math.floor(wag(1))], [8, 4], leaf[3])
        .ellipse(10.5, 4, 2.3, 2.2, leaf[4])
        .ellipse(11, 4, 1 + (i % 2) * 0.7, 1 + (i % 2) * 0.7, WHITE)
        .outline();
    }),
  ),
});
