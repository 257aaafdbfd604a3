import { portrait } from '../court/portrait';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { gloom, hang, pool, shaft, stand, standWithShadow, tint } from './light';
import {
  arch,
  block,
  CRUST,
  folds,
  framed,
  GILT,
  LINEN,
  chequers,
  ROOM,
  rounded,
  shadedMasonry,
  shades,
} from './materials';

const { cream, night, gold, red, blue, teal, rose, plum, amber, earth, steel } = RAMPS;
const FLOOR = 208;
const STONE = shades(cream, 2);
const CROWN = grid('Y....Y....G YG..YGG..Gg YGGYGGGGGgg YGGGGGGGGgg .GGrGGGrgg. .hhhhhhhhh.');
export const TORCHES: Point[] = [
  [200, 182],
  [472, 200],
  [560, 200],
];

/** Stained glass in which the rising sun is a bun. */
function stainedGlass(): Sheet {
  const glass = arch(
    34,
    92,
    (x, y) => {
      const ray = (Math.atan2(y - 48, x - 16.5) / Math.PI) * 7 + 14;
      const far = Math.hypot(x - 16.5, y - 48);
      if (x < 3 || x > 30)
        return y % 8 === 0 || x === 2 || x === 31 ? night[2] : [red[2], gold[3], blue[2]][(y >> 3) % 3];
      if (y > 64 + Math.sin(x / 6) * 3)
        return (x + y) % 9 === 0 || (x - y + 99) % 9 === 0 ? teal[1] : teal[y > 78 ? 2 : 3];
      if (far < 24) return far > 23 || (ray % 1) * far < 1.6 ? amber[1] : Math.floor(ray) & 1 ? gold[4] : amber[3];
      if ((x + y) % 8 === 0 || (x - y + 96) % 8 === 0) return plum[1];
      return [rose[3], blue[3], plum[3], blue[4]][Math.floor(noise((x + y) >> 3, (x - y + 96) >> 3) * 4)];
    },
    14,
  )
    .limb(CRUST, [[17, 48, 9]], { squash: 0.8 })
    .stamp(grid('..W...W...W .WW..WW..WW WW..WW..WW. W...W...W..'), 11, 45);
  return new Sheet(48, 106)
    .stamp(arch(44, 100, (x, y) => (y % 11 === 10 ? cream[1] : cream[x < 22 ? 3 : 2]), 16).outline(cream[0]), 1, 0)
    .stamp(glass.outline(night[1]), 6, 7)
    .stamp(block(48, 5, shades(cream, 3)), 0, 101);
}

function banner(height: number): Sheet {
  const cloth = Sheet.of(24, height, (x, y) => {
    const hem = height - 1 - Math.abs(x - 11.5) * 0.8 - y;
    if (hem < 0) return null;
    return hem < 3 || x === 1 || x === 22 ? gold[x > 12 ? 2 : 3] : blue[x > 17 || x === 6 ? 1 : 2];
  });
  return new Sheet(30, height).stamp(cloth.stamp(CROWN, 6, height - 30), 3, 0).stamp(block(30, 3, GILT), 0, 0);
}

function column(): Sheet {
  return new Sheet(30, 216)
    .fill(4, 0, 22, 216, (x, y) => (y % 26 === 0 ? cream[1] : rounded(STONE, (x - 4) / 22)))
    .stamp(block(30, 7, STONE), 0, 34)
    .stamp(block(26, 4, GILT), 2, 41)
    .stamp(block(26, 5, STONE), 2, 199)
    .stamp(block(30, 12, STONE), 0, 204)
    .outline(cream[0]);
}

function canopy(): Sheet {
  const sheet = new Sheet(88, 150).fill(6, 10, 76, 140, (x, y) =>
    (x + (Math.floor(y / 12) & 1) * 6) % 12 === 4 && y % 12 < 2
      ? gold[1]
      : folds([night[1], plum[0], plum[0]], 13)(x, y),
  );
  const drape = Sheet.of(26, 140, (x, y) => {
    const width = y < 72 ? 7 + 19 * Math.sqrt(1 - y / 72) : 7 + (y - 72) * 0.1;
    if (x > width) return null;
    return (y > 69 && y < 74) || x > width - 1.5 ? gold[y & 1 ? 2 : 3] : rounded(shades(red, 2), ((x / width) * 3) % 1);
  });
  return sheet
    .stamp(drape, 1, 10)
    .stamp(drape.flipped(), 61, 10)
    .fill(0, 4, 88, 20, (x, y) => {
      const hem = 16 + Math.sin(((x % 22) / 21) * Math.PI) * 7 - y;
      return hem < 0 ? null : hem < 2 ? gold[3] : red[hem % 5 < 1.5 ? 1 : 2];
    })
    .stamp(block(88, 6, GILT), 0, 2)
    .outline(red[0]);
}

