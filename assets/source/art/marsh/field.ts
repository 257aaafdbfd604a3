import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { dither } from '../terrain/distance';
import { pad, strew } from '../terrain/sketch';
import { still, vista } from '../terrain/vista';
import { backdrop } from './backdrop';
import { cattails } from './growth';
import { PROPS } from './props';

const { cream, earth, haze, leaf, night, teal } = RAMPS;

const STANDING = [
  ['witchHut', 132, 164],
  ['deadTree', 590, 160],
  ['willow', 44, 186],
  ['lanternPost', 232, 160],
  ['giantMushroom', 520, 178],
  ['pinkMushrooms', 470, 164],
  ['cauldron', 96, 214],
  ['blueMushrooms', 570, 226],
  ['lilyPads', 150, 310],
  ['lilyPads', 440, 326],
  ['reeds', 60, 268],
  ['reeds', 560, 282],
  ['fireflies', 300, 140],
  ['fireflies', 560, 320],
  ['fireflies', 80, 330],
] as const;

/** A moonlit island of moss. */
export function field(): Sheet {
  const sheet = vista('marsh', backdrop(), 640, 360, 112);
  sheet.fill(0, 146, 640, 214, (x, y) => {
    const shore = (drop: number): number =>
      Math.hypot((x - 320) / 310, (y - drop - 212) / (y < 212 ? 78 : 70)) +
      Math.sin(x / 19) * 0.025 +
      Math.sin(x / 7) * 0.008;
    if (y < 151 + Math.sin(x / 13) * 2) return null;
    if (shore(0) < 1) {
      const light = shore(0) + dither(x, y) * 0.1;
      const moonlit =
        Math.hypot((x - 345) / 190, (y - 200) / 42) + Math.sin(x / 11 + y / 3) * 0.06 + dither(x, y) * 0.25 < 1;
      if (moonlit) return noise(x, (y + x * 3) >> 1) > 0.97 ? haze[3] : noise(x >> 2, y) > 0.9 ? leaf[2] : haze[2];
      return light > 0.97 || y < 156
        ? leaf[0]
        : light > 0.8
          ? leaf[1]
          : noise(x, (y + x * 3) >> 1) > 0.985
            ? haze[3]
            : leaf[2];
    }
    if (shore(6) < 1) return night[noise(x >> 1, y >> 2) > 0.7 ? 2 : 1];
    if (shore(8) < 1) return teal[3];
    return y % 4 === 0 && noise((x + y * 11) >> 4, y) > 0.78
      ? teal[2]
      : shore(8) + dither(x, y) * 0.2 < 1.25
        ? teal[1]
        : teal[0];
  });
  strew(60, 4, (x, y, i) => stand(sheet, cattails(16, 16, i, 0, i % 4 ? 0.4 : 1), x, y));
  for (const [name, x, y] of STANDING) stand(sheet, still(PROPS[name]()), x, y);
  return sheet;
}

/** A sawn stump. */
export function fieldPad(): Sheet {
  return pad(
    (far, x, y) =>
      far + noise(x >> 2, y >> 1) * 0.12 > 0.94 ? leaf[y < 10 ? 3 : 1] : cream[far % 0.26 < 0.06 ? 1 : 2],
    earth[1],
  );
}
