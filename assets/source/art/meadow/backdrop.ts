import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { times } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';
import {
  dither,
  heapedClouds,
  lobes,
  skyStrip,
  stampWrapped,
  sun,
  wave,
  WIDTH,
  type SkyBands,
} from '../terrain/distance';

const { amber, cloud, cream, far, gold, haze, red, rose, sky } = RAMPS;

const SKY_BANDS: SkyBands = [
  [sky[0], 62],
  [sky[1], 108],
  [sky[2], 142],
  [sky[3], 166],
  [sky[4], 192],
  [amber[4], 222],
  [red[4], Infinity],
];

function range(
  layer: Sheet,
  peaks: readonly (readonly [number, number])[],
  [shadow, lit, snowShadow, snow]: readonly Colour[],
): void {
  for (const [px, py] of peaks) {
    const jag = (at: number, step: number): number => {
      const [cell, part] = [Math.floor(at / step), (at / step) % 1];
      return noise(cell, px) * (1 - part) + noise(cell + 1, px) * part - 0.5;
    };
    layer.fill(0, py, WIDTH, layer.h - py, (x, y) => {
      const [dx, down] = [((x - px + WIDTH * 1.5) % WIDTH) - WIDTH / 2, y - py];
      if (down < Math.abs(dx) * 0.74 + jag(dx + WIDTH, 11) * Math.min(10, Math.abs(dx) / 2)) return null;
      const spine = dx - jag(down, 9) * Math.min(16, down) - down * 0.12;
      const gully = jag((spine / (down + 14)) * 60 + 300 + jag(down + 40, 5) * 5, 7);
      const sunny = spine < 0 ? gully < 0.24 || down < 8 : gully < -0.33 && down > 12;
      const snowy = py + down * 1.6 < 84 + gully * 34;
      return snowy ? (sunny ? snow : snowShadow) : sunny ? lit : shadow;
    });
  }
}

function castle(): Sheet {
  const sheet = new Sheet(112, 124);
  const block = (x: number, top: number, w: number): void => {
    sheet.fill(x, top, w, 124 - top, (u, y) => {
      if (w > 20 && y < top + 2 && (u - x) % 4 > 1) return null;
      const slit = w > 20 ? (u - x) % 8 === 4 : Math.abs(u - x - w / 2 + 0.5) < 1;
      if (slit && (y - top) % 15 > 5 && (y - top) % 15 < 10) return y - top < 15 ? amber[4] : far[1];
      return u - x < 2 ? sky[4] : u - x >= w - Math.min(5, w / 3) ? cloud[1] : cloud[2];
    });
  };
  const tower = (x: number, top: number, w: number): void => {
    const [middle, peak] = [x + w / 2, top - w * 1.5];
    block(x, top, w);
    sheet.fill(x, top, w, 2, cloud[1]).polygon(
      [
        [x - 2, top],
        [middle, peak],
        [x + w + 2, top],
      ],
      (u) => (u < middle ? rose[3] : cloud[0]),
    );
    sheet.fill(middle, peak - 5, 1, 7, far[1]).stamp(
      grid('iiii. .iiii').map(() => rose[3]),
      middle + 1,
      peak - 5,
    );
  };
  tower(32, 46, 10);
  tower(70, 40, 10);
  tower(48, 32, 16);
  block(34, 62, 44);
  block(12, 88, 88);
  tower(6, 74, 12);
  tower(94, 72, 12);
  tower(38, 82, 8);
  tower(66, 82, 8);
  return sheet.ellipse(56, 104, 5, 6, far[1]).fill(51, 104, 10, 20, far[1]);
}

function farLayer(): Sheet {
  const layer = new Sheet(WIDTH, 200);
  range(
    layer,
    [
      [10, 66],
      [285, 62],
      [395, 56],
      [540, 66],
    ],
    [cloud[1], cloud[2], cloud[2], sky[4]],
  );
  range(
    layer,
    [
      [330, 24],
      [452, 44],
      [600, 36],
      [50, 82],
    ],
    [far[2], far[3], cloud[2], rose[4]],
  );
  stampWrapped(layer, castle(), 170, 128);
  layer.fill(0, 100, WIDTH, 100, (x, y) => {
    const depth = y - 138 + Math.max(0, 24 - (x - 170) ** 2 / 330) + wave(x, 5) * 3 + wave(x, 23) * 1;
    return depth < 0 ? null : depth < 2 ? cloud[2] : far[y + dither(x, y) * 14 < 146 ? 2 : 3];
  });
  return layer;
}

const COTTAGE = '..iiiii.. .iiiiimm. iiiiiimmm .WWWWWcc. .W2W2Wcc. .WWW2Wcc.';
const CHAPEL = '..i...... .iim..... .iim..... .WWc..... .W2c..... .WWciiii. .WWciiiim .WWcWWWc. .W2cW2Wc. .W2cWWWc.';
const MILL = `W.......W.. WW.....WW.. .WW.i.WW... ..WWiWW.... ...W2Wm.... ..WWCWW.... .WWCCcWW... WW.CCc.WW.. W..CCc..W.. ...CCcc.... ..CC2cc.... ..CC2cc....`;

