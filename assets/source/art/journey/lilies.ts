// The Night Lilies: a lake of giant water lilies, which open only for the moon.
import { glow, mixed, ridge, sky, stars, streaks, washed } from '../endings/painting';
import { swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, once, times } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { cattails } from '../marsh/growth';
import { willow } from '../marsh/wild';
import { stand } from '../rooms/light';
import { ROOM } from '../rooms/materials';
import { TUFT } from '../rooms/outdoors';
import { dither, lobes } from '../terrain/distance';
import { beads, points } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { farSummit } from './countryside';
import { blade, plumpFrog, stillWater } from './night-scenery';
import type { StopArt } from './stop-pack';

const { night, blue, plum, teal, leaf, rose, gold, cloud, far, red, cream } = RAMPS;
const MOON: Point = [340, 108];
const SHORE = 172;

/** The leaf of a giant lily: a green tray with a red rim. */
function tray(half: number): Sheet {
  const [deep, rim] = [Math.max(2, half * 0.24), Math.ceil(half / 9)];
  const sheet = new Sheet(half * 2, Math.ceil(deep * 2) + rim);
  for (let drop = rim; drop > 0; drop--)
    sheet.ellipse(half, deep + drop, half, deep, (x) => (x % 3 ? rose[1] : red[0]));
  return sheet.ellipse(half, deep, half, deep, leaf[3]).ellipse(half, deep + 0.4, half - 1.5, deep - 1, (x, y) => {
    const isVein = half > 14 && (Math.atan2((y + 0.5 - deep) * 4, x - half) * 2.2 + 20) % 1 < 0.2;
    return isVein || y < deep * 0.5 ? leaf[1] : leaf[2];
  });
}

/** A bud when `open` is 0, and a flower at 1. */
function blossom(open: number, lean = 0): Sheet {
  const sheet = new Sheet(42, 28);
  const petal = (spread: number, length: number, tones: readonly Colour[]): void => {
    const heading = spread * (0.15 + open * 0.85) + lean;
    blade(sheet, { from: [21 + spread * 1.5, 26], heading, length, half: 5 }, (along, across) =>
      Math.abs(across) > 0.74 ? tones[0]! : tones[along > 0.4 && across < 0.3 ? 2 : 1]!,
    );
  };
  const [inner, outer] = open > 0.3 ? [[rose[3], rose[4], cloud[4]], rose.slice(2)] : [rose.slice(1), rose.slice(1)];
  for (const spread of [-0.8, 0.8, -0.4, 0.4, 0]) petal(spread, 23, inner);
  if (open > 0.5) sheet.limb(gold, [[21, 17, 5.5]], { edge: false, squash: 0.8 });
  for (const spread of [-1.4, 1.4, -0.85, 0.85]) petal(spread, 17, open > 0.3 ? outer : leaf.slice(1));
  if (open > 0.5) petal(0, 9, outer);
  return sheet.outline(open > 0.3 ? rose[1] : night[0]);
}

function lily(open: number, lean = 0): Sheet {
  const half = Math.round(11 + open * 15);
  const sheet = new Sheet(60, 44).ellipse(30, 39, half + 4, 2 + open * 3, (x, y) => ((x + y) & 1 ? blue[2] : null));
  stand(sheet, tray(half).outline(night[0]), 30, 43);
  return stand(sheet, blossom(open, lean), 30, Math.round(38 - open * 5));
}

function palm(room: Sheet, [x, foot]: Point, tall: number, colour: Colour): void {
  const top: Point = [x + (noise(x) - 0.5) * tall * 0.3, foot - tall];
  room.line([x, foot], top, colour).line([x + 1, foot], [top[0] + 1, top[1]], colour);
  for (let i = -5; i <= 5; i++)
    blade(room, { from: top, heading: i * 0.46, length: tall * (0.26 + noise(i, x) * 0.1), half: 1.7 }, () => colour);
}

function nightSky(isMoonlit: boolean): Sheet {
  const bands = isMoonlit ? [blue[0], blue[1], far[0], far[2]] : [night[1], blue[0], plum[1], night[4]];
  const room = stars(sky(bands, 20, SHORE + 4), 260, 140);
  const [x, y] = MOON;
  glow(room, MOON, isMoonlit ? 84 : 54, isMoonlit ? 84 : 54, blue[4], isMoonlit ? 0.15 : 0.07);
  room.ellipse(x, y, 27, 27, (u, v) => (Math.hypot(u - x + 5, v - y + 4) > 27 ? cream[3] : cream[4]));
  for (const [dx, dy, r] of beads('-10,-9,5 9,4,7 -7,12,3 8,-14,2.5')) room.ellipse(x + dx, y + dy, r, r, cream[3]);
  return streaks(room, beads('210,84,50 500,76,56 90,46,60 580,40,44'), mixed(bands[1]!, far[0], 0.3), bands[3]!);
}

