import { grid } from '../lib/grid';
import type { Animation } from '../lib/pack';
import { RAMPS, type Colour } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { kingStatue } from '../meadow/royal';
import {
  arch,
  awning,
  barrel,
  beam,
  boards,
  CROWN,
  darker,
  door,
  litWindow,
  shingles,
  signboard,
} from '../terrain/materials';
import { WINDOW_BOX } from '../terrain/shop';
import { animate, cone, scatter, turned } from '../terrain/sketch';
import { BRICK, SANDSTONE } from './buildings';

const { amber, cloud, cream, earth, gold, night, plum, red, sky, steel } = RAMPS;

/** Bunting is strung from the top of one to the next. */
export function flagPole(): Sheet {
  return new Sheet(6, 84)
    .fill(2, 3, 3, 81, (x, y) => ((x + y) % 10 < 5 ? red[x < 4 ? 2 : 1] : cream[x < 4 ? 4 : 2]))
    .stamp(grid('.YG. YGGg GGgh .gh.'), 1, 0);
}

/** For the back wall of a passage. */
export function shopFront(): Sheet {
  return Sheet.of(64, 44, BRICK)
    .stamp(door(plum), 36, 9)
    .stamp(litWindow(24, 18), 6, 16)
    .stamp(WINDOW_BOX, 9, 31)
    .stamp(awning(64, plum), 0, 0);
}

/** Lets the day into a hall. */
export function tallWindow(): Sheet {
  const glass = arch(18, 40, (x, y) =>
    (x + y) % 9 === 0 || (x - y + 45) % 9 === 0 ? night[3] : sky[y < 14 ? 1 : y < 28 ? 2 : 3],
  );
  return arch(26, 48, (x, y) => darker(SANDSTONE(x, y)))
    .stamp(glass, 4, 4)
    .fill(0, 44, 26, 4, (_, y) => cream[y === 44 ? 3 : 1]);
}

export function torch(): Animation {
  const flames = [
    '..R.. .RR.. .RGR. RGYGR RGYGR .RGR.',
    '...R. ..RR. .RGR. RGGGR RGYGR .RGR.',
    '..... .R... .RRR. RGYRR RGYGR .RGR.',
  ];
  return animate(new Sheet(28, 32), 7, flames.length, (sheet, frame) =>
    sheet
      .ellipse(14, 14, 13 - (frame % 2), 13 - (frame % 2), `${amber[3]}20`)
      .ellipse(14, 14, 8, 8, `${amber[3]}40`)
      .stamp(grid(flames[frame]!), 12, 10)
      .stamp(grid('32221 .Eed. .Eed. .221. ..e.. ..e.. ..d..'), 12, 16),
  );
}

/** The meadow's statue, gilded above the plinth. */
export function goldenKing(): Sheet {
  const gilt = new Map<Colour, Colour>([
    ...steel.map((shade, i) => [shade, gold[Math.max(0, i - 1)]!] as const),
    [cloud[4], gold[4]],
  ]);
  const statue = kingStatue();
  return statue.map((colour, _, y) => (y < 56 ? (gilt.get(colour) ?? colour) : colour));
}

export function bell(): Animation {
  const bronze = turned(
    Sheet.of(40, 34, (x, y) => {
      const half = y < 6 ? 5 + y : y < 24 ? 11 + (y - 6) / 6 : Math.min(19, 14 + (y - 24) * 0.8);
      if (Math.abs(x - 19.5) > half) return null;
      return gold[y === 8 || y === 27 || y === 33 ? 1 : Math.abs(x - 19.5 + half / 2) < 2 ? 4 : 3];
    }),
    0.6,
  ).stamp(
    CROWN.map(() => gold[1]),
    14,
    14,
  );
  const yoke = beam(new Sheet(48, 48).fill(22, 4, 4, 5, steel[1]), 4, 0, 40, 5);
  return animate(yoke, 4, 6, (sheet, frame) => {
    const swing = [0, 1, 1, 0, -1, -1][frame]!;
    return sheet
      .ellipse(24 - swing * 4, 43, 4, 4, steel[2])
      .fill(0, 8, 48, 34, (x, y) => bronze.get(x - 4 - Math.round((swing * (y - 8)) / 11), y - 8));
  });
}

export const barrels = (): Sheet => scatter(new Sheet(34, 36), barrel(), '0,18 17,18 8,0');

/** Its one window is out to lunch. */
export function tollBooth(): Sheet {
  const sign = signboard(['Volto já'], red[1], cream[4], earth);
  const sheet = new Sheet(60, 76).fill(6, 24, 48, 52, (x) => ((x - 6) % 12 < 6 ? red[2] : cream[4]));
  turned(sheet, 0.8)
    .stamp(cone(60, 26, shingles(RAMPS.blue), 0.9), 0, 2)
    .stamp(CROWN, 26, 0);
  sheet.stamp(arch(28, 26, earth[1]), 16, 31).stamp(arch(24, 22, boards(earth, 4)), 18, 33);
  return beam(sheet, 12, 56, 36, 3).stamp(sign, 30 - sign.w / 2, 40);
}

/** The cartwright's new line. */
export function squareWheels(): Sheet {
  const wheel = Sheet.of(22, 22, (x, y) => {
    const [dx, dy] = [Math.abs(x - 10.5), Math.abs(y - 10.5)];
    const rim = Math.max(dx, dy);
    if (rim > 10 || rim < 2) return steel[rim < 2 ? 3 : 1];
    return rim > 7 ? earth[x + y < 21 ? 4 : 3] : dx === dy || Math.min(dx, dy) < 1 ? earth[3] : null;
  });
  return scatter(new Sheet(46, 44), wheel, '0,22 24,22 10,0');
}

/** The colours of the town's other king. */
export function ratBanner(): Animation {
  const rat = grid(
    '.33.....33. 3ii3...3ii3 3ii33333ii3 .334444433. ..4#444#4.. w.4444444.w .w.44444.w. w...4i4...w ....www....',
  );
  const cloth = Sheet.of(17, 30, (x, y) =>
    y > 24 + ((x * 3) % 5) ? null : x === 0 || x === 16 ? gold[2] : y === 0 ? night[2] : plum[2],
  )
    .stamp(rat, 3, 10)
    .stamp(CROWN, 4, 5);
  const pole = beam(beam(new Sheet(24, 56), 11, 0, 3, 56), 1, 3, 22, 2);
  return animate(pole, 3, 4, (sheet, frame) =>
    sheet.fill(0, 5, 24, 30, (x, y) => cloth.get(x - 4 - (y > 24 ? [0, 1, 0, -1][frame]! : 0), y - 5)),
  );
}
