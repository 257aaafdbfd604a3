import { house, summitBakery } from '../kingdom/miniatures';
import { peak } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet } from '../lib/sheet';
import { kingStatue } from '../meadow/royal';
import { stand } from '../rooms/light';
import { arch, archStones, block, masonry, ROOM, shades } from '../rooms/materials';
import { tower } from '../rooms/outdoors';
import { beads, points } from '../terrain/sketch';
import { crestOf, glow, mixed, ridge, sky, stars, streaks, toned, washed, type Ridge } from './painting';

const { plum, rose, red, amber, gold, night, blue, cloud, cream, leaf, steel, far } = RAMPS;

interface Hour {
  heavens: Sheet;
  /** The land, from the farthest to the nearest. */
  distances: readonly [Colour, Colour, Colour, Colour];
  light: Colour;
  shadow: Colour;
  dark: number;
  window: Colour;
}

function paintLand(room: Sheet, { distances: [first, second, third, fourth], light }: Hour): void {
  const lit = (colour: Colour, share = 0.3): Colour => mixed(colour, light, share);
  for (const [x, top, half] of beads('60,128,80 232,146,56 420,140,70 590,124,84 168,118,74')) {
    const summit = x === 168 ? 12 : 0;
    peak(room, {
      x,
      top,
      foot: 186,
      half,
      summit,
      rock: [lit(first, 0.16), first, first],
      snow: [lit(first, 0.6), lit(first)],
    });
  }
  stand(room, washed(summitBakery(), first, 0.6), 168, 121).stamp(arch(4, 6, gold[3]), 170, 114);
  const hills: Ridge[] = [
    { y: 182, height: 14, length: 50, body: second, rim: lit(second), mist: first, firs: 6 },
    { y: 200, height: 16, length: 64, body: third, rim: lit(third), mist: second, firs: 9 },
    { y: 222, height: 18, length: 80, body: fourth, rim: lit(fourth), firs: 14 },
  ];
  hills.forEach((hill, index) => {
    ridge(room, hill);
    if (index === 0) stand(room, toned(kingStatue(), [third, third, second, lit(second)]), 404, 204);
    if (index !== 1) return;
    for (let x = 128; x < 250; x += 13) {
      const home = house(red, 12 + (x % 3) * 2, 1 + (x % 2));
      const dusk = home.map((colour, u, v) =>
        colour === blue[1] && noise(u + x, v >> 2) > 0.3 ? gold[3] : mixed(colour, third, 0.78),
      );
      stand(room, dusk, x, crestOf(hill, x) + 8 + (x % 5));
    }
  });
}

function rampart(hour: Hour): Sheet {
  const room = hour.heavens;
  paintLand(room, hour);
  const stone = shades(steel, 2);
  const wall = new Sheet(ROOM.w, ROOM.h).fill(0, 230, ROOM.w, 130, masonry(stone, 30, 15, 0.7));
  for (let x = -8; x < ROOM.w; x += 36) wall.stamp(block(36, 9, shades(steel, 3)), x, 222);
  for (const x of [16, 100]) wall.stamp(block(46, 28, stone, masonry(stone, 24, 14)), x, 195);
  stand(wall, tower(88, 400, stone, shades(red, 2)), 500, 392);
  for (const [x, y] of points('138,226 452,206 60,250 446,262 560,240'))
    cluster(wall, leaf, { x, y, rx: 10, ry: 26, count: 30, size: 4, rough: 0.6 });
  stand(wall, archStones(58, 68, shades(cream, 2), 7), 488, 171);
  const shaded = wall.map((colour, x, y) => {
    const edge = !wall.get(x, y - 1) || !wall.get(x - 1, y) || !wall.get(x - 2, y);
    return edge
      ? mixed(colour, hour.light, 0.7)
      : mixed(colour, hour.shadow, hour.dark + Math.max(0, Math.floor((y - 216) / 30)) * 0.07);
  });
  room.stamp(shaded, 0, 0);
  stand(room, arch(44, 60, hour.window).outline(night[0]), 488, 171);
  return room.stamp(washed(block(62, 6, shades(cream, 3)), hour.shadow, hour.dark), 457, 170);
}

/** The castle's wall, and the whole of his road beyond it. */
export function sunset(): Sheet {
  const heavens = sky([plum[0], plum[1], rose[1], rose[2], red[3], amber[3], amber[4]], 10, 178);
  glow(heavens, [310, 150], 130, 84, amber[4], 0.13)
    .ellipse(310, 150, 42, 42, gold[3])
    .ellipse(310, 150, 39, 39, gold[4]);
  streaks(heavens, beads('190,78,70 400,92,62 320,50,56 60,96,54 590,70,60'), rose[1], red[4]);
  streaks(heavens, beads('262,128,44 366,142,40 250,104,24'), red[3], amber[4]);
  for (const [x, y] of points('352,108 362,102 371,111')) heavens.stamp(grid('oo.oo ..o..'), x, y);
  const distances = [rose[2], rose[1], mixed(rose[1], plum[1], 0.6), plum[0]] as const;
  return rampart({ heavens, distances, light: amber[3], shadow: rose[0], dark: 0.42, window: night[1] });
}

/** The same, under a moon that is a croissant. */
export function nightfall(): Sheet {
  const heavens = stars(sky([night[0], night[1], blue[0], blue[1]], 0, 190), 420, 170);
  const moon = new Sheet(56, 56);
  for (const [x, y, r] of beads(
    '45,10,1.6 45,46,1.6 41,8,3 41,48,3 35,8,5 35,48,5 28,11,7 28,45,7 22,17,9 22,39,9 19,28,10.5',
  ))
    moon.limb([gold[1], gold[2], gold[3], gold[4], cloud[4]], [[x, y, r]]);
  glow(heavens, [300, 108], 74, 66, blue[3], 0.09).stamp(moon, 274, 80);
  streaks(heavens, beads('200,96,50 392,120,48 70,70,50'), blue[0], far[0]);
  const distances = [mixed(blue[1], far[0], 0.4), mixed(blue[0], blue[1], 0.5), blue[0], night[1]] as const;
  return rampart({ heavens, distances, light: far[3], shadow: blue[0], dark: 0.6, window: night[0] });
}

export function litWindow(): Sheet {
  return arch(44, 60, (x, y) => amber[Math.hypot(x - 22, y - 44) + ((x + y) & 1) * 3 < 28 ? 4 : 3]);
}
