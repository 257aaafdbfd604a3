import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH, LINEN, rounded, PALE_WOOD } from '../rooms/materials';

import { barrel } from '../rooms/props';

const { amber, blue, plum, leaf, steel, gold, red, earth, night, rose } = RAMPS;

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
  const coat = [night[0], ...blue.slice(0, 3)];
  return new Sheet(84, 156)
    .stamp(barrel(44, 52), 6, 102)
    .limb(night, [
      [26, 98, 11],
      [40, 102, 10],
      [54, 106, 8],
      [54, 120, 7],
      [54, 132, 6],
    ])
    .limb(earth, [
      [54, 134, 6.5],
      [54, 148, 6],
      [64, 150, 5],
    ])
    .limb(earth, [[54, 132, 8.5]], { squash: 0.5 })
    .limb(coat, [
      [32, 62, 23],
      [31, 80, 25],
    ])
    .fill(8, 90, 46, 5, earth[1])
    .stamp(grid('YGGGGg Gddddg Gddddg Gddddg Gggggh'), 42, 90)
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
    .limb(LINEN, [
      [28, 12, 3],
      [19, 9, 2.6],
      [17, 2, 0.9],
    ])
    .limb(steel, [[39, 13, 14]], { squash: 0.6 })
    .limb(gold, [
      [26, 18, 2.2],
      [40, 18, 2.2],
      [53, 18, 2.2],
    ])
    .limb(LINEN, [
      [52, 11, 2.6],
      [59, 8, 2.4],
      [61, 2, 0.9],
    ])
    .stamp(grid('hhhhh.....hhhh .hhhhh...hhhh. ..www.....www. .www##...ww##. .www##...ww##. ..www.....www.'), 37, 22)
    .limb(amber, [
      [36, 39, 2],
      [46, 35, 3.4],
      [56, 39, 2],
    ])
    .limb([red[1], ...red.slice(2)], [[47, 31, 3.8]])
    .limb(FLESH, [
      [26, 70, 7],
      [31, 80, 7],
      [41, 81, 7],
      [52, 80, 5],
    ])
    .limb(coat, [
      [20, 56, 10],
      [24, 66, 9],
    ])
    .stamp(tankard().flipped(), 58, 64)
    .limb(FLESH, [[58, 79, 5.5]])
    .outline();
}

export function witchPatron(): Sheet {
  const card = Sheet.of(9, 13, LINEN[4])
    .fill(1, 1, 7, 11, (x, y) => red[(x + y) & 1 ? 1 : 2])
    .outline();
  const gown = [night[0], ...plum.slice(0, 3)];
  return new Sheet(84, 174)
    .stamp(barrel(44, 52), 34, 120)
    .limb(rose, [
      [30, 138, 3.4],
      [30, 152, 3],
      [30, 164, 3],
    ])
    .fill(27, 140, 7, 24, (x, y) => (y % 6 < 3 && x < 33 ? night[1] : null))
    .limb(night, [
      [31, 168, 5],
      [20, 169, 3],
      [15, 164, 1.4],
    ])
    .limb(gown, [
      [48, 82, 17],
      [53, 108, 20],
    ])
    .limb(gown, [
      [50, 116, 13],
      [33, 120, 11],
      [31, 134, 11],
    ])
    .stamp(grid('7.7.7.7 .88887. 7888877 .88877. 7.7.7.7'), 28, 124)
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
    .limb(gown, [
      [54, 80, 7],
      [46, 99, 6],
      [28, 97, 5],
    ])
    .limb(leaf, [[20, 94, 4.4]])
    .outline();
}
