import { lettering } from '../lib/font';
import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { once, times, type Animation } from '../lib/pack';
import { INK, RAMPS, WHITE } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { block, CRUST, DOUGH, shades } from './materials';

const { gold, amber, red, steel, earth, cream } = RAMPS;
const SIZE = { w: 260, h: 84 };

/** Each letter's strokes, as x y pairs on a 24×30 body. */
const STROKES: Record<string, number[][]> = {
  B: [
    [5, 4, 5, 26],
    [6, 4, 6, 26],
    [3.5, 3.5, 14, 3.5, 17.5, 6, 17.5, 11, 13, 14.5, 6, 14.5],
    [13, 14.5, 19, 18, 19, 23.5, 15, 26.5, 3.5, 26.5],
  ],
  E: [
    [5, 4, 5, 26],
    [6, 4, 6, 26],
    [3.5, 3.5, 17, 3.5, 17.5, 5],
    [6, 14.5, 14, 14.5],
    [3.5, 26.5, 17, 26.5, 18, 24.5],
  ],
  G: [
    [18.5, 6, 15, 3.5, 10, 3.5, 5.5, 7, 3.8, 12, 3.8, 19, 5.5, 23.5, 10, 26.5, 15, 26.5, 19.5, 24, 19.5, 17, 15.5, 17],
    [6.5, 7, 5, 12, 5, 19, 6.5, 23],
  ],
  A: [
    [3.5, 26.5, 4.5, 26, 6, 13, 9.5, 4, 13.5, 4, 17.5, 13, 19, 26, 20, 26.5],
    [6, 19.5, 18, 19.5],
  ],
  R: [
    [5, 4, 5, 26],
    [6, 4, 6, 26],
    [3.5, 3.5, 14, 3.5, 18.5, 6.5, 18.5, 12, 14, 15.5, 6, 15.5],
    [13, 16, 18, 25.5, 20, 26.5],
    [3.5, 26.5, 6, 26.5],
  ],
  S: [[17.5, 5.5, 14, 3.5, 8, 3.5, 4.2, 6.5, 4.2, 10.5, 8, 14, 14, 15.5, 18, 19, 18, 23.5, 14, 26.5, 8, 26.5, 3.8, 24]],
  K: [
    [5, 4, 5, 26],
    [6, 4, 6, 26],
    [3.5, 3.5, 6, 3.5],
    [3.5, 26.5, 6, 26.5],
    [19, 3.5, 17, 7, 9, 15],
    [11, 15, 18, 25, 20, 26.5],
  ],
};

function letter(name: string): Sheet {
  const shape = new Sheet(24, 30);
  for (const stroke of STROKES[name]!) {
    shape.limb(
      gold,
      times(stroke.length / 2, (i) => [stroke[i * 2]!, stroke[i * 2 + 1]!, 3.7]),
      { edge: false },
    );
  }
  const face = shape.map((_, x, y) => {
    if (!shape.get(x, y + 1) || !shape.get(x + 1, y)) return y > 15 ? amber[1] : amber[2];
    if (!shape.get(x, y - 1) || !shape.get(x - 1, y)) return y > 20 ? gold[3] : gold[4];
    if (!shape.get(x, y + 2)) return amber[2];
    if (!shape.get(x, y - 2) && y < 8) return gold[4];
    if (noise(x + name.charCodeAt(0), y) > 0.965) return cream[4];
    const bake = y + ((x + y) & 1) * 2;
    return bake < 14 ? gold[3] : bake < 22 ? amber[3] : gold[2];
  });
  return new Sheet(24, 33)
    .stamp(
      shape.map(() => red[0]),
      0,
      3,
    )
    .stamp(
      shape.map(() => red[1]),
      0,
      2,
    )
    .stamp(face, 0, 0)
    .outline();
}

function word(text: string, lift: (fromMiddle: number) => number): Sheet {
  const sheet = new Sheet(text.length * 25 + 2, 39);
  let pen = 0;
  [...text].forEach((name, i) => {
    sheet.stamp(letter(name), pen, lift(Math.abs(i - (text.length - 1) / 2)));
    pen += 'ES'.includes(name) ? 23 : 25;
  });
  return sheet.crop(0, 0, pen + 2, sheet.h).outline();
}

