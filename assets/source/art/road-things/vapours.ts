import { puff } from '../effects/shapes';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { ashlar, darker } from '../terrain/materials';
import { inWidths } from './widths';

const { amber, cloud, gold, leaf, night, red, steel, teal, rose } = RAMPS;

function cauldron(w: number, frame: number): Sheet {
  const sheet = new Sheet(w + 6, 24);
  const middle = sheet.w / 2;
  for (const x of [middle - w / 3 - 1, middle + w / 3 - 2]) sheet.fill(Math.round(x), 18, 3, 6, steel[1]);
  sheet.limb(
    [night[0], night[2], night[3], night[4], steel[3]],
    [
      [middle - w / 2 + 7, 12, 9],
      [middle + w / 2 - 7, 12, 9],
    ],
  );
  sheet
    .erase(0, 0, sheet.w, 6)
    .fill(2, 6, w + 2, 3, (_, y) => steel[9 - y])
    .fill(4, 5, w - 2, 1, teal[3]);
  for (let x = 7; x < w; x += 8) {
    const swell = (frame + x) % 4;
    sheet.ellipse(x + 1, 5, swell + 0.6, swell + 0.6, (_, y) => (y > 5 ? null : teal[y < 4 ? 4 : 3]));
    sheet.fill(x + 3, 6, 2, 2 + ((x * 5) % 3), teal[3]);
  }
  for (let x = Math.round(middle - w / 4); x < middle + w / 4; x++) {
    const h = 2 + Math.round(noise(x >> 1, frame) * 5);
    sheet.fill(x, 24 - h, 1, h, (_, y) => (y > 21 ? gold[4] : y > 24 - h ? amber[3] : red[3]));
  }
  return sheet.outline().crop(0, 1, w + 8, 24);
}

function chimney(w: number): Sheet {
  const brick = ashlar([red[0], red[1], amber[1], amber[2]], 8, 4);
  return new Sheet(w + 6, 17)
    .fill(4, 6, w - 2, 11, (x, y) => (x > w - 4 || y === 6 ? darker(brick(x, y)) : brick(x, y)))
    .fill(2, 2, w + 2, 4, (x, y) => steel[y === 2 ? 4 : y === 5 || x % 8 === 1 ? 2 : 3])
    .outline()
    .crop(0, 0, w + 8, 18);
}

export const steam = (): Record<string, Sheet | Animation> => ({
  ...inWidths('cauldron', (w) =>
    loop(
      9,
      times(4, (frame) => cauldron(w, frame)),
    ),
  ),
  ...inWidths('chimney', chimney),
  /** Arrowheads that point up, so that it reads as a lift and not as smoke. */
  draught: Sheet.of(16, 32, (x, y) => {
    if ((y - Math.floor(Math.abs(x - 7.5)) + 32) % 32 < 2 && x > 2 && x < 13) return `${WHITE}c0`;
    return `${cloud[3]}${x % 5 === 1 && (y + x * 7) % 32 < 14 ? '80' : '38'}`;
  }),
  puff: once(
    8,
    times(8, (i) =>
      puff(new Sheet(20, 20), [cloud[2], WHITE], [10, 10], 3 + Math.min(i, 5), Math.max(0, i - 4) * 0.36),
    ),
  ),
  bubble: once(
    10,
    [1.6, 2.2, 2.8, 2.8, 3.4].map((radius, i) =>
      Sheet.of(8, 8, (x, y) => {
        const far = Math.hypot(x - 3.5, y - 3.5);
        return far < radius && far > radius - 1.1 && (i < 4 || (x + y) % 2) ? (x + y < 7 ? WHITE : leaf[4]) : null;
      }),
    ),
  ),
});

/** White, for the game to tint. Its edge is three dithered steps, and neighbours overlap. */
export const FOG = Sheet.of(112, 56, (x, y) => {
  const billow = Math.sin(x / 7) * 0.05 + Math.sin(x / 17 + y / 9) * 0.06;
  const depth = 0.92 - Math.hypot((x - 55.5) / 56, (y - 27.5) / 28) + billow * 0.7 + ((x + y) % 2) * 0.05;
  return depth < 0.05 ? null : `ffffff${depth < 0.2 ? '50' : depth < 0.36 ? 'a0' : 'ff'}`;
});

const LOCK = grid('..YGg.. .G...h. .G...h. YYGGGgh YGG#Ggh GGG#ggh Gggghhh').outline();

/** A boss's barrier, repeated upwards: a chain and a padlock in a curtain of light. */
export const BARRIER = loop(
  8,
  times(4, (frame) => {
    const sheet = Sheet.of(20, 48, (x, y) => {
      const far = Math.abs(x - 9.5 + Math.sin(((y + frame * 6) / 24) * Math.PI * 2) * 1.6);
      return far > 8 ? null : far > 7 ? `${rose[4]}d0` : `${rose[2]}${far > 4 ? '90' : '60'}`;
    });
    const link = grid('.43. 4..2 4..2 3..2 .32. .43. .32. .32.').outline().crop(0, 1, 6, 8);
    for (let y = 0; y < 48; y += 8) sheet.stamp(link, 7, y);
    return sheet.stamp(LOCK, 5, 19 + (frame >> 1));
  }),
);
