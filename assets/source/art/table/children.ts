import type { CHILD_COLOURS, PORTRAITS } from '../../../../src/rules/table';
import { grid } from '../lib/grid';
import { INK, RAMPS, WHITE, type Colour, type Ramp } from '../lib/palette';
import { cluster } from '../lib/patterns';
import { Sheet, type Bead } from '../lib/sheet';

const { skin, earth, night, gold, amber, red, rose, teal, blue, plum, leaf, cream } = RAMPS;
type Skin = readonly [line: Colour, shade: Colour, body: Colour, cheek: Colour];
type Hair = readonly Colour[];

const FAIR: Skin = [skin[2], skin[3], skin[4], rose[3]];
const PEACH: Skin = [skin[1], 'd9926b', skin[3], red[3]];
const TAN: Skin = [earth[2], earth[3], earth[4], 'dc8060'];
const BROWN: Skin = [earth[1], '965a41', earth[3], 'c2654a'];
const DEEP: Skin = [earth[0], '6c3e3b', '8a523f', 'a85546'];
const BLACK: Hair = [night[0], night[1], night[2], night[2], night[3]];
const DARK: Hair = [earth[0], earth[0], earth[1], earth[1], earth[2]];
const CHESTNUT: Hair = [earth[0], earth[1], earth[2], earth[2], earth[3]];
const GINGER: Hair = [amber[0], amber[1], amber[2], amber[2], amber[3]];
const BLOND: Hair = [gold[0], gold[1], gold[2], gold[3], gold[4]];

export const SHIRTS: Record<(typeof CHILD_COLOURS)[number], Ramp> = {
  gold,
  blue,
  rose,
  lime: [leaf[1], leaf[2], leaf[3], leaf[4], gold[4]],
  salmon: red,
  plum,
  green: [leaf[0], leaf[1], leaf[2], leaf[3], leaf[4]],
  cream,
};

const SIZE = { w: 42, h: 46 };
const [CX, CY] = [21, 23];

interface Look {
  skin: Skin;
  hair: Hair;
  /** How far down the forehead the hair comes, by distance from the middle of the face. */
  fringe: (aside: number) => number;
  behind?: (sheet: Sheet, hair: Hair) => unknown;
  over?: (sheet: Sheet, hair: Hair) => unknown;
  extra?: 'glasses' | 'freckles' | 'aid' | 'gap';
}

const mirrored = (beads: readonly Bead[]): Bead[][] => [[...beads], beads.map(([x, y, r]) => [2 * CX - x, y, r])];
const both = (sheet: Sheet, ramp: Hair, beads: readonly Bead[], rough = 0): void =>
  mirrored(beads).forEach((side) => sheet.limb(ramp, side, { rough }));
const rounded = (aside: number): number => 16 + (aside * aside) / 22;
const parted = (aside: number): number => 14 + Math.abs(aside) * 0.75;
const straight = (aside: number): number => (Math.abs(aside) > 9 ? 27 : Math.floor(aside + 20) % 5 ? 20 : 18);
const swept = (aside: number): number => (aside > 5 ? 9 + aside * 1.3 : 17.5 - aside * 0.4);

function dome(sheet: Sheet, ramp: Hair, to: number): Sheet {
  return sheet.stamp(new Sheet(SIZE.w, to).limb(ramp, [[CX, 19, 13.5]], { squash: 0.9 }), 0, 0);
}

