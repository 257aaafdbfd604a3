import { grid } from '../lib/grid';
import { loop, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { FLESH, LINEN } from '../rooms/materials';

const { teal, earth, skin, cloud, gold } = RAMPS;
const HAIR = earth.slice(0, 3);

const EYES = {
  proud: '.ddd.....ddd.. .............. .###....####.# #w#w#...#w#w#. .##ww...##ww.. .##ww...##ww..',
  shut: '.ddd.....ddd.. .............. .............. .............. #...#...#...## .###.....###..',
  glad: '.ddd.....ddd.. .............. .............. .###.....###.. #...#...#...#. #...#...#...##',
  sorry: '...dd...dd.... .dd.......dd.. ..###...###... .#w#w...w#w#.. .w##w...w##w.. .Iwww...wwwI..',
};
const MOUTHS = {
  smile: 'q......q .qrrrrq. ..rRRr..',
  ajar: '.qqqqqq. .qwwwwq. ..rrrr..',
  wide: 'qqqqqqqq qwwwwwwq .qQQQQq. .qQmmQq. ..rrrr..',
  sad: '........ ..qrrq.. .q.rr.q.',
};

interface Pose {
  eyes: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
  sink?: number;
  /** How far the hat's crown leans. */
  flop?: number;
  /** Elbow and hand on the side she faces, then on the other. */
  arms: [Point, Point, Point, Point];
  flour?: boolean;
}

function hat(flop: number): Sheet {
  const sheet = new Sheet(40, 24).fill(10, 10, 19, 14, (x, y) => LINEN[y > 21 ? 1 : x % 4 === 1 ? 1 : x > 23 ? 2 : 4]);
  const sag = Math.abs(flop) / 2;
  for (const [x, y, r] of [
    [27, 8, 6],
    [12, 8, 6],
    [19.5, 7, 7],
  ] as const)
    sheet.limb(LINEN, [[x + flop, y + sag, r]]);
  return sheet.fill(10, 20, 19, 2, (x) => gold[x > 23 ? 2 : 3]);
}

function baker({ eyes, mouth, sink = 0, flop = 0, arms, flour }: Pose): Sheet {
  const sheet = new Sheet(62, 86);
  const arm = (shoulder: number, [ex, ey]: Point, [x, y]: Point): Sheet =>
    sheet
      .limb(FLESH, [
        [shoulder, 50 + sink, 3],
        [ex, ey + sink, 3.4],
        [x, y + sink, 2.6],
      ])
      .limb(teal, [[shoulder, 49 + sink, 5]])
      .limb([...FLESH.slice(0, 3), skin[4], cloud[4]], [[x, y + sink, 3.2]]);
  sheet
    .limb(teal, [
      [31, 54 + sink, 12],
      [31, 78, 17],
    ])
    .limb(
      LINEN,
      [
        [29, 58 + sink, 9],
        [29, 80, 13],
      ],
      { edge: false },
    );
  for (const x of [23, 34]) sheet.fill(x, 45 + sink, 2, 9, cloud[3]);
  sheet.stamp(grid('.bv.bv. ..bbv.. ..YGg.. .YGYGg. .GGYgh. ..ggh..'), 26, 53 + sink).fill(18, 65, 26, 2, RAMPS.red[2]);
  sheet
    .limb(HAIR, [[43, 33 + sink, 5.5]])
    .limb(HAIR, [[30, 31 + sink, 12]])
    .limb(FLESH, [[29, 36 + sink, 11]], { squash: 0.95 })
    .fill(20, 40 + sink, 15, 5, (x, y) => (Math.hypot((x - 27) / 7.5, (y - sink - 40) / 5) < 1 ? skin[3] : null))
    .limb(
      HAIR,
      [
        [32, 25 + sink, 3],
        [38, 28 + sink, 3],
        [40, 34 + sink, 2],
      ],
      { edge: false },
    )
    .stamp(grid(EYES[eyes]), 20, 29 + sink)
    .stamp(grid(MOUTHS[mouth]), 23, 40 + sink)
    .stamp(grid('.......Sw....... ii....sSs....iii ii....zz.....iww ..............w.'), 19, 35 + sink)
    .stamp(grid('.G. G.g .g.'), 39, 37 + sink)
    .stamp(grid('Rrr........rrq .rRRrrrrrrrrq. ...qqrRrqqq... ....rr.rq.....'), 23, 45 + sink)
    .stamp(hat(flop), 11, 2 + sink);
  arm(19, arms[0], arms[1]);
  arm(43, arms[2], arms[3]);
  const puff = grid('w.....w.. ..ww....w .wwww.... ..ww..ww. w.....ww.');
  return flour ? sheet.outline().stamp(puff, 3, 24).stamp(puff.flipped(), 52, 22) : sheet.outline();
}

/** She faces left, towards her customer. */
export function bakerSprites(): Record<string, Animation> {
  const akimbo: Pose = {
    eyes: 'proud',
    mouth: 'smile',
    arms: [
      [10, 57],
      [17, 63],
      [53, 57],
      [45, 63],
    ],
  };
  const offering = (y: number): Pose['arms'] => [
    [13, 57],
    [5, y],
    [53, 57],
    [45, 63],
  ];
  const frames = (fps: number, base: Partial<Pose>, changes: Partial<Pose>[]): Animation =>
    loop(
      fps,
      changes.map((change) => baker({ ...akimbo, ...base, ...change })),
    );
  return {
    'baker/idle': frames(3, {}, [
      {},
      { flop: 1 },
      { sink: 1, flop: 1 },
      { sink: 1 },
      {},
      { flop: 1 },
      { sink: 1, flop: 1, eyes: 'shut' },
      { sink: 1 },
    ]),
    'baker/talk': frames(7, { arms: offering(51) }, [
      { mouth: 'ajar' },
      { mouth: 'wide', arms: offering(48), flop: -1 },
      { mouth: 'ajar', sink: 1 },
      { sink: 1, flop: 1, arms: offering(53) },
    ]),
    'baker/happy': frames(6, { eyes: 'glad', mouth: 'wide' }, [
      {
        arms: [
          [14, 59],
          [27, 55],
          [47, 59],
          [32, 55],
        ],
        sink: 1,
        flop: 1,
      },
      {
        arms: [
          [10, 48],
          [7, 38],
          [52, 48],
          [55, 38],
        ],
        sink: -2,
        flop: -1,
        flour: true,
      },
    ]),
    'baker/sorry': frames(2, { eyes: 'sorry', mouth: 'sad' }, [
      {
        arms: [
          [12, 58],
          [4, 54],
          [50, 58],
          [58, 54],
        ],
        sink: 2,
        flop: 4,
      },
      {
        arms: [
          [12, 56],
          [4, 50],
          [50, 56],
          [58, 50],
        ],
        sink: 1,
        flop: 5,
      },
    ]),
  };
}
