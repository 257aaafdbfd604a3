import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet, type Bead } from '../lib/sheet';
import { dither, heapedClouds, lobes, skyStrip, stampWrapped, sun, wave, WIDTH } from '../terrain/distance';
import { smokestacks } from '../terrain/life';
import { arch } from '../terrain/materials';
import { beads, cone, points } from '../terrain/sketch';
import { DAWN, iced } from './pantry';

const { amber, cream, gold, red, rose } = RAMPS;
const PEACH = 'fcc9b0';

/** A peak shaped like a sugar loaf, lit from the left and iced. */
function sugarLoaf(w: number, h: number): Sheet {
  const across = (x: number, y: number): number =>
    (x - w / 2) / ((w / 2) * (0.55 * (y / h) ** 0.42 + 0.45 * (y / h) ** 1.7) + 0.01);
  const shaded = (x: number, y: number): boolean => across(x, y) > 0.2 + Math.sin(y / 5 + w) * 0.08;
  const rock = Sheet.of(w, h, (x, y) => {
    if (Math.abs(across(x, y)) > 1) return null;
    const gully = Math.sin(across(x, y) * 11 + y / 17) > 0.86;
    return DAWN[shaded(x, y) || gully ? 3 : 4];
  });
  const top = iced(rock.crop(0, 0, w, Math.round(h * 0.42)), h * 0.13, h * 0.17, Array<Colour>(5).fill(cream[4]));
  return rock.stamp(
    top.map((colour, x, y) => (colour === cream[4] && shaded(x, y) ? rose[4] : colour)),
    0,
    0,
  );
}

/** A row of billows, and flat colour from there down. */
export function cloudSea(layer: Sheet, top: number, size: number, tones: readonly [Colour, Colour, Colour]): Sheet {
  const count = Math.round(WIDTH / (size * 1.25));
  const billows = Array.from({ length: count }, (_, i): Bead => {
    const x = (i * WIDTH) / count;
    return [x, top + size + wave(x, 3, top) * size * 0.35 + noise(i, top) * 4, size * (0.7 + noise(top, i) * 0.55)];
  }).sort((a, b) => a[1] - b[1]);
  const wrapped = billows.flatMap(([x, y, r]) => [-WIDTH, 0, WIDTH].map((shift): Bead => [x + shift, y, r]));
  return lobes(layer, wrapped, tones).fill(0, top, WIDTH, layer.h, (x, y) =>
    y - top - size * 1.1 > dither(x, y) * size * 0.6 ? tones[0] : null,
  );
}

function farLayer(): Sheet {
  const layer = new Sheet(WIDTH, 170);
  for (const [x, w, h] of beads('20,90,62 196,80,58 250,130,104 318,84,70 452,76,52 560,140,92 615,70,48'))
    stampWrapped(layer, sugarLoaf(w, h), x, 122);
  cloudSea(layer, 104, 8, [DAWN[4], PEACH, amber[4]]);
  return cloudSea(layer, 116, 11, ['dfa2b4', DAWN[4], PEACH]);
}

/** The bakers' citadel, built in tiers like a wedding cake. */
function citadel(tiers: readonly number[]): Sheet {
  const [w, h] = [tiers[0]!, tiers.length * 22 + 34];
  const sheet = new Sheet(w, h);
  tiers.forEach((width, i) => {
    const tier = Sheet.of(width, 22, (x, y) => (y || (x && x < width - 1) ? DAWN[x > width * 0.68 ? 2 : 3] : null));
    for (let x = 5; x < width - 6; x += 9) tier.stamp(arch(4, 7, noise(x, i) > 0.3 ? amber[4] : DAWN[2]), x, 12);
    const [left, top] = [(w - width) / 2, h - 22 * (i + 1)];
    for (const x of i < tiers.length - 1 ? [left + 2, left + width - 8] : [w / 2 - 3]) {
      sheet.fill(x + 1, top - 12, 4, 12, (u, y) => ((u + y) % 5 < 2 ? rose[4] : DAWN[3]));
      sheet.stamp(grid('.Y.. .YY. YwYG YwYG .YG.'), x + 1, top - 18);
    }
    sheet.stamp(iced(tier, 4, 6, [DAWN[4], DAWN[4], rose[4], rose[4], cream[4]]), left, top);
  });
  return sheet;
}

