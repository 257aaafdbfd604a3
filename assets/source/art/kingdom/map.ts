import { BENDS, PAINTED_ROAD as ROAD } from '../../../../src/scenes/kingdom/chart/picture';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, tone, type Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { kingStatue } from '../meadow/royal';
import { pool, stand } from '../rooms/light';
import { DOUGH, ROOM } from '../rooms/materials';
import { dither } from '../terrain/distance';
import { beads, points } from '../terrain/sketch';
import * as small from './miniatures';
import { peak, swell } from './relief';

const { leaf, earth, blue, sky, far, cloud, cream, gold, haze, teal, plum, red, amber, rose, steel, night } = RAMPS;
const HORIZON = 54;
const CLIFF = 8;
/** Room by the road for a stop's marker. */
const CLEARINGS = BENDS.filter((_, index) => index > 0 && index % 2 === 0);
type Prop = readonly [Sheet, number, number];

/** Positive on land, and roughly the distance to the shore. */
function inland(x: number, y: number): number {
  const [west, south] = [x - 100 + Math.max(0, 120 - y) * 0.5, 256 - y + Math.max(0, x - 470) * 0.35];
  const corner = 40 - Math.hypot(Math.max(0, 40 - west), Math.max(0, 40 - south));
  return corner + (swell(x / 26, y / 22) - 0.5) * 24 + (swell(x / 8, y / 8) - 0.5) * 5;
}

/** Below 1 inside a ragged oval. */
function within(x: number, y: number, [cx, cy, rx, ry]: readonly [number, number, number, number]): number {
  return Math.hypot((x - cx) / rx, (y - cy) / ry) + (swell(x / 11, y / 9) - 0.5) * 0.28;
}
const town = (x: number, y: number): number => within(x, y, [298, 138, 70, 44]);
const marsh = (x: number, y: number): number => within(x, y, [398, 226, 88, 44]);
const highland = (x: number, y: number): number => within(x, y, [540, 120, 165, 100]);
const fromRiver = (x: number, y: number): number =>
  Math.abs(x - 298 - Math.sin((y - 172) / 21) * -9 + Math.max(0, y - 190) * 0.3) - 1.5 - y / 52;
const fromRoad = (x: number, y: number): number => Math.min(...ROAD.map(([u, v]) => Math.hypot(u - x, v - y)));

function sea(x: number, y: number): Colour {
  const out = -Math.max(inland(x, y), inland(x, y - CLIFF));
  if (out < 1.6) return cloud[4];
  if (Math.abs(out - 6) < 0.6 && swell(x / 7, y / 7) > 0.45) return blue[4];
  const depth = out + (dither(x, y) - 0.5) * 8;
  if (noise(x >> 2, y) > 0.988) return blue[depth < 56 ? 3 : 2];
  return blue[depth < 13 ? 3 : depth < 56 ? 2 : 1];
}

function ground(x: number, y: number): Colour {
  const grain = (dither(x, y) - 0.5) * 0.1;
  const river = fromRiver(x, y);
  if (river < 0) return blue[river > -1.2 ? 2 : noise(x >> 1, y) > 0.9 ? 4 : 3];
  if (river < 1.3) return town(x, y) < 1 ? steel[1] : leaf[1];
  if (marsh(x, y) + grain < 1) {
    const wet = swell(x / 13, y / 7) + Math.max(0, 1 - Math.hypot((x - 392) / 36, (y - 226) / 22)) - marsh(x, y) * 0.2;
    if (wet > 0.56) return noise(x >> 2, y) > 0.92 ? plum[3] : plum[wet > 0.62 ? 1 : 0];
    return wet > 0.5 || noise(x, y >> 1) > 0.95 ? teal[2] : teal[1];
  }
  if (marsh(x, y) + grain < 1.14) return haze[1];
  if (town(x, y) < 1) return cream[town(x, y) > 0.95 || noise((x + (y & 2)) >> 1, y >> 1) > 0.86 ? 1 : 2];
  if (highland(x, y) + grain < 1) {
    const drift = swell(x / 14, y / 5) + grain + highland(x, y) * 1.3;
    return drift > 1.72 ? haze[3] : drift > 1.5 ? cloud[2] : swell(x / 16, y / 4) > 0.68 ? cloud[2] : cloud[3];
  }
  const slope = swell(x / 34, y / 19) - swell((x - 3) / 34, (y - 4) / 19) + grain * 0.5;
  if (y + grain * 160 < HORIZON + 14) return haze[3];
  if (noise(x, y) > 0.994) return [cloud[4], gold[3], rose[3]][(x + y) % 3]!;
  return leaf[slope > 0.15 ? 4 : slope < -0.12 || noise(x, y >> 1) > 0.975 ? 2 : 3];
}

