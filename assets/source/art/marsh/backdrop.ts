import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { dither, lobes, skyStrip, stampWrapped, wave, WIDTH } from '../terrain/distance';
import { beads, cone, points } from '../terrain/sketch';
import { cattails, grow, mossStrands } from './growth';

const { amber, haze, night, plum, sky, steel, teal } = RAMPS;
const CRATERS = beads('58,54,11 72,44,6 94,84,13 104,62,5 56,92,7 76,108,5 80,70,3 42,74,4');
const WITCH = grid(
  `
  ..........OO............ ...........OOO.......... ...........OOOO......... .........OOOOOOOO....... ..........OOOO.......... ......O..OOOOOOO........
  .......OOOOOOO.......... .....OOOOOOOOOOO........ OOO.....OOOOO..OO..OOOOO .OOOOOOOOOOOOOOOOOO..... OOOOO....OOOO........... .OO........OOO..........`,
  { O: night[4] },
);

function starrySky(): Sheet {
  const strip = skyStrip([
    [night[1], 52],
    [plum[0], 84],
    [plum[1], 122],
    [night[4], 148],
    [haze[1], 166],
    [haze[2], 182],
    [haze[3], 200],
    [haze[4], Infinity],
  ]);
  const sheet = Sheet.of(320, strip.h, (x, y) =>
    y < 140 && noise(x, y) > 0.9975 ? (y % 3 ? night[4] : plum[4]) : strip.get(x % strip.w, y),
  );
  for (const [x, y] of points('30,60 110,98 190,52 270,84 150,20'))
    sheet.stamp(grid('..p.. ..U.. pUwUp ..U.. ..p..'), x, y);
  return sheet;
}

function moon(): Sheet {
  const sheet = Sheet.of(152, 152, (x, y) => {
    const far = Math.hypot(x - 75.5, y - 75.5);
    if (far > 50) return far < 76 ? `${teal[4]}${far < 56 ? '55' : far < 65 ? '2c' : '14'}` : null;
    const crater = CRATERS.find(([cx, cy, radius]) => Math.hypot(x - cx, y - cy) < radius);
    if (crater) return Math.hypot(x - crater[0] - 2, y - crater[1] - 2) > crater[2] ? haze[4] : teal[4];
    const dusk = Math.hypot(x - 66, y - 68) + dither(x, y) * 5;
    return dusk > 60 ? haze[4] : dusk > 51 ? teal[4] : sky[4];
  });
  return sheet.stamp(WITCH, 78, 48);
}

function wisp(w: number, seed: number): Sheet {
  const sheet = new Sheet(w, 14);
  for (const [row, share] of [0.24, 0.4, 0.28].entries())
    sheet.ellipse(w * (0.4 + noise(row, seed) * 0.2) + (row - 1) * w * 0.1, 3 + row * 4, w * share, 2.6, (_, y) =>
      y < 2 + row * 4 ? steel[2] : night[4],
    );
  return sheet;
}

/** A tree on stilt roots, with flat crowns and beards of moss. */
export function mangrove(h: number, seed: number, body: Colour, rim: Colour): Sheet {
  const sheet = new Sheet(Math.round(h * 1.5), h + 8);
  const from = [sheet.w / 2, h * 0.8 + 8] as const;
  for (const side of [-1, 1])
    for (const spread of [0.3, 0.62, 1])
      grow(
        sheet,
        {
          from: [from[0], from[1] - spread * h * 0.07],
          heading: side * (2.9 - spread * 1.5),
          curl: side * spread * 1.6,
          length: h * 0.42,
          girth: h / 36,
        },
        body,
      );
  const tips = grow(
    sheet,
    { from, heading: (noise(seed) - 0.5) * 0.7, length: h * 0.34, girth: h / 12, forks: 3 },
    body,
    rim,
  );
  for (const [x, y] of tips) {
    mossStrands(sheet, [x - h / 14, y], h / 7, h * 0.28, [body], seed);
    const r = h / 17;
    lobes(
      sheet,
      [
        [x, y - r * 0.4, r],
        [x - r * 1.2, y + r * 0.2, r * 0.75],
        [x + r * 1.2, y + r * 0.2, r * 0.75],
      ],
      [body, body, rim],
      2.5,
    );
  }
  return sheet;
}

/** Mist that thickens from `top` down, in drifts. */
function mist(layer: Sheet, top: number, depth: number, colour: Colour): Sheet {
  return layer.fill(0, 0, WIDTH, layer.h, (x, y) =>
    y - top - wave(x, 4, top) * 3 - wave(x, 9) * 1.5 > dither(x, y) * depth ? colour : null,
  );
}

function farLayer(): Sheet {
  const layer = new Sheet(WIDTH, 150);
  const tower = new Sheet(40, 90).fill(0, 30, 40, 60, (x, y) =>
    Math.abs(x - 20 - Math.sin(y / 11) * 3) < (y < 46 ? 8 : 5) ? haze[1] : null,
  );
  tower
    .stamp(
      cone(30, 30, () => haze[1], 1.9),
      5,
      2,
    )
    .fill(17, 35, 2, 5, amber[4])
    .fill(17, 56, 2, 4, amber[4]);
  stampWrapped(layer, tower, 150, 92);
  for (let x = 0; x < WIDTH; x += 32)
    stampWrapped(layer, mangrove(34 + Math.round(noise(x) * 20), x, haze[1], haze[1]), x + noise(x, 2) * 14, 104);
  return mist(mist(layer, 82, 14, haze[3]), 102, 12, haze[2]);
}

function middleLayer(): Sheet {
  const layer = new Sheet(WIDTH, 190);
  for (const [x, h] of points('30,96 118,72 222,108 300,66 420,88 500,70 580,112'))
    stampWrapped(layer, mangrove(h, x, haze[0], haze[1]), x, 130);
  mist(layer, 112, 16, haze[2]);
  layer.fill(0, 128, WIDTH, 62, (x, y) => {
    if (y < 160 && y % 3 === 0 && noise(((x + y * 7) % WIDTH) >> 4, y) > 0.8) return haze[y < 142 ? 3 : 2];
    return y - 128 > dither(x, y) * 14 ? haze[1] : null;
  });
  for (let i = 0; i < 26; i++) layer.set(noise(i, 5) * WIDTH, 70 + noise(i, 6) * 50, RAMPS.leaf[4]);
  return layer;
}

function nearLayer(): Sheet {
  const layer = new Sheet(WIDTH, 176);
  for (const [x, h] of points('76,124 470,130')) stampWrapped(layer, mangrove(h, x + 1, night[4], steel[2]), x, 138);
  for (let x = 0; x < WIDTH; x += 20)
    stampWrapped(
      layer,
      cattails(30, 18 + Math.round(noise(x) * 18), x, 0).map(() => night[4]),
      x,
      130,
    );
  return mist(mist(layer, 112, 10, night[4]), 134, 20, night[3]);
}

export function backdrop(): Record<string, Sheet> {
  return {
    'backdrop/sky': starrySky(),
    'backdrop/sun': moon(),
    'backdrop/cloud0': wisp(140, 1),
    'backdrop/cloud1': wisp(84, 2),
    'backdrop/cloud2': wisp(110, 3),
    'backdrop/far': farLayer(),
    'backdrop/middle': middleLayer(),
    'backdrop/near': nearLayer(),
  };
}
