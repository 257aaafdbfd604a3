import { beardedPatron, tankard, witchPatron } from '../court/patrons';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { stones } from '../lib/patterns';
import { Sheet, type Point } from '../lib/sheet';
import { hang, pool, stand, standWithShadow, tint } from './light';
import {
  arch,
  archStones,
  block,
  boards,
  DARK_WOOD,
  masonry,
  PALE_WOOD,
  ROOM,
  shades,
  uprightBoards,
  WOOD,
} from './materials';
import { barrel, bottle, loaf, shelf, sleepingCat } from './props';

const { earth, night, cream, red, amber, gold, leaf, teal, plum, steel } = RAMPS;
export const HEARTH: Point = [166, 180];
export const CANDLES: Point[] = [
  [284, 84],
  [308, 87],
  [332, 87],
  [356, 84],
  [134, 118],
  [497, 189],
];

function fireplace(): Sheet {
  const sheet = new Sheet(96, 200)
    .fill(14, 0, 68, 120, (x, y) => stones(cream, 13, x, y, 2))
    .fill(4, 120, 88, 80, (x, y) => stones(cream, 13, x, y, 2));
  const embers = arch(54, 64, (x, y) => (Math.hypot(x - 27, y - 48) + ((x + y) & 1) * 3 < 27 ? red[1] : red[0]));
  stand(stand(sheet, archStones(68, 71, shades(cream, 1), 9), 48, 200), embers.outline(night[0]), 48, 200);
  return sheet.stamp(block(96, 7, WOOD), 0, 118).outline(night[0]);
}

/** The landlord's proudest kill: a loaf with antlers. */
function trophy(): Sheet {
  const antler = grid(
    'C...C..... C...C..C.. CC.CC..C.. .CCC..CC.. ..cCCCC... ....cCC... ......CC.. .......Cc. .......cc.',
  );
  const shield = new Sheet(44, 40)
    .polygon(
      [
        [8, 10],
        [36, 10],
        [36, 28],
        [22, 39],
        [8, 28],
      ],
      earth[2],
    )
    .outline(earth[0]);
  return shield.stamp(antler, 9, 7).stamp(antler.flipped(), 27, 7).stamp(loaf(22, 12), 11, 15);
}

function cask(radius: number): Sheet {
  const [size, staves] = [radius * 2, uprightBoards(WOOD, 7)];
  return new Sheet(size, size)
    .ellipse(radius, radius, radius, radius, (x, y) => steel[x + y < size * 0.8 ? 1 : 0])
    .ellipse(radius, radius, radius - 2, radius - 2, earth[1])
    .ellipse(radius + 0.5, radius + 0.5, radius - 4, radius - 4, staves)
    .stamp(grid('GGGg .Gg. .gh. GGgh .gh.').outline(earth[0]), radius - 3, radius + 3)
    .outline(night[0]);
}

function leadedWindow(): Sheet {
  const pane = arch(30, 44, (x, y) => {
    if ((x + y) % 10 === 0 || (x - y + 51) % 10 === 0) return night[1];
    return teal[noise(Math.floor((x + y) / 10), Math.floor((x - y + 51) / 10)) > 0.6 ? 2 : 1];
  });
  return new Sheet(42, 52)
    .stamp(arch(38, 50, earth[2]), 2, 0)
    .stamp(pane.outline(earth[0]), 5, 3)
    .stamp(block(42, 4, WOOD), 0, 48);
}

function dartboard(): Sheet {
  const board = new Sheet(44, 40);
  [night[0], cream[1], red[1], cream[1], red[1]].forEach((ring, i) =>
    board.ellipse(22, 20, 13 - i * 2.7, 13 - i * 2.7, ring),
  );
  for (const [x, y] of [
    [1, 6],
    [36, 1],
    [38, 26],
    [4, 32],
  ] as const)
    board.stamp(grid('...rr ...Rr ..3.. .3... 2....'), x, y);
  return board;
}

function paintChandelier(room: Sheet): void {
  for (const x of [282, 358]) room.line([320, 44], [x, 84], (u, v) => steel[(u + v) & 2 ? 1 : 0]);
  room.fill(319, 0, 2, 46, (_, y) => steel[y & 2 ? 1 : 0]);
  room.stamp(
    new Sheet(88, 12)
      .limb(earth, [
        [3, 3, 2.6],
        [20, 6, 2.8],
        [44, 7, 3],
        [68, 6, 2.8],
        [85, 3, 2.6],
      ])
      .outline(),
    275,
    81,
  );
}

