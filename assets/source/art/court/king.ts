import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { INK, RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { FLESH, LINEN } from '../rooms/materials';
import { head, type Expression } from './king-head';

const { red, plum, gold, rose } = RAMPS;
const CROWN = grid('Y...Y...G YG.YGG.Gg YGGGGGGgg YBGGrGGBg hhhhhhhhh').outline();
const SLIPPER = grid('..A.A..... ..i.i..... .AAiiww... A#Aiiiiim. miiiiiimm. .mmmmmmn..').outline(rose[0]);
const PROPS = {
  bun: grid('..GGGg.. .GYGYGg. GGgGgGgh gggggghh .hhhhhh.').outline(),
  heart: grid('ii.im iAiim iiimm .imm. ..m..'),
  steam: grid('..ww.. .wwww. wwwww4 ww4w44 .4443.'),
  sweat: grid('.I. .I. IwB IBB .b.'),
};

interface Pose extends Expression {
  /** The hand on the side he faces, then the other. */
  hands?: [Point, Point];
  sink?: number;
  kick?: number;
  crownLift?: number;
  pointing?: boolean;
  props?: [keyof typeof PROPS, number, number][];
}

function arm(sheet: Sheet, [sx, sy]: Point, [x, y]: Point): void {
  const toward = (part: number): [number, number] => [sx + (x - sx) * part, sy + (y - sy) * part];
  sheet
    .limb(red, [
      [sx, sy, 4.5],
      [...toward(0.6), 4],
    ])
    .limb(LINEN, [[...toward(0.72), 3.8]])
    .limb(FLESH, [[x, y, 3]]);
}

function king(pose: Pose): Sheet {
  const { sink = 0, kick = 0, crownLift = 0, props = [] } = pose;
  const [front, back] = pose.hands ?? [
    [13, 52],
    [44, 53],
  ];
  const sheet = new Sheet(66, 72);
  sheet.limb(LINEN, [[33, 50, 21.5]], { squash: 0.62 }).limb(red, [[33, 47, 20]], { squash: 0.66, edge: false });
  arm(sheet, [20, 42 + sink], front);
  sheet.limb(plum, [[31, 48 + sink / 2, 14.5]], { squash: 0.85 });
  sheet.fill(18, 53, 27, 4, (x, y) =>
    (y - 53 - (Math.abs(x - 30) < 9 ? 1 : 0)) >>> 0 < 2 ? gold[y & 1 ? 2 : 3] : null,
  );
  sheet.stamp(grid('YGGGg G#r#g ggghh'), 26, 54).stamp(grid('YG gh .. .. YG gh'), 27, 45 + sink);
  for (const [x, lift] of [
    [25, Math.max(0, kick)],
    [37, Math.max(0, -kick)],
  ] as const) {
    sheet
      .limb(LINEN, [
        [x, 62, 2.6],
        [x - lift, 67 - lift, 2.2],
      ])
      .limb(plum, [[x, 60, 4.4]], { squash: 0.7 });
    sheet.stamp(SLIPPER, x - 8 - lift, 65 - lift);
  }
  arm(sheet, [47, 43 + sink], back);
  sheet.limb(LINEN, [
    [18, 37 + sink, 4],
    [24, 39 + sink, 4.2],
    [38, 40 + sink, 4.4],
    [48, 37 + sink, 4.6],
  ]);
  for (const [x, y] of [
    [17, 37],
    [22, 40],
    [29, 41],
    [36, 41],
    [42, 39],
    [48, 37],
  ] as const)
    sheet.fill(x, y + sink, 1, 2, INK);
  sheet.stamp(head(pose), 14, 11 + sink).stamp(CROWN, 27, 8 + sink - crownLift);
  if (pose.pointing)
    sheet.limb(
      FLESH,
      [
        [front[0] - 2, front[1] - 1, 1.3],
        [front[0] - 6, front[1] - 1, 1.2],
      ],
      { edge: false },
    );
  if (front[1] < 40) sheet.limb(FLESH, [[...front, 3]]);
  return props.reduce((figure, [name, x, y]) => figure.stamp(PROPS[name], x, y), sheet).outline();
}

/** He is the one figure who faces left. */
export function kingSprites(): Record<string, Animation> {
  const act = (fps: number, base: Pose, changes: Partial<Pose>[]): Animation =>
    loop(
      fps,
      changes.map((change) => king({ ...base, ...change })),
    );
  return {
    'king/idle': act(3, { eyes: 'haughty', mouth: 'pout' }, [
      {},
      { kick: 1 },
      { sink: 1 },
      { sink: 1, kick: -1 },
      {},
      { kick: 1 },
      { sink: 1, eyes: 'shut' },
      { sink: 1 },
    ]),
    'king/talk': act(
      7,
      {
        eyes: 'haughty',
        mouth: 'ajar',
        hands: [
          [9, 43],
          [44, 53],
        ],
      },
      [
        {},
        {
          mouth: 'wide',
          eyes: 'open',
          hands: [
            [8, 40],
            [44, 53],
          ],
          crownLift: 1,
        },
        { sink: 1 },
        {
          mouth: 'pout',
          sink: 1,
          hands: [
            [9, 45],
            [44, 53],
          ],
        },
        { mouth: 'wide', eyes: 'shut' },
        { mouth: 'pout', eyes: 'shut' },
      ],
    ),
    'king/point': act(5, { eyes: 'open', mouth: 'wide', pointing: true }, [
      {
        hands: [
          [7, 39],
          [48, 53],
        ],
        crownLift: 1,
        kick: 1,
      },
      {
        hands: [
          [9, 40],
          [48, 53],
        ],
        mouth: 'ajar',
        sink: 1,
      },
    ]),
    'king/eat': act(
      6,
      {
        eyes: 'shut',
        mouth: 'pout',
        hands: [
          [12, 47],
          [38, 50],
        ],
      },
      [
        {
          eyes: 'open',
          mouth: 'wide',
          hands: [
            [11, 39],
            [44, 53],
          ],
          props: [['bun', 6, 31]],
        },
        {
          mouth: 'roar',
          hands: [
            [18, 38],
            [44, 53],
          ],
          props: [['bun', 18, 31]],
        },
        { chewing: true, sink: 1 },
        { mouth: 'smile' },
        { chewing: true, sink: 1 },
        { mouth: 'smile' },
      ],
    ),
    'king/delighted': act(
      8,
      { eyes: 'starry', mouth: 'wide' },
      [0, 1, 2, 3].map((i) => ({
        hands: [
          [8, 31 + (i & 1) * 3],
          [59, 31 + (i & 1) * 3],
        ],
        sink: (i & 1) - 1,
        kick: i < 2 ? 3 : -3,
        crownLift: [2, 5, 4, 1][i]!,
        props: [
          ['heart', 5, 17 - i * 3],
          ['heart', 55, 18 - ((i + 2) % 4) * 3],
        ],
      })),
    ),
    'king/content': act(4, { eyes: 'smiling', mouth: 'smile' }, [
      {
        hands: [
          [20, 50],
          [36, 49],
        ],
        kick: 1,
      },
      {
        hands: [
          [20, 50],
          [37, 52],
        ],
        sink: 1,
        kick: -1,
      },
    ]),
    'king/meh': act(2, { eyes: 'bored', mouth: 'frown', sink: 2 }, [
      {
        hands: [
          [7, 45],
          [59, 45],
        ],
      },
      {
        hands: [
          [7, 42],
          [59, 42],
        ],
        sink: 1,
        props: [['sweat', 48, 16]],
      },
    ]),
    'king/furious': act(
      10,
      { eyes: 'angry', mouth: 'roar' },
      [0, 1, 2, 3].map((i) => ({
        hands: [
          [8, i & 1 ? 44 : 32],
          [58, i & 1 ? 32 : 44],
        ],
        sink: -(i & 1),
        kick: i & 1 ? 3 : -3,
        crownLift: [3, 6, 5, 2][i]!,
        props: [
          ['steam', 9 - i * 2, 17 - i * 3],
          ['steam', 49 + i * 2, 17 - i * 3],
        ],
      })),
    ),
  };
}
