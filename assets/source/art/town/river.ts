import { grid } from '../lib/grid';
import type { Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { ashlar, beam, darker } from '../terrain/materials';
import { animate, points } from '../terrain/sketch';

const { amber, blue, cream, earth, night, red, steel, teal } = RAMPS;

/** Fills eight tiles between two piers, under a deck. */
export function bridgeArch(): Sheet {
  const wall = ashlar([cream[0], cream[1], cream[2], cream[2]], 16, 8);
  return Sheet.of(128, 64, (x, y) => {
    const [dx, dy] = [(x - 63.5) / 62, (63.5 - y) / 52];
    const depth = (Math.hypot(dx, dy) - 1) * 56;
    if (depth < 0) return null;
    if (depth < 1.5 || (depth > 8 && depth < 9.2)) return cream[0];
    if (depth > 8) return y < 4 ? darker(wall(x, y)) : wall(x, y);
    const stone = (Math.atan2(dy, dx) / Math.PI) * 21;
    return stone % 1 < 0.12 ? cream[1] : Math.floor(stone) % 2 ? amber[2] : cream[3];
  });
}

/** Its foot goes a few pixels under the water. */
export function boat(): Animation {
  const hull = beam(new Sheet(60, 52), 27, 0, 2, 42)
    .polygon(points('30,3 53,35 30,35'), (x, y) => (y > 20 && y < 27 ? red[2] : cream[x < 33 ? 3 : 4]))
    .polygon(points('26,8 26,35 9,35'), cream[3])
    .polygon(points('0,37 8,40 52,40 60,36 51,52 9,52'), (_, y) =>
      y < 42 ? earth[4] : y < 45 ? blue[2] : earth[y % 3 ? 2 : 1],
    )
    .stamp(grid('GGGg. GGGGg Ggg..'), 29, 0);
  return animate(new Sheet(60, 54), 2, 4, (sheet, frame) => sheet.stamp(hull, 0, [0, 1, 2, 1][frame]!));
}

/** Something lives in it. */
export function drain(): Animation {
  const mouth = new Sheet(32, 40)
    .ellipse(16, 15, 15, 15, steel[1])
    .ellipse(15.5, 14.5, 14, 14, steel[2])
    .ellipse(16, 15, 11, 11, (x) => (x % 6 === 1 ? steel[1] : night[0]));
  return animate(mouth, 6, 6, (sheet, frame) => {
    sheet.fill(13, 24, 6, 16, (x, y) => teal[(y - frame + x * 2) % 6 < 2 ? 3 : 2]);
    return frame === 5 ? sheet : sheet.stamp(grid('GG..GG'), 11, 14);
  });
}
