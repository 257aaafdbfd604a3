import { dish } from '../food/menu';
import { lettering } from '../lib/font';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { hang, pool, shaft, stand, standWithShadow, tint } from './light';
import {
  arch,
  archStones,
  block,
  boards,
  CRUST,
  DARK_WOOD,
  DOUGH,
  framed,
  LINEN,
  masonry,
  PALE_WOOD,
  chequers,
  ROOM,
  shades,
  uprightBoards,
  WOOD,
} from './materials';
import { barrel, loaf, sack, shelf, sleepingCat } from './props';

const { cream, earth, amber, red, gold, steel, sky, leaf } = RAMPS;
const FLOOR = 228;
export const OVEN_FIRE: Point = [510, 208];

function breadRack(): Sheet {
  const rack = Sheet.of(264, 158, uprightBoards([earth[0], earth[1], earth[1]], 11));
  const bakes = [
    loaf(17, 11),
    loaf(34, 7),
    loaf(22, 10, earth),
    loaf(13, 8, gold),
    loaf(25, 11),
    loaf(16, 11, [...CRUST.slice(0, 3), ...DOUGH.slice(2)]),
  ];
  for (let row = 0; row < 4; row++) {
    const ledge = 34 + row * 30;
    rack.fill(0, ledge - 27, 264, 5, earth[0]);
    for (let bay = 0; bay < 3; bay++) {
      const bake = bakes[(row * 2 + bay * 3 + (bay >> 1) + (row >> 1)) % bakes.length]!;
      const count = Math.floor(80 / bake.w);
      const left = bay * 86 + 46 - (count * bake.w) / 2;
      for (let i = 1; i < count; i++) stand(rack, bake, left + i * bake.w, ledge - bake.h + 5);
      for (let i = 0; i < count; i++) stand(rack, bake, left + (i + 0.5) * bake.w, ledge + 1);
    }
    rack.stamp(block(264, 4, PALE_WOOD), 0, ledge);
  }
  for (let x = 4; x < 260; x += 43)
    rack
      .stamp(block(42, 30, WOOD), x, 128)
      .stamp(block(32, 20, [earth[3], earth[2], earth[1]]), x + 5, 133)
      .fill(x + 20, 141, 2, 2, gold[3]);
  for (let x = 0; x < 264; x += 86) rack.stamp(block(6, 158, WOOD), x, 0);
  return rack.stamp(block(264, 7, PALE_WOOD), 0, 0);
}

function oven(): Sheet {
  const bricks = masonry(shades(amber, 1), 12, 6);
  const body = new Sheet(116, 234)
    .polygon(
      [
        [38, 0],
        [80, 0],
        [82, 84],
        [104, 136],
        [14, 136],
        [36, 84],
      ],
      bricks,
    )
    .fill(8, 136, 102, 98, bricks);
  body.fill(0, 0, 116, 234, (x, y) => (body.get(x + 9 + ((y / 6) & 1) * 5, y) ? null : tint(body, -1)(x, y)));
  const glow = arch(46, 42, (x, y) => {
    const heat = Math.hypot(x - 23, (y - 42) * 0.9) + ((x + y) & 1) * 2;
    return heat < 22 ? red[2] : heat < 30 ? red[1] : red[0];
  });
  body.fill(8, 142, 102, 3, amber[0]).stamp(block(114, 7, PALE_WOOD), 2, 135);
  stand(body, archStones(64, 51, shades(cream, 3), 9), 58, 209);
  return stand(body, glow.outline(earth[0]), 58, 209)
    .stamp(block(76, 6, shades(cream, 3)), 20, 208)
    .outline(earth[0]);
}

function diploma(): Sheet {
  const paper = Sheet.of(36, 28, cream[4]).stamp(lettering('Nº1', red[1], 'Galmuri11-Bold'), 4, 3);
  for (const y of [17, 20, 23]) paper.fill(4, y, 19, 1, (x) => (noise(x, y) > 0.2 ? cream[1] : null));
  return framed(paper, 3).stamp(
    grid('..YGGg.. .YGrrGg. .GrRrrh. .Grrrqh. .ggqqhh. ..bhhv.. ..bb.bv. .bb..bv. .b....v.'),
    28,
    21,
  );
}

function morningWindow(): Sheet {
  const pane = arch(44, 66, (x, y) =>
    x % 15 === 14 || y % 17 === 16
      ? earth[1]
      : y > 52 + Math.sin(x / 7) * 3
        ? leaf[3]
        : sky[y > 38 ? 4 : y > 18 ? 3 : 2],
  );
  return new Sheet(58, 76)
    .stamp(arch(52, 72, earth[2]), 3, 0)
    .stamp(pane.outline(earth[0]), 6, 3)
    .stamp(block(58, 5, PALE_WOOD), 0, 71);
}