function banks(room: Sheet, isMoonlit: boolean): void {
  const grass = [night[1], leaf[0], teal[1], teal[2]].map((tone) => mixed(tone, leaf[1], isMoonlit ? 0.3 : 0.1));
  for (const [cx, cy, rx, ry] of [
    [60, 230, 204, 30],
    [640, 226, 132, 22],
  ] as const) {
    const out = (x: number, y: number): number => Math.hypot((x - cx) / rx, (y - cy) / ry) + swell(x / 9, y / 9) * 0.05;
    room.fill(0, cy - ry, ROOM.w, ry * 2 + 12, (x, y) => {
      if (out(x, y) > 1) return out(x, y - 6) < 1 ? night[1] : out(x, y - 8) < 1 && x % 9 < 6 ? blue[2] : null;
      if (out(x + 2, y - 2) > 1) return grass[3];
      return grass[swell(x / 22, y / 5) + dither(x, y) * 0.2 > (y - cy + ry) / (ry * 2) ? 2 : 1];
    });
  }
  for (let i = 0; i < 30; i++) room.stamp(washed(TUFT, teal[2], 0.7), noise(i, 1) * 220, 214 + noise(i, 2) * 28);
  const inShade = (thing: Sheet): Sheet => washed(thing, blue[0], isMoonlit ? 0.38 : 0.58);
  for (const [x, y] of points('50,218 136,210 590,220')) stand(room, inShade(still(willow())), x, y);
  for (const [x, y] of points('204,210 230,215 524,224 548,216 20,262 610,254'))
    stand(room, inShade(cattails(30, 32, x, 0)), x, y);
}

function lake(isMoonlit: boolean): Sheet {
  const room = nightSky(isMoonlit);
  const [hills, wood] = isMoonlit ? [mixed(blue[1], far[0], 0.4), blue[0]] : [mixed(blue[0], plum[1], 0.5), night[1]];
  farSummit(room, [452, 122], 172, hills, 0.62);
  ridge(room, { y: 168, height: 14, length: 70, body: hills, rim: mixed(hills, far[2], 0.4) });
  for (const [x, tall] of points('226,44 248,30 270,22 396,24 504,46 530,58 20,50 610,44'))
    palm(room, [x, SHORE], tall, wood);
  const bushes = times(70, (i) => [i * 9.5, SHORE + 1, 3 + swell(i / 3) * 9] as const);
  lobes(room, bushes, [wood, wood, mixed(wood, teal[1], 0.4)], 2);
  stillWater(room, SHORE, isMoonlit ? mixed(blue[0], blue[1], 0.45) : blue[0], blue[2]);
  if (isMoonlit)
    room.fill(MOON[0] - 80, SHORE + 2, 160, 150, (x, y) => {
      const off = Math.abs(x - MOON[0]) / (20 + (y - SHORE) * 0.4) + (y - SHORE) / 240;
      return y % 2 && noise((x + y * 5) >> 3, y) > 0.15 + off * 0.8 ? (off < 0.6 ? cream[4] : blue[3]) : null;
    });
  const afloat = '250,186,8 284,193,11 410,184,8 448,191,11 492,198,13 190,184,8 540,186,9';
  for (const [x, y, half] of beads(`${afloat} 110,306,36 232,284,28 450,290,32 560,322,42 330,344,46 30,350,40`)) {
    stand(room, washed(tray(half), blue[0], isMoonlit ? 0.25 : 0.5), x, y);
    if (half > 20) stand(room, washed(blossom(isMoonlit ? 1 : 0), blue[0], isMoonlit ? 0 : 0.4), x + 6, y - half / 3);
    else if (isMoonlit) room.fill(x - 3, y - 7, 7, 2, rose[3]).fill(x - 1, y - 10, 3, 4, rose[4]);
  }
  banks(room, isMoonlit);
  return room;
}

/** Wide enough to hide the moon, whose light shows along its top. */
function moonCloud(): Sheet {
  const heaps = beads('18,58,15 138,58,14 44,46,21 114,47,20 79,35,29');
  const body = Sheet.of(156, 66, (x, y) => {
    const within = (drop: number): boolean => heaps.some(([cx, cy, r]) => Math.hypot(x - cx, y - drop - cy) < r);
    if (!within(0) || y > 62 + Math.sin(x / 7) * 1.5) return null;
    if (!within(2)) return Math.abs(x - 79) < 46 ? cloud[4] : cloud[2];
    if (!within(8 + dither(x, y) * 5)) return cloud[1];
    return y < 52 + Math.abs(Math.sin(x / 8)) * 6 ? cloud[0] : night[4];
  });
  // It is fast asleep, and in no hurry.
  return body.stamp(
    grid('#.....#.......#.....# .#####.........#####. ..................... mm.......###.......mm'),
    69,
    38,
  );
}

export function liliesArt(): StopArt {
  return {
    paintings: { room: lake(false), later: lake(true) },
    props: {
      cloud: moonCloud(),
      frog: plumpFrog(),
      leaf: tray(26).outline(night[0]).padded(54, 18),
      'lily/shut': lily(0),
      'lily/shaking': once(
        12,
        [0.3, -0.3, 0.2, -0.2, 0.1, 0].map((lean) => lily(0, lean)),
      ),
      'lily/opening': once(
        10,
        [0.1, 0.25, 0.45, 0.7, 0.9, 1].map((open) => lily(open)),
      ),
      'lily/open': loop(2, [lily(1), lily(0.95)]),
    },
  };
}
