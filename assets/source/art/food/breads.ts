import { RAMPS } from '../lib/palette';
import type { Bead, Sheet } from '../lib/sheet';
import { CRUST } from '../rooms/materials';
import { baked, BURNT, GOLDEN, serve, type Recipe } from './recipe';

const { gold, cream, amber, earth } = RAMPS;
const CHEESY = [amber[1], amber[3], gold[3], amber[4], cream[4]];

function scored(sheet: Sheet, cuts: [number, number][]): Sheet {
  return cuts.reduce((loaf, [x, y]) => loaf.stamp(baked('.WWWu uuuuf .fff.'), x, y), sheet);
}

export const baguette: Recipe = {
  low: (s) =>
    s
      .limb(BURNT, [
        [4, 18, 2.4],
        [10, 12, 2.6],
        [14, 13, 2.4],
        [18, 19, 2],
      ])
      .stamp(baked('....E.E...E ...E....... ..........E E..........'), 5, 11),
  medium: (s) =>
    scored(
      s.limb(CRUST, [
        [4, 18, 2.8],
        [7, 15, 3.3],
        [14, 8, 3.3],
        [17, 5, 2.8],
      ]),
      [
        [4, 14],
        [8, 10],
        [12, 6],
      ],
    ),
  high: (s) =>
    scored(
      s
        .limb(CRUST, [
          [9, 17, 3],
          [19, 9, 3],
        ])
        .limb(GOLDEN, [
          [4, 16, 3.4],
          [7, 13, 4.2],
          [15, 6, 4.2],
          [18, 3, 3],
        ]),
      [
        [2, 13],
        [11, 5],
        [15, 2],
      ],
    ).stamp(baked('Rr....... .Rr.RR... RRrRrrq.. Rqrwrqq.. .q.rqr... ..rq.rq.. ..q...rq.'), 7, 7),
  icon: '.........tt. ........tuuj .......tWWjf ......tuujjf .....tWWjjf. ....tuujjf.. ...tWWjjf... ..tuujjf.... .tWWjjf..... tuujjf...... tjjjf....... .fff........',
};

function puffs(sheet: Sheet, balls: Bead[]): Sheet {
  for (const [x, y, radius] of balls)
    sheet.limb(CHEESY, [[x, y, radius]]).stamp(baked('..j.. t...j ..t..'), x - 2, y - 2);
  return sheet;
}

export const cheeseBread: Recipe = {
  low: (s) =>
    s
      .limb(BURNT, [[14, 18, 4.4]], { squash: 0.65 })
      .limb([...BURNT.slice(0, 3), earth[3], cream[2]], [[7, 18, 4.8]], { squash: 0.65 })
      .stamp(baked('d..d ..d.'), 5, 16),
  medium: (s) =>
    puffs(s, [
      [11, 11, 4.4],
      [6.5, 17, 4.4],
      [15.5, 17, 4.4],
    ]),
  high: (s) =>
    serve(
      'wrwrwrwrwrwrwrwrwrwr eJEeJEeJEeJEeJEeEede .EeJEeJEeJEeJEeEedd. .eJEeJEeJEeJEeEeedd. ..eeeeeeeeeeeedddd..',
      19,
    )(
      puffs(s, [
        [11, 4.5, 4.2],
        [6.5, 8, 4],
        [15.5, 8, 4],
        [4.5, 13, 4],
        [17.5, 13, 4],
        [11, 12, 4.6],
      ]),
    ),
  icon: '....uWuG.... ...uWuujG... ...ujuuGt... ...GuuGtt... .uWuffffuuG. uWuujGfuWujG ujuuGtfujuGt GuuGjtfGuGtt .Gttt..tttt.',
};

function crescent(sheet: Sheet, crust: readonly string[], size: number, ground: number): Sheet {
  for (const [x, y, radius] of [
    [8.5, 0, 1.9],
    [7.4, -3.4, 3],
    [4.4, -6, 3.9],
  ] as const) {
    for (const side of [-1, 1])
      sheet.limb(crust, [
        [11 + side * x * size, ground + y * size, radius * size],
        [11 + side * (x - 1.2) * size, ground + (y + 1.2) * size, radius * size * 0.75],
      ]);
  }
  return sheet.limb(crust, [
    [11, ground - 8 * size, 3.8 * size],
    [11, ground - 4 * size, 2.8 * size],
  ]);
}

