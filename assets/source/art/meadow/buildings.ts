import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import {
  arch,
  ashlar,
  awning,
  barrel,
  beam,
  boards,
  brace,
  CROWN,
  darker,
  door,
  litWindow,
  plaster,
  shadow,
  shingles,
  signboard,
  straw,
} from '../terrain/materials';
import { vine } from '../terrain/plants';
import { BAGUETTES, BAKERY_NAME, bewSign, chimney, LOAF, shopWindow, WINDOW_BOX } from '../terrain/shop';

const { amber, blue, cream, earth, gold, red, steel, teal } = RAMPS;
const FOOTING = ashlar(steel.slice(1), 9, 5);

function shutteredWindow(): Sheet {
  const sheet = new Sheet(25, 20).fill(
    0,
    0,
    25,
    16,
    (x, y) => teal[x % 20 === 0 || x % 20 === 4 || y % 3 === 0 ? 1 : 2],
  );
  return sheet.stamp(litWindow(15, 16), 5, 0).stamp(WINDOW_BOX, 4, 14);
}

export function bakery(): Sheet {
  const sheet = new Sheet(144, 140)
    .fill(12, 88, 120, 52, plaster)
    .fill(12, 128, 120, 12, FOOTING)
    .fill(8, 46, 128, 44, plaster);
  for (const x of [12, 128]) beam(sheet, x, 90, 4, 38);
  for (const x of [8, 40, 101, 133]) beam(sheet, x, 46, 3, 42);
  for (const x of [11, 104]) brace(brace(beam(sheet, x, 74, 29, 2), x, 87, x + 12, 76), x + 26, 87, x + 14, 76);
  beam(shadow(shadow(sheet, 8, 46, 128, 7), 12, 90, 120, 4), 6, 87, 132, 4);
  sheet.stamp(shutteredWindow(), 13, 55).stamp(shutteredWindow(), 106, 55);

  chimney(sheet, 108, 2).polygon(
    [
      [0, 50],
      [7, 40],
      [18, 16],
      [126, 16],
      [137, 40],
      [144, 50],
    ],
    shingles(red),
  );
  beam(sheet, 0, 48, 144, 2).fill(16, 14, 112, 3, (x, y) => red[x % 7 === 0 ? 1 : [4, 3, 1][y - 14]!]);
  sheet.polygon(
    [
      [38, 54],
      [75, 14],
      [112, 54],
    ],
    (x, y) => (y < 50 ? darker(sheet.get(x, y) ?? red[1]) : null),
  );
  sheet.polygon(
    [
      [41, 66],
      [41, 48],
      [72, 10],
      [103, 48],
      [103, 66],
    ],
    plaster,
  );
  beam(beam(beam(beam(beam(sheet, 71, 12, 3, 12), 47, 42, 50, 3), 40, 46, 3, 42), 101, 46, 3, 42), 42, 64, 60, 3);
  sheet
    .ellipse(72, 32, 8, 8, earth[1])
    .ellipse(72, 32, 6.5, 6.5, (x, y) => (x === 72 || y === 32 ? earth[2] : gold[x + y < 102 ? 4 : 3]));
  sheet.fill(34, 2, 76, 50, (x, y) => {
    const under = y - 3 - Math.abs(x - 71.5) * 1.2;
    return under < 0
      ? null
      : [red[3], red[2], red[2], red[1], earth[3], earth[2], earth[1], cream[2], cream[2]][Math.floor(under)];
  });
  const loaf = new Sheet(40, 16).limb(
    gold,
    [
      [9, 9, 6],
      [20, 8, 7.5],
      [31, 9, 6],
    ],
    { squash: 0.85 },
  );
  for (const x of [10, 17, 24]) loaf.stamp(grid('...WW ..WCh .WCh. WCh.. hh...'), x, 4);
  const sign = signboard(BAKERY_NAME, cream[4], blue[1], gold);
  sheet.stamp(loaf.outline(earth[1]), 51, 47);
  shadow(sheet, 73 - sign.w / 2, 88, sign.w, 2).stamp(sign, 72 - sign.w / 2, 64);
  for (const x of [38, 97]) sheet.stamp(CROWN, x + (x < 72 ? 3 : -3), 78);

  for (const x of [15, 87]) {
    sheet.stamp(shopWindow(x > 72), x, 102).stamp(awning(54, red), x - 6, 95);
  }
  return sheet.stamp(door(earth), 59, 105).stamp(BAGUETTES, 2, 128).stamp(vine(16), 126, 124).stamp(vine(16), 124, 110);
}

