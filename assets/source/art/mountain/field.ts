import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import type { Sheet } from '../lib/sheet';
import { stand } from '../rooms/light';
import { dither } from '../terrain/distance';
import { pad, strew } from '../terrain/sketch';
import { still, vista } from '../terrain/vista';
import { backdrop, cloudSea } from './backdrop';
import { DAWN, STRAWBERRY } from './pantry';
import { PROPS } from './props';

const { amber, blue, cream, earth, gold, red, rose, teal } = RAMPS;

const STANDING = [
  ['greatOven', 128, 168],
  ['sugarPine', 56, 192],
  ['brazier', 226, 152],
  ['giantCake', 530, 176],
  ['brazier', 452, 154],
  ['smallPine', 590, 200],
  ['flourSacks', 84, 226],
  ['cupcake', 574, 236],
] as const;

/** How far a point is from the middle of the cake's top: 1 at the rim. */
const reach = (x: number, y: number): number => Math.hypot((x - 320) / 312, (y - 212) / 72);

/** The top of a cake as big as a peak, above the clouds. */
export function field(): Sheet {
  const sheet = vista('mountain', backdrop(), 640, 360, 96).fill(0, 232, 640, 128, DAWN[0]);
  sheet.fill(8, 140, 624, 220, (x, y) => {
    const far = reach(x, y);
    if (far <= 1) {
      if (far + dither(x, y) * 0.03 > 0.93) return rose[far > 0.985 && y < 212 ? 2 : 3];
      return far + dither(x, y) * 0.12 > 0.86 || noise(x >> 1, y) > 0.99 ? rose[4] : cream[4];
    }
    const down = y - 212 - 72 * Math.sqrt(1 - ((x - 320) / 312) ** 2);
    if (down < 0) return null;
    const hem = 7 + Math.sqrt(Math.max(0, Math.sin((x * Math.PI) / 13))) * (4 + noise(Math.floor(x / 26)) * 14);
    if (down < hem + 2) return down > hem ? amber[1] : rose[down > hem - 3 ? 2 : 3];
    const shade = x + dither(x, y) * 60 > 500 ? 1 : 0;
    if (down % 34 > 27) return down % 34 > 31 ? red[2 - shade] : cream[4 - shade];
    return down > 34 && down < 68
      ? earth[(noise(x >> 1, y >> 1) > 0.9 ? 3 : 2) - shade]
      : amber[(noise(x >> 1, y >> 1) > 0.9 ? 2 : 3) - shade];
  });
  const sugar = [blue[3], gold[3], teal[3], rose[2]];
  strew(420, 6, (x, y, i) => reach(x, y) < 0.9 && sheet.line([x, y], [x + 2, y + (i % 3) - 1], sugar[i % 4]));
  for (let turn = 0.2; turn < 3; turn += 0.16)
    stand(sheet, STRAWBERRY, 320 + Math.cos(turn) * 298, 214 + Math.sin(turn) * 68);
  for (const [name, x, y] of STANDING) stand(sheet, still(PROPS[name]()), x, y);
  return cloudSea(cloudSea(sheet, 312, 17, [DAWN[3], DAWN[4], rose[4]]), 336, 19, [DAWN[2], DAWN[3], DAWN[4]]);
}

/** A waffle biscuit. */
export function fieldPad(): Sheet {
  return pad(
    (far, x, y) => amber[far > 0.88 ? (y < 10 ? 3 : 2) : (x + y * 3) % 12 < 3 || (x - y * 3 + 72) % 12 < 3 ? 4 : 3],
    amber[1],
  );
}
