import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet } from '../lib/sheet';
import { hang, pool, stand, standWithShadow, tint } from '../rooms/light';
import {
  arch,
  block,
  boards,
  DARK_WOOD,
  folds,
  PALE_WOOD,
  ROOM,
  shades,
  uprightBoards,
  WOOD,
} from '../rooms/materials';
import { shelf, sleepingCat } from '../rooms/props';
import { KEEPSAKES } from './prizes';

const { cream, amber, earth, sky, leaf, teal, rose, gold, blue, red, plum, cloud, haze } = RAMPS;
const BRIGHTS = [red, gold, teal, blue, rose, leaf, plum];
const FLOOR = 226;

function wallpaper(x: number, y: number): Colour {
  const [u, v] = [(x + (Math.floor(y / 20) & 1) * 12) % 24, y % 20];
  return Math.abs(u - 12) + Math.abs(v - 10) === 2 ? red[4] : x % 24 < 12 ? amber[4] : cream[3];
}

function window(): Sheet {
  const [w, h] = [92, 78];
  const outside = Sheet.of(w, h, (x, y) => {
    if (y > 62 + Math.sin(x / 11) * 3) return leaf[3];
    return y > 52 + Math.sin(x / 15 + 2) * 5 ? haze[3] : sky[y + ((x + y) & 1) * 3 > 36 ? 3 : 2];
  }).limb(gold.slice(2), [[64, 26, 8]], { edge: false });
  cluster(outside, cloud, { x: 26, y: 32, rx: 11, ry: 2, count: 7, size: 4.5 });
  cluster(outside, leaf, { x: 12, y: 58, rx: 8, ry: 7, count: 12, size: 5, rough: 0.3 });
  const pane = arch(w, h, (x, y) => (x % 31 > 28 || y === 42 || y === 43 ? cream[4] : outside.get(x, y)));
  const curtain = Sheet.of(22, 86, (x, y) =>
    x < (y < 56 ? 22 - (y * y) / 240 : 9 + (y - 56) / 6)
      ? y > 54 && y < 58
        ? gold[3]
        : folds(shades(red, 3), 6)(x, y)
      : null,
  ).outline(red[1]);
  return new Sheet(128, 92)
    .stamp(arch(w + 8, h + 6, earth[3]).outline(earth[1]), 13, 2)
    .stamp(pane.outline(earth[1]), 17, 6)
    .stamp(block(112, 5, PALE_WOOD), 8, 86)
    .stamp(curtain, 2, 2)
    .stamp(curtain.flipped(), 102, 2)
    .stamp(block(128, 3, WOOD), 0, 0);
}

function books(count: number, seed: number): Sheet {
  const sheet = new Sheet(count * 5, 18);
  for (let i = 0; i < count; i++) {
    const [cover, h] = [BRIGHTS[(i * 3 + seed) % BRIGHTS.length]!, 12 + Math.floor(noise(i, seed) * 6)];
    sheet.stamp(block(5, h, shades(cover, 2)), i * 5, 18 - h).fill(i * 5 + 1, 21 - h, 3, 1, cream[4]);
  }
  return sheet.outline(earth[0]);
}

function drawing(crayon: string): Sheet {
  return Sheet.of(22, 20, cloud[4]).stamp(grid(crayon), 4, 5).outline(cream[2]).fill(11, 0, 2, 3, red[2]);
}

function plant(size: number): Sheet {
  const sheet = new Sheet(size * 2 + 8, size * 3);
  cluster(sheet, leaf, {
    x: size + 4,
    y: size + 3,
    rx: size * 0.7,
    ry: size * 0.8,
    count: 16,
    size: size / 3,
    edge: true,
  });
  return stand(
    stand(sheet, block(size, size - 2, shades(amber, 2)), size + 4, size * 3),
    block(size + 4, 4, shades(amber, 2)),
    size + 4,
    size * 2 + 4,
  ).outline(earth[0]);
}

function bookcase(seed: number): Sheet {
  const sheet = block(66, 112, PALE_WOOD).fill(4, 4, 58, 104, earth[1]);
  const toys = ['drum', 'bear', 'boat', 'top'];
  for (let row = 0; row < 4; row++) {
    const [ledge, flip] = [28 + row * 26, (row + seed) & 1];
    stand(sheet, books(6, row + seed), flip ? 21 : 45, ledge + 1);
    stand(sheet, KEEPSAKES[toys[(row + seed) % 4]!]!.outline(), flip ? 50 : 16, ledge + 1);
    sheet.stamp(block(60, 3, PALE_WOOD), 3, ledge);
  }
  return sheet.outline(earth[0]);
}

