import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { foliage } from '../terrain/foliage';
import { shadow } from '../terrain/materials';
import { tuft } from '../terrain/plants';

const { cream, earth, leaf, steel } = RAMPS;

/** A trunk that flares into roots, with bark in upright streaks and the crown's shade on it. */
function trunk(w: number, h: number, girth: number, fork: number): Sheet {
  const [sheet, middle] = [new Sheet(w, h), w / 2];
  for (const side of [-1, 1]) {
    sheet.limb(
      earth.slice(0, 3),
      [
        [middle, fork + 8, girth * 0.55],
        [middle + side * w * 0.16, fork - 3, girth * 0.36],
        [middle + side * w * 0.25, fork - 16, 1.5],
      ],
      { edge: false },
    );
  }
  sheet.fill(0, fork - 14, w, h, (x, y) => {
    const half = girth * (0.8 + 1.1 * Math.exp((y - h) / 4.5));
    const across = (x + 0.5 - middle - Math.sin((h - y) / 9) * girth * 0.22) / half;
    if (Math.abs(across) > 1) return null;
    const groove = noise(Math.floor(across * girth * 0.8 + 20), (y + x * 2) >> 3) > 0.74 ? 1 : 0;
    return earth[Math.max(1, (across < -0.25 ? 3 : across < 0.55 ? 2 : 1) - groove)];
  });
  return shadow(sheet, 0, 0, w, fork + 9)
    .stamp(tuft(girth, 4), middle - girth * 2 - 4, h - 16)
    .stamp(tuft(w, 4), middle + 1, h - 16);
}

export function oak(): Sheet {
  const sheet = trunk(104, 112, 8, 68).ellipse(53, 88, 3, 4.5, earth[3]).ellipse(53.5, 88, 2.4, 3.6, earth[0]);
  return foliage(sheet, [
    [52, 36, 22],
    [52, 56, 17],
    [28, 60, 13],
    [78, 60, 13],
    [50, 19, 18],
    [72, 28, 17],
    [29, 29, 17],
    [87, 46, 14],
    [17, 47, 14],
    [64, 46, 16],
    [40, 45, 16],
  ]);
}

export function oakSmall(): Sheet {
  return foliage(trunk(60, 68, 4, 42), [
    [30, 36, 12],
    [24, 15, 13],
    [38, 17, 12],
    [45, 31, 12],
    [15, 30, 12],
    [30, 28, 11],
  ]);
}

export function appleTree(): Sheet {
  const sheet = foliage(trunk(72, 76, 5, 48), [
    [36, 42, 12],
    [45, 17, 14],
    [26, 17, 14],
    [56, 36, 13],
    [16, 36, 13],
    [36, 32, 14],
  ]);
  const apple = grid('..d. FRr. Rrrq .rq.');
  for (const [x, y] of [
    [20, 12],
    [40, 9],
    [52, 20],
    [30, 24],
    [10, 33],
    [21, 39],
    [42, 35],
    [59, 36],
    [34, 44],
    [52, 72],
    [14, 72],
  ] as const)
    sheet.stamp(apple, x, y);
  return sheet;
}

export function birch(): Sheet {
  const sheet = new Sheet(48, 96).line([24, 62], [35, 46], cream[2]).line([23, 54], [12, 40], cream[2]);
  for (let y = 20; y < 96; y++) {
    const left = 22 + Math.round(Math.sin(y / 14) * 1.4) - (y > 92 ? 1 : 0);
    sheet.fill(left, y, y > 92 ? 7 : 5, 1, (x) =>
      noise(y, 3) > 0.76 && x - left < 3 === (y % 2 === 0) ? steel[1] : cream[x - left < 2 ? 4 : x - left < 4 ? 3 : 2],
    );
  }
  const spring = [leaf[1], leaf[2], leaf[3], leaf[3], leaf[4], leaf[4]];
  return foliage(
    sheet,
    [
      [32, 55, 8],
      [14, 53, 9],
      [36, 43, 9],
      [12, 39, 9],
      [24, 12, 10],
      [31, 26, 11],
      [16, 24, 10],
      [24, 39, 11],
    ],
    spring,
  ).stamp(tuft(3, 5), 16, 80);
}

export function bush(): Sheet {
  return foliage(new Sheet(48, 24), [
    [22, 12, 11],
    [36, 18, 9],
    [11, 19, 9],
    [24, 22, 9],
  ]);
}

export function bushSmall(): Sheet {
  return foliage(new Sheet(28, 16), [
    [11, 10, 8],
    [19, 13, 6],
  ]);
}

export function bushFlowers(): Sheet {
  const sheet = foliage(new Sheet(40, 24), [
    [22, 12, 10],
    [11, 18, 8],
    [29, 20, 8],
  ]);
  for (const [x, y] of [
    [16, 5],
    [25, 8],
    [6, 14],
    [14, 15],
    [22, 17],
    [31, 15],
  ] as const)
    sheet.stamp(grid('.A. AGi .im'), x, y);
  return sheet;
}

export function stump(): Sheet {
  const sheet = Sheet.of(28, 16, (x, y) => {
    const across = (x - 13.5) / (7 + 5 * Math.exp((y - 15) / 2.5));
    if (y < 4 || Math.abs(across) > 1) return null;
    return earth[Math.max(1, (across < -0.2 ? 3 : 2) - (Math.round(across * 7) % 3 ? 0 : 1))];
  });
  sheet.ellipse(14, 4, 7, 3, earth[4]).ellipse(14, 4, 4.5, 1.8, earth[3]).ellipse(14, 4, 2.5, 1, cream[3]);
  return sheet.stamp(grid('.Rw. rrrq .Cc. .Cc.'), 23, 12).stamp(tuft(6, 3), -2, 0);
}

export function rock(): Sheet {
  const sheet = new Sheet(32, 18).polygon(
    [
      [1, 18],
      [3, 8],
      [10, 1],
      [19, 2],
      [25, 9],
      [27, 18],
    ],
    steel[2],
  );
  sheet
    .polygon(
      [
        [2, 14],
        [3, 8],
        [10, 1],
        [19, 2],
        [16, 8],
        [9, 10],
      ],
      steel[3],
    )
    .polygon(
      [
        [19, 10],
        [25, 9],
        [27, 18],
        [15, 18],
      ],
      steel[1],
    );
  sheet
    .line([4, 7], [9, 2], steel[4])
    .line([9, 11], [11, 15], steel[1])
    .stamp(grid('..333.. .33322. 3322221 2222111'), 24, 14);
  return sheet.stamp(grid('..LMLLL... .LLLlLLll. ..l..lk.lk'), 11, 1).stamp(tuft(5, 4), 0, 2);
}

export function sunflowers(): Sheet {
  const sheet = new Sheet(36, 44);
  const head = grid(
    '...Y.G.G... .Y.YGGGG.g. ..YGgggGg.. YYGgeedgGgg .GgeEeddgg. GGgededdggg .Ggddddggh. GGGgdddgghh ..Ggggggh.. .G.ggghh.h. ...g.g.h...',
  );
  for (const [x, top] of [
    [18, 0],
    [6, 12],
    [29, 16],
  ] as const) {
    sheet.fill(x, top + 8, 2, 44, (u) => leaf[u === x ? 2 : 1]);
    for (let y = top + 13; y < 40; y += 6) {
      const blade = grid('.LLL.. LLlll. .lkkll');
      sheet.stamp(y % 12 < 6 ? blade : blade.flipped(), y % 12 < 6 ? x - 6 : x + 2, y);
    }
    sheet.stamp(head, x - 5, top);
  }
  return sheet.stamp(tuft(8, 4), 4, 28);
}
