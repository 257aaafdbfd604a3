import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { dither, heapedClouds, lobes, skyStrip, stampWrapped, sun, wave, WIDTH } from '../terrain/distance';
import { smokestacks } from '../terrain/life';
import { arch } from '../terrain/materials';
import { beads, cone } from '../terrain/sketch';

const { blue, cloud, far, gold, haze, rose, sky } = RAMPS;

type Tones = Record<'wall' | 'shade' | 'roof' | 'slope' | 'window', Colour>;

const DISTANT: Tones = { wall: cloud[2], shade: far[3], roof: far[3], slope: far[2], window: far[2] };
const SUNLIT: Tones = { wall: rose[4], shade: cloud[1], roof: rose[3], slope: cloud[0], window: cloud[1] };
const PALE: Tones = { ...SUNLIT, wall: cloud[2], roof: rose[3], slope: cloud[0], window: cloud[1] };
const COOL: Tones = { wall: cloud[1], shade: far[2], roof: cloud[0], slope: far[1], window: far[1] };
const SHADED: Tones = { wall: far[2], shade: far[1], roof: far[1], slope: far[0], window: far[0] };

/** A gable end, with its long side in shade. `unit` is the width of a window. */
function house(w: number, h: number, unit: number, { wall, shade, roof, slope, window }: Tones, seed: number): Sheet {
  const [pitch, side] = [Math.round(w * (0.5 + noise(seed, 1) * 0.3)), Math.round(w * (0.3 + noise(seed, 2) * 0.5))];
  const sheet = new Sheet(w + side + 4, h).fill(2, pitch, w + side, h, (x, y) =>
    x > w + 1 ? shade : y < pitch + 1 && unit > 2 ? window : wall,
  );
  sheet.fill(w / 2 + side - unit, 0, unit + 1, pitch, slope).fill(0, unit, sheet.w, pitch - unit + 1, (x, y) => {
    const [half, dx] = [((y - unit + 1) / (pitch - unit)) * (w / 2 + 1), x - 1.5 - w / 2];
    if (dx < -half || dx > half + side) return null;
    if (dx > half) return (y - unit) % (unit + 1) === unit && unit > 2 ? slope : roof;
    return Math.abs(dx) > half - unit * 0.6 - 0.5 ? slope : wall;
  });
  const step = unit * 2 + 2;
  const columns = Math.floor((w - 2) / step);
  for (let y = pitch + unit + 1; y < h; y += step + unit)
    for (let column = 0; column < columns; column++)
      if (noise(seed + column, y) > 0.15)
        sheet.fill(2 + ((w - columns * step + unit + 2) >> 1) + column * step, y, unit, unit * 2 - (unit >> 1), window);
  return sheet.fill(2 + ((w - unit) >> 1), pitch - unit - 1, unit, unit, window);
}

function spire(w: number, h: number, { wall, shade, roof, slope, window }: Tones): Sheet {
  const top = Math.round(w * 2.3);
  const sheet = new Sheet(w + 4, h).fill(2, top, w, h, (x, y) => (x > w * 0.75 || (y - top) % 20 < 2 ? shade : wall));
  for (let y = top + 5; y < h; y += 20) sheet.stamp(arch(4, 9, window), w / 2 - 1, y);
  return sheet.stamp(
    cone(w + 4, top, (x) => (x < w / 2 + 2 ? roof : slope), 1.5),
    0,
    0,
  );
}

function cathedral(): Sheet {
  const sheet = new Sheet(120, 130).fill(58, 50, 40, 80, (x, y) =>
    x % 7 < 2 && y > 54 && y < 64 ? far[2] : x > 86 ? far[3] : cloud[2],
  );
  sheet
    .stamp(
      arch(42, 26, (x) => (x % 8 === 0 ? cloud[2] : far[x > 26 ? 2 : 3])),
      57,
      25,
    )
    .stamp(spire(4, 20, DISTANT), 74, 8);
  sheet
    .stamp(house(44, 80, 2, DISTANT, 3), 8, 50)
    .ellipse(32, 82, 8, 8, far[2])
    .ellipse(32, 82, 6, 6, (x, y) => ((x + y) % 3 ? rose[4] : far[3]));
  return sheet.stamp(spire(14, 130, DISTANT), 0, 0).stamp(spire(14, 130, DISTANT), 44, 0);
}

