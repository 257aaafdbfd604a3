import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { arch, ashlar, beam, CROWN, shadow, shingles } from '../terrain/materials';
import { tuft, vine } from '../terrain/plants';

const { amber, blue, cloud, earth, gold, night, red, steel } = RAMPS;
const LIMESTONE = [steel[2], cloud[0], steel[3], steel[4]];

function hanging(h: number): Sheet {
  const cloth = Sheet.of(15, h, (x, y) => {
    const hem = h - 1 - (7 - Math.abs(x - 7)) * 0.8;
    if (y > hem) return null;
    return x === 0 || x === 14 || y > hem - 1.5 ? gold[x > 7 ? 2 : 3] : red[y < 2 || x > 11 ? 1 : 2];
  });
  return cloth.stamp(CROWN, 3, 5).stamp(grid('.....YG ....YhG ...YGGg ..YhGg. .YGGg.. YhGg... Ggg....'), 4, 13);
}

export function banner(): Sheet {
  const sheet = beam(new Sheet(24, 60), 11, 4, 3, 56).stamp(grid('.Y. YGg Ggh .h.'), 11, 0).stamp(hanging(32), 5, 9);
  return beam(sheet, 3, 7, 19, 2)
    .fill(1, 7, 2, 2, gold[3])
    .fill(22, 7, 2, 2, gold[2])
    .stamp(grid('.333221. 33322211 32222111'), 8, 57);
}

export function lamp(): Sheet {
  const lantern = grid(`
    .....21..... ....2211.... ..22211110.. .2211111100. ..1YYY1GG0.. ..1YwY1GG0.. ..1YwY1Gg0.. ..1GYG1Gg0.. ...1GG1g0... ...211100... ....2110....`);
  const sheet = new Sheet(12, 48).fill(5, 11, 2, 37, (x) => steel[x === 5 ? 2 : 0]).stamp(lantern, 0, 0);
  return sheet
    .stamp(grid('1......0 21.21.00 .221100.'), 2, 13)
    .stamp(grid('..2210.. ...21... ..2210.. ..2110.. ..2110.. .221100. 22111000'), 2, 41);
}

/** The king in marble, admiring himself in a hand mirror. */
export function kingStatue(): Sheet {
  const marble = [steel[1], steel[2], steel[3], steel[4], cloud[4]];
  const sheet = new Sheet(44, 76).polygon(
    [
      [13, 27],
      [22, 27],
      [24, 56],
      [4, 56],
      [8, 42],
    ],
    (x, y) => steel[(x + (y >> 2)) % 5 ? 2 : 1],
  );
  sheet
    .limb(marble, [
      [18, 45, 3],
      [17, 54, 2],
    ])
    .limb(marble, [
      [25, 45, 3],
      [27, 53, 2],
      [31, 54, 1.5],
    ])
    .limb(marble, [[22, 38, 9.5]]);
  sheet.line([14, 41], [30, 41], steel[1]).fill(24, 40, 3, 3, gold[2]);
  sheet
    .limb(marble, [
      [15, 31, 3],
      [8, 36, 2.2],
      [14, 40, 2],
    ])
    .limb(marble, [
      [28, 31, 2.8],
      [35, 32, 2],
      [37, 27, 2],
    ]);
  sheet
    .fill(37, 22, 1, 4, gold[1])
    .ellipse(37.5, 18, 4, 5, gold[2])
    .ellipse(37.5, 18, 2.8, 3.8, blue[4])
    .line([36, 19], [38, 16], cloud[4]);
  const head = grid(`
    ..234444443.... .2324444444.... .2324114411.... .232444444443.. .22344444444w3. .2233144433331. ..22341111111.. ..2233444143... ...233444443... .wwww23444321w. ww1www1233www1. .wwww1ww22ww...`);
  const pigeon = grid('.....22.. ....22w2g ....7722. 1..23372. 11233322. .112222.. ....R.R..');
  sheet.stamp(head, 14, 17).stamp(CROWN, 16, 12).stamp(pigeon, 16, 5);
  sheet.fill(8, 59, 28, 13, ashlar(LIMESTONE, 14, 7));
  for (const [x, y] of [
    [4, 56],
    [4, 72],
  ] as const)
    sheet.fill(x, y, 36, 4, (_, v) => steel[v === y ? 4 : v === y + 3 ? 2 : 3]);
  sheet
    .fill(14, 62, 16, 8, gold[1])
    .fill(14, 62, 15, 7, gold[2])
    .stamp(grid('HHH.H.H H...H.H HH..H.H H...H.H HHH.HHH'), 18, 63);
  return shadow(sheet, 33, 57, 7, 19).stamp(tuft(4, 5), 28, 60);
}