function paintTable(room: Sheet): void {
  pool(room, [320, 330], 240, 24, -1);
  for (const x of [146, 494]) {
    stand(
      room,
      new Sheet(40, 60)
        .limb(earth.slice(0, 4), [
          [20, 0, 12],
          [20, 18, 17],
          [20, 40, 8],
          [20, 48, 11],
        ])
        .outline(),
      x,
      342,
    );
  }
  room.stamp(block(404, 20, DARK_WOOD, boards(DARK_WOOD, 10)).outline(), 117, 277);
  const top = new Sheet(ROOM.w, 98)
    .polygon(
      [
        [126, 0],
        [514, 0],
        [530, 88],
        [110, 88],
      ],
      boards(PALE_WOOD, 7, 140),
    )
    .stamp(block(420, 9, WOOD, boards(WOOD, 12)), 110, 88);
  for (let x = 122; x < 524; x += 33) top.stamp(grid('YG gh'), x, 91);
  top.fill(129, 6, 382, 74, earth[1]).fill(130, 7, 380, 72, leaf[1]).fill(130, 7, 380, 2, leaf[0]);
  pool(top, [320, 45], 170, 30);
  top.fill(136, 13, 368, 61, (x, y) => (x === 136 || x === 503 || y === 13 || y === 73 ? gold[1] : null));
  top.fill(300, 14, 41, 59, (x, y) => {
    const far = Math.hypot(x - 320, (y - 43) * 2);
    return (far > 18.4 && far < 20) || (x === 320 && far > 20 && y & 2) ? leaf[1] : null;
  });
  room.stamp(top.outline(), -1, 182);
  const coins = grid('.YYGg. YGGGgh hgggh. YGGGgh .hhhh.').outline();
  for (const [x, y] of [
    [150, 263],
    [159, 264],
    [470, 263],
  ] as const)
    room.stamp(coins, x, y);
  room.stamp(grid('.wwww4 w#ww43 ww#w43 www#43 44443.').outline(), 484, 262);
}

export function tavernRoom(): Sheet {
  const room = Sheet.of(ROOM.w, ROOM.h, masonry([earth[0], earth[1], earth[2]], 20, 9, 0.22));
  room
    .fill(0, 146, ROOM.w, 90, uprightBoards([night[0], earth[0], earth[1]], 14))
    .stamp(block(ROOM.w, 4, DARK_WOOD), 0, 143);
  room.fill(0, 236, ROOM.w, 124, boards(DARK_WOOD, 11)).fill(0, 236, ROOM.w, 5, tint(room, -1));
  room.fill(0, 0, ROOM.w, 44, boards([night[0], earth[0], earth[1]], 8));
  for (let x = 10; x < ROOM.w; x += 60) hang(room, block(14, 44, DARK_WOOD), x, -2);
  pool(room, [320, 80], 62, 34);
  for (const x of [76, 228, 412, 564]) {
    for (const side of [-1, 1])
      room.limb(earth.slice(0, 3), [
        [x, 80, 3],
        [x + side * 26, 52, 3],
      ]);
    hang(room, block(11, 190, WOOD, uprightBoards(WOOD, 14)), x, 48);
  }
  hang(room, block(ROOM.w, 13, WOOD, boards(WOOD, 15)), 320, 42);
  hang(room, fireplace(), 166, -1);
  pool(room, [166, 168], 50, 44);
  hang(room, trophy(), 166, 66);
  stand(room, sleepingCat(amber), 186, 127);
  hang(room, leadedWindow(), 32, 84);
  hang(room, dartboard(), 262, 100);
  hang(room, leadedWindow(), 382, 90);
  for (const y of [82, 110]) {
    hang(room, shelf(124), 488, y);
    for (let i = 0; i < 10; i++)
      stand(
        room,
        bottle([teal, amber, plum, red, leaf][(i * 2 + y) % 5]!, 13 + Math.floor(noise(y, i) * 7)),
        434 + i * 12,
        y + 1,
      );
  }
  for (const [x, y] of [
    [444, 190],
    [486, 190],
    [528, 190],
    [465, 156],
    [507, 156],
  ] as const)
    stand(room, cask(19), x, y);
  for (const [x, y] of [
    [20, 262],
    [622, 258],
  ] as const)
    standWithShadow(room, barrel(44, 58), x, y);
  stand(room, tankard(), 622, 201);
  paintChandelier(room);
  paintTable(room);
  standWithShadow(room, beardedPatron(), 86, 306);
  return standWithShadow(room, witchPatron(), 552, 308);
}