function bunting(room: Sheet, top: number): void {
  const sag = (x: number): number => top + Math.round(Math.abs(Math.sin((x * Math.PI) / 160)) * 13);
  for (let x = 0; x < ROOM.w; x++) room.set(x, sag(x), earth[2]);
  for (let x = 3; x < ROOM.w; x += 16) {
    const cloth = BRIGHTS[(x >> 4) % BRIGHTS.length]!;
    for (let u = 0; u < 11; u++) room.fill(x + u, sag(x + u) + 1, 1, 12 - Math.abs(u - 5) * 2, cloth[u > 5 ? 2 : 3]);
  }
}

export function playroom(): Sheet {
  const room = Sheet.of(ROOM.w, ROOM.h, wallpaper);
  room
    .fill(0, 164, ROOM.w, FLOOR - 164, uprightBoards(shades(haze, 3), 12))
    .stamp(block(ROOM.w, 5, shades(cream, 3)), 0, 160);
  room.fill(0, FLOOR, ROOM.w, ROOM.h, boards(PALE_WOOD, 9)).stamp(block(ROOM.w, 6, shades(cream, 3)), 0, FLOOR - 5);
  room.fill(0, 0, ROOM.w, 22, boards(DARK_WOOD, 8)).stamp(block(ROOM.w, 9, WOOD, boards(WOOD, 14)), 0, 20);
  room.ellipse(320, 292, 268, 54, (x, y) => {
    const ring = Math.floor(Math.hypot((x - 320) / 268, (y - 292) / 54) * 14);
    return [rose[2], rose[1], cream[3], rose[1], red[3], rose[1], gold[2]][ring % 7];
  });
  hang(room, window(), 320, 62);
  bunting(room, 31);
  for (const [x, seed] of [
    [172, 1],
    [470, 4],
  ] as const) {
    hang(room, shelf(72), x, 116);
    stand(room, books(6, seed), x + (seed === 1 ? -16 : 16), 117);
  }
  stand(room, plant(8), 193, 117);
  stand(room, sleepingCat([amber[0], amber[1], amber[2], amber[3], amber[4]]), 452, 125);
  hang(
    room,
    drawing(
      '..r.....r..... ..rr...rr...G. ..rrrrrrr..GGG ..r#rrr#r...G. ..rrrirrr..... ...rrrrr..r... ...rrrrrrr.... ...r.r.r...... LLLLLLLLLLLLLL',
    ),
    232,
    96,
  );
  hang(
    room,
    drawing(
      '.....rrrr..... ...rrGGGGrr... ..rGGLLLLGGr.. .rGLLbbbbLLGr. .rGLb....bLGr. .rGLb....bLGr. .............. ...m.m..p.p... ....m....p....',
    ),
    408,
    98,
  );
  standWithShadow(room, bookcase(0), 66, 234);
  standWithShadow(room, bookcase(1), 574, 234);
  stand(room, plant(11), 66, 122);
  stand(room, KEEPSAKES.rocket!.outline(), 562, 122);
  stand(room, KEEPSAKES.planet!.outline(), 588, 122);
  standWithShadow(room, plant(18), 18, 256);
  standWithShadow(room, plant(18), 622, 256);
  pool(room, [320, 262], 214, 12, -1);
  return room.fill(0, 29, ROOM.w, 3, tint(room, -1));
}

/** The table itself, drawn over the children who sit behind it. */
export function table(): Sheet {
  const [w, h] = [414, 88];
  const sheet = new Sheet(w, h);
  for (const x of [18, w - 30]) sheet.stamp(block(12, 50, WOOD), x, 38);
  sheet.fill(2, 34, w - 4, 44, (x, y) => {
    const hem = 74 + Math.abs(Math.sin((x * Math.PI) / 10)) * 3.5;
    if (y > hem) return null;
    return y > hem - 3 ? cream[4] : y < 40 ? teal[0] : teal[(x + 6) % 23 < 3 ? 0 : 1];
  });
  sheet.fill(0, 0, w, 36, (x, y) => {
    if (Math.min(x, w - 1 - x) < (36 - y) * 0.4) return null;
    const column = Math.floor(((x - w / 2) * (1.2 - y / 180)) / 14 + 100);
    return y > 33 ? teal[2] : [cream[4], teal[4], teal[3]][(column & 1) + (Math.floor((y + 2) ** 0.85 / 4) & 1)];
  });
  return sheet.outline();
}
