// The second stop: a river under a waterfall, with one stepping stone missing.
import { mixed, ridge, sky, washed } from '../endings/painting';
import { swell } from '../kingdom/relief';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS, tone, WHITE } from '../lib/palette';
import { stones } from '../lib/patterns';
import { Sheet, type Bead } from '../lib/sheet';
import { birch, bush, bushFlowers, bushSmall, oak, oakSmall, rock } from '../meadow/trees';
import { stand } from '../rooms/light';
import { ROOM } from '../rooms/materials';
import { lobes } from '../terrain/distance';
import { vine } from '../terrain/plants';
import { beads, points } from '../terrain/sketch';
import { still } from '../terrain/vista';
import { fairClouds, farSummit, flowerBeds, grassland, nearLeaves, plant } from './countryside';
import type { StopArt } from './stop-pack';

const { amber, blue, cloud, cream, earth, haze, leaf, steel, teal } = RAMPS;
const FALL = { x: 372, top: 116, foot: 182, w: 48 };
const WATER = [blue[1], blue[2], mixed(blue[2], teal[3], 0.45), mixed(blue[3], teal[3], 0.5), blue[4]];

function cliff(): Sheet {
  return Sheet.of(ROOM.w, FALL.foot + 6, (x, y) => {
    const aside = Math.abs(x - FALL.x);
    const down = y - FALL.top + 5 - Math.floor(aside / 34) ** 2 * 4.5 - swell(x / 12, 3) * 5;
    if (down < 0) return null;
    if (down < 4 + swell(x / 4, 9) * 8) return leaf[down < 3 ? 3 : 2];
    return stones([steel[1], ...steel.slice(1)], 15, x, y * 0.42, aside < 36 || down < 14 ? 1 : 0);
  });
}

function paintRiver(room: Sheet): void {
  room.fill(0, FALL.foot - 4, ROOM.w, ROOM.h, (x, y) => {
    const down = y - FALL.foot + 4;
    const half = 38 + Math.sqrt(down) * 4.2 + down * 0.3 + swell(y / 9, x < FALL.x ? 1 : 5) * 9;
    const inside = half - Math.abs(x - FALL.x - 8 + Math.max(0, down - 60) * 0.3);
    if (inside < -5 - down / 14 - noise(x >> 1, y) * 3) return null;
    if (inside < 0) return inside > -2 ? cream[2] : cream[noise(x >> 1, y) > 0.9 ? 2 : 3];
    if (inside < 1.5) return WHITE;
    const ripple = swell(x / 15, y / 1.6);
    return tone(
      WATER,
      0.3 +
        0.5 * Math.exp(-inside / 20) +
        0.4 * Math.exp(-down / 18) +
        (ripple > 0.8 ? 0.22 : ripple < 0.16 ? -0.12 : 0),
    );
  });
}

/** Flat on top, with a ring of foam where it meets the water. */
function steppingStone(w: number): Sheet {
  const middle = w / 2 - 1;
  const stone = new Sheet(w - 2, 16)
    .ellipse(middle, 10, middle, 6, (x) => steel[x > w * 0.62 ? 1 : 2])
    .ellipse(middle, 5, middle - 1, 5, steel[4])
    .ellipse(middle + 1, 6, middle - 2, 4, (x, y) => steel[noise(x >> 1, y + w) > 0.92 ? 2 : 3])
    .outline(steel[0]);
  return new Sheet(w + 6, 20).ellipse(w / 2 + 3, 14, w / 2 + 3, 6, blue[4]).stamp(stone, 3, 0);
}

function bulrushes(): Sheet {
  const clump = new Sheet(26, 34);
  for (const [x, top, lean] of beads('8,12,-7 11,4,-3 13,14,0 15,1,2 17,9,6 19,18,6')) {
    clump.line([x, 33], [x + lean, top], leaf[1]).line([x + 1, 33], [x + lean + 1, top + 6], leaf[3]);
    if (top < 10) clump.stamp(grid('.e. Eed Eed Eed eed .d.'), x + lean - 1, top);
  }
  return clump;
}

