import { portrait } from '../court/portrait';
import { lettering } from '../lib/font';
import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { hang, stand } from './light';
import { arch, archStones, block, boards, framed, PALE_WOOD, ROOM, shades, uprightBoards, WOOD } from './materials';
import { battlements, bunting, flagstones, morningSky, tower, tree } from './outdoors';

const { cloud, far, steel, earth, red, rose, plum, night, cream } = RAMPS;
const STONE = shades(steel, 3);

function frame(): Sheet {
  const sheet = new Sheet(100, 180);
  for (const side of [-1, 1])
    for (let i = 0; i < 5; i++)
      sheet.line([46 + side * 26 + i + 2, 146], [46 + side * 44 + i + 2, 176], earth[i === 0 ? 3 : i === 4 ? 1 : 2]);
  for (const x of [21, 70]) {
    sheet.stamp(block(9, 172, WOOD, uprightBoards(WOOD, 12)), x, 8);
    for (const y of [24, 116]) sheet.stamp(block(11, 5, shades(steel, 2)), x - 1, y).set(x + 4, y + 2, steel[4]);
  }
  const pot = grid('.i...w...i. iYi.wGw.iYi .i.L.w.L.i. ..lLlLlLl.. .RRRrrrrqq. ..Rrrrrqq.. ..Rrrrrqq..');
  return sheet
    .stamp(block(74, 11, PALE_WOOD, boards(PALE_WOOD, 12)), 13, 7)
    .stamp(pot, 64, 0)
    .stamp(block(12, 7, shades(steel, 2)), 44, 9)
    .outline();
}

export function blade(): Sheet {
  return new Sheet(38, 30)
    .polygon(
      [
        [0, 8],
        [38, 8],
        [38, 17],
        [0, 30],
      ],
      (x, y) =>
        y + x * 0.342 > 25.5 ? cloud[4] : (x + y + 40) % 26 < 4 || (x + y + 40) % 26 === 6 ? steel[4] : steel[3],
    )
    .stamp(block(38, 9, shades(steel, 1)), 0, 0)
    .stamp(grid('4.........4..........4.........4'), 3, 4)
    .outline();
}

/** The charge, chalked up: no breakfast. */
function tally(): Sheet {
  const slate = Sheet.of(34, 18, night[1]).stamp(
    grid('.w..w...... ........... wwwwwwww... wwwwwwwwww. wwwwwwww.w. wwwwwwwww.. .wwwwww....'),
    3,
    5,
  );
  return framed(slate.stamp(lettering('= 0', cream[4], 'Galmuri9'), 16, 5), 2, PALE_WOOD);
}

export function scaffoldYard(): Sheet {
  const room = morningSky(230, [
    [130, 40, 40],
    [300, 122, 34],
    [400, 48, 30],
    [580, 70, 44],
    [20, 100, 30],
  ]);
  for (const [x, w, h] of [
    [60, 26, 150],
    [226, 22, 136],
    [254, 16, 104],
    [410, 26, 130],
    [590, 22, 140],
  ] as const) {
    stand(room, tower(w, h, shades(cloud, 2), shades(far, 2)), x, 210);
  }
  tree(room, [24, 216], 36);
  tree(room, [552, 206], 30);
  room.stamp(battlements(ROOM.w, 84, STONE), 0, 150).fill(0, 230, ROOM.w, 130, flagstones(110));
  stand(room, tower(56, 206, STONE, shades(red, 2)).outline(steel[1]), 156, 233);
  stand(room, tower(56, 206, STONE, shades(red, 2)).outline(steel[1]), 484, 233);
  bunting(room, [184, 102], [292, 92], 14);
  bunting(room, [350, 92], [456, 100], 14);
  stand(stand(room, archStones(44, 50, shades(cloud, 2), 7), 156, 232), arch(32, 44, uprightBoards(WOOD, 6)), 156, 232);
  hang(room, framed(portrait(36, [plum[1], rose[1]]), 3, shades(red, 2)), 482, 130);
  hang(room, tally(), 232, 182);
  room.stamp(block(190, 30, WOOD, boards(PALE_WOOD, 6)), 236, 228);
  room
    .line([320, 72], [356, 72], earth[4])
    .fill(355, 72, 4, 94, (x, y) => (x === 355 || x === 358 ? night[0] : earth[(x + y) % 3 ? 4 : 3]));
  return stand(room, frame(), 320, 242);
}