function terrain(x: number, y: number): Colour {
  if (y < HORIZON) return tone(sky.slice(1), (y + (dither(x, y) - 0.5) * 9) / HORIZON);
  if (inland(x, y) > 0) return inland(x, y + 1) <= 0 || inland(x - 1, y) <= 0 ? leaf[1] : ground(x, y);
  for (let up = 1; up <= CLIFF; up++) {
    if (inland(x, y - up) <= 0) continue;
    if (fromRiver(x, y - up) < 0) return noise(x, y >> 1) > 0.5 ? cloud[4] : blue[4];
    return earth[up < 2 || up > CLIFF - 2 ? 1 : noise(x >> 1, up >> 2) > 0.5 ? 3 : 2];
  }
  return sea(x, y);
}

function paintFields(map: Sheet): void {
  const crops = [gold.slice(2), leaf.slice(2), earth.slice(2), gold.slice(3)];
  points('118,198 176,166 172,184 226,206 244,190 246,220 218,226 112,150 196,72 226,66').forEach(([left, top], i) => {
    const crop = crops[i % crops.length]!;
    map.fill(left, top, 30, 16, (x, y) => {
      const [u, v] = [x - left - (15 - y + top) * 0.4, y - top];
      if (u < 0 || u > 23 || inland(x, y) < 3 || fromRiver(x, y) < 3) return null;
      return v === 15 || u > 22 ? leaf[1] : crop[(i & 1 ? v : Math.floor(u)) % 3 === 0 ? 0 : 1];
    });
  });
}

function paintMountains(map: Sheet): void {
  for (let i = 0; i < 17; i++) {
    const [x, top] = [90 + i * 34 + Math.round(noise(i, 2) * 16), 20 + Math.round(noise(i, 3) * 18)];
    peak(map, { x, top, foot: HORIZON + 6, half: 38, rock: far.slice(1, 4), snow: cloud.slice(2) });
  }
  const rock = [earth[1], earth[2], earth[3], earth[4]];
  const snow = [cloud[1], cloud[2], cloud[3], cloud[4]];
  for (const [x, top, half] of beads('540,30,70 610,46,66 402,70,44 566,90,60 630,120,56'))
    peak(map, { x, top, foot: Math.round(top + half * 1.25), half, rock: [night[3], night[4], far[1], far[3]], snow });
  peak(map, { x: 462, top: 96, foot: 198, half: 92, summit: 19, rock, snow, snowline: 0.36 });
  peak(map, { x: 552, top: 160, foot: 220, half: 46, rock, snow, snowline: 0.26 });
  const dough = new Sheet(ROOM.w, ROOM.h);
  dough.limb(DOUGH, beads('404,158,10'), { squash: 0.8 }).limb(DOUGH, beads('394,160,3 392,171,2'));
  dough.fill(394, 162, 21, 9, (x, y) =>
    Math.hypot((x - 404) / 11, (y - 162) / 9) < 1 ? blue[y === 164 ? 4 : x > 408 ? 1 : 2] : null,
  );
  map.stamp(dough.outline(earth[1]), -1, -1);
}

function paintRoad(map: Sheet): void {
  const brush = (radius: number, paint: (x: number, y: number) => Colour): void => {
    for (const [cx, cy] of ROAD)
      map.fill(cx - 5, cy - 5, 11, 11, (x, y) => (Math.hypot(x - cx, (y - cy) * 1.15) < radius ? paint(x, y) : null));
  };
  const boardwalk = (x: number, y: number): boolean => marsh(x, y) < 0.95;
  map.stamp(
    grid(`4444444444444444444444444444444444 3333333333333333333333333333333332 3323333..33333233332333..333323332
      333333....333333333333....33333322 22222......2222222222......2222221`).outline(steel[0]),
    280,
    176,
  );
  brush(4.2, (x, y) => earth[boardwalk(x, y) ? 0 : 2]);
  brush(3, (x, y) => (boardwalk(x, y) ? earth[x % 3 ? 3 : 2] : cream[noise(x, y) > 0.88 ? 3 : 4]));
}

