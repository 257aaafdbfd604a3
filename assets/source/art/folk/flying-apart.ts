import { once, times, type Animation } from '../lib/pack';
import { Sheet } from '../lib/sheet';
import { turned } from '../people/figure';

/** Pieces that are thrown out in a fan, and tumble. */
export function flyingApart(pieces: readonly Sheet[]): Animation {
  return once(
    18,
    times(8, (age) =>
      pieces.reduce(
        (sheet, piece, i) => {
          const way = (2 * i) / (pieces.length - 1) - 1;
          const height = (10 - Math.abs(way) * 3.5) * age - 1.1 * age * age;
          return sheet.stamp(turned(piece, (age >> 1) + i).outline(), 32 + way * (4 + age * 3.6), 28 - height);
        },
        new Sheet(72, 60),
      ),
    ),
  );
}
