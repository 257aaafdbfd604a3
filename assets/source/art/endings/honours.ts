import { crowdSprites } from '../court/crowd';
import { portrait } from '../court/portrait';
import { dish } from '../food/menu';
import { castle } from '../kingdom/miniatures';
import { peak, swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet } from '../lib/sheet';
import { kingStatue } from '../meadow/royal';
import { stand } from '../rooms/light';
import {
  arch,
  archStones,
  block,
  folds,
  framed,
  GILT,
  LINEN,
  PALE_WOOD,
  ROOM,
  rounded,
  shades,
  WOOD,
} from '../rooms/materials';
import { battlements, bunting, FLOWERS, tower, TUFT } from '../rooms/outdoors';
import { loaf } from '../rooms/props';
import { dither } from '../terrain/distance';
import { foliage } from '../terrain/foliage';
import { beads, points } from '../terrain/sketch';
import { glow, mixed, ridge, sky, stars, streaks, toned, washed } from './painting';

const { night, plum, blue, cloud, red, gold, amber, rose, leaf, earth, far, haze, teal, cream } = RAMPS;

/** The castle on the night of the knight's honours. */
export function balcony(): Sheet {
  const room = stars(sky([night[0], blue[0], plum[1], rose[1]], 10, 230), 220, 170);
  ridge(room, { y: 206, height: 30, length: 70, body: plum[0], rim: plum[1], firs: 9 });
  const stone = shades(cloud, 2);
  const front = new Sheet(ROOM.w, ROOM.h);
  stand(
    stand(front, tower(22, 150, stone, shades(blue, 2)), 282, 186),
    tower(26, 170, stone, shades(blue, 2)),
    356,
    186,
  );
  front.stamp(battlements(ROOM.w, 170, stone), 0, 194).stamp(battlements(278, 160, stone), 124, 102);
  for (const [x, w, h] of beads('108,40,210 408,30,180 560,34,130 30,28,116'))
    stand(front, tower(w, h, stone, shades(red, 2)), x, 250);
  room.stamp(washed(front, plum[0], 0.62), 0, 0);
  for (const [x, y] of points('108,96 108,134 108,172 408,116 408,154 560,168 283,70 357,54 30,174'))
    stand(glow(room, [x, y], 13, 15, amber[3], 0.09), arch(6, 13, gold[3]), x, y + 7);
  glow(room, [320, 168], 118, 84, amber[3], 0.15);
  glow(room, [186, 164], 62, 66, amber[3], 0.1);
  const hall = arch(92, 80, (x, y) => {
    const drape = 46 - Math.abs(x - 45.5) < 6 + 26 * Math.max(0, 1 - y / 52) ** 2;
    return drape
      ? folds(shades(red, 2), 6)(x, y)
      : [amber[2], amber[3], amber[4]][Math.min(2, Math.floor(y / 26 + dither(x, y)))];
  });
  stand(stand(room, archStones(106, 87, GILT, 13), 320, 205), hall, 320, 204);
  bunting(room, [422, 118], [546, 156], 16);
  bunting(room, [36, 150], [90, 110], 8);
  room.stamp(block(148, 7, shades(cream, 3)), 246, 202);
  for (let x = 250; x < 390; x += 22)
    room.fill(x, 209, 21, 12, (u, y) => {
      const far = Math.hypot(u - x - 10, y - 209);
      return far > 10.6 ? null : [gold[3], red[2], cloud[4], blue[2]][Math.floor(far / 2.7)];
    });
  return room.fill(0, 246, ROOM.w, 114, night[1]);
}

/** The knight's portrait, in which a tip of his plume can be made out. */
export function knightsPortrait(): Sheet {
  const canvas = portrait(68, [teal[1], teal[2]]);
  const plume = new Sheet(20, 18).limb(red, beads('1,18,2 3,9,3.4 9,5,3.6 15,7,2.4 18,11,1')).outline();
  return framed(canvas.stamp(plume, -3, 30), 5);
}

export function veil(): Sheet {
  return Sheet.of(84, 98, (x, y) => {
    const hem = 95 + Math.sin(x / 2.2) * 2 - y;
    return hem < 0 ? null : hem < 4 || y < 3 ? gold[2 + (x & 1)] : folds(shades(red, 1), 14)(x, y);
  });
}

/** The scaffold's crowd, without its fence and by night. */
export function revellers(): Animation {
  const fence = new Sheet(ROOM.w, 40)
    .fill(0, 6, ROOM.w, 34, (x, y) => earth[x % 10 === 0 || y < 11 ? 1 : 2])
    .stamp(block(ROOM.w, 5, PALE_WOOD), 0, 4);
  return loop(
    5,
    crowdSprites()['crowd/watch']!.frames.map((frame) => {
      const people = frame.map((colour, x, y) => (colour === fence.get(x, y) ? null : colour));
      return Sheet.of(ROOM.w, 150, (x, y) => {
        const colour = people.get(x, Math.min(y, 129)) ?? (y > 30 ? night[0] : null);
        if (colour && !people.get(x, Math.min(y, 129) - 1)) return amber[2];
        return colour && mixed(colour, night[1], Math.min(1, 0.3 + Math.floor(y / 22) * 0.11));
      });
    }),
  );
}

