import { grid } from '../lib/grid';
import { RAMPS, type Ramp } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { block, CRUST, PALE_WOOD, rounded, shades, WOOD } from './materials';

const { earth, steel, cream, amber, night } = RAMPS;

export function barrel(w: number, h: number): Sheet {
  return Sheet.of(w, h, (x, y) => {
    const half = w / 2 - ((y / h - 0.5) * 2) ** 2 * w * 0.11;
    const across = (x + 0.5 - w / 2) / half / 2 + 0.5;
    if (across < 0 || across > 1) return null;
    if ([0.1, 0.3, 0.7, 0.9].some((hoop) => Math.abs(y - hoop * h) < 1.1)) return rounded(shades(steel, 1), across);
    return (across * 6) % 1 < 6 / w ? earth[1] : rounded(WOOD, across);
  }).outline(earth[0]);
}

export function sack(heap: readonly string[]): Sheet {
  const cloth = [cream[0], cream[1], cream[2], cream[3], cream[3]];
  return new Sheet(28, 32)
    .limb(
      cloth,
      [
        [14, 13, 10],
        [14, 23, 13],
      ],
      { squash: 0.8 },
    )
    .limb(heap, [[14, 6, 8]], { squash: 0.7 })
    .limb(cloth, [
      [5, 8, 2.4],
      [14, 10, 2.4],
      [23, 8, 2.4],
    ])
    .stamp(grid('..h.. h.h.h .hhh. h.h.h .hhh. ..h.. ..h..'), 11, 17)
    .outline(cream[0]);
}

/** A scored loaf, `w` long and `h` high. */
export function loaf(w: number, h: number, crust: readonly string[] = CRUST): Sheet {
  const sheet = new Sheet(w, h).limb(crust, [
    [h * 0.6, h * 0.6, h * 0.6],
    [w - h * 0.6, h * 0.6, h * 0.6],
  ]);
  for (let x = 4; x < w - 4; x += 5)
    sheet.line([x, h * 0.5], [x + 2, 1], cream[4]).line([x + 1, h * 0.5], [x + 3, 2], amber[1]);
  return sheet.outline(earth[0]);
}

export function bottle(glass: Ramp, h: number): Sheet {
  return Sheet.of(7, h, (x, y) => {
    if (y < h * 0.4) return x < 2 || x > 4 ? null : y < 2 ? earth[3] : glass[x === 2 ? 3 : 2];
    return y > h * 0.58 && y < h * 0.8 && x > 1 ? cream[x > 4 ? 2 : 3] : rounded(shades(glass, 2), x / 7);
  }).outline(night[0]);
}

export function shelf(w: number): Sheet {
  const bracket = grid('eeed eed. ed.. d...');
  return new Sheet(w, 8)
    .stamp(block(w, 4, PALE_WOOD), 0, 0)
    .stamp(bracket, 4, 4)
    .stamp(bracket, w - 8, 4);
}

export function sleepingCat(coat: readonly string[]): Sheet {
  const ear = grid('#... #i.. #ii#', { '#': coat[2]! });
  const sheet = new Sheet(32, 24).limb(
    coat,
    [
      [17, 10, 7.5],
      [22, 10, 7.5],
    ],
    { squash: 0.8 },
  );
  for (const x of [16, 20, 24]) sheet.line([x, 5], [x + 1, 8], coat[1]);
  return sheet
    .limb(coat, [
      [28, 13, 2],
      [29, 18, 1.8],
      [26, 22, 1.6],
    ])
    .limb(coat, [[8, 10, 6.8]], { squash: 0.8 })
    .stamp(ear, 2, 3)
    .stamp(ear.flipped(), 10, 3)
    .stamp(grid('#..#...#..# .##.....##. ....WmW.... ...WW#WW...'), 2, 9)
    .stamp(grid('WWW..WWW CCC..CCC'), 4, 14)
    .outline();
}
