import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { cluster } from '../lib/patterns';
import type { Point, Sheet } from '../lib/sheet';
import { hang, pool, stand, standWithShadow, tint } from './light';
import { pen, stall, wagon } from './market';
import { arch, archStones, block, DOUGH, ROOM, shades, uprightBoards, WOOD } from './materials';
import { battlements, bunting, flagstones, FLOWERS, morningSky, tower, tree, TUFT } from './outdoors';
import { barrel, sack } from './props';

const { cloud, steel, red, leaf, sky, haze, earth, far } = RAMPS;
const STONE = shades(steel, 3);
const WALL_FOOT = 216;
export const FLAGS: Point[] = [
  [84, 26],
  [442, 91],
  [486, 91],
  [590, 26],
];

function gatehouse(): Sheet {
  const view = arch(50, 78, (x, y) => {
    if (y < 20 && (x % 7 === 3 || (y % 7 === 2 && y < 17))) return steel[0];
    if (y < 42 + Math.sin(x / 9) * 3) return sky[y < 30 ? 2 : 3];
    if (y < 51) return haze[3];
    const off = Math.abs(x - 25 - Math.sin(y / 5) * (78 - y) * 0.3) - (y - 49) * 0.62;
    return off < 0 ? earth[4] : leaf[off < 2 ? 2 : 3];
  });
  const house = battlements(102, 128, shades(cloud, 2));
  stand(stand(house, archStones(68, 87, STONE, 9), 51, 129), view.outline(steel[0]), 51, 129);
  for (const x of [17, 76])
    house
      .stamp(block(9, 56, WOOD, uprightBoards(WOOD, 4)), x, 72)
      .fill(x, 82, 9, 2, steel[1])
      .fill(x, 114, 9, 2, steel[1]);
  return house
    .stamp(
      grid('bbbbbbbbv bYbbYbbGv bYYGGGGgv bGGGGGggv bbbbbbbbv .bbbbbbv. ..bbbbv.. ....v....').outline(RAMPS.gold[2]),
      45,
      26,
    )
    .outline(steel[1]);
}

/** The royal washing. */
function paintLaundry(room: Sheet): void {
  const drawers = grid(
    'YGGGGGGGGGGGg wwwwwwwwwww44 wrwrwwwwrwr44 wrrrwwwwrrr44 wwrwww4wwrw44 wwwww4.wwww44 wwww44.wwww44 44443...44433',
  );
  const sock = grid('www4 PPpp www4 PPpp PPppp .Pppp');
  room.line([238, 146], [340, 146], earth[1]);
  hang(hang(hang(room, drawers, 310, 146), sock, 324, 146), sock, 332, 146);
}

export function courtyardRoom(): Sheet {
  const room = morningSky(200, [
    [60, 40, 36],
    [180, 84, 26],
    [410, 66, 34],
    [570, 36, 38],
  ]);
  for (const [x, w, top] of [
    [244, 22, 52],
    [326, 22, 46],
    [285, 38, 4],
  ] as const) {
    stand(room, tower(w, 150 - top, shades(cloud, 2), shades(red, 3)), x, 150);
  }
  stand(room, tower(18, 70, shades(cloud, 2), shades(far, 2)), 410, 146);
  tree(room, [140, 166], 28);
  room.stamp(battlements(ROOM.w, WALL_FOOT - 122, STONE), 0, 122).fill(0, WALL_FOOT, ROOM.w, 150, flagstones(100));
  room.fill(0, WALL_FOOT, ROOM.w, 4, tint(room, -1));
  for (const x of [84, 590]) stand(room, tower(52, 200, STONE, shades(red, 2)).outline(steel[1]), x, 220);
  for (const [x, y] of [
    [226, 182],
    [348, 186],
    [120, 178],
    [548, 180],
  ] as const)
    cluster(room, leaf, { x, y, rx: 8, ry: 30, count: 26, size: 4, rough: 0.6 });
  paintLaundry(room);
  stand(room, gatehouse(), 485, 219);
  bunting(room, [110, 92], [234, 96], 12);
  bunting(room, [338, 92], [436, 104], 10);
  for (const x of [226, 348, 116, 546, 620]) {
    cluster(room, leaf, { x, y: 213, rx: 12, ry: 4, count: 8, size: 6, rough: 0.5 });
    for (let i = 0; i < 4; i++) room.stamp(FLOWERS[i]!, x - 12 + i * 6, 207 + Math.floor(noise(x, i) * 7));
  }
  tree(pool(room, [34, 242], 44, 9, -1), [24, 240], 40);
  standWithShadow(room, stall(), 170, 229);
  standWithShadow(room, pen(), 290, 229);
  standWithShadow(room, wagon(), 400, 230);
  standWithShadow(room, barrel(22, 28), 112, 231);
  standWithShadow(room, sack(DOUGH), 574, 232);
  standWithShadow(room, barrel(24, 32), 600, 234);
  for (let i = 0; i < 34; i++) room.stamp(TUFT, noise(i, 5) * ROOM.w, 244 + noise(i, 6) * 112);
  for (const x of [10, 70, 570, 630])
    cluster(room, leaf, { x, y: 350, rx: 36, ry: 14, count: 16, size: 13, rough: 0.5 });
  return room;
}