/** A hilltop at sunrise. */
export function orchard(): Sheet {
  const room = sky([RAMPS.sky[1], RAMPS.sky[2], rose[4], amber[4], gold[4]], 20, 176);
  room.fill(0, 0, ROOM.w, 180, (x, y) =>
    Math.floor(Math.atan2(y - 146, x - 320) * 4.46 + 20.5) & 1 ? mixed(room.get(x, y)!, cloud[4], 0.22) : null,
  );
  glow(room, [320, 146], 76, 76, cloud[4], 0.2).ellipse(320, 146, 33, 33, gold[3]).ellipse(320, 146, 31, 31, gold[4]);
  streaks(room, beads('430,84,60 500,108,44 250,104,36 590,60,52 330,44,46'), cloud[4], rose[3]);
  for (const [x, top, half] of beads('580,104,90 404,138,56 486,112,76 60,126,80'))
    peak(room, { x, top, foot: 186, half, rock: [far[2], far[3], cloud[2]], snow: [cloud[2], rose[4], cloud[4]] });
  stand(room, toned(kingStatue(), [far[2], far[3], cloud[2], cloud[3]]), 180, 182);
  stand(room, washed(castle(), rose[4], 0.55), 226, 180);
  ridge(room, {
    y: 184,
    height: 18,
    length: 60,
    body: haze[4],
    rim: gold[4],
    mist: mixed(haze[4], gold[4], 0.5),
    firs: 7,
  });
  ridge(room, { y: 200, height: 14, length: 90, body: haze[3], rim: leaf[4] });
  room.fill(0, 196, ROOM.w, 164, (x, y) => {
    const depth = y - 204 - ((x - 320) / 110) ** 2;
    if (depth < 0) return null;
    const light = swell(x / 30, y / 6) * 40 + depth + noise(x, y >> 1) * 12;
    return leaf[depth < 2 || light < 30 ? 4 : light < 104 ? 3 : 2];
  });
  for (let i = 0; i < 170; i++)
    room.stamp(i % 3 ? TUFT : FLOWERS[i % 4]!, noise(i, 1) * ROOM.w, 222 + noise(i, 2) * 138);
  bunting(room, [150, 96], [500, 92], 20);
  for (const [x, side] of points('126,1 518,-1')) {
    const bough = (text: string): [number, number, number][] => beads(text).map(([u, y, r]) => [x + u * side, y, r]);
    room
      .limb(earth, bough('0,234,13 2,218,8.5 -2,160,7.5 4,116,6 30,84,3'), { rough: 0.4 })
      .limb(earth, bough('-2,150,5 -22,116,4 -44,96,3'), { edge: false });
    foliage(
      room,
      bough('-20,44,34 26,48,30 -62,66,30 60,64,22 -84,96,22 -8,76,30 -46,98,24 34,82,20 6,102,16'),
      side > 0 ? [rose[1], rose[2], rose[3], rose[4], cloud[4]] : [gold[1], gold[1], gold[2], gold[3], gold[4]],
    );
    cluster(room, leaf, { x: x - side * 22, y: 236, rx: 22, ry: 6, count: 12, size: 9, rough: 0.5 });
  }
  return room;
}

export function feast(): Sheet {
  const table = new Sheet(316, 52);
  for (const x of [12, 104, 206, 298]) table.stamp(block(6, 16, WOOD), x, 36);
  table.fill(1, 20, 314, 24, (x, y) => {
    if (y > 40 + Math.sin(x / 3) * 1.6) return null;
    const check = ((x >> 2) & 1) + ((y >> 2) & 1);
    return y < 28 ? [cloud[4], rose[4], red[3]][check] : [cloud[2], red[4], red[2]][check];
  });
  const laid = new Sheet(318, 54).fill(6, 42, 306, 12, `${leaf[0]}55`).stamp(table.outline(earth[0]), 0, 0);
  ['cheeseBread', 'coffee', 'cake', 'croissant', 'milk', '', '', 'jam', 'pie', 'doughnut', 'pancakes'].forEach(
    (food, i) => {
      if (food) stand(laid, dish(food as 'cake', 'high'), 18 + i * 28, 29);
    },
  );
  return stand(laid, loaf(22, 8), 186, 28);
}

export function goldHeap(): Sheet {
  const coin = grid('.YYG. YGGGg .hhh.');
  const top = (x: number): number => 50 - 47 * Math.cos((x - 55) / 36) ** 2;
  const heap = Sheet.of(110, 50, (x, y) => (y > top(x) ? rounded(GILT, x / 110) : null));
  for (let i = 0; i < 420; i++) {
    const [x, y] = [Math.floor(noise(i, 4) * 106), Math.floor(noise(i, 5) * 48)];
    if (y > top(x + 2) - 2)
      heap.stamp(x > 70 ? coin.map((colour) => (colour === gold[4] ? gold[3] : colour)) : coin, x, y);
  }
  points('34,32 62,22 74,40 50,42 46,16').forEach(([x, y], i) =>
    heap.limb([red, teal, LINEN, plum, blue][i]!, [[x, y, 3]]),
  );
  return heap.outline(gold[0]);
}