function throne(): Sheet {
  const tufted = arch(
    42,
    66,
    (x, y) =>
      (x + y) % 10 === 0 && (x - y + 100) % 10 === 0
        ? gold[3]
        : (x + y) % 10 === 0 || (x - y + 100) % 10 === 0
          ? blue[1]
          : blue[2],
    4,
  );
  const sheet = new Sheet(68, 100)
    .stamp(
      arch(52, 78, (x) => gold[x < 3 ? 4 : x < 26 ? 3 : 2], 4),
      8,
      8,
    )
    .stamp(tufted.outline(gold[1]), 12, 14)
    .stamp(CROWN, 29, 3);
  for (const x of [7, 61])
    sheet
      .limb(gold, [
        [x, 32, 2.4],
        [x, 96, 2.4],
      ])
      .limb(gold, [[x, 28, 4]])
      .limb(gold, [[x, 74, 5]])
      .limb(gold, [[x, 97, 4]]);
  return sheet
    .stamp(block(50, 7, GILT), 9, 90)
    .limb(blue, [
      [14, 87, 4],
      [54, 87, 4],
    ])
    .outline(gold[0]);
}

function breakfastTable(): Sheet {
  const cloth = Sheet.of(40, 12, (x, y) => {
    if (y > 9 + Math.sin(x * 0.8) * 1.5) return null;
    return y < 3 ? LINEN[4] : y === 7 ? red[2] : LINEN[x % 8 > 5 ? 1 : 2];
  });
  return new Sheet(40, 22)
    .limb(gold, [
      [20, 10, 2],
      [20, 15, 3],
      [20, 19, 1.6],
    ])
    .limb(gold, [
      [11, 21, 1.6],
      [20, 19, 1.8],
      [29, 21, 1.6],
    ])
    .stamp(cloth, 0, 0)
    .outline(earth[0]);
}

function paintFloor(room: Sheet): void {
  room.fill(0, FLOOR, ROOM.w, ROOM.h, chequers(90, cream));
  room.fill(0, FLOOR, ROOM.w, 4, tint(room, -1));
  room.fill(0, 224, 362, 24, (x, y) => {
    if (y === 226 || y === 244) return gold[2];
    if (y === 247) return red[0];
    const motif = Math.abs((x % 32) - 16) / 2 + Math.abs(y - 235);
    return y < 226 || y > 244 || (motif > 3 && motif < 4.5) ? red[1] : red[2];
  });
  for (const [half, top] of [
    [50, 229],
    [43, 220],
  ] as const) {
    room.stamp(
      block(half * 2, 14, STONE, (_, y) => (y < 7 ? cream[3] : y === 7 ? cream[4] : cream[1])),
      410 - half,
      top + 3,
    );
  }
  room.fill(384, 222, 52, 26, (x, y) =>
    x === 386 || x === 433
      ? gold[3]
      : y === 230 || y === 239
        ? red[3]
        : (y > 230 && y < 236) || y > 239
          ? red[1]
          : red[2],
  );
}

export function throneRoom(): Sheet {
  const room = Sheet.of(ROOM.w, ROOM.h, shadedMasonry(shades(cream, 1), 26, 13, 0.5, gloom([320, 160], 300, 116)));
  room.fill(0, 184, ROOM.w, 24, (x, y) =>
    y < 186
      ? cream[2]
      : y === 186 || y > 205
        ? night[2]
        : (x % 32 === 4 || y === 190) && x % 32 > 3 && y > 189 && y < 203
          ? night[2]
          : (x % 32 === 31 || y === 202) && x % 32 > 3 && y > 189 && y < 203
            ? cream[1]
            : cream[0],
  );
  room.fill(0, 0, ROOM.w, 60, (x, y) => {
    const rib = 54 - Math.sqrt(Math.max(0, 1 - (((x + 28) % 128) / 64 - 1) ** 2)) * 40 - y;
    return rib > 6
      ? noise(x, y) > 0.992
        ? gold[3]
        : blue[0]
      : rib > 0
        ? cream[rib > 4 ? 1 : 2]
        : rib > -2
          ? cream[0]
          : null;
  });
  paintFloor(room);
  for (const x of [100, 612]) hang(room, column(), x, -3);
  for (const x of [228, 356, 484]) hang(room, block(14, 9, STONE), x, 44);
  hang(room, banner(84), 100, 52);
  hang(room, banner(84), 612, 52);
  for (const x of [188, 226]) hang(room, banner(44), x, 56);

  for (const [x, y] of TORCHES) pool(room, [x, y - 18], 17);
  for (const x of [42, 146, 340]) {
    shaft(room, [x - 14, 140], 15, 102, 0.55);
    shaft(room, [x + 5, 140], 14, 102, 0.55);
    hang(room, stainedGlass(), x, 62);
  }
  hang(room, framed(portrait(14, [teal[1], teal[1]]), 2), 186, 122);
  hang(room, framed(portrait(28, [blue[1], blue[2]]), 3), 220, 104);
  hang(room, framed(portrait(52, [plum[1], plum[2]]), 5), 278, 78);
  hang(room, framed(portrait(96, [teal[1], teal[2]]), 7), 516, 32);
  hang(room, canopy(), 410, 70);
  stand(room, throne(), 410, 228);
  standWithShadow(room, breakfastTable(), 350, 237);
  return room.stamp(grid('..##.. .####. ###### #w##w# ###### ##ii##', { '#': night[0], w: steel[4] }), 262, 202);
}
