import { grid } from '../lib/grid';
import { type Animation } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { loaf } from '../rooms/props';
import {
  arch,
  ashlar,
  awning,
  barrel,
  boards,
  CROWN,
  door,
  litWindow,
  shadow,
  shingles,
  signboard,
} from '../terrain/materials';
import { BAGUETTES, BAKERY_NAME, bewSign, chimney, shopWindow, WINDOW_BOX } from '../terrain/shop';
import { animate, cone, points, scatter, turned } from '../terrain/sketch';

const { amber, blue, cloud, cream, earth, gold, night, plum, red, steel, teal } = RAMPS;
export const SANDSTONE = ashlar(cream.slice(1), 12, 6);
export const BRICK = ashlar([earth[1], earth[2], amber[1], amber[2]], 8, 4);
const AZULEJO = grid('b..BB..b ...II... ..IbbI.. BIbwwbIB BIbwwbIB ..IbbI.. ...II... b..BB..b');

function cornice(sheet: Sheet, left: number, top: number, w: number): Sheet {
  return shadow(sheet, left, top + 4, w, 2).fill(
    left,
    top,
    w,
    4,
    (x, y) => cream[[4, 3, x % 4 < 2 ? 3 : 1, 2][y - top]!],
  );
}

function balcony(): Sheet {
  const sheet = new Sheet(22, 28).stamp(arch(18, 26, gold[2]), 2, 0);
  sheet.stamp(
    arch(14, 24, (x, y) => (x === 7 || y % 7 === 6 ? cream[4] : blue[(x + y) % 11 < 3 ? 2 : 1])),
    4,
    2,
  );
  return sheet
    .fill(0, 18, 22, 10, (x, y) => (y > 25 ? cream[2] : y === 18 || x % 3 === 0 ? steel[0] : null))
    .stamp(WINDOW_BOX, 3, 14);
}

/** A front of blue tiles under a curly gable. */
export function bakery(): Sheet {
  const tiled = (x: number, y: number): Colour => AZULEJO.get(x % 8, y % 8) ?? cloud[4];
  const sheet = chimney(new Sheet(144, 140), 122, 0).polygon(points('2,46 14,22 130,22 142,46'), shingles(red));
  sheet.fill(8, 46, 128, 94, tiled).fill(8, 96, 128, 44, SANDSTONE);
  sheet.fill(24, 0, 96, 46, (x, y) => {
    const dx = Math.abs(x - 71.5);
    const under = y - (dx < 20 ? 24 - Math.sqrt(400 - dx * dx) : 24 + Math.sqrt(28 ** 2 - (48 - dx) ** 2) * 0.62);
    return under < 0 ? null : under < 4 ? gold[[4, 3, 2, 1][Math.floor(under)]!] : blue[1];
  });
  sheet.stamp(loaf(32, 12), 55, 27).stamp(CROWN, 67, 21).stamp(grid('.YG. YGGg .gh. .Gg. Gggh'), 70, 0);
  for (const x of [8, 131]) sheet.fill(x, 46, 5, 50, (u, y) => gold[y % 7 === 0 ? 1 : u === x ? 3 : 2]);
  cornice(cornice(sheet, 4, 44, 136), 5, 91, 134);
  const sign = signboard(BAKERY_NAME, gold[4], red[1], gold);
  scatter(sheet, balcony(), '14,58 108,58');
  shadow(sheet, 74 - sign.w / 2, 62, sign.w, sign.h).stamp(sign, 72 - sign.w / 2, 60);
  for (const x of [13, 89]) sheet.stamp(shopWindow(x > 72), x, 105).stamp(awning(54, blue), x - 6, 97);
  return sheet.stamp(door(blue), 59, 105).stamp(BAGUETTES, 0, 128);
}

export function tavern(): Sheet {
  const sheet = chimney(new Sheet(128, 126), 90, 0).fill(22, 46, 84, 80, BRICK);
  sheet.polygon(points('16,48 27,16 101,16 112,48'), shingles(teal)).fill(25, 14, 78, 3, (_, y) => teal[17 - y]);
  for (const x of [34, 76]) sheet.stamp(arch(18, 22, cream[3]), x, 23).stamp(litWindow(11, 13), x + 3, 30);
  cornice(cornice(sheet, 16, 46, 96), 19, 82, 90);
  for (const x of [27, 86])
    sheet
      .fill(x - 1, 55, 17, 3, cream[3])
      .stamp(litWindow(15, 18), x, 58)
      .stamp(WINDOW_BOX, x - 1, 74)
      .stamp(litWindow(17, 19), x - 1, 96)
      .stamp(awning(24, plum), x - 4, 88);
  sheet.ellipse(64, 66, 14, 14, steel[0]).ellipse(64, 66, 13, 13, steel[2]).ellipse(64, 66, 11, 11, boards(earth, 4));
  sheet.stamp(grid('.GGG. ..g.. .YGg. .Ggh. ..Gh. ..... ..Y.. ..G..'), 62, 65).stamp(door(red), 51, 91);
  return scatter(sheet, barrel(), '108,108 108,90')
    .fill(0, 56, 22, 2, steel[0])
    .stamp(grid('1..........1 1..........1'), 4, 58)
    .stamp(bewSign(), 0, 60);
}

