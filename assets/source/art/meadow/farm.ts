import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import {
  arch,
  ashlar,
  barrel,
  beam,
  boards,
  brace,
  CROWN,
  darker,
  litWindow,
  plaster,
  shadow,
  shingles,
  straw,
} from '../terrain/materials';
import { tuft } from '../terrain/plants';

const { blue, cream, earth, red, steel } = RAMPS;

function hay(w: number, h: number): Sheet {
  return Sheet.of(w, h, (x, y) => {
    const across = (x + 0.5 - w / 2) / (w / 2) / Math.sqrt(1 - (1 - (y + 0.5) / h) ** 1.7);
    if (Math.abs(across) > 1 - (y % 3) * 0.025) return null;
    const colour = straw(x, y + Math.round(across * across * 3));
    return across > 0.5 + (y % 2) * 0.08 ? (colour === RAMPS.amber[4] ? earth[4] : darker(colour)) : colour;
  });
}

export function haystack(): Sheet {
  const sheet = beam(new Sheet(44, 38), 19, 0, 2, 8).stamp(hay(40, 33), 0, 5);
  return sheet
    .line([41, 9], [34, 30], earth[2])
    .line([42, 9], [35, 30], earth[1])
    .stamp(grid('3333332 3..3..2 3..3..2 4..4..3 4..4..3'), 31, 30);
}

function wheel(): Sheet {
  return Sheet.of(20, 20, (x, y) => {
    const [dx, dy] = [x - 9.5, y - 9.5];
    const radius = Math.hypot(dx, dy);
    if (radius > 10) return null;
    if (radius > 7.4) return radius > 9 ? steel[1] : earth[dx + dy < 0 ? 4 : 3];
    if (radius < 2.2) return steel[dx + dy < 0 ? 3 : 1];
    return Math.min(Math.abs(dx), Math.abs(dy), Math.abs(Math.abs(dx) - Math.abs(dy))) < 0.6 ? earth[3] : null;
  });
}

export function hayCart(): Sheet {
  const sheet = new Sheet(64, 44).stamp(hay(42, 24), 3, 0);
  sheet.fill(2, 20, 44, 12, (x, y) => darker(boards(earth, 4)(y, x)));
  for (const x of [2, 15, 30, 43]) beam(sheet, x, 16, 3, 16);
  brace(sheet, 44, 29, 61, 43);
  return beam(sheet, 0, 30, 48, 3).stamp(wheel(), 14, 24);
}

export function scarecrow(): Sheet {
  const sheet = beam(beam(new Sheet(32, 46), 15, 20, 3, 26), 1, 20, 30, 2);
  const body = grid(`
    ............CCCCCCc............. ...........CWWCCCCcc............ ...........CXCXCCXcX............ ...........CCXCCCCXc............
    ...........CXCXCCXcX............ ...........CCCCRRCcc............ ...........CXCCCCcXc............ ............cXXXXXc.............
    G...........qrrrrrq..........G.. .GgBBBBBBBBbbrRrqbbbbbbbbbvgG... GGgbbbbbbbbbbbrqbbbbbbbvvvvggGG. .Ggbbvbbvbbbbbqbbbbbvvvv.vvgg...
    G..v..v..vBbbbGbbbbbv.v......g.. ..........BbRRbbbbbvv........... ..........BbRrGbbbbvv........... ..........BbbbbbbCcvv...........
    ..........dddddGddddd........... ..........Bbbbbbbbbvv........... .........Bbb.bbvbbv.vv.......... .........b.GgG.gGgg.gv.......... ...........G.g..G.g.g...........`);
  const crow = grid('..00.. hh0w0. ..0100 ..0110 ...000 ...h.0');
  return sheet.stamp(body, 0, 10).stamp(CROWN, 11, 5).stamp(crow, 22, 13).stamp(tuft(2, 5), 8, 30);
}

export function well(): Sheet {
  const sheet = new Sheet(44, 52);
  for (const x of [7, 34]) beam(sheet, x, 12, 3, 26);
  beam(sheet, 7, 19, 33, 3)
    .fill(18, 18, 8, 5, (x) => cream[x % 2 ? 1 : 3])
    .fill(22, 23, 1, 4, cream[2])
    .fill(40, 20, 1, 6, steel[1])
    .fill(40, 25, 4, 2, earth[3]);
  sheet.stamp(grid('..222.. .2...1. JBBBBbe JEEEEed 3322211 .EEEed. .EEeed.'), 19, 26);
  sheet.polygon(
    [
      [0, 15],
      [8, 1],
      [36, 1],
      [44, 15],
    ],
    shingles(red),
  );
  beam(beam(sheet, 7, 0, 30, 2), 0, 14, 44, 2)
    .fill(6, 38, 32, 14, ashlar(steel.slice(1), 7, 4))
    .fill(4, 35, 36, 4, (x, y) => steel[x % 9 === 3 || y === 38 ? 2 : y === 35 ? 4 : 3]);
  return shadow(shadow(sheet, 31, 35, 9, 17), 6, 39, 25, 1).stamp(tuft(7, 5), 0, 36);
}

