import { SPOTS } from '../../../../../src/scenes/table/journey/spots';
import * as small from '../../kingdom/miniatures';
import { peak, swell } from '../../kingdom/relief';
import { noise } from '../../lib/noise';
import { RAMPS, tone, type Colour } from '../../lib/palette';
import { Sheet, type Point } from '../../lib/sheet';
import { picture } from '../../monstrinhos/rig/colours';
import { pool, stand } from '../../rooms/light';
import { dither, lobes } from '../../terrain/distance';
import { beads, points, scatter } from '../../terrain/sketch';
import * as marks from './landmarks';
import { rays } from './symbols';

const { leaf, earth, blue, sky, far, cloud, cream, gold, haze, teal, plum, red, amber, rose, steel, night } = RAMPS;
const [W, H] = [400, 150];
const SUN: Point = [362, 27];
type Prop = readonly [Sheet, number, number];

/** Where the road bends between each stop and the next. */
const BENDS = [
  '26,116',
  '72,126 104,128',
  '116,104 120,126',
  '176,126 182,106',
  '200,88 196,122',
  '256,126',
  '274,94 268,128',
  '328,132',
  '386,108 386,78 360,76',
];

/** Corners cut again and again, which leaves a smooth line of close points. */
function smoothed(line: readonly Point[], rounds = 6): readonly Point[] {
  if (rounds === 0) return line;
  const cuts = line.slice(1).flatMap(([x, y], i) => {
    const [u, v] = line[i]!;
    return [0.25, 0.75].map((t): Point => [u + (x - u) * t, v + (y - v) * t]);
  });
  return smoothed([line[0]!, ...cuts, line.at(-1)!], rounds - 1);
}

const ROAD = BENDS.flatMap((bends, i) => {
  const [from, to] = [SPOTS[i]!, SPOTS[i + 1]!];
  return smoothed([[from.x, from.y], ...points(bends), [to.x, to.y]]);
});

const horizon = (x: number): number => 40 + swell(x / 30, 3) * 7;
const fromRiver = (x: number, y: number): number =>
  Math.abs(x - 73 - Math.sin((y - 100) / 17) * 9 - (y - 90) * 0.06) - y / 17 + 1 - Math.max(0, 7 - (y - 124) ** 2 / 50);
const ragged = (x: number, y: number): number => (swell(x / 9, y / 7) - 0.5) * 0.3;
const town = (x: number, y: number): number => Math.hypot((x - 162) / 40, (y - 96) / 46) + ragged(x, y) * 0.6;
const lake = (x: number, y: number): number => Math.hypot((x - 226) / 21, (y - 99) / 13) + ragged(x, y);

/** Morning over the meadow, night over the marsh and sunrise at the summit. */
function heavens(x: number, y: number): Colour {
  const hours = [
    [sky[1], sky[2], sky[3], sky[4]],
    [sky[0], sky[1], sky[2], sky[4]],
    [far[0], plum[3], rose[3], amber[4]],
    [plum[1], plum[2], plum[3], rose[3]],
    [blue[0], plum[0], plum[1], plum[2]],
    [plum[1], plum[2], rose[2], rose[3]],
    [rose[2], rose[3], red[4], amber[4]],
    [red[4], amber[4], amber[4], gold[4]],
  ];
  const across = x + (dither(x, y) - 0.5) * 16 + (swell(x / 40, y / 3) - 0.5) * 22;
  const hour = [104, 156, 186, 210, 284, 308, 334].filter((start) => across > start).length;
  return tone(hours[hour]!, (y + (dither(x, y) - 0.5) * 6) / 42);
}

function land(x: number, y: number): Colour | null {
  if (y < horizon(x)) return null;
  const grain = dither(x, y) - 0.5;
  const east = x + (swell(x / 14, y / 9) - 0.5) * 16 + grain * 5;
  const river = fromRiver(x, y);
  if (river < 0) return blue[river > -1.2 ? 2 : noise(x >> 1, y) > 0.9 ? 4 : 3];
  if (river < 1.3) return leaf[1];
  if (town(x, y) < 1) return cream[town(x, y) > 0.96 || noise((x + (y & 2)) >> 1, y >> 1) > 0.9 ? 1 : 2];
  if (lake(x, y) < 1) return blue[lake(x, y - 2) > 1 ? 0 : noise(x >> 2, y) > 0.88 ? 2 : 1];
  if (lake(x, y) < 1.12) return teal[2];
  if (east > 316) return haze[noise(x, y >> 1) > 0.95 || swell(x / 12, y / 5) > 0.62 ? 1 : 2];
  if (east > 204) {
    const wet = swell(x / 12, y / 5);
    if (wet > 0.72) return noise(x >> 2, y) > 0.88 ? plum[3] : plum[1];
    return teal[wet > 0.66 || noise(x, y >> 1) > 0.95 ? 2 : 1];
  }
  if (east > 196) return haze[2];
  if (y + grain * 6 < horizon(x) + 6) return haze[3];
  if (noise(x, y) > 0.985) return [cloud[4], gold[3], rose[3]][(x + y) % 3]!;
  const slope = swell(x / 24, y / 13) - swell((x - 3) / 24, (y - 3) / 13) + grain * 0.05;
  return leaf[slope > 0.15 ? 4 : slope < -0.14 || noise(x, y >> 1) > 0.97 ? 2 : 3];
}

