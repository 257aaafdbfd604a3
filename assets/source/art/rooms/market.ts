import { grid } from '../lib/grid';
import { noise } from '../lib/noise';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { stand } from './light';
import { arch, block, boards, GILT, LINEN, PALE_WOOD, shades, uprightBoards, WOOD } from './materials';
import { bottle, shelf } from './props';

const { earth, red, cream, teal, plum, blue, gold, leaf, night, rose, amber } = RAMPS;

export function stall(): Sheet {
  const sheet = new Sheet(84, 88)
    .fill(7, 30, 70, 40, uprightBoards([earth[0], earth[1], earth[1]], 8))
    .stamp(shelf(68), 8, 52);
  [red, blue, teal, plum, amber, rose].forEach((glass, i) =>
    stand(sheet, bottle(glass, 11 + (i % 3)), 15 + i * 11, 53),
  );
  for (const x of [4, 76]) sheet.stamp(block(4, 60, PALE_WOOD), x, 28);
  sheet.stamp(block(78, 18, WOOD, boards(WOOD, 6)), 3, 70).stamp(block(82, 4, PALE_WOOD), 1, 67);
  for (const [x, y, fruit] of [
    [11, 64, red],
    [17, 64, red],
    [14, 60, red],
    [66, 64, leaf],
    [72, 64, leaf],
    [69, 60, leaf],
  ] as const)
    sheet.limb(fruit, [[x, y, 3.2]]);
  sheet.fill(0, 12, 84, 25, (x, y) => {
    const across = ((x - 41.5) / (Math.min(y, 29) * 0.5 + 27.5) + 1) * 4.5;
    if (across < 0 || across >= 9 || y > 32 + Math.sin((across % 1) * Math.PI) * 4) return null;
    return Math.floor(across) & 1 ? cream[y > 29 ? 3 : 4] : red[y > 29 ? 1 : y === 29 ? 3 : 2];
  });
  return sheet
    .limb(gold, [[42, 8, 8]])
    .stamp(grid('..h.. .hhhh h.h.. .hhh. ..h.h hhhh. ..h..'), 40, 5)
    .outline(earth[0]);
}

export function pen(): Sheet {
  const sheet = new Sheet(104, 72).fill(8, 26, 50, 36, uprightBoards(shades(red, 2), 6)).polygon(
    [
      [8, 27],
      [33, 10],
      [58, 27],
    ],
    uprightBoards(shades(red, 2), 6),
  );
  stand(sheet, arch(22, 28, night[1]).outline(cream[4]), 33, 62).stamp(grid('YG...YG G#...G#'), 30, 42);
  for (const side of [-1, 1])
    sheet.limb(
      gold,
      [
        [33, 7, 5],
        [33 + side * 28, 26, 4.4],
      ],
      { rough: 0.6 },
    );
  sheet.stamp(grid('.W.W.W. ....... ..WWW.. .WWWWW. .WW.WW.'), 30, 21);
  sheet
    .limb(
      gold,
      [
        [76, 56, 14],
        [90, 58, 10],
      ],
      { squash: 0.85, rough: 0.7 },
    )
    .limb(LINEN, [[78, 42, 5]], { squash: 1.25 })
    .stamp(grid('..PP. ..pp. P.... p..Pp'), 76, 39);
  sheet.fill(1, 60, 102, 12, (x, y) => gold[noise(x >> 2, y) > 0.7 ? 3 : noise(x >> 1, y) > 0.3 ? 2 : 1]);
  for (const y of [58, 66]) sheet.stamp(block(104, 3, PALE_WOOD), 0, y);
  for (let x = 0; x < 104; x += 11)
    sheet
      .stamp(
        arch(4, 18, (u) => cream[u > 2 ? 2 : 4]),
        x,
        54,
      )
      .fill(x + 4, 56, 1, 16, earth[1]);
  return sheet.outline(earth[0]);
}

function wheel(radius: number): Sheet {
  return new Sheet(radius * 2, radius * 2)
    .ellipse(radius, radius, radius, radius, (x, y) => {
      const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
      const far = Math.hypot(dx, dy);
      if (far > radius - 3) return red[far > radius - 1 ? 1 : dx + dy < 0 ? 3 : 2];
      return far < 3 ? red[2] : Math.abs(Math.sin(Math.atan2(dy, dx) * 4)) * far < 3.6 ? gold[3] : null;
    })
    .outline(earth[0]);
}

export function wagon(): Sheet {
  const sheet = new Sheet(88, 86)
    .stamp(block(6, 16, shades(RAMPS.steel, 1)), 62, 2)
    .stamp(block(10, 3, shades(RAMPS.steel, 2)), 60, 0);
  sheet.stamp(block(74, 48, GILT, uprightBoards(shades(teal, 2), 7)), 7, 22).fill(8, 23, 72, 5, teal[1]);
  sheet.fill(0, 8, 88, 18, (x, y) => {
    const depth = y - 9 - ((x - 43.5) / 44) ** 4 * 12;
    return depth < 0
      ? null
      : y > 22
        ? x % 4 < 3 || y < 24
          ? gold[3]
          : null
        : plum[depth < 3 ? 3 : x % 11 === 0 ? 1 : 2];
  });
  const window = arch(18, 22, (x, y) => (Math.abs(x - 8.5) > 2 + y * 0.25 ? rose[x & 1 ? 2 : 3] : gold[4]))
    .outline(gold[2])
    .outline(teal[0]);
  sheet
    .stamp(window, 12, 29)
    .stamp(window, 54, 29)
    .stamp(block(72, 12, GILT, red[2]), 8, 57);
  for (let x = 13; x < 76; x += 10) sheet.stamp(grid('.W... WGW.L .W.L.'), x, 61);
  sheet.stamp(
    grid('.......Y... .......YY.. .YYYYYYYYY. .......YY.. ...W...Y... ..WW....... .WWWWWWWWW. ..WW....... ...W.......'),
    38,
    31,
  );
  return sheet.outline(earth[0]).stamp(wheel(13), 7, 60).stamp(wheel(13), 55, 60);
}
