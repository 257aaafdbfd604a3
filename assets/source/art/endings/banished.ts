import { portrait } from '../court/portrait';
import { castle } from '../kingdom/miniatures';
import { peak, swell } from '../kingdom/relief';
import { noise } from '../lib/noise';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet } from '../lib/sheet';
import { kingStatue } from '../meadow/royal';
import { stand } from '../rooms/light';
import { arch, archStones, block, folds, framed, ROOM, shades, WOOD } from '../rooms/materials';
import { battlements, tower, TUFT } from '../rooms/outdoors';
import { dither, lobes } from '../terrain/distance';
import { beads, points } from '../terrain/sketch';
import { fir, glow, mixed, ridge, sky, stars, toned, washed } from './painting';

const { night, steel, far, haze, earth, red, amber, gold, teal, blue, cloud, plum, leaf } = RAMPS;
const GATE = { w: 64, h: 92 };

/** The castle's gate from outside, in mourning and in the rain. */
export function gateInTheRain(): Sheet {
  const room = sky([steel[0], steel[1], steel[2], steel[3], amber[4]], 40, 196);
  [steel[2], steel[1], steel[0]].forEach((body, row) => {
    const heaps = times(22, (i): [number, number, number] => [
      i * 31 + row * 9,
      116 - row * 34 - i * (2.4 - row * 0.5) + noise(i, row) * 16,
      20 + noise(row, i) * 12,
    ]);
    lobes(room, heaps, [mixed(body, steel[3], 0.25), body, mixed(body, night[0], 0.14)], 2);
  });
  room.fill(0, 0, ROOM.w, 26, (x, y) => (y < 14 + swell(x / 20) * 12 ? night[1] : null));
  for (const [x, top, half] of beads('470,140,70 570,126,80 380,156,56'))
    peak(room, {
      x,
      top,
      foot: 198,
      half,
      rock: [steel[2], mixed(steel[2], steel[3], 0.4)],
      snow: [steel[3], steel[4]],
    });
  ridge(room, { y: 200, height: 18, length: 60, body: haze[0], rim: haze[1], mist: haze[1], firs: 11 });
  ridge(room, { y: 218, height: 8, length: 90, body: leaf[0], rim: leaf[1] });
  room.fill(0, 220, ROOM.w, 140, (x, y) => {
    const off = Math.abs(y - 234) - 10 - swell(x / 14, y >> 4) * 5;
    if (off > 0)
      return swell(x / 24, y / 5) + noise(x, y >> 1) * 0.2 > 0.4 + off / 120 ? mixed(leaf[0], leaf[1], 0.6) : leaf[0];
    const puddle = swell(x / 26, y / 4.5);
    if (puddle > 0.66) return noise(x >> 2, y) > 0.8 ? steel[3] : steel[2];
    return puddle > 0.6 ? earth[0] : noise(x >> 1, y) > 0.9 ? earth[2] : earth[1];
  });
  const stone = shades(steel, 3);
  const keep = new Sheet(ROOM.w, ROOM.h)
    .stamp(battlements(140, 110, stone), 0, 116)
    .stamp(battlements(124, 138, stone), 138, 88);
  stand(stand(keep, tower(40, 206, stone, shades(red, 2)), 126, 228), tower(44, 214, stone, shades(red, 2)), 280, 228);
  stand(keep, archStones(GATE.w + 20, GATE.h + 10, shades(cloud, 2), 11), 200, 227);
  const mourned = framed(portrait(28, [night[1], night[2]]), 3);
  stand(
    keep,
    mourned.fill(0, 0, 36, 20, (x, y) => (Math.abs(x - y - 22) < 3 ? night[0] : null)),
    279,
    152,
  );
  for (const x of [126, 60])
    keep.fill(x - 9, 130, 18, 60, (u, y) => (y < 182 + Math.abs(u - x) ? folds(shades(night, 1), 9)(u, y) : null));
  room.stamp(washed(keep, night[2], 0.42), 0, 0);
  const hall = arch(
    GATE.w,
    GATE.h,
    (x, y) => [amber[0], amber[1], amber[2], amber[3]][Math.min(3, Math.floor(y / 26 + dither(x, y)))],
  );
  stand(glow(room, [200, 226], 84, 26, amber[3], 0.1), hall.outline(night[0]), 200, 227);
  room.limb(night.slice(0, 4), beads('500,226,7 498,190,4.5 488,160,3.4 466,140,1.6 446,138,0.8'));
  for (const bough of [
    '497,186,3 516,158,2 540,146,0.8',
    '488,162,2 494,134,1.4 486,116,0.7',
    '516,158,1.4 514,136,0.7',
    '494,180,2 470,172,1.2 458,176,0.7',
  ])
    room.limb(night.slice(0, 4), beads(bough), { edge: false });
  for (let i = 0; i < 60; i++) room.stamp(washed(TUFT, leaf[0], 0.5), noise(i, 1) * ROOM.w, 250 + noise(i, 2) * 110);
  return room;
}

