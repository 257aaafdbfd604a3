// The Sleeping Giant: a crystal cave with two ways over its lake, and the mouth that looks at the summit.
import { glint } from '../effects/shapes';
import { glow, mixed, sky, stars } from '../endings/painting';
import { swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times } from '../lib/pack';
import { RAMPS, type Colour, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { stand } from '../rooms/light';
import { arch, block, PALE_WOOD, ROOM, WOOD } from '../rooms/materials';
import { dither } from '../terrain/distance';
import { beads, points } from '../terrain/sketch';
import { farSummit } from './countryside';
import { blade, cloudBank, halo, stillWater } from './night-scenery';
import type { StopArt } from './stop-pack';

const { night, plum, teal, blue, rose, gold, earth, steel, cream, red, leaf, far, cloud } = RAMPS;

const GEMS = [teal, rose, blue, plum];
const GALLERY = 146;
const RAILS = 236;

const pointed = (along: number): number => Math.min(0.75 + along * 0.34, (1 - along) * 4);

/** A fan of crystals, which lights the rock about it. `heading` is where the tallest points. */
function crystals(room: Sheet, [x, y]: Point, tall: number, gem: Ramp, heading = 0): void {
  const reach = Math.round(tall * 1.15);
  glow(room, [x, Math.round(y - Math.cos(heading) * tall * 0.4)], reach, reach, gem[2], 0.1);
  for (const [lean, share] of points('-0.42,0.74 0.38,0.66 0,1 -0.85,0.42 0.8,0.46')) {
    const from: Point = [x + lean * tall * 0.16 * Math.cos(heading), y];
    const shape = { from, heading: heading + lean, length: tall * share, half: 1.5 + tall * share * 0.13 };
    blade(room, { ...shape, profile: pointed }, (along, across) => {
      if (Math.abs(across) > 0.86) return gem[across < 0 ? 3 : 0];
      return gem[(across < -0.3 ? 3 : across < 0.35 ? 2 : 1) + (along > 0.72 || Math.abs(across + 0.3) < 0.1 ? 1 : 0)]!;
    });
  }
  for (const side of [-1, 1, 0]) {
    const off = side * tall * 0.19;
    room.limb(night.slice(1), [[x + off * Math.cos(heading), y + off * Math.sin(heading), 2 + tall * 0.09]], {
      edge: false,
      squash: 0.75,
    });
  }
  glint(room, [x + Math.sin(heading) * tall * 0.8 - 2, y - Math.cos(heading) * tall * 0.8], 3, gem[4], cloud[4]);
}

/** Rock wherever `depth` is above zero, with a lit edge. */
function rock(room: Sheet, depth: (x: number, y: number) => number, rim: Colour, shade = 0): Sheet {
  return room.fill(0, 0, ROOM.w, ROOM.h, (x, y) => {
    const inside = depth(x, y) + (swell(x / 8, y / 8) - 0.5) * 4;
    if (inside < 0) return null;
    if (inside < 1.6) return rim;
    const bed = y / 11 + swell(x / 46, y / 60) * 2.4 + Math.abs(((x / 31) % 2) - 1) * 0.5;
    const isLedge = bed % 1 < 0.2 && swell(x / 22, Math.floor(bed) * 3) > 0.5;
    const dim = Math.min(2, Math.floor((inside + swell(x / 14, Math.floor(bed) * 5) * 16) / 24));
    return mixed(night[4 - shade]!, night[0], dim * 0.24 + (isLedge ? 0 : 0.2) + (Math.floor(bed) % 2) * 0.1);
  });
}

/** How far the roof hangs down, with its stalactites. */
function roof(x: number, least: number, seed: number): number {
  const tooth = 1 - Math.abs(((x + seed) % 26) / 13 - 1);
  return least + ((x - 320) / 60) ** 2 + tooth ** 2 * noise(Math.floor((x + seed) / 26), seed) * 38;
}

/** A level floor to walk on, from `top` down to its rocky lip. */
function floor(room: Sheet, top: number, right: (y: number) => number): void {
  rock(room, (x, y) => Math.min(y - top, right(y) - x), steel[2]);
  room.fill(0, top + 2, ROOM.w, 44, (x, y) => {
    if (x > right(y) - 4 || y > top + 34 + swell(x / 12) * 8) return null;
    if (noise(x >> 2, y >> 1) > 0.975) return steel[2];
    return swell(x / 30, y / 5) + dither(x, y) * 0.2 > 0.55 ? mixed(night[4], steel[1], 0.5) : steel[1];
  });
}

function ropeBridge(): Sheet {
  const [w, sag] = [180, 5];
  const sheet = new Sheet(w, 26 + sag);
  for (let x = 2; x < w - 2; x++) {
    const dip = Math.sin((x / w) * Math.PI) * sag;
    sheet.set(x, 2 + dip * 1.6, cream[3]).set(x, 23 + dip, cream[1]);
    if (x % 12 === 6) sheet.line([x, 2 + dip * 1.6], [x, 20 + dip], cream[2]);
    if (x % 6 === 0) sheet.stamp(block(5, 4, PALE_WOOD), x, 20 + dip);
  }
  return sheet.stamp(block(4, 24, PALE_WOOD), 0, 0).stamp(block(4, 24, PALE_WOOD), w - 4, 0);
}

function railway(room: Sheet): void {
  for (let x = 380; x < 480; x += 34) {
    room.stamp(block(5, 66, WOOD), x, RAILS + 3);
    for (const top of [RAILS + 6, RAILS + 34])
      room.line([x + 4, top], [x + 34, top + 26], earth[2]).line([x + 4, top + 26], [x + 34, top], earth[1]);
  }
  for (let x = 0; x < ROOM.w; x += 10) room.stamp(block(6, 9, WOOD), x, RAILS - 5);
  for (const y of [RAILS - 5, RAILS]) room.fill(0, y, ROOM.w, 2, (_, v) => steel[v === y ? 4 : 1]);
}

function cavern(): Sheet {
  const room = sky([night[1], plum[0], blue[0], teal[0], teal[1]], 40, 214);
  for (const [least, seed, colour] of [
    [92, 5, mixed(blue[0], teal[1], 0.35)],
    [70, 17, mixed(blue[0], plum[1], 0.4)],
  ] as const)
    room.fill(0, 0, ROOM.w, 212, (x, y) =>
      y < roof(x, least, seed) || 262 - y < roof(x, 58, seed * 3) * (least / 92) ? colour : null,
    );
  crystals(room, [404, 210], 46, teal);
  crystals(room, [446, 211], 26, blue, 0.1);
  glow(stillWater(room, 210, teal[0], teal[4]), [420, 236], 90, 70, teal[3], 0.12);
  rock(
    room,
    (x, y) => Math.min(y - GALLERY, 306 - x - Math.sin(((y - GALLERY) / 70) * Math.PI) * 16, 230 - y),
    steel[2],
    1,
  );
  rock(room, (x, y) => Math.min(y - GALLERY, x - 474 - Math.min(26, (y - GALLERY) * 0.7)), steel[2], 1);
  rock(
    room,
    (x, y) => Math.max(roof(x, 40, 9) - y, 70 - x + (y - 150) ** 2 / 200, x - 580 + (y - 150) ** 2 / 300),
    plum[1],
    1,
  );
  floor(room, 208, (y) => 376 - Math.max(0, y - 244) * 0.5);
  rock(room, (x, y) => Math.min(y - 228, x - 486 - Math.max(0, y - 244) * 0.3), steel[2]);
  stand(room, arch(64, 62, earth[2]).outline(earth[0]), 526, RAILS + 1);
  stand(
    room,
    arch(52, 55, (x, y) => [blue[0], blue[1], blue[2]][Math.floor((y + dither(x, y) * 8) / 24)]),
    526,
    RAILS,
  );
  const grown =
    '146,148,44 228,148,24 512,148,36 140,212,40 214,211,22 90,150,28 60,310,58 190,330,34 300,300,26 590,320,60';
  beads(grown).forEach(([x, y, tall], i) => crystals(room, [x, y], tall, GEMS[(i + 1) % 4]!, (noise(i) - 0.5) * 0.4));
  beads('200,45,44 330,40,42 452,46,46').forEach(([x, y, tall], i) => crystals(room, [x, y], tall, GEMS[i]!, Math.PI));
  for (let y = GALLERY + 2; y < 208; y += 7) room.stamp(block(14, 3, PALE_WOOD), 270, y);
  for (const x of [268, 283]) room.stamp(block(3, 72, PALE_WOOD), x, GALLERY - 6);
  railway(room);
  return room.stamp(ropeBridge(), 300, GALLERY - 21);
}

function mouth(): Sheet {
  const room = stars(sky([night[1], blue[0], blue[1], plum[2], rose[2]], 30, 220), 420, 170);
  glow(room, [330, 100], 40, 40, gold[4], 0.1);
  farSummit(room, [330, 102], 226, blue[1], 0.36);
  glint(room, [330, 96], 5, gold[3], cloud[4]);
  const turns = points('290,190 350,170 308,146 342,126 328,108');
  turns.slice(1).forEach(([x, y], i) => {
    for (const drop of [0, 1])
      room.line([turns[i]![0], turns[i]![1] + drop], [x, y + drop], (u) => (u % 5 < 3 ? gold[3] : null));
  });
  cloudBank(cloudBank(room, 194, 26, [far[0], far[1], far[3]]), 207, 38, [far[0], far[2], far[4]]);
  rock(room, (x, y) => Math.max((Math.hypot((x - 325) / 180, (y - 200) / 136) - 1) * 150, roof(x, 44, 3) - y), far[1]);
  floor(room, 210, () => ROOM.w * 2);
  const grown = '140,214,52 512,214,58 84,222,34 566,226,30 50,320,54 230,326,28 420,310,24 590,330,62';
  beads(grown).forEach(([x, y, tall], i) => crystals(room, [x, y], tall, GEMS[i % 4]!, (320 - x) / 900));
  crystals(room, [176, 112], 32, plum, 2.3);
  crystals(room, [476, 112], 34, teal, -2.3);
  return room;
}

/** Long enough for six. */
function cart(turn: number): Sheet {
  const tub = Sheet.of(142, 17, (x, y) => {
    if (y < 3) return y === 1 && x % 8 === 3 ? steel[1] : steel[y ? 3 : 4];
    const inside = Math.min(x, 141 - x) - y * 0.5;
    if (inside < 0) return null;
    if (x % 47 < 3) return steel[y % 4 === 1 && x % 47 === 1 ? 4 : 2];
    return red[y % 5 === 3 ? 1 : x % 47 < 12 ? 3 : 2];
  });
  const sheet = new Sheet(144, 26).stamp(tub.outline(), 0, 0);
  const [dx, dy] = [Math.cos(turn) * 3.6, Math.sin(turn) * 3.6];
  for (const x of [20, 54, 90, 124]) {
    sheet.ellipse(x, 20, 6, 6, night[0]).ellipse(x, 20, 5, 5, steel[3]);
    sheet.line([x - 0.5 - dx, 19.5 - dy], [x - 0.5 + dx, 19.5 + dy], steel[1]).fill(x - 1, 19, 2, 2, gold[3]);
  }
  return sheet;
}

/** Lies behind the picture of a way, while the giant thinks of it. */
function thought(): Sheet {
  const puffs = beads('10,10,8 24,8,8 40,8,8 54,10,8 56,25,8 54,40,8 40,42,8 24,42,8 10,40,8 8,25,8 32,25,22');
  return puffs.reduce((bubble, [x, y, r]) => bubble.ellipse(x, y, r, r, cloud[4]), new Sheet(64, 50)).outline();
}

/** Mapinguá under a quilt that is too short for him. */
function sleeper(breath: number): Sheet {
  const fur = [earth[0], earth[1], earth[2], earth[3], earth[3]];
  const sheet = new Sheet(110, 58).limb(fur, beads('88,50,9 99,47,9'), { rough: 0.5 });
  for (const x of [96, 101, 106]) sheet.limb(cloud, beads(`${x},42,2 ${x + 1},${34 + breath},0.9`));
  sheet.limb(cream, beads('10,52,8 34,52,8'), { squash: 0.8 });
  const heap = new Sheet(110, 58).limb(steel, [[62, 46, 31 + breath * 0.6]], { squash: 1 + breath * 0.04 });
  const quilt = heap.map((colour, x, y) => {
    const [column, row] = [
      Math.floor((x + Math.sin(y / 14) * 4) / 11),
      Math.floor((y + breath + (x - 62) ** 2 / -130) / 10),
    ];
    return [leaf, gold, leaf, red][(column + row * 3 + 40) % 4]![
      Math.min(
        3,
        steel.findIndex((tone) => tone === colour),
      )
    ];
  });
  sheet.stamp(quilt.outline(leaf[0]), -1, -1).limb(fur, [[27, 35, 18]], { rough: 0.5 });
  sheet.limb([cream[1], cream[2], cream[3], cream[3], cream[4]], [[24, 37, 12.5]], { edge: false });
  sheet.stamp(grid('#...........# .##.......##. ..#########.. .#..#...#..#.'), 17, 32).stamp(grid('DDDD .DD.'), 21, 39);
  sheet
    .ellipse(23, 45, 2 + breath * 0.5, 1 + breath * 0.7, red[0])
    .fill(14, 39, 3, 2, rose[3])
    .fill(31, 39, 3, 2, rose[3]);
  sheet.limb(fur, beads('56,47,7 42,51,6'), { rough: 0.5 });
  for (const y of [48, 52, 56]) sheet.limb(cloud, beads(`38,${y},2 31,${y + 1},0.9`));
  sheet.limb(leaf, beads('26,19,3.5 33,20,4.5 41,25,4'), { rough: 0.6 }).fill(30, 9, 4, 8, cream[4]);
  return sheet
    .limb(red, [[32, 8, 8]], { squash: 0.55 })
    .fill(28, 6, 2, 2, cloud[4])
    .fill(34, 7, 2, 1, cloud[4])
    .outline();
}

function snore(): Sheet {
  const sheet = new Sheet(40, 26);
  for (const [x, y, long] of beads('8,5,24 2,13,34 10,21,22'))
    sheet.fill(x, y, long, 1, cloud[3]).stamp(grid('.ww. w..w w... .www'), x - 2, y - 3);
  return sheet;
}

export function caveArt(): StopArt {
  return {
    paintings: { room: cavern(), later: mouth() },
    props: {
      sleeper: loop(3, [0, 1, 2, 2, 1, 0].map(sleeper)),
      snore: snore(),
      light: halo(28, gold[4]),
      thought: thought(),
      'cart/still': cart(0),
      'cart/rolling': loop(
        12,
        times(4, (frame) => cart((frame * Math.PI) / 4)),
      ),
    },
  };
}