function farLayer(): Sheet {
  const layer = Sheet.of(WIDTH, 200, (x, y) => (y > 108 + wave(x, 2, 1) * 9 + wave(x, 7) * 3 ? far[3] : null));
  layer.fill(0, 70, WIDTH, 130, (x, y) => {
    const [span, top] = y < 92 ? [16, 78] : [32, 98];
    const opening = (dx: number): boolean =>
      Math.hypot(((x + dx) % span) + 0.5 - span / 2, Math.min(0, y - top - span * 0.36)) < span * 0.36;
    if (opening(0)) return opening(2) ? null : far[2];
    return y === 70 || y === 92 ? cloud[4] : y === 73 || y === 94 ? far[3] : cloud[2];
  });
  for (const [centre, height] of [
    [250, 32],
    [560, 20],
  ] as const)
    for (let row = 0; row < 4; row++)
      for (let x = -60 - row * 18; x < 60 + row * 18; x += 15)
        stampWrapped(
          layer,
          house(12, 50, 1, DISTANT, x + row),
          centre + x,
          Math.round(160 - height + row * 11 + x ** 2 / 420 + noise(x, row) * 6),
        );
  stampWrapped(layer, cathedral(), 262, 132);
  stampWrapped(layer, spire(10, 100, DISTANT), 556, 136);
  return layer.fill(0, 130, WIDTH, 70, (x, y) => (y - 130 > dither(x, y) * 24 ? far[3] : null));
}

function middleLayer(): Sheet {
  const layer = new Sheet(WIDTH, 170);
  const crest = (x: number): number => 42 + wave(x, 2, 3.4) * 16 + wave(x, 5) * 4;
  for (const x of [70, 402, 470])
    stampWrapped(layer, spire(12, 120, x === 470 ? PALE : SUNLIT), x, Math.round(crest(x) + 120 - 26 - (x % 7)));
  for (let row = 0; row < 4; row++)
    for (let x = WIDTH + row * 9; x > row * 9; x -= 20) {
      const top = Math.round(crest(x) + row * 15 + noise(x, row) * 12);
      const roll = noise(x + 5, row);
      const tree = (): Sheet => lobes(new Sheet(24, 90), beads('12,10,7 7,16,6 17,17,6 12,22,8'), haze.slice(2), 2);
      const tones = row === 3 ? COOL : roll > 0.55 ? SUNLIT : PALE;
      stampWrapped(
        layer,
        row && roll < 0.14 ? tree() : house(14 + Math.floor(roll * 4) * 2, 90, 2, tones, x + row),
        x,
        top + 90,
      );
    }
  return layer.fill(0, 116, WIDTH, 54, (x, y) => (y - 116 > dither(x, y) * 24 ? far[2] : null));
}

function nearLayer(): Sheet {
  const layer = smokestacks(new Sheet(WIDTH, 136), 'town', far);
  for (let x = WIDTH; x > 0; x -= 40)
    stampWrapped(
      layer,
      house(26 + Math.floor(noise(x) * 3) * 4, 110, 4, SHADED, x),
      x,
      136 + Math.round(noise(x, 3) * 26),
    );
  return layer.fill(0, 96, WIDTH, 40, (x, y) => (y - 96 > dither(x, y) * 24 ? far[0] : null));
}

export function backdrop(): Record<string, Sheet> {
  return {
    'backdrop/sky': skyStrip([
      [blue[2], 48],
      [sky[1], 84],
      [blue[3], 112],
      [sky[2], 140],
      [blue[4], 190],
      [far[4], Infinity],
    ]),
    'backdrop/sun': sun(gold[4]),
    ...heapedClouds([sky[3], cloud[2], cloud[2], cloud[4], cloud[4]]),
    'backdrop/far': farLayer(),
    'backdrop/middle': middleLayer(),
    'backdrop/near': nearLayer(),
  };
}
