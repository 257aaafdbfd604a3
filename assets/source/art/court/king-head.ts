import { grid } from '../lib/grid';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH } from '../rooms/materials';

const { red, earth, rose } = RAMPS;
const FLUSHED = [red[0], red[1], red[2], red[3], red[3]];

const EYES = {
  haughty: '.hhh.....hhh.. h...........h. .............. .####...####.. .#w#w...#w#w#. .w##w...w##w.. ..ww.....ww...',
  open: '.hhh.....hhh.. h...........h. ..##.....##... .#ww#...#ww#.. .##ww...##ww.. .##ww...##ww.. ..ww.....ww...',
  shut: '.............. .hhh.....hhh.. h...........h. .............. .#..#...#..#.. ..##.....##...',
  smiling: '.hhh.....hhh.. h...........h. .............. ..##.....##... .#..#...#..#.. .#..#...#..#..',
  starry: '.hhh.....hhh.. ..##.....##... .#G##...#G##.. #GYG#..#GYG##. #YwY#..#YwY##. .#G#....#G##.. ..#......##...',
  bored: '.........hhh.. ........h...h. hhhhh......... .............. #####...#####. .ww##...ww##.. .zzz.....zzz..',
  angry: '##..........## .###......###. .w###...###w.. .www##.##www.. .w#ww...w#ww.. .wwww...wwww.. ..ww.....ww...',
};
const MOUTHS = {
  pout: '......... ...yyy... ...mmm...',
  ajar: '..#####.. ..#QQQ#.. ...#m#...',
  wide: '.#######. .#wwwww#. .#QQQQQ#. ..#mmm#.. ...###...',
  smile: '.y.....y. ..yyyyy.. ...mmm...',
  frown: '......... ..yyyyy.. .y.....y.',
  roar: '.#######. #wwwwwww# #QQQQQQQ# #QQmmmQQ# #wwwwwww# .#######.',
};
const MOUSTACHES = {
  waxed: `
    ...........FRR........... .dd.......FFRRr.......dd. d.......eeRRRRree.......d d.....eEEEerrreEEEe.....d
    de..eeEeeeed.deeeeEee..ed .deeeeeeddd...dddeeeeeed. ..ddddd...........ddddd..`,
  limp: `
    ...........FRR........... ..........FFRRr.......... ........eeRRRRree........ ......eEEEerrreEEEe......
    .....eEeeeed.deeeeEe..... ....eeedd.......ddeee.... ....eed...........dee.... ....ed.............de.... ....d...............d....`,
};

export interface Expression {
  eyes: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
  chewing?: boolean;
}

export function head({ eyes, mouth, chewing }: Expression): Sheet {
  const flesh = eyes === 'angry' ? FLUSHED : FLESH;
  const sheet = new Sheet(36, 30);
  for (const y of [10, 15, 19]) sheet.limb(earth, [[6, y, 3.4]]);
  sheet.limb(
    flesh,
    [
      [17, 12, 10.5],
      [17, 17, chewing ? 13.5 : 12],
    ],
    { squash: 0.9 },
  );
  for (const [x, y] of [
    [27, 9],
    [29, 14],
    [29, 19],
  ] as const)
    sheet.limb(earth, [[x, y, 3.6]]);
  const moustache = eyes === 'bored' ? MOUSTACHES.limp : MOUSTACHES.waxed;
  return sheet
    .fill(9, 20, 14, 6, (x, y) => (Math.hypot((x - 15) / 7, (y - 21) / 5) < 1 ? flesh[3] : null))
    .stamp(grid(EYES[eyes], { h: earth[1] }), 8, 7)
    .fill(20, 14, 3, 2, rose[3])
    .stamp(grid(MOUTHS[mouth]), 10, 20)
    .stamp(grid(moustache), 2, 14);
}