function battlements(sheet: Sheet, left: number, top: number, w: number): Sheet {
  shadow(sheet, left, top + 14, w, 4);
  return sheet.fill(left, top, w, 17, (x, y) => {
    const [u, v] = [x - left, y - top];
    if (v > 13) return u % 6 < 3 && u > 1 && u < w - 2 ? steel[v === 16 ? 1 : 3] : null;
    if (v < 6 && u % 12 > 7) return null;
    return v === 0 || (v === 6 && u % 12 > 7) || v === 11
      ? steel[4]
      : v === 13
        ? steel[2]
        : ashlar(LIMESTONE, 12, 6)(u, v);
  });
}

export function castleGate(): Sheet {
  const wall = ashlar(LIMESTONE, 12, 6);
  const sheet = new Sheet(128, 150).fill(0, 62, 92, 88, wall);
  battlements(sheet, 0, 48, 92);
  shadow(sheet, 80, 48, 12, 102).fill(86, 38, 36, 112, wall).fill(84, 140, 40, 10, wall).fill(84, 139, 40, 1, steel[4]);
  shadow(
    sheet.polygon(
      [
        [84, 40],
        [104, 6],
        [124, 40],
      ],
      shingles(red),
    ),
    109,
    6,
    16,
    34,
  );
  battlements(sheet, 82, 34, 44);
  shadow(shadow(sheet, 113, 41, 13, 109), 120, 51, 6, 99)
    .fill(103, 0, 1, 9, earth[1])
    .stamp(grid('GGGGg...... GGGGggGGGgg GGGggGGg... .....gg....'), 104, 0);
  for (const y of [60, 96])
    sheet.stamp(arch(10, 17, steel[4]), 97, y).stamp(arch(6, 14, y < 70 ? amber[4] : night[2]), 99, y + 2);

  const voussoirs = arch(56, 64, (x, y) => {
    const joint = y < 28 ? (Math.atan2(28 - y, x - 27.5) * 26 + 3) % 7.5 < 1 : y % 7 === 0;
    return joint ? steel[2] : steel[4];
  });
  const passage = arch(44, 58, (x, y) => {
    if (y < 24 && x % 6 === 3) return steel[y > 21 ? 3 : 2];
    if (y < 20 && y % 6 === 1) return steel[1];
    return x < 4 ? night[3] : night[y > 50 - noise(x) * 2 ? 2 : 1];
  });
  passage
    .stamp(arch(18, 28, amber[2]), 14, 28)
    .stamp(arch(14, 26, amber[3]), 16, 30)
    .stamp(arch(8, 21, amber[4]), 19, 35);
  passage.polygon(
    [
      [18, 54],
      [28, 54],
      [35, 58],
      [11, 58],
    ],
    red[2],
  );
  sheet
    .stamp(arch(58, 65, steel[2]), 17, 85)
    .stamp(voussoirs, 18, 86)
    .stamp(passage, 24, 92);
  const shield = Sheet.of(15, 17, (x, y) => {
    const room = 7.5 - Math.max(0, y - 9) - Math.abs(x - 7);
    return room < 0 ? null : room < 1 || y === 0 ? gold[2] : blue[x > 7 ? 1 : 2];
  });
  sheet
    .stamp(shield.stamp(CROWN, 3, 4), 39, 68)
    .stamp(hanging(34), 2, 68)
    .stamp(hanging(34), 68, 68);
  for (const [x, y] of [
    [108, 134],
    [110, 119],
    [104, 126],
    [113, 105],
    [113, 132],
    [0, 134],
    [-3, 124],
  ] as const)
    sheet.stamp(vine(16), x, y);
  return sheet;
}