function paintSky(map: Sheet): void {
  const beams = rays(new Sheet(W, 50), SUN, 12, 40, gold[4]);
  map.stamp(
    beams.map((colour, x, y) => (Math.hypot(x - SUN[0], y - SUN[1]) < 26 + dither(x, y) * 14 ? colour : null)),
    0,
    0,
  );
  map.ellipse(...SUN, 17, 17, gold[3]).ellipse(...SUN, 15, 15, cloud[4]);
  // The storm that blew the egg away has left a rainbow.
  map.fill(
    30,
    8,
    90,
    42,
    (x, y) => [plum[3], blue[3], leaf[4], gold[3], red[3]][Math.floor((Math.hypot(x - 72, y - 50) - 27) / 2)],
  );
  for (const bank of ['14,20,4 21,18,6 28,20,4', '118,18,4 125,15,6 133,17,5 139,19,3'])
    lobes(map, beads(bank), cloud.slice(2));
  map.ellipse(232, 19, 7, 7, (x, y) => (Math.hypot(x - 235, y - 16) > 5.6 ? gold[4] : null));
  scatter(
    scatter(map, picture('.Y. YwY .Y.'), '252,11 270,22 215,12'),
    picture('U'),
    '244,26 262,16 280,11 221,27 257,29 205,19 290,18',
  );
  for (let i = 0; i < 11; i++) {
    const rock = i < 6 ? far.slice(1, 4) : night.slice(2);
    peak(map, { x: 8 + i * 31, top: 29 + Math.round(noise(i, 3) * 8), foot: 50, half: 28, rock });
  }
}

function paintMountain(map: Sheet): void {
  const snow = cloud.slice(1);
  const distant = [night[3], night[4], far[1], far[3]];
  peak(map, { x: 318, top: 30, foot: 78, half: 34, rock: distant, snow });
  peak(map, { x: 398, top: 36, foot: 90, half: 36, rock: distant, snow });
  peak(map, { x: 362, top: 36, foot: 122, half: 62, summit: 11, rock: earth.slice(1), snow, snowline: 0.36 });
  for (const bank of ['310,72,4 317,69,6 326,71,6 334,73,4', '384,64,4 391,62,6 399,64,5'])
    lobes(map, beads(bank), cloud.slice(2));
}

function paintRoad(map: Sheet): void {
  const dry = (colour: Colour, x: number, y: number): Colour | null => (fromRiver(x, y) > 1 ? colour : null);
  for (const [radius, colour] of [
    [4, earth[2]],
    [3, cream[4]],
  ] as const)
    for (const [cx, cy] of ROAD)
      map.fill(Math.round(cx) - 4, Math.round(cy) - 4, 9, 9, (x, y) =>
        Math.hypot(x + 0.5 - cx, y + 0.5 - cy) < radius ? dry(colour, x, y) : null,
      );
  let last = ROAD[0]!;
  for (const [x, y] of ROAD) {
    if (Math.hypot(x - last[0], y - last[1]) < 5) continue;
    map.fill(Math.round(x) - 1, Math.round(y) - 1, 2, 2, (u, v) => dry(red[2], u, v));
    last = [x, y];
  }
  scatter(map, marks.STEPPING_STONE, '72,123 80,120 88,122');
}

