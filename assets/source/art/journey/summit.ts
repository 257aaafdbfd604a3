// The Song at the Top: the Uirapuru's tree above the clouds, before the sun and after.
import { glow, mixed, sky, stars, streaks, washed } from '../endings/painting';
import { peak, swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop } from '../lib/pack';
import { RAMPS, type Ramp } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { ROOM, type Shades } from '../rooms/materials';
import { foliage } from '../terrain/foliage';
import { beads } from '../terrain/sketch';
import { flowerBeds, grassland } from './countryside';
import { cloudBank } from './night-scenery';
import type { StopArt } from './stop-pack';
import { wholeWay } from './whole-way';

const { blue, plum, rose, amber, gold, cloud, far, leaf, earth, steel, night, teal, red, cream } = RAMPS;
const SUN: Point = [286, 150];
const HORIZON = 170;
const BOUGHS = [
  '512,212,15 508,196,12 512,160,10 504,122,8 478,92,5 430,74,2',
  '508,178,7 484,170,5.5 446,171,4.5 404,179,4 378,177,2.6 364,168,1.2',
  '506,212,7 494,221,4 482,223,2',
  '518,212,7 530,221,4 542,222,2',
  '510,140,6 546,104,4.5 580,88,2',
  '500,114,5 512,76,3 504,50,1.5',
];

function heavens(isRisen: boolean): Sheet {
  if (!isRisen) {
    const room = stars(sky([night[1], blue[0], blue[1], plum[2], rose[2]], 0, HORIZON + 8), 300, 130);
    return streaks(
      glow(room, [SUN[0], HORIZON + 4], 130, 36, amber[3]),
      beads('200,120,56 60,90,50'),
      plum[1],
      rose[2],
    );
  }
  const room = sky([RAMPS.sky[1], RAMPS.sky[2], rose[4], amber[4], amber[3]], 0, HORIZON + 8);
  const isInRay = (x: number, y: number): boolean => Math.sin(Math.atan2(y - SUN[1], x - SUN[0]) * 16) > 0.2;
  room.fill(0, 0, ROOM.w, HORIZON + 10, (x, y) => (isInRay(x, y) ? mixed(room.get(x, y)!, gold[4], 0.35) : null));
  glow(room, SUN, 90, 90, gold[4], 0.24)
    .ellipse(...SUN, 40, 40, gold[3])
    .ellipse(...SUN, 37, 37, gold[4]);
  return streaks(room, beads('170,104,50 60,70,56 330,56,44'), cloud[4], rose[3]);
}

function mountainTop(): Sheet {
  const turf = grassland(196, leaf.slice(1));
  const sheet = Sheet.of(ROOM.w, ROOM.h, (x, y) => {
    const out = Math.hypot((x - 330) / 250, (y - 228) / 27) + swell(x / 26, y / 9) * 0.12;
    if (out < 1.04) return turf.get(x, y) ?? leaf[3];
    if (y < 228 || Math.abs(x - 330) > 236 + (y - 228) * 0.55 + swell(y / 12, x >> 8) * 12) return null;
    if (out < 1.08 + swell(x / 4) * 0.16) return leaf[1];
    const gully = ((x - 330) * 9) / (y - 90) + swell(x / 30, y / 14) * 0.7;
    const slope = swell(gully + 30.2, y / 70) - swell(gully + 30, y / 70);
    return steel[(slope > 0.05 ? 3 : slope > -0.07 ? 2 : 1) - (out < 1.4 ? 1 : 0)];
  });
  for (const [x, y, r] of beads('112,222,13 130,218,7 556,228,11')) sheet.limb(steel, [[x, y, r]], { squash: 0.7 });
  for (const bough of BOUGHS) sheet.limb(earth, beads(bough), { rough: 0.35, edge: false });
  return sheet.ellipse(394, 161, 19, 5, earth[1]).stamp(nest(), 372, 158);
}