function landmarks(): Prop[] {
  const put = (thing: Sheet, places: string): Prop[] => points(places).map(([x, y]) => [thing, x, y]);
  const roofs = [red, amber, blue, red, teal, rose];
  const houses = points(
    '246,116 262,108 278,112 318,106 334,110 350,116 362,130 270,128 322,126 318,146 280,148 236,134 370,152 262,96 340,98 324,190 270,192',
  ).map(([x, y], i): Prop => [small.house(roofs[i % 6]!, 12 + (i % 3) * 2, 1 + ((i >> 1) & 1)), x, y]);
  return [
    [small.castle(), 158, 140],
    [kingStatue().outline(steel[0]), 212, 134],
    [small.clockTower(), 286, 128],
    [small.witchHut(), 376, 206],
    [small.summitBakery(), 460, 102],
    ...houses,
    ...put(small.stall(red), '234,152'),
    ...put(small.stall(blue), '268,156'),
    ...put(small.CART, '366,170'),
    ...put(small.BEGGAR, '284,168 277,166 312,168 319,165'),
    ...put(small.HAYSTACK, '134,224 146,232 164,206 202,238 158,240'),
    ...put(small.DEAD_TREE, '322,228 400,200 470,238 350,250 420,252 456,202 330,244'),
    ...put(small.TOADSTOOL, '360,212 462,232 434,246 316,216 392,204'),
    ...put(small.LILY, '374,222 408,218 378,240 404,242 412,238 392,248 396,212'),
    ...put(small.REEDS, '368,246 414,212 356,222 446,244 338,236'),
    ...put(small.SNOWY_PINE, '504,156 512,164 446,190 424,188 496,142 388,140 380,128 518,190 436,128'),
  ];
}

function woods(taken: readonly Prop[]): Prop[] {
  const kinds = [small.roundTree(), small.roundTree(), small.PINE];
  const blossom = small.roundTree([rose[0], rose[2], rose[3], rose[4]]);
  const trees: Prop[] = [];
  for (let row = 0; row < 40; row++) {
    for (let column = 0; column < 72; column++) {
      const x = Math.round(column * 9 + (row & 1) * 4 + noise(column, row) * 4);
      const y = Math.round(HORIZON + 14 + row * 7 + noise(row, column) * 3);
      const wild = y < 92 || x > 490 ? 0.2 : 0;
      const clear =
        inland(x, y) < 5 ||
        fromRiver(x, y) < 7 ||
        Math.min(town(x, y), marsh(x, y)) < 1.08 ||
        highland(x, y) < 1.04 ||
        (x > 120 && x < 236 && y > 100 && y < 156) ||
        (x > 112 && x < 272 && y > 150 && y < 244 && noise(x, y) < 0.93);
      if (clear || swell(x / 30, y / 24) + wild < 0.5 || fromRoad(x, y - 5) < 13) continue;
      if ([...CLEARINGS, ...taken.map(([, u, v]): Point => [u, v])].some(([u, v]) => Math.hypot(u - x, v - y + 4) < 17))
        continue;
      trees.push([x > 370 ? small.PINE : noise(y, x) > 0.92 ? blossom : kinds[Math.floor(noise(x, y + 1) * 3)]!, x, y]);
    }
  }
  return trees;
}

/** The whole kingdom, from the castle to the summit. */
export function kingdomMap(): Sheet {
  const map = Sheet.of(ROOM.w, ROOM.h, terrain);
  paintFields(map);
  paintMountains(map);
  paintRoad(map);
  const built = landmarks();
  const props = [...built, ...woods(built)].sort((a, b) => a[2] - b[2]);
  for (const [thing, x, y] of props) if (thing.h > 8) pool(map, [x + 2, y - 1], (thing.w >> 1) + 1, 3, -1);
  for (const [thing, x, y] of props) stand(map, thing, x, y);
  return stand(map, small.compass(), 46, 300);
}