export function portcullis(): Animation {
  return once(
    24,
    [14, 20, 34, 58, 92, 88, 92].map((drop) =>
      arch(GATE.w, GATE.h, (x, y) => {
        const [u, up] = [x % 9, drop - y];
        if (up <= 0) return null;
        if (up > 6 && up % 11 > 7) return u === 4 && up % 11 === 9 ? steel[3] : steel[up % 11 === 10 ? 1 : 0];
        return u === 4 || (up > 2 && (u === 3 || u === 5)) ? (u === 3 ? steel[1] : night[0]) : null;
      }),
    ),
  );
}

export function rain(): Animation {
  return loop(
    16,
    times(8, (frame) => {
      const sheet = new Sheet(160, 120);
      for (let i = 0; i < 30; i++) {
        const [x, y] = [Math.floor(noise(i, 7) * 160), Math.floor(noise(i, 8) * 120) + frame * 15];
        for (let k = 0; k < 7; k++)
          sheet.set((x + 160 - (((y + k) % 120) >> 2)) % 160, (y + k) % 120, `${far[4]}${i & 1 ? '88' : '44'}`);
      }
      return sheet;
    }),
  );
}

/** A lake beyond the border, with the kingdom small on its far shore. */
export function camp(): Sheet {
  const shore = 178;
  const room = stars(sky([night[0], night[1], blue[0], teal[1]], 10, 190), 460, 160);
  room.fill(0, 0, ROOM.w, shore, (x, y) => {
    const above = 112 + Math.sin(x / 61) * 16 + Math.sin(x / 23) * 6 - (x - 320) * 0.06 - y;
    const strength = above < 0 ? 1 + above / 4 : 1 - above / (34 + swell(x / 4) * 22 + swell(x / 30) * 26);
    const steps = Math.floor(strength * 4 + dither(x, y) - 0.5);
    return steps > 0 ? mixed(room.get(x, y)!, above > 20 ? plum[3] : teal[3], steps * 0.15) : null;
  });
  for (const [x, top, half] of beads('40,112,90 150,130,70 250,148,50 600,112,90 510,136,60'))
    peak(room, {
      x,
      top,
      foot: shore + 12,
      half,
      rock: [night[1], blue[0], mixed(blue[0], far[0], 0.4)],
      snow: [far[0], far[1], haze[4]],
    });
  const distant = [night[1], night[1], blue[0], mixed(blue[0], far[0], 0.5)];
  const home = castle();
  stand(room, toned(kingStatue(), distant), 462, shore);
  stand(
    room,
    toned(home, distant).map((colour, x, y) => (home.get(x, y) === night[2] ? gold[3] : colour)),
    412,
    shore - 2,
  );
  ridge(room, { y: shore, height: 7, length: 40, body: night[1], rim: blue[0], firs: 9 });
  room.fill(0, shore, ROOM.w, 50, (x, y) => {
    if (noise((x + y * 7) >> 3, y) > 0.975) return teal[2];
    const ripple = Math.round(Math.sin(y * 1.7) * (1 + (y - shore) / 14));
    return mixed(
      room.get(Math.max(0, Math.min(ROOM.w - 1, x + ripple)), shore - 1 - (y - shore) * 2.4)!,
      teal[0],
      0.35,
    );
  });
  ridge(room, { y: 222, height: 9, length: 70, body: leaf[0], rim: leaf[1], mist: mixed(leaf[0], night[1], 0.5) });
  for (let i = 0; i < 150; i++) room.stamp(washed(TUFT, leaf[0], 0.7), noise(i, 1) * ROOM.w, 218 + noise(i, 2) * 140);
  for (const [x, foot, tall] of beads('70,240,200 122,236,170 20,250,180 524,238,150 572,244,200 622,250,170'))
    fir(fir(room, x + (x < 320 ? 2 : -2), foot, tall, teal[0]), x, foot, tall, night[0]);
  const tent = new Sheet(84, 56)
    .polygon(
      points('40,4 84,56 0,56'),
      (x, y) => red[(x - 40) / (y + 1) > 0.3 || Math.floor(((x - 40) / (y + 1)) * 9 + 20) % 3 === 0 ? 2 : 1],
    )
    .polygon(points('40,16 56,56 26,56'), night[0])
    .stamp(block(3, 56, WOOD), 39, 0);
  stand(room, washed(tent.outline(), night[1], 0.35), 190, 230);
  room.limb(earth, beads('244,232,6 288,232,6'), { rough: 0.4 });
  for (const [x, y] of points('306,236 346,236 316,239 336,239 326,240'))
    room.limb(steel, [[x, y, 4.5]], { squash: 0.7 });
  for (const x of [140, 490])
    cluster(room, [night[0], night[0], leaf[0], leaf[0], leaf[1]], {
      x,
      y: 240,
      rx: 26,
      ry: 6,
      count: 12,
      size: 9,
      rough: 0.5,
    });
  return glow(room, [326, 228], 132, 34, amber[2], 0.15);
}