export function tavern(): Sheet {
  const sheet = new Sheet(128, 116).fill(24, 74, 84, 42, FOOTING).fill(22, 36, 88, 38, plaster);
  for (const x of [22, 50, 79, 107]) beam(sheet, x, 36, 3, 36);
  brace(brace(sheet, 53, 70, 76, 44), 76, 70, 53, 44);
  beam(shadow(shadow(sheet, 22, 40, 88, 7), 24, 74, 84, 3), 20, 70, 92, 4);
  for (const x of [30, 87]) sheet.stamp(litWindow(15, 15), x, 50).stamp(WINDOW_BOX, x - 1, 63);
  chimney(sheet, 88, 0).polygon(
    [
      [13, 44],
      [19, 28],
      [30, 10],
      [46, 7],
      [86, 8],
      [102, 10],
      [113, 28],
      [119, 44],
    ],
    straw,
  );
  sheet.fill(14, 43, 104, 2, (x, y) => (y === 43 || x % 3 ? gold[y === 43 ? 1 : 0] : null));
  sheet.fill(30, 9, 72, 5, (x, y) =>
    y === 9 || y === 13 ? gold[1] : (x + y) % 5 === 0 || (x - y) % 5 === 0 ? gold[0] : gold[2],
  );
  sheet
    .stamp(arch(26, 19, gold[1]), 53, 19)
    .stamp(arch(24, 17, amber[4]), 54, 18)
    .stamp(arch(18, 15, earth[1]), 57, 22);
  sheet.stamp(
    arch(14, 12, (x, y) => (x === 7 || y === 6 ? earth[2] : gold[3])),
    59,
    24,
  );

  const drinker = grid('..ddd.... .ddddd... .dddddd.. ..ddd..ee .ddddd.ee dddddddd. ddddddd..');
  for (const x of [28, 83])
    beam(
      sheet.stamp(litWindow(19, 17), x, 84).stamp(x < 64 ? drinker : drinker.flipped(), x + (x < 64 ? 1 : 9), 93),
      x - 1,
      100,
      21,
      3,
    );
  sheet.stamp(door(teal), 51, 81).stamp(barrel(), 106, 98).stamp(grid('wwW.. GGg33 GGg.3 Ggh33'), 111, 94);

  return sheet
    .fill(0, 50, 23, 2, steel[0])
    .fill(4, 52, 1, 4, steel[1])
    .fill(15, 52, 1, 4, steel[1])
    .line([12, 49], [21, 45], steel[0])
    .stamp(bewSign(), 0, 56);
}

export function rivalBakery(): Sheet {
  const sheet = new Sheet(72, 64).fill(9, 30, 54, 20, (x) => (x % 18 === 8 ? null : earth[x % 6 ? 1 : 0]));
  brace(brace(sheet, 8, 28, 6, 63), 60, 28, 63, 63);
  sheet
    .fill(7, 50, 58, 14, boards([cream[0], cream[0], cream[1], cream[1], cream[2]], 7))
    .fill(43, 56, 6, 8, earth[0])
    .stamp(grid('w.w'), 44, 59);
  brace(beam(sheet, 4, 48, 64, 3), 12, 61, 27, 53);
  sheet.stamp(LOAF.map(darker).stamp(grid('.LM Lll'), 4, 0), 15, 43);
  sheet.stamp(grid('..CCLl... .CCCllcc. Clcccccxx .xxxxxx..'), 31, 44).stamp(grid('w.w .2.'), 40, 41);
  sheet.stamp(grid('.i...i. ..333.. .3#3#3. ..3i3.. .33332. .3CC32i .22222i'), 49, 41);
  const cloth = awning(66, RAMPS.haze)
    .fill(14, 2, 7, 5, earth[3])
    .erase(42, 8, 6, 5)
    .erase(44, 6, 2, 2)
    .map((colour) => (colour === cream[4] ? cream[3] : colour === cream[3] ? cream[2] : colour));
  sheet.fill(3, 24, 66, 18, (x, y) => cloth.get(x - 3, y - 26 - Math.round(Math.sin(((x - 3) / 66) * Math.PI) * 2)));
  const sign = signboard(['Segunda', 'Melhor'], red[1], cream[3], earth, 6);
  const left = 36 - sign.w / 2;
  for (const x of [left + 5, left + sign.w - 8]) beam(sheet, x, 20, 3, 9);
  return sheet.fill(left, 0, sign.w, 28, (x, y) => sign.get(x - left, y - Math.floor((x - left) / 17)));
}