function river(): Sheet {
  const room = sky([blue[2], RAMPS.sky[1], RAMPS.sky[2], blue[4], teal[4]], 0, 170);
  fairClouds(room, '250,104 420,60 120,50 590,64', RAMPS.sky[3]);
  farSummit(room, [490, 76], 170, blue[4], 0.3);
  ridge(room, { y: 160, height: 22, length: 60, body: haze[3], rim: haze[4], firs: 9 });
  ridge(room, { y: 180, height: 16, length: 44, body: haze[1], rim: haze[2], mist: haze[2], firs: 18 });
  for (const [x, y] of points('322,124 420,124 286,142')) stand(room, washed(oakSmall(), haze[3], 0.35), x, y);
  room
    .stamp(cliff(), 0, 0)
    .stamp(
      grassland(188, [leaf[1], mixed(leaf[1], leaf[2], 0.5), leaf[2], mixed(leaf[2], teal[3], 0.35), leaf[3]]),
      0,
      0,
    );
  paintRiver(room);
  stand(room, still(waterfall()), FALL.x, FALL.foot + 10);
  for (const [x, y] of points('296,132 330,120 404,118 436,130 470,152 256,154')) room.stamp(vine(22 + (x % 14)), x, y);
  plant(room, bush(), '262,190 478,190 60,204 232,186 510,186');
  plant(room, bushSmall(), '304,190 440,188');
  plant(room, birch(), '142,196 196,190 84,202 550,198');
  plant(room, oak(), '30,208 600,210');
  plant(room, bushFlowers(), '180,198 508,202');
  for (const [x, y] of points('384,236 414,235 444,236')) stand(room, steppingStone(26), x, y);
  for (const [x, y] of points('318,202 452,206 252,280 486,272 226,330')) stand(room, bulrushes(), x, y);
  for (const [x, y] of points('300,290 318,298 430,318 410,270'))
    room
      .ellipse(x, y + 1, 9, 3.5, teal[1])
      .ellipse(x, y, 9, 3.5, leaf[3])
      .line([x, y], [x + 7, y + 2], teal[1]);
  plant(room, rock(), '150,272 560,256');
  room.stamp(grid('A.A.A iAAAi .iGi.'), 298, 286);
  return nearLeaves(flowerBeds(room, '140,208 232,200 492,214 90,246 190,292 540,290 590,236'));
}

function waterfall(): Animation {
  const [w, h] = [FALL.w + 28, FALL.foot - FALL.top + 10];
  return loop(
    8,
    times(4, (frame) => {
      const sheet = Sheet.of(w, h, (x, y) => {
        if (Math.abs(x + 0.5 - w / 2) > FALL.w / 2 - 5 + Math.min(5, Math.sqrt(y)) || y > h - 8) return null;
        const streak = (y - frame * 6 + 24 + noise(x >> 1, 2) * 24) % 24;
        return y < 2 || streak < 4 ? WHITE : streak < 12 ? blue[4] : WATER[noise(x >> 2, 8) > 0.7 ? 2 : 3];
      });
      const foam = times(8, (i): Bead => [10 + i * 8, h - 9 + (i % 2) * 2, 4.5 + ((i + frame) % 4) * 0.8]);
      return lobes(sheet, foam, [blue[4], cloud[3], WHITE]);
    }),
  );
}

/** The missing stone, which the storm has rolled up the bank. */
function boulder(): Sheet {
  return new Sheet(38, 30)
    .limb(steel, beads('17,17,16 22,19,15'), { squash: 0.92, rough: 0.15 })
    .stamp(grid('..LMLLL.. .LLLlLLll ..l..lk.l'), 10, 2)
    .line([24, 14], [27, 20], steel[1])
    .outline(steel[0]);
}

function duck(): Animation {
  const body = new Sheet(20, 16)
    .limb(RAMPS.gold, beads('2,8,1.5 7,11,4.6 11,11,4.6'))
    .limb(RAMPS.gold, beads('13,5,4.2'), { edge: false })
    .fill(16, 5, 4, 2, amber[2])
    .fill(14, 3, 1, 2, earth[0])
    .outline();
  return loop(
    3,
    [0, 1].map((dip) => new Sheet(22, 18).stamp(body, 0, dip)),
  );
}

/** A dotted line where the missing stone belongs. */
function gap(): Sheet {
  return Sheet.of(48, 18, (x, y) => {
    const [dx, dy] = [(x - 23.5) / 24, (y - 8.5) / 9];
    const out = Math.hypot(dx, dy);
    return out < 1 && out > 0.8 && Math.sin(Math.atan2(dy, dx) * 10) > -0.3 ? RAMPS.gold[4] : null;
  });
}

/** Hides the legs of whoever has fallen in. */
function ripples(): Animation {
  return loop(
    5,
    times(3, (frame) => {
      const foam = times(7, (i): Bead => [7 + i * 7, 8 + Math.sin(i / 2) * 3, 3.6 + ((i + frame) % 3) * 0.8]);
      return lobes(new Sheet(56, 18), foam, [blue[3], blue[4], WHITE]);
    }),
  );
}

export function fordArt(): StopArt {
  return {
    paintings: { room: river() },
    props: {
      waterfall: waterfall(),
      boulder: boulder(),
      step: steppingStone(48),
      duck: duck(),
      gap: gap(),
      ripples: ripples(),
    },
  };
}