/** Without a flower since the storm, the tree blooms again with the song. */
function crown(land: Sheet, isInFlower: boolean): void {
  const boughs = beads('516,46,38 566,58,34 470,54,34 596,82,28 430,70,26 552,84,30 406,80,15 460,78,22 504,74,28');
  foliage(land, boughs, isInFlower ? [rose[1], rose[2], rose[3], rose[4], cloud[4]] : leaf);
  if (isInFlower) flowerBeds(land, '150,228 210,212 262,238 320,212 380,234 440,214 486,236 536,226');
}

function summit(isRisen: boolean): Sheet {
  const room = heavens(isRisen);
  const tones = isRisen
    ? [cloud[0], mixed(plum[3], rose[3], 0.6), rose[3], rose[4], cream[4]]
    : [blue[0], mixed(plum[1], far[0], 0.4), far[0], far[1], plum[4]];
  const billows = (from: number): Shades => [tones[from]!, tones[from + 1]!, tones[from + 2]!];
  for (const [x, top, half] of beads('40,126,66 150,146,44 600,134,60'))
    peak(room, { x, top, foot: HORIZON + 16, half, rock: tones.slice(0, 2), snow: tones.slice(2) });
  cloudBank(cloudBank(room, HORIZON + 4, 18, billows(2)), HORIZON + 17, 30, billows(2));
  cloudBank(cloudBank(room, 208, 44, billows(1)), 248, 58, billows(1));
  const land = mountainTop();
  crown(land, isRisen);
  room.stamp(isRisen ? washed(land, amber[3], 0.14) : washed(land, blue[0], 0.48), 0, 0);
  return cloudBank(cloudBank(room, 286, 70, billows(1), 40), 334, 90, billows(isRisen ? 2 : 1), 30);
}

/** Its front half, which hides the foot of whoever sits in it. */
function nest(): Sheet {
  const woven = Sheet.of(42, 16, (x, y) => {
    const isInside = Math.hypot((x - 20.5) / 21, (y - 2) / 14) < 1 && y > 4 - ((x - 20.5) / 10) ** 2;
    const strand = noise((x + y * (y & 2 ? 2 : -2) + 40) >> 2, y);
    return isInside ? [gold[0], gold[1], earth[4], gold[3]][Math.floor(strand * 2.6 + (y < 9 ? 1.2 : 0))] : null;
  });
  return woven.outline(earth[0]);
}

function note(ramp: Ramp): Sheet {
  const shape =
    '...aaaaaaa ...abbbbbb ...a.....b ...a.....b ...a.....b .aaa...aab aabb..aabb abbb..abbb .bb....bb. ..........';
  return grid(shape, { a: ramp[3], b: ramp[2] }).outline(ramp[0]);
}

function duck(): Sheet {
  return grid(`
    .........YYYY..... ........YYYYYY.... ........YYY#YY.... ........YYY#YYRRRR ........GYYYYYRRr. .........GYYYG....
    YY......GYYYY..... YYYYYYYYYYYYYY.... GYYgGGGGgYYYYYG... GYYYgGGgYYYYYYG... .GYYYggYYYYYYGG... ..GGYYYYYYYGGG....
    ...gGGGGGGGgg..... ......RR.RRR......`).outline();
}

export function summitArt(): StopArt {
  const petal = (shape: string): Sheet => grid(shape).padded(4, 4);
  return {
    paintings: { room: summit(false), later: summit(true), wholeWay: wholeWay() },
    props: {
      nest: nest(),
      duck: duck(),
      shell: grid('...WWWW... .WWWWBWWC. WWRWWWWWCC WWWWWWGWCC W.WW.WC.CC ..W...C...').outline(),
      'note/gold': note(gold),
      'note/rose': note(red),
      'note/teal': note(teal),
      'note/crumpled': grid(`
      ......www... ......ww4ww. .....ww...4w ....ww.....4 .....ww..... ......ww.... .....ww..... ..wwww...... .wwww4......
      .ww444...... ..444....... ............`).outline(),
      medallion: new Sheet(26, 26).ellipse(13, 13, 13, 13, cream[4]).outline(gold[2]),
      petal: loop(5, ['.iA iim .m.', 'iAi .mm', 'Ai. mii .m.', '.i .A .m'].map(petal)),
    },
  };
}