function ribbon(): Sheet {
  const tail = Sheet.of(14, 10, (x, y) => (x < 4.5 - Math.abs(y - 4.5) ? null : red[x > 9 ? 0 : 1]));
  return new Sheet(62, 14)
    .stamp(tail, 0, 4)
    .stamp(tail.flipped(), 48, 4)
    .stamp(block(40, 13, shades(red, 2)), 11, 0)
    .stamp(lettering('and', red[0], 'Galmuri11-Bold'), 19, 2)
    .stamp(lettering('and', cream[4], 'Galmuri11-Bold'), 19, 1)
    .outline();
}

function baguette(): Sheet {
  const loaf = new Sheet(256, 80).limb(CRUST, [
    [8, 17, 6],
    [20, 20, 9],
    [74, 30.5, 9],
    [128, 41, 9],
    [182, 51.5, 9],
    [236, 62, 9],
    [248, 64, 6],
  ]);
  for (let x = 16; x < 246; x += 16) {
    const y = 17.5 + (x - 8) * 0.195;
    loaf.limb(
      [amber[1], ...DOUGH.slice(1)],
      [
        [x - 4, y + 2, 0.8],
        [x, y - 1, 2.2],
        [x + 6, y - 4, 0.8],
      ],
    );
  }
  return loaf.outline();
}

function sword(): Sheet {
  return new Sheet(256, 80)
    .polygon(
      [
        [30, 54],
        [238, 12],
        [255, 15],
        [30, 61],
      ],
      steel[4],
    )
    .polygon(
      [
        [30, 61],
        [255, 15],
        [241, 25],
        [32, 67],
      ],
      steel[3],
    )
    .line([34, 60], [236, 18], steel[2])
    .line([32, 53], [237, 12], WHITE)
    .limb(
      earth,
      [
        [9, 65, 3.4],
        [28, 61, 3.4],
      ],
      { rough: 0.4 },
    )
    .limb(gold, [
      [28, 47, 3.4],
      [27, 52, 2.6],
      [30, 69, 2.6],
      [34, 74, 3.4],
    ])
    .limb(gold, [[6, 66, 5]])
    .limb(red, [[29, 61, 3.2]])
    .outline();
}

function coin(): Sheet {
  const crown = grid('Y...Y...Y YY.YYY.YY YYYYYYYYY YYYYYYYYY .YYYYYYY. .hhhhhhh.');
  return new Sheet(20, 20)
    .ellipse(10, 10, 10, 10, (x, y) => gold[x + y < 13 ? 4 : x + y > 24 ? 1 : 3])
    .ellipse(10, 10, 7.5, 7.5, gold[1])
    .ellipse(10.5, 10.5, 7, 7, gold[2])
    .stamp(crown, 6, 7)
    .outline();
}

export function logo(): Sheet {
  return new Sheet(SIZE.w, SIZE.h)
    .stamp(sword(), 1, 1)
    .stamp(baguette(), 1, 1)
    .stamp(
      word('BEGGARS', (far) => Math.round(far * far * 0.45)),
      44,
      0,
    )
    .stamp(
      word('BAKERS', (far) => Math.round(2 - far * 0.6)),
      56,
      45,
    )
    .stamp(coin(), 211, 33)
    .stamp(ribbon(), 98, 33);
}

/** The logo with a glint that crosses it once. */
export function logoShine(): Animation {
  const still = logo();
  const metal = new Set<string>([...gold.slice(2), ...amber.slice(2), ...steel.slice(3)]);
  const glint = (at: number): Sheet =>
    still.map((colour, x, y) => {
      const along = x + y * 0.6 - at;
      return colour !== INK && metal.has(colour) && along > 0 && along < 20 && (along < 12 || along > 16)
        ? WHITE
        : colour;
    });
  return once(20, [...times(12, (i) => glint(10 + i * 23)), still]);
}

export function crownedLoaf(): Sheet {
  const crown = grid(`
    Y......Y......G YG....YGG....Gg YGG..YGGGg..GGg YGGGYGGGGGgGGgg YGGGGGGrGGGGGgg YGBGGGrRrGGGBgg GGGGGGGrGGGGggg hhhhhhhhhhhhhhh`).outline();
  const loaf = new Sheet(30, 30).limb(
    CRUST,
    [
      [10, 20, 10],
      [20, 20, 10],
    ],
    { squash: 0.95 },
  );
  for (const x of [7, 14, 21])
    loaf.limb(
      [amber[1], ...DOUGH.slice(1)],
      [
        [x - 1, 23, 0.9],
        [x + 1, 19, 1.9],
        [x + 3, 15, 0.9],
      ],
    );
  return loaf.stamp(crown, 7, 2).outline();
}