function pennant(sheet: Sheet, x: number, y: number, frame: number): Sheet {
  for (let u = 0; u < 12; u++) {
    const sway = Math.sin(u / 2 - (frame * Math.PI) / 2);
    sheet.fill(x + 1 + u, y + 1 + Math.round((sway * u) / 9) + (u >> 2), 1, 6 - (u >> 2) * 2, gold[sway > 0 ? 3 : 2]);
  }
  return sheet.fill(x, y, 1, 13, steel[0]);
}

export function townGate(): Animation {
  const sheet = new Sheet(144, 144)
    .fill(30, 66, 84, 78, SANDSTONE)
    .polygon(points('28,68 34,50 110,50 116,68'), shingles(red));
  cornice(sheet, 30, 68, 84).stamp(arch(56, 54, ashlar([amber[0], amber[1], amber[1], amber[2]], 6, 4)), 44, 90);
  sheet.stamp(
    arch(44, 48, (x, y) =>
      y < 18 + (x % 6 === 3 ? 4 : 0) && (x % 6 === 3 || y % 6 === 3) ? steel[2] : night[x < 6 ? 2 : 1],
    ),
    50,
    96,
  );
  const sign = signboard(['Vila da Feira'], cream[4], blue[1], gold);
  const tower = new Sheet(40, 134).fill(4, 40, 32, 94, SANDSTONE).fill(4, 112, 32, 22, BRICK);
  cornice(tower, 2, 42, 36).stamp(cone(40, 42, shingles(red), 1.2), 0, 0);
  scatter(tower, arch(6, 13, night[2]), '14,54 14,92');
  scatter(sheet, turned(tower), '0,10 104,10').stamp(sign, 72 - sign.w / 2, 74);
  return animate(sheet, 6, 4, (frame, i) => pennant(pennant(frame, 19, 0, i), 123, 0, i + 1));
}

/** Its hands hurry round, since the king is always waiting. */
export function clockTower(): Animation {
  const sheet = new Sheet(56, 176).fill(10, 96, 36, 80, BRICK).fill(8, 38, 40, 60, SANDSTONE);
  for (const x of [10, 41]) sheet.fill(x, 98, 5, 78, SANDSTONE);
  cornice(cornice(cornice(sheet, 5, 96, 46), 5, 60, 46), 7, 140, 42).stamp(cone(54, 36, shingles(teal), 1.5), 1, 4);
  const tower = turned(sheet, 0.8)
    .stamp(grid('.YG. YGGg .gh.'), 26, 2)
    .stamp(arch(18, 18, night[1]), 19, 42);
  tower.stamp(arch(8, 18, night[2]), 24, 112).stamp(arch(16, 24, boards(earth, 4)), 20, 152);
  tower.ellipse(28, 80, 15, 15, gold[1]).ellipse(28, 80, 14, 14, gold[3]).ellipse(28, 80, 12, 12, cloud[4]);
  const at = (turn: number, far: number): [number, number] => [
    27.5 + Math.sin(turn * Math.PI * 2) * far,
    79.5 - Math.cos(turn * Math.PI * 2) * far,
  ];
  for (let hour = 0; hour < 12; hour++) tower.line(at(hour / 12, 10), at(hour / 12, 10), steel[1]);
  const bell = grid('....hh.... ...YGgh... ..YGGggh.. ..YGGggh.. ..GGGggh.. .GGGgggHh. GGgggghhhh ....HH....');
  return animate(tower, 3, 8, (frame, i) =>
    frame
      .stamp(bell, 23 + [0, 1, 0, -1][i % 4]!, 47)
      .line(at(0, 0), at(0.8, 6), night[0])
      .line(at(0, 0), at(i / 8, 9), red[2]),
  );
}

export function arcade(): Sheet {
  const opening = arch(22, 36, night[0]);
  const sheet = scatter(Sheet.of(96, 48, SANDSTONE), arch(28, 20, BRICK), '2,8 34,8 66,8');
  return shadow(cornice(sheet, 0, 0, 96), 0, 0, 96, 48).map((colour, x, y) =>
    opening.get((x % 32) - 5, y - 12) ? night[opening.get((x % 32) - 8, y - 12) ? 1 : 2] : colour,
  );
}