export const LOOKS: Record<(typeof PORTRAITS)[number], Look> = {
  puffs: {
    skin: DEEP,
    hair: BLACK,
    fringe: parted,
    behind: (sheet, hair) => both(sheet, hair, [[8, 9, 7]], 0.5),
    over: (sheet) => both(sheet, gold, [[12, 13, 2]]),
  },
  fringe: { skin: FAIR, hair: CHESTNUT, fringe: swept, extra: 'gap' },
  braids: {
    skin: BROWN,
    hair: DARK,
    fringe: parted,
    over: (sheet, hair) => {
      for (const y of [38, 35, 32, 29, 26]) both(sheet, hair, [[8, y, 2.7]]);
      both(sheet, rose, [[8, 41, 2]]);
    },
  },
  curls: {
    skin: TAN,
    hair: CHESTNUT,
    fringe: rounded,
    over: (sheet, hair) => cluster(sheet, hair, { x: CX, y: 11, rx: 12, ry: 5, count: 22, size: 3.4, edge: true }),
  },
  bob: {
    skin: FAIR,
    hair: BLACK,
    fringe: straight,
    behind: (sheet, hair) =>
      both(sheet, hair, [
        [13, 18, 6],
        [11, 29, 5],
      ]),
    over: (sheet) => sheet.stamp(grid('RR.RR RrGrR rr.rr'), 26, 12),
  },
  cap: {
    skin: BROWN,
    hair: BLACK,
    fringe: rounded,
    over: (sheet) =>
      dome(sheet, red, 17)
        .limb(red, [
          [14, 17, 2],
          [37, 17, 1.8],
        ])
        .stamp(grid('.w. www w.w'), 20, 10),
  },
  scarf: {
    skin: TAN,
    hair: teal,
    fringe: (aside) => (Math.abs(aside) > 9.5 ? 40 : 15 + (aside * aside) / 13),
    behind: (sheet, hair) => sheet.limb(hair, [[CX, 35, 10]], { squash: 0.5 }).limb(hair, [[CX, 23, 14]]),
    over: (sheet) => sheet.stamp(grid('.Y. YgY .Y.'), 29, 14),
  },
  spikes: {
    skin: FAIR,
    hair: GINGER,
    fringe: (aside) => rounded(aside) + Math.abs((Math.floor(aside + 20) % 5) - 2),
    behind: (sheet, hair) => {
      for (const lean of [-13, 13, -7, 7, 0])
        sheet.limb(hair, [
          [CX + lean * 0.6, 14, 4.5],
          [CX + lean * 1.1, 3 + Math.abs(lean) * 0.5, 0.8],
        ]);
    },
    extra: 'freckles',
  },
  afro: {
    skin: DEEP,
    hair: DARK,
    fringe: rounded,
    behind: (sheet, hair) => sheet.limb(hair, [[CX, 16, 17]], { rough: 0.45, squash: 0.88 }),
    extra: 'glasses',
  },
  ponytail: {
    skin: FAIR,
    hair: BLOND,
    fringe: swept,
    behind: (sheet, hair) =>
      sheet.limb(hair, [
        [31, 8, 4],
        [37, 14, 4],
        [38, 28, 1.5],
      ]),
    over: (sheet) => sheet.limb(plum, [[30, 11, 2.4]]),
    extra: 'aid',
  },
  muffs: {
    skin: PEACH,
    hair: DARK,
    fringe: swept,
    over: (sheet) => {
      both(sheet, blue, [
        [CX, 7.5, 1.5],
        [13, 10, 1.5],
        [8, 17, 1.5],
      ]);
      both(sheet, blue, [
        [7, 22, 3.4],
        [7, 26, 3.4],
      ]);
    },
  },
  bowl: {
    skin: TAN,
    hair: BLACK,
    fringe: (aside) => (Math.abs(aside) > 9 ? 23 : 20),
    behind: (sheet, hair) => dome(sheet, hair, 23),
  },
  pigtails: {
    skin: PEACH,
    hair: GINGER,
    fringe: straight,
    behind: (sheet, hair) =>
      both(sheet, hair, [
        [8, 14, 3.5],
        [4, 20, 3.6],
        [4, 29, 1.2],
      ]),
    over: (sheet) => both(sheet, leaf, [[9, 15, 2]]),
    extra: 'glasses',
  },
  fade: {
    skin: DEEP,
    hair: BLACK,
    fringe: (aside) => (Math.abs(aside) > 8 ? 20 : 16),
    over: (sheet, hair) => sheet.limb(hair, [[CX, 11, 11]], { squash: 0.48, rough: 0.5, edge: false }),
    extra: 'gap',
  },
  waves: {
    skin: BROWN,
    hair: CHESTNUT,
    fringe: parted,
    behind: (sheet, hair) => {
      for (const y of [37, 31, 25, 19]) both(sheet, hair, [[y % 4 === 1 ? 8 : 9, y, 5]]);
    },
    over: (sheet) => sheet.stamp(grid('.AA.. AAiAA AiGiA .AiA. .A.A.'), 9, 11),
  },
  beanie: {
    skin: PEACH,
    hair: BLOND,
    fringe: straight,
    over: (sheet) =>
      dome(sheet, plum, 16)
        .fill(8, 14, 26, 4, (x) => plum[x % 2 ? 3 : 4])
        .limb(cream, [[CX, 5, 3.5]], { rough: 0.4 }),
    extra: 'freckles',
  },
};

