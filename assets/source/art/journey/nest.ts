// The first stop: the windy night on the summit, and the meadow on the morning after.
import { rain } from '../endings/banished';
import { glow, mixed, ridge, sky, stars, washed } from '../endings/painting';
import { peak, swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE, type Colour } from '../lib/palette';
import { stones } from '../lib/patterns';
import { Sheet, type Bead } from '../lib/sheet';
import { backdrop } from '../meadow/backdrop';
import { haystack, scarecrow, sheep, windmill } from '../meadow/farm';
import { birch, bush, bushFlowers, oak, oakSmall, rock } from '../meadow/trees';
import { block, PALE_WOOD, ROOM } from '../rooms/materials';
import { lobes } from '../terrain/distance';
import { foliage } from '../terrain/foliage';
import { beads, points } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { fairClouds, farSummit, flowerBeds, grassland, nearLeaves, plant, wovenNest } from './countryside';
import type { StopArt } from './stop-pack';
import { saying } from './saying';

const { amber, blue, cloud, earth, far, gold, haze, leaf, night, plum, red, rose, steel, teal } = RAMPS;
const RAINBOW = [red[3], amber[3], gold[3], teal[3], blue[3], plum[3]];

function cloudBank(room: Sheet, y: number, size: number, body: Colour): Sheet {
  const heaps = times(Math.ceil(ROOM.w / size) + 1, (i): Bead => {
    return [i * size, y + swell(i / 3, y) * size * 1.2, size * (0.7 + noise(i, y) * 0.5)];
  });
  return lobes(room, heaps, [mixed(body, night[1], 0.2), body, mixed(body, far[3], 0.18)]);
}

function crag(): Sheet {
  return Sheet.of(ROOM.w, ROOM.h, (x, y) => {
    const down = y - 174;
    const across = (x - 384) / (40 + down * 0.72 + swell(y / 9, x < 384 ? 2 : 7) * 13);
    if (down < across * across * 5 || Math.abs(across) > 1) return null;
    if (down < 9 + swell(x / 7) * 16) return across > 0.45 ? cloud[0] : cloud[down < 6 ? 3 : 1];
    return stones([night[1], night[2], night[3], night[4], far[1]], 20, x, y * 0.55, across > 0.25 ? 1 : 0);
  });
}

function storm(): Sheet {
  const room = stars(sky([night[1], blue[0], plum[1], far[0]], 20, 230), 120, 150);
  glow(room, [190, 112], 60, 56, far[3], 0.1).ellipse(190, 112, 17, 17, gold[4]);
  for (const [x, y, r] of beads('184,107,3 196,118,4 186,120,1.6')) room.ellipse(x, y, r, r, amber[4]);
  cloudBank(room, 52, 26, night[3]);
  cloudBank(room, 22, 32, night[2]);
  cloudBank(room, -14, 36, night[1]);
  for (const [x, top, half] of beads('290,168,64 560,150,90 480,176,60 30,170,70'))
    peak(room, { x, top, foot: 236, half, rock: [blue[0], night[3], far[0]], snow: [far[0], far[2]] });
  ridge(room, { y: 224, height: 14, length: 50, body: haze[0], rim: haze[2], mist: teal[0], firs: 6 });
  for (const [x, y] of points('146,220 158,223 172,219 206,224'))
    room.stamp(grid('...oo... ..oooo.. .oooooo. oooooooo .2GG221. .2GG221. .222221.'), x, y);
  ridge(room, { y: 250, height: 14, length: 70, body: teal[0], rim: haze[0], firs: 9 });
  cloudBank(room, 268, 24, night[4]).fill(0, 300, ROOM.w, 60, night[4]).stamp(crag(), 0, 0);
  cloudBank(room, 312, 28, night[3]);
  cloudBank(room, 346, 32, night[2]);
  return room.ellipse(380, 166, 33, 5, earth[1]);
}

function puddle(room: Sheet, [cx, cy, half]: Bead): void {
  room.fill(cx - half - 6, cy - 12, half * 2 + 12, 24, (x, y) => {
    const out = Math.hypot((x - cx) / half, (y - cy) / (half * 0.2)) + (swell(x / 8, y / 3) - 0.5) * 0.4;
    if (out > 1) return out < 1.18 ? (y < cy ? earth[2] : earth[4]) : null;
    return noise(x >> 2, y) > 0.86 ? WHITE : RAMPS.sky[y < cy ? 2 : 3];
  });
}

