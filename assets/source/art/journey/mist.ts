// Lights in the Mist: a boardwalk through the mangroves, and the fireflies that know where it leads.
import { glow, mixed, sky, stars, washed } from '../endings/painting';
import { swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { mangrove } from '../marsh/backdrop';
import { witchHut } from '../marsh/buildings';
import { cattails, WOOD } from '../marsh/growth';
import { blueMushrooms, pinkMushrooms } from '../marsh/wild';
import { stand } from '../rooms/light';
import { block, ROOM, shades } from '../rooms/materials';
import { dither } from '../terrain/distance';
import { beads, points } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { farSummit } from './countryside';
import { halo, stillWater } from './night-scenery';
import type { StopArt } from './stop-pack';

const { haze, teal, night, plum, rose, amber, gold, leaf, red, blue, earth, cloud } = RAMPS;
const FOG = 'a9c6c0';
const SHORE = 196;
const DECK = { top: 216, foot: 242 };

/** Drifts that thicken towards `y`, and thin out again below it. */
function fogBand(room: Sheet, y0: number, reach: number, colour: Colour, strength: number): Sheet {
  return room.fill(0, y0 - reach * 2, ROOM.w, reach * 4, (x, y) => {
    const off = Math.abs(y - y0 + (swell(x / 60, y / 14 + y0) - 0.5) * reach) / reach;
    const steps = Math.floor((1 - off) * 3 + dither(x, y) * 0.6);
    return steps > 0 ? mixed(room.get(x, y)!, colour, Math.min(3, steps) * strength) : null;
  });
}

function boardwalk(): Sheet {
  const sheet = new Sheet(ROOM.w, ROOM.h);
  for (let x = 14; x < ROOM.w; x += 68) {
    sheet
      .stamp(block(5, 22, shades(WOOD, 2)), x + 20, DECK.top - 18)
      .stamp(block(8, 26, shades(WOOD, 1)), x, DECK.foot);
    for (let u = 0; u < 64; u++) sheet.set(x + 25 + u, DECK.top - 14 + Math.sin((u / 64) * Math.PI) * 6, WOOD[3]);
  }
  return sheet.fill(0, DECK.top, ROOM.w, DECK.foot - DECK.top + 6, (x, y) => {
    const along = 40 + ((x - 320) * 9) / (Math.min(y, DECK.foot) - 110);
    const own = noise(Math.floor(along), 4);
    if (y < DECK.top + own * 3 || y > DECK.foot + 2 + own * 3) return null;
    if (along % 1 < 0.11) return WOOD[1];
    if (y >= DECK.foot) return WOOD[y === DECK.foot ? 4 : 1];
    if (swell(x / 13, y / 5) > 0.84) return leaf[1];
    return own > 0.55 ? WOOD[3] : mixed(WOOD[2], WOOD[3], own > 0.2 && noise(x, y >> 2) < 0.9 ? 0.6 : 0.2);
  });
}

function clearSky(): Sheet {
  const room = stars(sky([plum[0], plum[1], rose[1], rose[2], amber[3], amber[4]], 20, SHORE), 120, 100);
  return farSummit(room, [340, 104], SHORE + 14, rose[1], 0.45);
}

function mangroves(isClear: boolean): Sheet {
  const room = isClear
    ? clearSky()
    : sky([haze[0], mixed(haze[0], FOG, 0.3), mixed(haze[0], FOG, 0.6), FOG], 0, SHORE - 10);
  const air = isClear ? rose[2] : FOG;
  if (!isClear) fogBand(fogBand(room, 56, 26, FOG, 0.1), 104, 24, FOG, 0.14);
  const rows = [
    ['20,60 90,70 170,56 236,66 300,50 372,62 440,54 520,72 600,60', 0.62],
    ['60,112 196,104 276,84 404,92 560,116', 0.36],
  ] as const;
  for (const [places, distance] of rows) {
    const body = mixed(teal[0], air, isClear ? distance * 0.7 : distance);
    for (const [x, tall] of points(places))
      if (!isClear || x < 250 || x > 430) stand(room, mangrove(tall, x, body, mixed(body, air, 0.2)), x, SHORE + 2);
    fogBand(room, SHORE - 6, isClear ? 12 : 40, isClear ? amber[4] : FOG, 0.2);
  }
  if (isClear) stand(glow(room, [466, 160], 50, 50, amber[4]), washed(still(witchHut()), plum[1], 0.2), 466, SHORE + 2);
  stillWater(room, SHORE, isClear ? plum[1] : haze[0], air);
  const near = mixed(teal[0], isClear ? night[0] : FOG, 0.14);
  for (const [x, tall] of points('84,200 596,210'))
    stand(room, mangrove(tall, x, near, mixed(near, air, 0.25)), x, 222);
  const inAir = (thing: Sheet): Sheet => washed(thing, isClear ? plum[1] : haze[1], 0.25);
  for (const [x, y] of points('150,220 250,218 392,219 520,220')) stand(room, inAir(cattails(34, 30, x, 0)), x, y);
  stand(stand(room, inAir(still(blueMushrooms())), 112, 220), inAir(still(pinkMushrooms())), 540, 220);
  room.stamp(inAir(boardwalk()), 0, 0);
  if (!isClear) fogBand(fogBand(room, 282, 22, FOG, 0.14), 340, 26, FOG, 0.1);
  for (const [x, y, tall] of beads('30,362,70 80,364,48 560,364,54 612,362,76 200,362,30 450,362,34'))
    stand(room, washed(cattails(56, tall, x, 0), near, 0.8), x, y);
  return room;
}

/** Its arrows point every way, and a snail has been reading them for some time. */
function signpost(): Sheet {
  const sheet = new Sheet(46, 66).stamp(block(5, 58, shades(earth, 2)), 21, 8);
  const arrows = [
    [red, 1, -0.3],
    [gold, -1, 0.1],
    [blue, 1, 0.35],
    [leaf, -1, -0.35],
  ] as const;
  arrows.forEach(([paint, way, tilt], row) => {
    const arrow = Sheet.of(44, 26, (x, y) => {
      const [along, across] = [(x - 22) * way, y - 13 - (x - 22) * tilt];
      const half = along > 10 ? (20 - along) * 0.62 : 2.6;
      return along > -10 && Math.abs(across) < half ? paint[across < -0.8 ? 3 : 2] : null;
    });
    sheet.stamp(arrow.outline(earth[0]), 0, row * 10 + 2).set(23, row * 10 + 16, earth[0]);
  });
  return sheet.stamp(grid('.iii..#.# immmi.C.C imimi.CC. immiiCCC. CCCCCCC..').outline(earth[0]), 17, 2);
}

function fogBank(): Sheet {
  return Sheet.of(300, 64, (x, y) => {
    const thick = 1 - Math.hypot((x - 150) / 150, (y - 32) / 32) - swell(x / 34, y / 7) * 0.36;
    const alpha = ['20', '40', '60'][Math.min(2, Math.floor(thick * 6))];
    return alpha && cloud[3] + alpha;
  });
}

function firefly(wingsUp: boolean, isLit: boolean): Sheet {
  const tail = isLit ? [gold[2], gold[3], gold[4], gold[4], cloud[4]] : haze;
  const body = new Sheet(22, 20)
    .limb(tail, [[6, 14, 5.5]])
    .limb(cloud.slice(1), beads(wingsUp ? '10,9,2 6,3,3' : '10,9,2 4,7,2.6'))
    .limb(rose.slice(1), [[15, 11, 6]])
    .stamp(grid('G....G .#..#. .#..#.'), 13, 2)
    .stamp(grid(isLit ? 'ww.ww w#.w# w#.w# n...n .nnn.' : '..... ..... ##.## ..... ..n..'), 14, 9);
  return (isLit ? halo(22, gold[4]) : new Sheet(44, 44)).stamp(body.outline(), 14, 8);
}

export function mistArt(): StopArt {
  return {
    paintings: { room: mangroves(false), later: mangroves(true) },
    props: {
      signpost: signpost(),
      fog: fogBank(),
      firelight: halo(56, amber[3]),
      'firefly/dim': firefly(false, false),
      'firefly/lit': loop(10, [firefly(true, true), firefly(false, true)]),
    },
  };
}