function drawFace(sheet: Sheet, { skin: [line, shade, body, cheek], extra }: Look, glad: boolean): void {
  const key = { c: cheek, s: shade, l: line };
  const eye = grid(glad ? '.... .##. #..# ....' : '.##. w#w# w### .##.');
  sheet.stamp(eye, 14, 22).stamp(eye, 24, 22);
  for (const x of [12, 27]) sheet.stamp(grid(extra === 'freckles' ? 'l.l .l.' : 'ccc', key), x, 27);
  sheet.fill(20, 26, 2, 1, shade);
  if (glad) sheet.stamp(grid('QwwwwQ QQQQQQ .QiiQ. ..QQ..'), 18, 28);
  else sheet.stamp(extra === 'gap' ? grid('QwwQwQ .QiiQ.') : grid('Q....Q .QQQQ.'), 18, 29);
  if (extra === 'aid') sheet.stamp(grid('.8T 87. 8.. 7..'), 7, 21);
  if (extra !== 'glasses') return;
  const rim = body === DEEP[2] ? gold[3] : blue[1];
  const lens = grid('.oooooo. o......o o......o o......o o......o o......o .oooooo.', { o: rim });
  sheet.stamp(lens, 12, 20).stamp(lens, 22, 20).fill(20, 23, 2, 1, rim);
}

/** Head and shoulders, 44 × 48. One who is `glad` laughs with both hands up. */
export function child(portrait: keyof typeof LOOKS, shirt: Ramp, glad: boolean): Sheet {
  const look = LOOKS[portrait];
  const [line, shade, body] = look.skin;
  const flesh = [line, shade, body, body, body];
  const sheet = new Sheet(SIZE.w, SIZE.h);
  sheet.limb(shirt, [[CX, 46, 13]], { squash: 1 }).ellipse(CX, 35, 4, 3, shade);
  sheet.stamp(grid('..w.. wwwww .www. .w.w.', { w: shirt === cream ? cream[1] : WHITE }), 19, 40);
  look.behind?.(sheet, look.hair);
  if (portrait !== 'scarf') both(sheet, flesh, [[9, 25, 2.5]]);

  const inHead = (x: number, y: number): boolean => ((x + 0.5 - CX) / 11.6) ** 2 + ((y + 0.5 - CY) / 11.2) ** 2 <= 1;
  sheet.fill(0, 0, SIZE.w, SIZE.h, (x, y) => {
    if (!inHead(x, y)) return y > CY && inHead(x, y - 1) ? line : null;
    return inHead(x + 1, y + 1) && y > look.fringe(x + 0.5 - CX) + 0.5 ? body : shade;
  });
  const cap = new Sheet(SIZE.w, SIZE.h).limb(look.hair, [[CX, 21, 12.8]]);
  sheet.stamp(
    cap.map((colour, x, y) => (y < look.fringe(x + 0.5 - CX) ? colour : null)),
    0,
    0,
  );
  drawFace(sheet, look, glad);
  look.over?.(sheet, look.hair);
  if (glad)
    both(sheet, shirt, [
      [10, 42, 3.2],
      [4, 36, 2.8],
    ]);
  both(sheet, flesh, glad ? [[3.4, 32, 3]] : [[11, 44, 3]]);
  return sheet.outline(INK).crop(0, 0, 44, 47).padded(44, 48);
}

/** A close-up on the child's colour, 24 × 24. */
export function face(portrait: keyof typeof LOOKS, shirt: Ramp): Sheet {
  const inside = Sheet.of(22, 22, shirt[3]).stamp(child(portrait, shirt, false), -11, -14);
  return Sheet.of(24, 24, INK).stamp(inside, 1, 1);
}