export const croissant: Recipe = {
  low: serve(
    '......eEEed....... ...eedEeeeddeed... .eedeedeeedeedded. eeddeedeeddedddDdd ed..dddddddddd..dd d................d',
  ),
  medium: (s) => crescent(s, CRUST, 0.88, 18),
  high: (s) =>
    crescent(s, GOLDEN, 1.05, 16).stamp(
      baked('......w.w...... ...d..dw..d..w. .wd..ed..ed..d. .ed..d...d..ed. .d..d...d...d..'),
      3,
      5,
    ),
  icon: '....tuut.... ..tftuutfj.. .tuftutjftj. .ttfjttjfjj. tfjjfjjfjjff tufff..fffjf tjf......fjf .jf......ff.',
};

function knot(sheet: Sheet, crust: readonly string[], size: number, radius: number, top: number): Sheet {
  const rope = [
    [-5.5, 13],
    [-1, 8],
    [1.5, 3],
    [4.5, 0.5],
    [7.5, 2],
    [8.6, 6],
    [7, 10.5],
    [3.5, 13],
    [0, 13.6],
  ] as const;
  const half = (side: number, from: number, to: number): Bead[] =>
    rope.slice(from, to).map(([x, y]) => [11 + side * x * size, top + y * size, radius]);
  return sheet
    .limb(crust, [...half(1, 2, 9), ...half(-1, 2, 9).reverse()], { edge: false })
    .limb(crust, half(1, 0, 3), { edge: false })
    .limb(crust, half(-1, 0, 3), { edge: false });
}

export const pretzel: Recipe = {
  low: (s) => knot(s, BURNT, 0.8, 1.3, 9).erase(14, 6, 8, 9),
  medium: (s) => knot(s, CRUST, 0.92, 1.5, 6),
  high: (s) =>
    knot(s, GOLDEN, 1.04, 1.9, 3)
      .stamp(
        baked('....w........w..... .w.....w........w.. ................... ..........w........ w.................w'),
        1,
        2,
      )
      .stamp(baked('w................w .................. ..w......w....w... .....w......w.....'), 2, 13),
  icon: '.tut....tut. tj.jt..tj.jj t...jttj...j t....tj....j tj..tjjt..jf .tjtj..jtjf. ..tj....jf.. .tjjtttjjjf. .j..ffff..f.',
};

export const cornBread: Recipe = {
  low: serve(
    '....eeEe...ee..... ..eEEedee.eEede... .eEedeedD.Deeeded. eedeeDddD.DhedddDd edddddDhh..hhdDDDD .DDDDDDD.h..DDDDD.',
  ),
  medium: (s) =>
    s
      .limb([gold[0], gold[1], gold[2], gold[3], gold[3]], [[11, 16, 8.5]], { squash: 0.68 })
      .erase(0, 21, 22)
      .stamp(baked('...h....h.. hh.Yh..hY.. YYhh.hhY.hh ...Yh.Y.hYY ....Y...Y..'), 5, 11),
  high: (s) =>
    s
      .limb([gold[0], gold[2], gold[3], gold[3], gold[4]], [[10.5, 11, 10]], { squash: 0.76 })
      .stamp(
        baked(
          '.....WWj.WW..... ..WWWWj.WWWWj... .WWjjWWjjWWj.W.. .jj.WWj..jj.WWj. ...WWWj.WWW.jj.. ....jj..WWj..... .........j......',
        ),
        2,
        4,
      )
      .stamp(baked('......hYG. .....hYGYg ....hYGYGg .LLhYGYGg. .hLlGYGgl. hLLlYGgLl. hLlLLLLl.. .lLlllk...'), 12, 11),
  icon: '...GWWGGg... .GWWhGWWhGg. GGWhGGhhGWgg GhhGWWGGhhgg GGGGWhGGGggh gGGGhGGggghh .gggggghhhh.',
};