function props(): Prop[] {
  const put = (thing: Sheet, places: string): Prop[] => points(places).map(([x, y]) => [thing, x, y]);
  const roofs = [red, amber, blue, teal, rose];
  const houses = points('146,66 161,62 197,68 136,80 158,80 168,146 186,143').map(([x, y], i): Prop => [
    small.house(roofs[i % roofs.length]!, 12 + (i % 2) * 2, 1 + Number(i < 3)),
    x,
    y,
  ]);
  return [
    ...put(marks.oak(), '24,69'),
    ...put(marks.FALLEN_EGG, '38,73'),
    ...put(marks.mangoTree(), '104,66 90,73 118,74'),
    ...put(marks.twoGates(), '146,110'),
    ...put(marks.belfry(), '180,69'),
    ...put(small.witchHut(), '296,115'),
    ...put(marks.caveMouth(), '342,97'),
    ...put(marks.crystals(), '324,99 361,98'),
    ...put(marks.nest(), '362,38'),
    ...houses,
    ...put(small.stall(red), '170,113'),
    ...put(small.stall(blue), '128,142'),
    ...put(small.roundTree(), '12,112 14,140 26,144 50,60 50,92 108,144 8,78'),
    ...put(small.roundTree([rose[0], rose[2], rose[3], rose[4]]), '38,142 128,58'),
    ...put(small.HAYSTACK, '52,108 42,106'),
    ...put(small.DEAD_TREE, '228,60 280,58 216,70 292,72 250,144'),
    ...put(small.TOADSTOOL, '281,114 311,116 272,144 222,80'),
    ...put(small.REEDS, '207,110 245,112 243,90 208,142 262,140 282,84 66,98'),
    ...put(small.PINE, '322,146 334,144 352,142 364,136 374,145 384,132 392,142 306,88'),
    ...put(small.SNOWY_PINE, '374,94 344,72'),
  ];
}

function paintMarsh(map: Sheet): void {
  scatter(scatter(map, marks.WATER_LILY, '211,94 222,101 232,93'), small.LILY, '221,90 234,103 213,103');
  const fog = [haze[1], far[2], far[3]];
  for (const bank of [
    '238,58,4 245,55,6 254,54,7 263,55,6 271,58,4',
    '230,68,3 237,66,5 246,66,6 256,67,6 266,66,6 275,67,4 281,69,2',
  ])
    lobes(map, beads(bank), fog);
  for (const [x, y] of points('239,57 251,45 262,57')) map.stamp(marks.WISP.outline(amber[1]), x, y);
}

/** Worn paper round the picture. */
function framed(map: Sheet): Sheet {
  const paper = Sheet.of(W - 2, H - 2, (x, y) => {
    const [across, down] = [Math.min(x, W - 3 - x), Math.min(y, H - 3 - y)];
    const inset = 6 - Math.hypot(Math.max(0, 6 - across), Math.max(0, 6 - down));
    if (inset < (swell(x / 5, y / 5) > 0.74 ? 1 : 0)) return null;
    if (inset < 3) return cream[inset < 1 || noise(x, y) > 0.85 ? 3 : 4];
    return inset < 4 ? earth[2] : map.get(x + 1, y + 1);
  });
  return paper.outline(earth[1]);
}

/** The road from the meadow to the summit, with a landmark by each of the ten stops. */
export function journeyMap(): Sheet {
  const map = Sheet.of(W, H, heavens);
  paintSky(map);
  map.fill(0, 0, W, H, land);
  paintMountain(map);
  paintRoad(map);
  const standing = props().sort((a, b) => a[2] - b[2]);
  for (const [thing, x, y] of standing) if (thing.h > 8 && x < 316) pool(map, [x + 2, y - 1], thing.w >> 1, 3, -1);
  for (const [thing, x, y] of standing) stand(map, thing, x, y);
  paintMarsh(map);
  return framed(map);
}

function disc(radius: number, rim: readonly Colour[], face: Colour): Sheet {
  return new Sheet(22, 22)
    .ellipse(11, 11, radius, radius, (x, y) => rim[x + y < 16 ? 4 : x + y < 26 ? 3 : 2])
    .ellipse(11, 11, radius - 2, radius - 2, face);
}

/** A stop still to come is small and quiet; one that is done is a plate for its prize. */
export function markers(): Record<string, Sheet> {
  const flag = picture(
    'YG........ wwwwww.... wwwwwwww.. wwwwwwwwww wwww4444.. ww4444.... Gg........ Gg........ Gg........ Gg........ Gg........',
  );
  return {
    'marker/ahead': disc(7, steel, steel[2]).ellipse(11, 11, 2, 2, steel[4]).outline(),
    'marker/here': disc(11, [gold[1], gold[2], gold[3], gold[4], cloud[4]], red[2]).stamp(flag, 7, 5).outline(),
    'marker/done': disc(11, blue, cream[4]).outline(),
  };
}
