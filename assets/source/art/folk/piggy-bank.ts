import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { Figure } from '../people/figure';
import { REEL } from '../people/gait';
import { DROP, HELD_COIN } from '../people/props';
import { CHEST_BOX, CHEST_LID } from '../road-things/fixtures';
import { flyingApart } from './flying-apart';

const { rose } = RAMPS;
const CHINA = [rose[0], rose[2], rose[3], rose[3], rose[4]];

const TAILS = [grid('.AAi.. A..i.. iAiiii .m.m.. ..mm..'), grid('.AA... A..i.. i..i.. .iiiii im....')] as const;
const TROTTER = grid('imm nnN');
const EAR = grid('Ai.. imi. imm.');
const SNOUT = grid('AAAi AnAn AnAn iiim');
const FLOWER = grid('.b. bYb .b.');
const EYES = { cross: grid('##. .## w#.'), shut: grid('... ### ...'), round: grid('... ww. w#.') };
const JAWS = grid('..Qw#w#w .QQQQQQ. QQQQQQ.. QQrrQQ.. .Qrriw#w ..mmmmmm');
const PUFFS = [grid('.w. ww4 .4.'), grid('.ww.. wwww4 .w44. ..... ...w4')] as const;

interface Pose {
  eye: keyof typeof EYES;
  at?: Point;
  step?: number;
  gapes?: boolean;
  /** How far the lid flies off its back. */
  lid?: number;
  squash?: number;
}

/** A china pig that wears the chest's lid on its back. */
function posed({ eye, at: [x, y] = [0, 0], step = 0, gapes, lid = 0, squash = 0 }: Pose): Figure {
  const body = new Sheet(24, 16).limb(
    CHINA,
    [
      [9.5, 8, 6.5 + squash],
      [14, 8, 6.2 + squash],
    ],
    { squash: 0.95 - squash * 0.2 },
  );
  const figure = new Figure(52, 36).put(TAILS[Math.abs(step) % 2]!, [x - 14, y - 11]);
  for (const [leg, way] of [
    [-7, 1],
    [-3, -1],
    [2, 1],
    [5, -1],
  ] as const)
    figure.put(TROTTER, [x + leg + step * way, Math.min(0, y) - 1]);
  figure.put(body, [x - 12, y - 15]).put(FLOWER, [x - 5, y - 7]);
  if (gapes) figure.put(JAWS, [x + 3, y - 7]);
  else figure.rod([x + 4, y - 4], [x + 7, y - 4], rose[0]).rod([x + 5, y - 5], [x + 5, y - 5], WHITE);
  return figure
    .put(EYES[eye], [x + 3, y - (gapes ? 11 : 10)])
    .edged(SNOUT, [x + 8, y - (gapes ? 12 : 9)], rose[1])
    .edged(CHEST_LID, [x - 12, y - 18 - lid])
    .edged(EAR, [x + 3, y - 16], rose[0]);
}

/** To the pixel a chest, but for the tail. */
const disguised = (tail: number, lift = 0): Figure => {
  const figure = new Figure(52, 36).put(TAILS[tail]!, [-14, -7]);
  if (lift > 0) figure.put(Sheet.of(14, lift + 1, rose[3]), [-7, -7 - lift]).put(EYES.cross, [2, -6 - lift]);
  return figure.put(CHEST_BOX, [-8, -6]).put(CHEST_LID, [-8, -12 - lift]);
};

const PIGLET = grid('......Ai... ..AAAAimi.. .AAiiiiiiAA AAiiiiiiAnn iiiiiiiiiim .miiiiimm.. ..mmmmmm...');
const piglet = (eye: Sheet, [x, y]: Point, step: number): Figure =>
  new Figure(32, 20)
    .put(TAILS[Math.abs(step) % 2]!, [x - 11, y - 8])
    .put(TROTTER, [x - 4 + step, Math.min(0, y) - 1])
    .put(TROTTER, [x + 1 - step, Math.min(0, y) - 1])
    .put(PIGLET, [x - 5, y - 8])
    .put(eye, [x, y - 6]);

export function piggyBank(): Record<string, Animation> {
  const shards = [
    grid('AAi Aim im.'),
    CHEST_LID.crop(0, 0, 7, 5),
    grid('Ab. bYi .im'),
    CHEST_LID.crop(9, 0, 7, 5),
    grid('.Ai Aii mm.'),
  ];
  return {
    chest: loop(
      7,
      [0, 0, 0, 0, 0, 0, 1, 0, 1, 0].map((tail) => disguised(tail).drawn()),
    ),
    wake: once(18, [
      disguised(1, 3).drawn(),
      disguised(0, 5).drawn(),
      posed({ eye: 'round', at: [0, -4], lid: 5, step: 1 }).drawn(),
    ]),
    snort: loop(
      14,
      times(4, (i) =>
        posed({ eye: 'cross', at: [-1 - (i >> 1), i % 2], step: (i % 2) * 2, lid: i % 2 })
          .glow(PUFFS[i % 2]!, [12 + (i % 2) * 2, -6])
          .drawn(),
      ),
    ),
    bite: once(
      15,
      [-2, -5, -5, -2, 0].map((y, i) =>
        posed({ eye: i < 4 ? 'cross' : 'shut', at: [1, y], step: 2, gapes: i < 4, lid: i, squash: i >> 2 }).drawn(),
      ),
    ),
    pant: loop(
      8,
      times(4, (i) =>
        posed({ eye: 'shut', at: [0, 1], squash: i % 2 })
          .put(grid('rr ri'), [6, -2])
          .glow(DROP, [10 + i, -18 + i])
          .drawn(),
      ),
    ),
    chew: loop(
      9,
      times(4, (i) => {
        const figure = posed({ eye: 'shut', squash: i % 2, lid: i % 2, step: i % 2 });
        return (i < 3 ? figure.edged(HELD_COIN.crop(0, 0, 5 - i, 5), [6, -4]) : figure).drawn();
      }),
    ),
    trot: loop(
      12,
      [-1, 0, 1, 0].map((step, i) => posed({ eye: 'round', at: [0, -(i % 2)], step, lid: i % 2 }).drawn()),
    ),
    dizzy: loop(
      7,
      REEL.map(([x]) => piglet(grid('#.# .#. #.#'), [x, 1], 0).drawn()),
    ),
    flee: loop(
      20,
      [-2, 0, 2, 1].map((step, i) => piglet(grid('ww w#'), [0, -(i % 2) * 2], step).drawn()),
    ),
    shards: flyingApart(shards),
  };
}
