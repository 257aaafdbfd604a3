import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH, LINEN, rounded, PALE_WOOD } from '../rooms/materials';

const { amber, blue, plum, leaf, steel, gold, red, earth } = RAMPS;

export function tankard(): Sheet {
  return new Sheet(20, 20)
    .ellipse(14, 12, 5.5, 5, steel[2])
    .erase(14, 10, 3, 4)
    .fill(1, 5, 13, 15, (x, y) =>
      y === 8 || y === 17 ? steel[3] : x % 4 === 0 ? earth[2] : rounded(PALE_WOOD, x / 14),
    )
    .limb(
      LINEN,
      [
        [3, 5, 2.6],
        [7, 3.5, 3.4],
        [12, 5, 2.6],
      ],
      { edge: false },
    )
    .fill(3, 6, 2, 5, LINEN[3])
    .outline();
}

export function beardedPatron(): Sheet {
  return new Sheet(84, 132)
    .limb(earth, [
      [26, 100, 9],
      [48, 106, 7],
      [48, 126, 5],
      [55, 128, 4],
    ])
    .limb(blue, [
      [32, 62, 23],
      [30, 88, 25],
    ])
    .limb(FLESH, [[40, 27, 15]])
    .limb(
      amber,
      [
        [28, 34, 5],
        [40, 46, 12],
        [44, 62, 5],
      ],
      { rough: 0.35 },
    )
    .limb(FLESH, [[26, 28, 3.4]])
    .limb(red, [[38, 14, 15]], { squash: 0.5 })
    .limb(red, [
      [27, 13, 5],
      [17, 22, 2.4],
    ])
    .limb(LINEN, [[16, 25, 3.4]])
    .stamp(grid('hhhhh.....hhhh .hhhhh...hhhh. ..www.....www. .www##...ww##. .www##...ww##. ..www.....www.'), 37, 22)
    .limb(amber, [
      [36, 39, 2],
      [46, 35, 3.4],
      [56, 39, 2],
    ])
    .limb([red[1], ...red.slice(2)], [[47, 31, 3.8]])
    .limb(blue, [
      [20, 56, 9],
      [30, 80, 8],
      [50, 80, 6],
    ])
    .stamp(tankard().flipped(), 58, 64)
    .limb(FLESH, [[58, 79, 5.5]])
    .outline();
}

export function witchPatron(): Sheet {
  const card = Sheet.of(9, 13, LINEN[4])
    .fill(1, 1, 7, 11, (x, y) => red[(x + y) & 1 ? 1 : 2])
    .outline();
  return new Sheet(84, 150)
    .limb(plum, [
      [48, 82, 17],
      [52, 110, 22],
      [50, 134, 24],
    ])
    .limb(
      steel,
      [
        [54, 48, 9],
        [60, 70, 6],
      ],
      { rough: 0.4 },
    )
    .limb(leaf, [
      [43, 52, 13],
      [39, 62, 6],
    ])
    .stamp(grid('kkkk....kkkkk. .####...#####. .#GGG...#GGGG. .#GG.....#GG..'), 33, 47)
    .stamp(grid('...........K KK......KKK. ..KKKKKK.... ....ww......'), 35, 59)
    .limb(leaf, [
      [37, 54, 3],
      [28, 57, 2.4],
      [25, 61, 1.2],
    ])
    .limb(plum, [[45, 40, 27]], { squash: 0.22 })
    .limb(
      plum,
      [
        [46, 31, 11],
        [50, 16, 6],
        [58, 7, 3],
        [68, 11, 1.2],
      ],
      { squash: 0.8 },
    )
    .fill(35, 33, 22, 3, (x) => gold[x > 49 ? 2 : 3])
    .stamp(grid('.wL.wL.. .#LL#Ll. LLLLLLll L####lll .CCCLllk LLkkLLkk').outline(), 22, 31)
    .stamp(card, 8, 79)
    .stamp(card, 14, 77)
    .stamp(card, 20, 79)
    .limb(plum, [
      [54, 80, 7],
      [46, 99, 6],
      [28, 97, 5],
    ])
    .limb(leaf, [[20, 94, 4.4]])
    .outline();
}
