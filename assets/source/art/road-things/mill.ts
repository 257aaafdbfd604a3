// The windmill that carries sail platforms. Its shaft repeats, so it can be any height.
import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { arch, ashlar, beam, boards, darker, litWindow, plaster, shingles } from '../terrain/materials';

const { blue, cream, earth, red, steel } = RAMPS;
const WIDTH = 80;
const HALF = 29;

function wall(h: number, half: (y: number) => number, face: (x: number, y: number) => string = plaster): Sheet {
  return Sheet.of(WIDTH, h, (x, y) => {
    const across = (x + 0.5 - WIDTH / 2) / half(y);
    if (Math.abs(across) > 1) return null;
    if (across < -0.5 + (y & 1) * 0.05) return face(x, y);
    return across > 0.5 + (y & 1) * 0.05 ? darker(darker(face(x, y))) : darker(face(x, y));
  });
}

/** The hub is 32 below its top. */
function cap(): Sheet {
  const sheet = wall(96, (y) => (y < 42 ? 0 : 21 + ((y - 42) * (HALF - 21)) / 54));
  sheet.fill(19, 42, 42, 5, (x, y) => darker(sheet.get(x, y) ?? cream[1]));
  const roof = shingles(blue);
  sheet.polygon(
    [
      [13, 43],
      [18, 25],
      [28, 13],
      [40, 6],
      [52, 13],
      [62, 25],
      [67, 43],
    ],
    (x, y) => (x > 50 ? darker(roof(x, y)) : roof(x, y)),
  );
  return beam(sheet, 12, 41, 56, 3)
    .stamp(grid('Grrrr. GrrqrR G..... g..... g..... g..... g.....'), 39, 0)
    .stamp(litWindow(11, 13), 35, 68);
}

export const mill = (): Record<string, Sheet> => ({
  cap: cap(),
  shaft: beam(
    wall(48, () => HALF),
    9,
    0,
    62,
    3,
  ).stamp(arch(8, 13, earth[0]), 36, 18),
  foot: beam(
    wall(32, () => HALF + 3, ashlar(steel.slice(1), 8, 5)),
    5,
    0,
    70,
    3,
  )
    .stamp(arch(20, 26, earth[1]), 30, 6)
    .stamp(arch(18, 25, boards(earth, 4)), 31, 7),
  hub: new Sheet(14, 14)
    .limb(earth, [[7, 7, 7]])
    .limb(steel, [[7, 7, 3]])
    .outline(),
  spar: Sheet.of(16, 4, (_, y) => earth[[1, 3, 2, 0][y]!]),
  cloth: Sheet.of(32, 16, (x, y) => {
    if (y === 15 || x % 8 === 0) return y === 15 ? earth[1] : cream[2];
    return x > 24 ? red[y < 3 ? 2 : 3] : cream[y < 3 ? 3 : 4];
  }),
});