function middleLayer(): Sheet {
  const layer = new Sheet(WIDTH, 150);
  const hills = [
    (x: number): number => 32 + wave(x, 2, 1) * 11 + wave(x, 5) * 4,
    (x: number): number => 56 + wave(x, 3, 3.6) * 11 + wave(x, 1) * 5,
    (x: number): number => 86 + wave(x, 2, 4.4) * 9 + wave(x, 4) * 4,
  ];
  const crops = [haze[4], haze[3], cream[3], haze[4], haze[3], cream[3], haze[4]];
  hills.forEach((crest, hill) => {
    const field = (x: number, y: number): number => {
      const depth = y - crest(x);
      const row = Math.floor(depth / (10 + hill * 3));
      return Math.floor(((x + depth * (hill % 2 ? 1.8 : -1.8) + row * 23 + WIDTH) % WIDTH) / 40) + row * 16;
    };
    layer.fill(0, 0, WIDTH, 150, (x, y) => {
      const depth = y - crest(x);
      if (depth < 0) return null;
      if (depth < 1.5) return hill < 2 ? RAMPS.teal[4] : haze[4];
      if (hill === 2) return haze[depth + dither(x, y) * 10 < 12 ? 4 : 3];
      const own = field(x, y);
      if (own !== field(x + 1, y) || own !== field(x, y + 1)) return haze[3];
      const crop = crops[Math.floor(noise(own, hill) * crops.length)];
      return crop === haze[3] && Math.floor(depth) % 3 === 0 ? haze[4] : crop;
    });
    for (let x = 0; x < WIDTH; x += 5) {
      if (noise(x >> 5, hill + 8) < 0.55 || noise(x, hill) < 0.35) continue;
      const tree = lobes(new Sheet(12, 12), [[6, 7, 2.4 + hill * 0.6 + noise(x)]], [haze[2], haze[2], haze[3]]);
      stampWrapped(layer, tree, x, Math.round(crest(x) + 4));
    }
    if (hill > 0) return;
    const soft = { i: rose[3], m: cloud[0], c: cloud[1], 2: far[1] };
    for (const [text, x] of [
      [COTTAGE, 318],
      [COTTAGE, 330],
      [CHAPEL, 343],
      [COTTAGE, 356],
      [COTTAGE, 371],
      [MILL, 126],
      [COTTAGE, 140],
    ] as const) {
      stampWrapped(layer, grid(text, soft), x, Math.round(crest(x) + 3));
    }
  });
  return layer;
}

function nearLayer(): Sheet {
  const layer = new Sheet(WIDTH, 120);
  const crown = (rx: number, ry: number, size: number, tones: readonly Colour[]): Sheet => {
    const [w, h] = [(rx + size + 3) * 2, (ry + size + 3) * 2];
    const beads = times(14, (i): Bead => {
      const out = Math.sqrt((i + 0.5) / 14);
      return [w / 2 + Math.cos(i * 2.4 + rx) * out * rx, h / 2 + Math.sin(i * 2.4 + rx) * out * ry, size];
    });
    return lobes(
      new Sheet(w, h),
      beads.sort((a, b) => a[1] - b[1]),
      tones,
      2,
    );
  };
  const pale = [haze[1], haze[1], haze[2]];
  const shaded = [haze[0], haze[0], haze[1]];
  for (let x = 0; x < WIDTH; x += 20) {
    if (noise(x, 4) < 0.5) continue;
    const top = noise(x, 6) < 0.35 ? crown(3, 15, 5, pale) : crown(10 + (x % 3), 9, 6, pale);
    const bottom = 50 + Math.round(noise(x, 2) * 14);
    stampWrapped(layer, Sheet.of(3, 30, haze[1]), x, bottom + 18);
    stampWrapped(layer, top, x, bottom);
  }
  layer.fill(0, 66, WIDTH, 54, (_, y) => haze[y < 90 ? 1 : 0]);
  for (let x = 0; x < WIDTH; x += 20)
    stampWrapped(layer, crown(12, 5, 6, pale), x, Math.round(80 + wave(x, 4) * 4 + noise(x) * 5));
  for (let x = 0; x < WIDTH; x += 32)
    stampWrapped(layer, crown(17, 5, 7, shaded), x, Math.round(104 + noise(x, 9) * 9));
  return layer;
}

export function backdrop(): Record<string, Sheet> {
  return {
    'backdrop/sky': skyStrip(SKY_BANDS),
    'backdrop/sun': sun(gold[4]),
    ...heapedClouds([rose[4], sky[4], cloud[2], cloud[3], cloud[4]]),
    'backdrop/far': farLayer(),
    'backdrop/middle': middleLayer(),
    'backdrop/near': nearLayer(),
  };
}
