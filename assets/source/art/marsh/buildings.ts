import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import type { Animation } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { loaf } from '../rooms/props';
import {
  arch,
  awning,
  barrel,
  beam,
  boards,
  brace,
  door,
  litWindow,
  plaster,
  shadow,
  shingles,
  signboard,
} from '../terrain/materials';
import { BAGUETTES, BAKERY_NAME, bewSign, chimney, shopWindow } from '../terrain/shop';
import { animate, beads, cone, points, scatter, smoke, turned } from '../terrain/sketch';
import { mossStrands, WOOD } from './growth';
import { cap, FROG } from './wild';
import { FUMES, lantern, RUIN } from './witchery';

const { earth, gold, leaf, plum, rose, teal } = RAMPS;

function porthole(radius: number, glow: Colour): Sheet {
  return new Sheet(radius * 2, radius * 2)
    .ellipse(radius, radius, radius, radius, earth[1])
    .ellipse(radius, radius, radius - 1.5, radius - 1.5, (x, y) =>
      x === radius || y === radius ? earth[2] : x + y < radius * 1.4 ? gold[4] : glow,
    );
}

/** Built in the stalk of a toadstool. */
export function bakery(): Sheet {
  const sheet = chimney(new Sheet(144, 136), 106, 2).stamp(
    turned(new Sheet(144, 136).polygon(points('8,136 11,104 24,56 120,56 133,104 136,136'), plaster), 0.86),
    0,
    0,
  );
  shadow(sheet, 0, 56, 144, 18)
    .fill(8, 128, 128, 8, RUIN)
    .stamp(cap(144, 66, rose), 0, 4)
    .stamp(porthole(9, gold[3]), 63, 14);
  const sign = signboard(BAKERY_NAME, gold[4], teal[0], gold);
  sheet.stamp(loaf(32, 12), 55, 53).stamp(sign, 72 - sign.w / 2, 66);
  for (const x of [14, 88]) sheet.stamp(shopWindow(x > 72), x, 101).stamp(awning(48, plum), x - 3, 93);
  return scatter(sheet, lantern(), '6,60 131,60')
    .stamp(door(plum), 59, 101)
    .stamp(BAGUETTES, 0, 124)
    .stamp(FROG, 136, 131);
}

/** A hollow stump with a mossy lid. */
export function tavern(): Sheet {
  const bark = (x: number, y: number): Colour =>
    earth[
      [1, 3, 2, 2, 3, 2, 2][Math.round(x + Math.sin(y / 9 + (x >> 3)) * 1.4) % 7]! - (noise(x, y >> 2) > 0.9 ? 1 : 0)
    ]!;
  const sheet = chimney(new Sheet(128, 106), 90, 0).stamp(
    turned(new Sheet(128, 106).polygon(points('10,106 24,92 29,66 26,30 102,30 99,66 104,92 120,106'), bark), 0.75),
    0,
    0,
  );
  shadow(sheet, 0, 30, 128, 12).polygon(points('16,36 30,20 56,10 74,10 100,22 112,36'), shingles(teal));
  mossStrands(mossStrands(sheet, [16, 35], 44, 12, teal.slice(1, 3)), [62, 35], 50, 11, teal.slice(1, 3));
  scatter(sheet, porthole(8, gold[3]), '35,48 77,48 31,76 81,76')
    .stamp(cap(18, 10, plum), 36, 8)
    .stamp(FROG, 62, 5);
  sheet
    .limb(WOOD, beads('28,56,3.5 16,50,2.2 2,50,1.5'))
    .stamp(grid('x..........x x..........x x..........x'), 4, 52)
    .stamp(bewSign(), 0, 55);
  return sheet.stamp(door(leaf), 51, 71).stamp(lantern(), 61, 58).stamp(barrel(), 108, 88);
}

/** Its roof is its owner's old hat. */
export function witchHut(): Animation {
  const sheet = new Sheet(96, 144);
  for (const leg of ['26,104,2.5 20,124,2 24,144,2.5', '68,104,2.5 75,122,2 71,144,2.5', '48,104,2 46,144,2'])
    sheet.limb(WOOD, beads(leg));
  brace(brace(sheet, 22, 134, 70, 110), 72, 134, 24, 110).polygon(points('24,104 18,58 76,58 72,104'), boards(WOOD, 6));
  shadow(sheet, 0, 58, 96, 12)
    .stamp(arch(16, 28, earth[0]), 28, 76)
    .stamp(arch(14, 27, boards(plum, 4)), 29, 77)
    .stamp(litWindow(13, 13), 53, 76)
    .stamp(grid('#...# ##### #M#M# ##### .###.'), 57, 83);
  chimney(sheet, 63, 32);
  const hat = turned(cone(60, 56, shingles(plum), 1.15));
  sheet.fill(0, 4, 96, 56, (x, y) => hat.get(x - 17 + Math.round(((60 - y) / 56) ** 3 * 20), y - 4));
  sheet
    .ellipse(47, 61, 44, 5, (_, y) => plum[y < 60 ? 3 : y < 64 ? 2 : 1])
    .fill(21, 51, 52, 6, (_, y) => gold[y === 51 ? 2 : 1])
    .stamp(grid('YYYYYYG Y.....G Y.....G Y..GGGG Y.....G Y.....G GGGGGGg'), 42, 50);
  mossStrands(beam(sheet, 12, 103, 72, 4), [54, 106], 26, 16, teal.slice(1, 3));
  return animate(sheet, 6, 6, (frame, i) => smoke(frame, [69, 30], 27, i / 6, FUMES).stamp(lantern(i), 4, 63));
}