function middleLayer(): Sheet {
  const layer = new Sheet(WIDTH, 190);
  // The bread goes down the mountain by cable.
  const cable = (x: number): number => 74 + (x - 390) * 0.12 + Math.sin(((x - 390) / 190) * Math.PI) * 12;
  for (let x = 390; x < 580; x++) layer.set(x, cable(x), DAWN[2]);
  for (const x of [452, 496, 538])
    layer.stamp(
      grid('...a... ...a... ..a.a.. .abbba. abbbbba aaaaaaa .aaaaa.', { a: DAWN[2], b: amber[4] }),
      x - 3,
      cable(x),
    );
  stampWrapped(layer, citadel([112, 84, 56, 30]), 380, 140);
  stampWrapped(layer, citadel([54, 28]), 586, 140);
  stampWrapped(layer, citadel([40]), 150, 138);
  // Dusky, so that steam, bakers and peels show against it.
  cloudSea(layer, 122, 13, ['b983aa', DAWN[3], DAWN[4]]);
  return layer;
}

/** A crag like a loaf, with slashes in its crust and ovens in its side. */
function crag(w: number, h: number): Sheet {
  const body = new Sheet(w, h).ellipse(w / 2, h, w / 2, h, (x, y) => {
    const slash = (x + y * 0.9) % 24;
    if (y > 9 && y < h * 0.55 && slash < Math.sin(((y - 9) / (h * 0.55 - 9)) * Math.PI) * 4) return DAWN[2];
    return DAWN[Math.hypot((x - w * 0.36) / w, (y - h * 0.6) / h / 2) + dither(x, y) * 0.03 > 0.44 ? 0 : 1];
  });
  for (let x = w * 0.24; x < w * 0.75; x += 23) {
    const y = h * 0.3 + noise(x, w) * 9;
    body.stamp(arch(9, 9, DAWN[0]), x, y).stamp(
      arch(5, 6, (_, v) => (v < 2 ? red[3] : v < 4 ? red[4] : amber[4])),
      x + 2,
      y + 3,
    );
  }
  return iced(body, 4, 6, [DAWN[2], DAWN[2], DAWN[2], DAWN[3], DAWN[3]]);
}

function nearLayer(): Sheet {
  const layer = smokestacks(new Sheet(WIDTH, 170), 'mountain', DAWN);
  for (const [x, w, h] of beads('40,130,62 122,90,44 262,110,48 470,100,46 548,120,58'))
    stampWrapped(layer, crag(w, h), x, 112);
  for (const [x, h] of points('178,34 194,44 208,28 330,36 346,26 396,30 412,42 618,36')) {
    const pine = cone(Math.round(h * 0.5), h, (u, y) => DAWN[(y + (u & 2)) % 8 < 3 && u < h * 0.3 ? 2 : 1]);
    stampWrapped(layer, pine, x, 112);
  }
  cloudSea(layer, 100, 12, [DAWN[1], DAWN[2], DAWN[2]]);
  return cloudSea(layer, 120, 15, [DAWN[0], DAWN[1], DAWN[1]]);
}

export function backdrop(): Record<string, Sheet> {
  return {
    'backdrop/sky': skyStrip([
      [DAWN[0], 30],
      [DAWN[1], 58],
      [DAWN[2], 84],
      ['d983a6', 110],
      [rose[3], 134],
      [red[4], 158],
      [amber[4], 180],
      [gold[4], Infinity],
    ]),
    'backdrop/sun': sun(gold[4]),
    ...heapedClouds([red[4], amber[4], DAWN[3], DAWN[4], rose[4]]),
    'backdrop/far': farLayer(),
    'backdrop/middle': middleLayer(),
    'backdrop/near': nearLayer(),
  };
}
