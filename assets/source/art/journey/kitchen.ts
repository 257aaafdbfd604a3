// Soup for Everyone: the witch's kitchen, whose round window looks at the end of the journey.
import { star } from '../effects/shapes';
import { glow, mixed, ridge, sky, stars } from '../endings/painting';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, type Ramp } from '../lib/palette';
import { stones } from '../lib/patterns';
import { Sheet } from '../lib/sheet';
import { mossStrands } from '../marsh/growth';
import { broomRack, lantern, pumpkins } from '../marsh/witchery';
import { hearthFire } from '../rooms/fire';
import { hang, stand, standWithShadow } from '../rooms/light';
import {
  arch,
  archStones,
  block,
  boards,
  folds,
  PALE_WOOD,
  ROOM,
  shades,
  uprightBoards,
  WOOD,
} from '../rooms/materials';
import { barrel, bottle, sack, shelf, sleepingCat } from '../rooms/props';
import { animate, beads, points, smoke } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { farSummit } from './countryside';
import { blade, halo, plumpFrog } from './night-scenery';
import type { StopArt } from './stop-pack';

const { earth, amber, gold, night, plum, teal, leaf, red, rose, blue, cream, steel } = RAMPS;
const FLOOR = 202;
const WINDOW = { x: 310, y: 128, radius: 40 };
const HEARTH = 456;

function mountainView(): Sheet {
  const { x, y, radius } = WINDOW;
  const view = stars(sky([blue[0], blue[1], plum[2], rose[3]], y - radius, y + radius), 700, y);
  farSummit(view, [x + 4, y - 20], y + 42, blue[1], 0.3);
  stand(view, arch(8, 8, night[0]), x - 6, y + 16);
  for (const [dx, dy] of points('-16,29 -12,27 -8,25 -5,22 -6,18 0,12 4,9 8,6 10,2 7,-2 4,-5 2,-9 3,-13'))
    view.fill(x + dx, y + dy, 2, 1, gold[3]);
  return ridge(view, { y: y + 37, height: 6, length: 20, body: teal[0], rim: teal[1], firs: 7 });
}

function roundWindow(room: Sheet): void {
  const { x, y, radius } = WINDOW;
  const view = mountainView();
  room.ellipse(x + 1, y + 2, radius + 7, radius + 7, earth[0]);
  room.ellipse(
    x,
    y,
    radius + 6,
    radius + 6,
    (u, v) => earth[(Math.atan2(v - y, u - x) * 1.91 + 12) % 1 < 0.07 ? 2 : 3],
  );
  room.ellipse(x, y, radius + 2, radius + 2, earth[1]).ellipse(x, y, radius, radius, (u, v) => view.get(u, v));
}

function curtains(): Animation {
  const cloth = folds(shades(plum, 2), 7);
  return once(
    10,
    [0, 6, 16, 27, 35, 38].map((gap) =>
      Sheet.of(100, 100, (x, y) => {
        const off = Math.abs(x - 49.5) - gap * Math.min(1, 0.72 + y / 200);
        if (y < 3) return gold[3 - y];
        if (off < 0 || x < 2 || x > 97 || y > 97 + Math.sin(x) * 1.5) return null;
        if (off < 1) return plum[0];
        const [u, v] = [(Math.floor(off) + Math.floor(y / 16) * 7) % 14, y % 16];
        return y > 92 || Math.abs(u - 7) + Math.abs(v - 9) < 2 ? gold[2] : cloth(Math.floor(off), y);
      }),
    ),
  );
}

function hearth(room: Sheet): void {
  room.fill(HEARTH - 62, 0, 124, FLOOR + 2, (x, y) => {
    const inside = Math.min(60, 36 + Math.max(0, y - 60) * 0.45) - Math.abs(x - HEARTH);
    return inside < 0 ? null : inside < 1.5 ? night[1] : stones(cream, 15, x, y, x > HEARTH + 30 ? 2 : 1);
  });
  stand(room, archStones(88, 72, shades(cream, 2), 9), HEARTH, FLOOR + 3);
  const mouth = arch(70, 62, (_, y) => [night[0], earth[0], amber[0], amber[1]][Math.floor(y / 16)]);
  stand(stand(room, mouth, HEARTH, FLOOR + 2), still(hearthFire(48, 36)), HEARTH, FLOOR + 2);
  hang(room, block(132, 7, PALE_WOOD), HEARTH, 118);
  room.stamp(sleepingCat(steel), HEARTH - 52, 101);
  [teal, rose, gold].forEach((glass, i) => stand(room, bottle(glass, 13 + i * 3), HEARTH + 24 + i * 12, 118));
}