export function beehive(): Sheet {
  const sheet = new Sheet(28, 30);
  for (const x of [7, 18]) beam(sheet, x, 23, 3, 7);
  const skep = arch(18, 16, (x, y) => RAMPS.gold[(y % 3 === 2 ? 1 : y % 3 === 0 && x < 9 ? 3 : 2) - (x > 13 ? 1 : 0)]!);
  beam(sheet, 3, 22, 22, 3)
    .stamp(skep, 5, 6)
    .stamp(arch(4, 4, earth[0]), 11, 18);
  for (const [x, y] of [
    [0, 8],
    [22, 1],
    [24, 11],
  ] as const)
    sheet.stamp(grid('.ww. GdGd'), x, y);
  return sheet;
}

export function barrels(): Sheet {
  return new Sheet(34, 36).stamp(barrel(), 0, 18).stamp(barrel(), 17, 18).stamp(barrel(), 8, 0);
}

export function sheep(): Animation {
  const pose = (drop: number, chew: number): Sheet => {
    const sheet = new Sheet(28, 20);
    for (const x of [6, 9, 14, 17]) sheet.fill(x, 14, 2, 6, steel[x % 8 === 6 ? 1 : 0]);
    const wool = [cream[2], cream[2], cream[3], cream[4], cream[4]];
    for (const [x, y, r] of [
      [2, 7 + chew, 2],
      [7, 12, 4],
      [12, 13, 4],
      [17, 12, 4],
      [6, 8, 4],
      [16, 7, 4],
      [11, 6, 4],
      [11, 10, 4],
    ] as const)
      sheet.limb(wool, [[x, y, r]], { edge: false });
    const head = grid(
      `...WWW... ..WWWWC.. 11CWCC11. 0.1w1w1.0 ..10101.. ..11111.. ..11221.. ${chew ? '...1001L.' : '...111L..'}`,
    );
    return sheet.stamp(head, 18, 2 + drop);
  };
  return loop(
    3,
    (
      [
        [0, 0],
        [0, 1],
        [0, 0],
        [0, 1],
        [5, 0],
        [10, 0],
        [9, 1],
        [10, 0],
        [9, 1],
        [5, 0],
      ] as const
    ).map(([drop, chew]) => pose(drop, chew)),
  );
}

function sails(turn: number): Sheet {
  return Sheet.of(96, 96, (x, y) => {
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((turn + arm) * Math.PI) / 2;
      const [dx, dy] = [x - 47.5, y - 47.5];
      const [along, across] = [
        dx * Math.cos(angle) + dy * Math.sin(angle),
        dy * Math.cos(angle) - dx * Math.sin(angle),
      ];
      if (along < 0 || along > 46) continue;
      if (Math.abs(across) < 1.3) return earth[across < 0 ? 2 : 1];
      if (along < 11 || across < 0 || across > 12) continue;
      if (across > 11 || along < 12 || along > 45) return earth[3];
      return (along - 11) % 7 < 1 ? cream[2] : along > 32 && along < 39 ? red[3] : cream[across < 3 ? 3 : 4];
    }
    return null;
  });
}

export function windmill(): Animation {
  const stone = ashlar(steel.slice(1), 8, 5);
  const tower = Sheet.of(96, 128, (x, y) => {
    const across = (x - 47.5) / (14 + (y - 52) * 0.14);
    if (y < 52 || Math.abs(across) > 1) return null;
    const colour = y > 107 ? stone(x, y) : darker(plaster(x, y));
    return across > 0.5 + (y & 1) * 0.06 || y < 59
      ? darker(colour)
      : across < -0.45 && y <= 107
        ? plaster(x, y)
        : colour;
  });
  tower
    .polygon(
      [
        [29, 56],
        [34, 41],
        [48, 28],
        [62, 41],
        [67, 56],
      ],
      shingles(blue),
    )
    .stamp(litWindow(9, 11), 44, 78);
  beam(beam(tower, 29, 55, 38, 2), 23, 104, 50, 3)
    .stamp(arch(16, 20, earth[1]), 40, 108)
    .stamp(arch(14, 19, boards(earth, 4)), 41, 109);
  tower
    .stamp(grid('..C.C... ...x.... .WWCCc.. WWCCCcc. WCCxCcc. WCxxxcc. CCCxccx. .cccxx..'), 60, 120)
    .stamp(tuft(1, 5), 20, 112);
  return loop(
    8,
    times(12, (frame) =>
      new Sheet(96, 128)
        .stamp(tower, 0, 0)
        .stamp(sails((frame + 5.5) / 12), 0, 0)
        .limb(earth, [[48, 48, 3.6]]),
    ),
  );
}
