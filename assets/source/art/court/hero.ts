import { grid } from '../lib/grid';
import { loop, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';

const { red, steel, blue } = RAMPS;
const ARMOUR = [steel[0], steel[2], steel[3], steel[4], steel[4]];

const HELM = grid(`
  ......33444433......
  ....334444ww4433....
  ...33444444ww4433...
  ..2334444444444433..
  ..2334444444444433..
  .223334444444444333.
  .223322222222222222.
  .22332############3.
  .2GG32############3.
  .2gh32############3.
  .22332############3.
  .122332###########3.
  .1223344444444444443
  .1222333333333333332
  .11222333#3#3#3#332.
  ..1122223#3#3#3#22..
  ...11122222222221...
  .....0000000000.....`);
const EYES = {
  open: '......... .ww...ww. .ww...ww. .ww...ww.',
  shut: '......... ......... ......... www..www.',
  glad: '......... ..w....w. .w.w..w.w .w.w..w.w',
  scared: '.www..www .w#w..w#w .www..www .www..www',
};
const TABARD = grid(`
  .BBBBbbbbbbv. BBBbbbYGbbbvv BBbbbbYGbbbvv BbbbYYYGGGbvv BbbbGGGGggbvv bbbbbbGgbbbvv bbbbbbGgbbvvv vbbbbbGgbbvvV
  eEEEEYGGgeedd deeeeGdghdddd Bbbbbbbvbbbvv Bbbbbbvvbbvvv GGGGGgg.ggghh`).outline(blue[0]);
const BOOT = grid('.3332... .34332.. 23444332 11222211');
const TRAY = grid(`
  ........YG........ ........gh........ ......444433...... ....44ww443332.... ...44w444433322... ...4w4444333322...
  ..44444433333221.. ..33333333222221.. 000000000000000000 4www44444333333222 .2222222222221111.`);

function plume(sway: number): Sheet {
  return new Sheet(18, 14)
    .limb(red, [
      [14, 10, 1.5],
      [10, 7, 2.6],
      [6, 9 + sway / 2, 2.2],
      [4, 12 + sway / 2, 0.9],
    ])
    .limb(red, [
      [15, 11, 1.6],
      [14, 6, 3],
      [10, 4, 3.4],
      [5, 5 + sway / 2, 2.7],
      [1.5, 8 + sway, 1],
    ]);
}

interface Pose {
  eyes?: keyof typeof EYES;
  sink?: number;
  lean?: number;
  sway?: number;
  hop?: number;
  /** Knee and foot of the far leg, then of the near one. */
  legs?: [Point, Point, Point, Point];
  /** The far hand, then the near one. */
  hands?: [Point, Point];
  tray?: boolean;
  shorn?: boolean;
}

function hero({ eyes = 'open', sink = 0, lean = 0, sway = 0, hop = 0, tray, shorn, legs, hands }: Pose): Sheet {
  const [farKnee, farFoot, nearKnee, nearFoot] = legs ?? [
    [27, 49],
    [27, 54],
    [19, 49],
    [19, 54],
  ];
  const [farHand, nearHand] = hands ?? [
    [32, 42],
    [15, 43],
  ];
  const sheet = new Sheet(46, 56);
  const hem = Math.min(54, 51 + sink);
  sheet.polygon(
    [
      [16, 30 + sink],
      [26, 30 + sink],
      [24, hem - 2],
      [13, hem],
      [7 + sway, hem - 2 + Math.min(0, sway)],
      [11, 38 + sink],
    ],
    (x, y) => {
      const fold = (x + (y - sink) * 0.33) % 6;
      return red[x > 17 ? 0 : fold < 2 ? 1 : 2];
    },
  );
  const leg = (hip: number, knee: Point, [x, y]: Point): Sheet =>
    sheet
      .limb(steel, [
        [hip, 44 + sink, 3],
        [...knee, 2.7],
        [x, y - 1, 2.2],
      ])
      .stamp(BOOT, x - 3, y - 2);
  const arm = (shoulder: number, [x, y]: Point): Sheet =>
    sheet
      .limb(steel, [
        [shoulder, 34 + sink, 2.6],
        [x, y + sink, 2.1],
      ])
      .limb(ARMOUR, [[x, y + sink, 2.8]])
      .limb(ARMOUR, [[shoulder, 34 + sink, 3.5]]);
  leg(26, farKnee, farFoot);
  leg(20, nearKnee, nearFoot);
  arm(29, farHand);
  sheet.stamp(TABARD, 16, 31 + sink);
  if (!shorn) sheet.stamp(plume(sway), 6 + lean, 3 + sink);
  sheet.stamp(HELM, 13 + lean, 14 + sink).stamp(grid(EYES[eyes]), 21 + lean, 21 + sink);
  arm(16, nearHand);
  if (tray) sheet.stamp(TRAY.outline(), 26, 28 + sink);
  if (eyes === 'scared') sheet.stamp(grid('.I. IwB IBB .b.'), 35 + lean, 15 + sway * 2);
  return new Sheet(48, 62).stamp(sheet.outline(), 0, 4 - hop);
}

function stride(frame: number): Pose {
  const beat = (frame / 6) * Math.PI * 2;
  const leg = (hip: number, phase: number): [Point, Point] => {
    const [reach, lift] = [Math.round(Math.cos(phase) * 5), Math.round(Math.max(0, -Math.sin(phase)) * 3)];
    return [
      [hip + reach * 0.6 + lift * 0.6, 49 - lift * 0.6],
      [hip + reach, 54 - lift],
    ];
  };
  const swing = Math.round(Math.cos(beat) * 3);
  return {
    legs: [...leg(24, beat + Math.PI), ...leg(21, beat)],
    sink: frame % 3 === 0 ? 1 : frame % 3 === 1 ? 0 : -1,
    sway: -(frame % 3),
    hands: [
      [31 + swing, 41],
      [16 - swing, 42],
    ],
  };
}

export function heroSprites(): Record<string, Animation> {
  const kneeling: Pose = {
    sink: 6,
    lean: 2,
    eyes: 'shut',
    legs: [
      [31, 48],
      [30, 54],
      [19, 53],
      [12, 54],
    ],
    hands: [
      [33, 40],
      [23, 38],
    ],
  };
  return {
    'hero/stand': loop(
      4,
      times(8, (i) => hero({ sink: (i >> 1) & 1, sway: [0, -1, 0, 1][i % 4]!, eyes: i === 6 ? 'shut' : 'open' })),
    ),
    'hero/walk': loop(
      10,
      times(6, (i) => hero(stride(i))),
    ),
    'hero/carry': loop(
      10,
      times(6, (i) =>
        hero({
          ...stride(i),
          lean: -2,
          tray: true,
          hands: [
            [38, 42],
            [29, 42],
          ],
        }),
      ),
    ),
    'hero/kneel': loop(2, [
      hero(kneeling),
      hero({ ...kneeling, sway: 1 }),
      hero({ ...kneeling, eyes: 'open' }),
      hero({ ...kneeling, sway: 1 }),
    ]),
    'hero/cheer': loop(
      8,
      [0, 3, 5, 3].map((hop) =>
        hero({
          eyes: 'glad',
          hop,
          sink: hop ? 0 : 2,
          sway: 2 - hop,
          hands: hop
            ? [
                [38, 23],
                [9, 25],
              ]
            : [
                [37, 30],
                [10, 31],
              ],
          ...(hop
            ? {
                legs: [
                  [29, 48],
                  [29, 53],
                  [17, 49],
                  [15, 53],
                ],
              }
            : {}),
        }),
      ),
    ),
    'hero/tremble': loop(
      14,
      times(4, (i) =>
        hero({
          eyes: 'scared',
          sink: 2,
          lean: (i & 1) - 1,
          sway: i - 1,
          hands: [
            [30, 34],
            [24 + (i & 1), 35],
          ],
          legs: [
            [25 + (i & 1), 50],
            [29, 54],
            [22 - (i & 1), 50],
            [17, 54],
          ],
        }),
      ),
    ),
  };
}

/** After the guillotine: both hands on his helmet, to be sure that it is there. */
export function shornHero(): Animation {
  const hands: [Point, Point] = [
    [35, 23],
    [12, 23],
  ];
  return loop(
    10,
    times(4, (i) => hero({ shorn: true, eyes: 'scared', lean: (i & 1) - 1, sway: i - 1, hands })),
  );
}

export function purse(): Sheet {
  return grid(`
    ...EJ.YG.Ee... ...eEEGgEed... ....eEEEed.... ....rRrrqq.... ....eEEeeqr... ..EJJEEEEeeq.. .EJJEEYGEEeed. .EJEEYGGgEEed.
    EEEEEGGggEEeed EEEEEEghEEeeed eEEEEEEEEeeedd eeEEEEEeeeeddd .eeeeeeeedddd. ..dddddddddd..`).outline();
}