function jar(filling: Ramp): Sheet {
  return new Sheet(12, 15)
    .limb(filling, beads('6,8,5.5 6,10,5.5'))
    .fill(2, 1, 8, 3, (x, y) => ((x + y) & 1 ? cream[4] : red[2]))
    .outline(night[0]);
}

function larder(room: Sheet): void {
  [leaf, red, gold, plum, amber, blue].forEach((filling, i) => {
    const [x, y] = [208 + (i % 3) * 17, 122 + Math.floor(i / 3) * 32];
    if (i % 3 === 0) hang(room, shelf(58), 225, y);
    stand(room, i % 2 ? jar(filling) : bottle(filling, 19), x, y);
  });
  for (const [i, x] of [40, 76, 134, 160, 186, 240, 376, 540, 572, 606].entries()) {
    const drop = 76 + Math.floor(noise(i, 3) * 10);
    room.fill(x, 70, 1, drop - 70, cream[2]);
    if (i % 3 === 1)
      for (const k of [0, 1, 2]) room.limb(i % 2 ? cream : red, [[x + (k & 1) * 3 - 1, drop + k * 6, 4]]);
    else mossStrands(room, [x - 5, drop], 11, 24, (i % 3 ? plum : leaf).slice(1, 4), i).fill(x - 2, drop, 5, 2, red[2]);
  }
}

function rug(room: Sheet): void {
  const rings = [gold[2], red[1], cream[2], teal[1], red[1], amber[2], plum[1]];
  room.ellipse(310, 236, 170, 25, (x, y) => {
    const ring = rings[Math.min(6, Math.floor(Math.hypot((x - 310) / 170, (y - 236) / 25) * 7))]!;
    return mixed(ring, earth[1], (x + y * 2) % 5 ? 0.3 : 0.5);
  });
}

/** What stands nearest, in the corners of a wide view. */
function stores(room: Sheet): void {
  for (const [x, y] of points('44,330 92,352 596,344')) standWithShadow(room, barrel(46, 60), x, y);
  for (const [x, y] of points('136,344 548,338')) standWithShadow(room, sack(x < 320 ? red : leaf), x, y);
  standWithShadow(room, still(pumpkins()), 506, 346);
}

function hut(): Sheet {
  const room = Sheet.of(ROOM.w, ROOM.h, uprightBoards(shades(teal, 1), 18));
  room.fill(0, 0, ROOM.w, 62, boards(shades(earth, 1), 9)).fill(0, 172, ROOM.w, 30, uprightBoards(WOOD, 11));
  room.fill(0, FLOOR, ROOM.w, ROOM.h, boards(WOOD, 11, 150)).fill(0, FLOOR, ROOM.w, 2, earth[0]);
  for (let x = 20; x < ROOM.w; x += 74) room.stamp(block(10, 62, WOOD), x, 0);
  hang(hang(room, block(ROOM.w, 4, PALE_WOOD), 320, 170), block(ROOM.w, 11, WOOD), 320, 60);
  for (const x of [100, 548]) hang(room, block(12, 132, WOOD), x, 71);
  stand(room, arch(58, 84, earth[3]).outline(earth[0]), 156, FLOOR + 1);
  stand(room, arch(48, 78, uprightBoards(shades(red, 1), 8)).outline(earth[0]), 156, FLOOR + 1);
  room.stamp(grid('..GGG. .GY... GY.... GY.... GY.... .GY..G ..GGG.'), 153, 138).limb(gold, [[172, 168, 2.6]]);
  standWithShadow(standWithShadow(room, barrel(30, 40), 590, 214), sack(gold), 620, 224);
  standWithShadow(standWithShadow(room, still(pumpkins()), 66, 226), still(broomRack()), 36, 206);
  hearth(room);
  larder(room);
  roundWindow(room);
  rug(room);
  stores(room);
  for (const x of [246, 328]) room.stamp(block(5, 16, WOOD), x, 198);
  room.stamp(block(104, 6, PALE_WOOD).outline(earth[0]), 237, 193);
  room.fill(252, 194, 76, 10, (x, y) => [cream[4], rose[3], red[2]][((x >> 2) & 1) + (((y - 2) >> 2) & 1)]);
  room.fill(376, 104, 1, 12, night[0]).stamp(still(lantern()), 376 - (lantern().w >> 1), 112);
  const dusky = room.map((colour, x, y) => {
    const steps = Math.floor(Math.hypot((x - 330) / 150, (y - 176) / 84) * 1.6 - 1 + ((x + y) & 1) * 0.12);
    return mixed(colour, night[0], Math.max(0, Math.min(3, steps)) * 0.17);
  });
  return glow(glow(dusky, [HEARTH, 190], 110, 56, amber[3], 0.09), [376, 122], 28, 28, gold[3], 0.1);
}