function pan(radius: number): Sheet {
  return new Sheet(20, 34)
    .fill(9, 0, 2, 14, steel[1])
    .limb(amber, [[10, 11 + radius, radius]])
    .ellipse(10, 11 + radius, radius - 2, radius - 2, (x, y) => amber[x + y < 19 + radius ? 1 : 2])
    .outline(earth[0]);
}

export function bakeryRoom(): Sheet {
  const room = Sheet.of(ROOM.w, ROOM.h, masonry([cream[1], cream[2], cream[3]], 18, 8, 0.1));
  room.fill(0, 188, ROOM.w, 40, uprightBoards(WOOD, 10)).stamp(block(ROOM.w, 4, PALE_WOOD), 0, 186);
  room.fill(0, FLOOR, ROOM.w, ROOM.h, chequers(100, earth.slice(1)));
  room.fill(0, FLOOR, ROOM.w, 4, tint(room, -1)).fill(0, 0, ROOM.w, 48, boards(DARK_WOOD, 8));
  for (const x of [14, 112, 590]) hang(room, block(10, 180, WOOD, uprightBoards(WOOD, 12)), x, 48);
  room.fill(0, 58, ROOM.w, 5, tint(room, -1)).stamp(block(ROOM.w, 12, WOOD, boards(WOOD, 14)), 0, 46);
  for (let x = 24; x < ROOM.w; x += 58) hang(room, block(12, 50, WOOD), x, -8);
  hang(room, breadRack(), 262, 72);
  shaft(room, [44, 160], 20, 110, 0.5);
  shaft(room, [68, 160], 20, 110, 0.5);
  hang(room, morningWindow(), 63, 92);
  hang(room, oven(), 510, -1);
  pool(room, [510, 196], 46, 44);
  pool(room, [510, 244], 56, 10);
  hang(room, diploma(), 430, 104);
  for (const [x, radius] of [
    [412, 6],
    [432, 9],
    [454, 7],
    [562, 8],
    [612, 9],
  ] as const)
    hang(room, pan(radius), x, 57);
  hang(room, shelf(46), 421, 172);
  stand(stand(room, dish('jam', 'medium'), 410, 174), dish('milk', 'medium'), 427, 174);
  hang(room, dish('pretzel', 'medium'), 510, 80);
  stand(room, sleepingCat([steel[0], steel[2], steel[3], steel[4], steel[4]]), 490, 143);
  stand(room, loaf(18, 11), 524, 136);
  stand(room, loaf(14, 8), 546, 136);
  hang(
    room,
    new Sheet(18, 110)
      .fill(8, 20, 3, 90, (x) => earth[x > 9 ? 3 : 4])
      .stamp(arch(18, 26, uprightBoards(PALE_WOOD, 20)), 0, 0)
      .outline(earth[0]),
    578,
    126,
  );
  standWithShadow(room, barrel(32, 42), 618, 244);
  for (const [x, y] of [
    [556, 250],
    [582, 258],
    [36, 242],
    [100, 240],
  ] as const)
    standWithShadow(room, sack(LINEN), x, y);
  for (let i = 0; i < 7; i++)
    room.stamp(grid('W.W.W .WWW. .WWW.', { W: cream[3] }), 552 - i * 17, 268 + i * 3 + (i & 1) * 5);
  return room;
}

export function counter(): Sheet {
  const sheet = new Sheet(128, 42)
    .fill(3, 16, 122, 26, uprightBoards(WOOD, 9))
    .fill(3, 18, 122, 3, earth[1])
    .stamp(
      block(128, 8, PALE_WOOD, (_, y) => earth[y < 5 ? 4 : 3]),
      0,
      10,
    )
    .stamp(block(126, 4, WOOD), 1, 38);
  sheet.fill(42, 10, 44, 24, (x, y) => {
    if (y > 33 - Math.abs(x - 63.5) * 0.4) return null;
    return [cream[4], red[4], red[2]][(((x - 42) >> 2) & 1) + (((y - 10) >> 2) & 1)];
  });
  sheet.stamp(loaf(18, 10), 98, 2).stamp(loaf(12, 7, gold), 112, 6);
  return sheet.stamp(grid('....Y.... ...YGg... ..YYGGg.. .YYGGGgh. .YGGGGgh. 122222110').outline(), 8, 7).outline();
}
