// The view from the summit once the clouds have parted: every stop of the journey, small and far below.
import { glow, mixed, ridge, sky, streaks, washed } from '../endings/painting';
import { clockTower, HAYSTACK, house, LILY, PINE, REEDS, roundTree, stall, witchHut } from '../kingdom/miniatures';
import { peak, swell } from '../kingdom/relief';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { arch, ROOM } from '../rooms/materials';
import { dither, lobes } from '../terrain/distance';
import { beads, points } from '../terrain/sketch';
import { fairClouds, flowerBeds, grassland } from './countryside';
import { cloudBank } from './night-scenery';

const { rose, amber, gold, cloud, far, leaf, haze, blue, red, teal, night, steel, cream, plum } = RAMPS;
const HORIZON = 104;

/** The road winds from the far left to the near right. */
const roadAt = (x: number): number => 126 + (x - 140) * 0.17 + Math.sin((x - 150) / 24) * 7;

function lowlands(): Sheet {
  const room = sky([RAMPS.sky[1], RAMPS.sky[2], rose[4], amber[4]], 0, HORIZON);
  streaks(glow(room, [200, 96], 120, 50, gold[4], 0.25), beads('420,70,56 110,44,60 560,36,50'), cloud[4], rose[3]);
  room.fill(110, 60, 100, HORIZON - 60, (x, y) => {
    const band = [plum, blue, leaf, gold, red][Math.floor((Math.hypot(x - 160, y - 112) - 30) / 2)];
    return band && mixed(band[3], room.get(x, y)!, 0.3);
  });
  ridge(room, { y: HORIZON, height: 14, length: 50, body: far[3], rim: cloud[3], mist: haze[4] });
  room.fill(0, HORIZON, ROOM.w, ROOM.h, (x, y) => {
    const isMarsh = x + (y - 150) * 0.8 + swell(x / 20, y / 8) * 30 + dither(x, y) * 24 > 362;
    const isPale = swell(x / 34, y / 7) + dither(x, y) * 0.14 > 0.58;
    const ground = isMarsh ? haze[isPale ? 3 : 2] : mixed(leaf[3], leaf[4], isPale ? 0.6 : 0.1);
    const depth = y - 70;
    const field = noise(Math.floor(((x - 320) * 2.2) / depth + y / 30 + 40), Math.floor(Math.log(depth) * 9));
    const tilled = isMarsh || field < 0.55 ? ground : mixed(ground, field > 0.8 ? gold[3] : leaf[2], 0.45);
    const isPool = isMarsh && swell(x / 18, y / 4) > 0.8;
    return mixed(
      isPool ? blue[3] : tilled,
      rose[4],
      Math.max(0, 3 - Math.floor((y - HORIZON) / 9 + dither(x, y))) * 0.16,
    );
  });
  room.fill(0, HORIZON + 2, 300, 130, (x, y) => {
    const off = Math.abs(x - 196 + (y - 126) * 0.5 - Math.sin(y / 8) * 6) - (y - 96) / 9;
    return off > 0 ? null : blue[off > -1.5 || noise(x >> 2, y) > 0.9 ? 4 : 3];
  });
  return room;
}

function stops(room: Sheet): void {
  const beside = (thing: Sheet, x: number, drop = -3): Sheet => stand(room, thing, x, Math.round(roadAt(x)) + drop);
  room.ellipse(352, 156, 27, 10, blue[4]).ellipse(352, 156, 25, 9, blue[2]);
  for (const [x, y] of points('336,153 350,150 362,155 346,159'))
    room.stamp(LILY, x, y).fill(x + 2, y - 1, 3, 2, rose[4]);
  for (let x = 146; x < 480; x++) room.fill(x, Math.round(roadAt(x)), 1, 3, x % 7 < 5 ? cream[4] : null);
  beside(HAYSTACK, 140);
  beside(roundTree(), 154);
  for (const x of [216, 226, 236]) beside(roundTree(x === 226 ? gold : leaf), x, x === 226 ? -7 : -3);
  beside(house(red, 14, 2), 262, -6);
  beside(house(blue, 14, 1), 280, -5);
  beside(stall(rose), 268, 16);
  beside(clockTower(), 304);
  lobes(room, beads('384,172,6 404,170,6 394,167,8'), [cloud[2], cloud[3], cloud[4]]);
  for (const [x, y] of points('386,169 396,164 403,171')) room.fill(x, y, 2, 2, amber[3]);
  beside(witchHut(), 432);
  peak(room, {
    x: 488,
    top: 142,
    foot: 208,
    half: 50,
    rock: [steel[1], steel[2], steel[3]],
    snow: [cloud[1], cloud[4]],
  });
  stand(room, arch(14, 15, night[1]).fill(4, 9, 2, 6, teal[3]).fill(8, 11, 2, 4, plum[3]), 478, 194);
}

export function wholeWay(): Sheet {
  const room = lowlands();
  for (let i = 0; i < 330; i++) {
    const [x, y] = [noise(i, 31) * ROOM.w, 116 + i / 3];
    const growth = x > 350 ? [PINE, REEDS][i % 2]! : roundTree();
    const isWooded = swell(x / 36, y / 16) > 0.52 && !blue.some((water) => water === room.get(x, y));
    if (isWooded && Math.abs(y - roadAt(x) + 4) > 28) stand(room, washed(growth, haze[3], 0.35), x, y);
  }
  stops(room);
  fairClouds(room, '40,150 600,140 70,196 590,190', rose[4]);
  for (const [top, size] of points('206,30 222,44 250,58 284,72'))
    cloudBank(room, top, size, [rose[3], rose[4], cloud[4]]);
  const turf = grassland(206, leaf.slice(1));
  room.fill(0, 206, ROOM.w, ROOM.h, (x, y) => {
    const depth = y - 218 - ((x - 320) / 36) ** 2 - swell(x / 9) * 3;
    return depth < 0 ? null : depth < 2 ? leaf[4] : turf.get(x, y);
  });
  return flowerBeds(room, '200,244 300,230 440,242 140,290 250,320 400,300 560,310');
}
