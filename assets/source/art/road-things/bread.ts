import { around, burst, easeOut } from '../effects/shapes';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { turned } from '../people/figure';

const { amber, cream, earth } = RAMPS;
const CRUST = { a: amber[1], B: amber[2], A: amber[3], f: amber[4] };

export const LOAF = grid('..fAAB.. .fAWABB. fAWABWBa AAABWBBa ABBBB8aa .aaaaaa.', CRUST);
export const BAGUETTE = grid('.fAAWAAAWAAAWAB. fAAWBBAWBBAWBBBa ABBBBBBBBBBB8Baa .aaaaaaaaaaaaaa.', CRUST);

/** Bits that fly up and out, and fall. */
export function debris(size: number, count: number, bit: (index: number, frame: number) => Sheet): Animation {
  return burst(20, 9, [size, size], (sheet, t, frame) => {
    for (let index = 0; index < count; index++) {
      if (t > 0.7 + noise(index, 3) * 0.4) continue;
      const far = (size / 2 - 6) * (0.5 + noise(index) * 0.5) * easeOut(t) + 2;
      const [x, y] = around([size / 2, size / 2 - 2], 0.42 + (index / (count - 1)) * 0.66, far);
      const piece = bit(index, frame);
      sheet.stamp(piece, x - piece.w / 2, y + t * t * size * 0.42 - piece.h / 2);
    }
  });
}

export function bread(): Record<string, Animation> {
  const ball = new Sheet(10, 10).stamp(LOAF, 1, 2);
  const streak = (frame: number): Sheet =>
    new Sheet(36, 8)
      .fill(2 + frame * 2, 2, 6 - frame, 1, cream[4])
      .fill(frame, 5, 7 - frame, 1, cream[4])
      .stamp(BAGUETTE.outline(), 9, 1);
  return {
    loaf: loop(
      14,
      times(4, (quarters) => turned(ball, quarters).outline()),
    ),
    baguette: loop(16, times(3, streak)),
    crumbs: debris(36, 9, (index) =>
      Sheet.of(2 + (index % 2), 2, (_, y) => [amber[3], cream[4], amber[2]][(index + y) % 3]).outline(earth[1]),
    ),
  };
}