function meadowAfterRain(): Sheet {
  const room = sky([RAMPS.sky[1], RAMPS.sky[2], RAMPS.sky[3], rose[4], RAMPS.sky[4]], 10, 176);
  room.fill(0, 0, ROOM.w, 200, (x, y) => {
    const band = RAINBOW[Math.floor((150 - Math.hypot(x - 318, y - 224)) / 4)];
    return band && mixed(room.get(x, y)!, band, 0.7);
  });
  fairClouds(room, '560,70 196,130 330,48 60,50 590,130', rose[4]);
  farSummit(room, [456, 94], 182, rose[4], 0.12);
  room
    .stamp(backdrop()['backdrop/middle']!, 0, 138)
    .stamp(grassland(192, [leaf[1], leaf[2], mixed(leaf[2], leaf[3], 0.55), leaf[3], leaf[4]]), 0, 0);
  for (const y of [182, 188]) room.stamp(block(92, 3, PALE_WOOD), 176, y);
  for (let x = 180; x < 268; x += 20) room.stamp(block(4, 17, PALE_WOOD), x, 178);
  for (const pool of beads('300,254,20 472,236,26 150,268,40 400,292,52 560,262,24')) puddle(room, pool);
  plant(room, washed(still(windmill()), rose[4], 0.12), '584,198');
  plant(room, birch(), '30,198');
  plant(room, oak(), '116,202');
  plant(room, oakSmall(), '526,200');
  plant(room, bush(), '160,202 630,208');
  plant(room, bushFlowers(), '500,204 66,212');
  plant(room, haystack(), '424,204');
  plant(room, scarecrow(), '570,232');
  plant(room, rock(), '70,256');
  // The wind has brought a bough down.
  room.limb(earth, beads('236,270,3 262,266,2.4 288,270,1.4')).limb(earth, beads('258,266,1.6 272,256,1'));
  room.stamp(foliage(new Sheet(44, 30), beads('12,9,8 28,20,9')), 264, 248);
  flowerBeds(room, '140,212 320,198 470,212 228,200 40,236 330,258 500,286 210,310 600,284 320,334 440,330');
  return nearLeaves(room);
}

/** A plump cloud that puffs its cheeks: a storm that frightens nobody. */
function wind(): Animation {
  const face = grid('.##......##. #..#....#..#');
  return loop(
    4,
    [0, 1, 2, 1].map((puff) => {
      const body = lobes(new Sheet(74, 52), beads('56,30,15 44,17,15 26,20,13 44,37,13 23,33,16'), cloud.slice(1, 4));
      return body
        .stamp(face, 14, 23)
        .ellipse(29, 34, 4 + puff * 0.7, 3 + puff * 0.7, rose[3])
        .ellipse(15, 35, 3.2, 3.6 - puff * 0.4, steel[0])
        .outline(steel[1]);
    }),
  );
}

function gust(): Sheet {
  const sheet = new Sheet(64, 26);
  for (const [left, y, long] of beads('8,9,40 22,16,40 14,24,30')) {
    sheet.fill(left, y, long, 1, cloud[3]);
    for (let turn = 0; turn < 5; turn += 0.1)
      sheet.set(left - Math.sin(turn) * (4.5 - turn / 2), y - 3.5 + Math.cos(turn) * (4.5 - turn / 2), cloud[3]);
  }
  return sheet;
}

function sailingLeaf(): Sheet {
  return Sheet.of(38, 12, (x, y) => {
    const full = Math.sin((x / 37) * Math.PI);
    const off = y - 2 - full * 4;
    if (Math.abs(off) > full * 4.4 + 0.5) return null;
    return leaf[Math.abs(off) < 0.6 ? 4 : (x + Math.round(Math.abs(off))) % 6 === 0 || off > 2 ? 2 : 3];
  }).outline(leaf[0]);
}

export function nestArt(): StopArt {
  return {
    paintings: { room: meadowAfterRain(), storm: storm() },
    props: {
      rain: rain(),
      wind: wind(),
      gust: gust(),
      leaf: sailingLeaf(),
      nest: wovenNest(76, 22, earth),
      hay: wovenNest(44, 14, gold),
      sheep: sheep(),
      first: saying(
        grid('..GGg.. .GYGg.. GYGGg.. ..YGg.. ..YGg.. ..YGg.. ..YGg.. ..GGg.. GGGGGgg ggggggg').outline(gold[0]),
      ),
    },
  };
}