function pot(soup: Ramp): Sheet {
  const sheet = new Sheet(56, 66);
  for (const x of [4, 52]) sheet.limb(gold, [[x, 42, 3.6]]);
  for (const x of [15, 41]) sheet.limb(amber.slice(0, 3), [[x, 62, 3.6]]);
  sheet.limb(amber, [[28, 46, 23]], { squash: 0.78 }).erase(0, 0, 56, 35);
  return sheet
    .ellipse(28, 35, 23, 6.5, amber[0])
    .ellipse(28, 34, 23, 6, amber[4])
    .ellipse(28, 34, 20, 4, soup[3])
    .outline();
}

function fullPot(): Animation {
  return animate(pot(gold), 6, 6, (sheet, frame) => {
    [red[2], leaf[2], amber[2], cream[4], leaf[2], red[2]].forEach((bit, i) =>
      sheet.fill(13 + i * 6, 33 + ((i + (frame >> 1)) % 3), 3, 2, bit),
    );
    return smoke(smoke(sheet, [20, 32], 26, frame / 6), [36, 32], 20, ((frame + 3) % 6) / 6);
  });
}

function bowl(isFull: boolean): Sheet {
  const dish = grid('.IIIIIIIIII. IssssssssssI BIIIIIIIIIIb BBBwBBwBBwbb .BBBBBBBbbb. ...bbbbbv...', {
    s: isFull ? gold[3] : blue[1],
  }).outline();
  const sheet = dish.padded(14, 16);
  return isFull ? sheet.stamp(grid('.w...w w...w. w...w. .w...w .w...w w...w.'), 4, 1) : sheet;
}

function vegetables(): Record<string, Sheet> {
  const leaves = (sheet: Sheet, x: number, y: number, length: number): Sheet =>
    [-0.6, 0, 0.6].reduce(
      (onto, heading) => blade(onto, { from: [x, y], heading, length, half: 1.6 }, () => leaf[heading ? 2 : 3]),
      sheet,
    );
  const corn = new Sheet(14, 20).ellipse(7, 9, 4, 9, (x, y) => gold[x & 1 && y & 1 ? 2 : 3]);
  return {
    carrot: leaves(new Sheet(14, 20), 7, 7, 7).limb(amber, beads('7,9,3.8 7,14,2.6 7,19,0.9')).outline(),
    corn: leaves(corn, 7, 20, 11).outline(),
    tomato: leaves(new Sheet(14, 16).limb(red, [[7, 10, 6.4]], { squash: 0.9 }), 7, 6, 5).outline(),
    pea: new Sheet(14, 14)
      .limb(leaf.slice(1), [[7, 7, 7]])
      .stamp(grid('.#....#. .#....#. i......i ..#..#.. ...##...'), 3, 5)
      .outline(),
  };
}

export function kitchenArt(): StopArt {
  const drapes = curtains();
  return {
    paintings: { room: hut() },
    props: {
      'curtains/shut': drapes.frames[0]!,
      'curtains/opening': drapes,
      'pot/thin': pot(blue),
      'pot/full': fullPot(),
      'bowl/empty': bowl(false),
      'bowl/full': bowl(true),
      frog: plumpFrog(),
      light: halo(18, gold[4]),
      beacon: loop(
        4,
        times(2, (frame) =>
          halo(12, gold[4]).stamp(
            star(new Sheet(14, 14), [7, 7], 5, 6 + frame, 3, gold[frame ? 4 : 3]).outline(gold[0]),
            4,
            4,
          ),
        ),
      ),
      ...vegetables(),
    },
  };
}
