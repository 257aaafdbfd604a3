import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS } from '../lib/palette';
import { Sheet } from '../lib/sheet';
import { FLESH } from '../rooms/materials';

const { night, earth, red, steel } = RAMPS;
const SANDWICH = grid(
  '...JJJJJJJE... .JJWWJJJJJJEe. .JJJJJJJJEEEe. LMLlLMLlLLlLLl .rRRrrGGGrrrq. .CWWWWWGWWCCc. .JJJJJJJEEEee. ..EEEEEEeeee..',
).outline();
const EYES = { mild: '.ww...ww. w#ww.w#ww w#ww.w#ww .ww...ww.', blissful: '......... .ww...ww. w..w.w..w' };
const NAPKIN = grid('wrwrwrwrwrw .wwwwwww44. .rwrwrwr4q. ..wwwww44.. ...wrwr4... ....ww4.... .....r.....');

interface Pose {
  /** The height of the hand on the rope. */
  grip?: number;
  sink?: number;
  biting?: boolean;
  chewing?: boolean;
}

function executioner({ grip = 34, sink = 0, biting, chewing }: Pose): Sheet {
  const [x, y] = biting ? [33, 33] : [44, 41];
  return new Sheet(54, 70)
    .limb(night, [
      [22, 56, 4],
      [22, 66, 3],
    ])
    .limb(night, [
      [33, 56, 4],
      [33, 66, 3],
    ])
    .stamp(grid('...eEEed.....eEEed .eEEeeed...eEEeeed dddddddd..dddddddd'), 18, 67)
    .limb(FLESH, [
      [17, 38 + sink, 4.6],
      [10, (grip + 48) / 2, 3.6],
      [5, grip, 3],
    ])
    .limb(
      red,
      [
        [27, 41 + sink, 11],
        [27, 48, 13],
      ],
      { squash: 0.92 },
    )
    .fill(15, 52, 25, 3, earth[1])
    .stamp(grid('44443 4ddd3 43332'), 23, 52)
    .stamp(NAPKIN, 21, 35 + sink)
    .limb(night, [
      [27, 25 + sink, 10],
      [28, 21 + sink, 9.5],
    ])
    .limb(
      night,
      [
        [32, 14 + sink, 3.6],
        [38, 14 + sink, 2.4],
        [41, 18 + sink, 1.4],
      ],
      { edge: false },
    )
    .limb(RAMPS.rose, [[42, 21 + sink, 2.6]])
    .ellipse(25, 30 + sink, chewing ? 7 : 5.5, 3.6, FLESH[2])
    .stamp(grid(biting ? '#www# #QQQ# .###.' : chewing ? '..... yy.yy ..y..' : 'y...y .yyy.'), 22, 29 + sink)
    .stamp(grid(chewing ? EYES.blissful : EYES.mild), 20, 20 + sink)
    .limb(FLESH, [
      [38, 39 + sink, 4.6],
      [43, 48 + sink, 3.6],
      [x + 2, y + sink, 3],
    ])
    .stamp(SANDWICH, x - 7, y - 8 + sink)
    .fill(4, 0, 2, grip + 12, (u, v) => earth[(u + v) % 3 ? 4 : 3])
    .limb(FLESH, [[5, grip, 3.2]])
    .outline();
}

export function executionerSprites(): Record<string, Animation> {
  const chew: Pose[] = [{ chewing: true, sink: 1 }, {}];
  return {
    'executioner/idle': loop(
      4,
      [{}, {}, { biting: true }, { biting: true, sink: 1 }, ...chew, ...chew].map(executioner),
    ),
    'executioner/pull': once(
      8,
      [
        { grip: 24, sink: -1 },
        { grip: 20, sink: -1 },
        { grip: 40, sink: 2, chewing: true },
        { grip: 50, sink: 3, chewing: true },
        { grip: 47, sink: 1 },
      ].map(executioner),
    ),
  };
}

export function floatingPlume(): Animation {
  const feather = grid(`
    .............RRRR.. ..........R.RRRFRR. .......R.RRrRFFrrRr ......RRrRRFFrrq..r ....R.RRrFFrrqrrr.. ....RrRRFrrqrr.....
    ...RRrFFrqr.rrr.... ...RRFrrqrr........ ...RFrq.rrr........ ..G.rrr............ .G................. g..................`);
  return loop(
    8,
    times(8, (frame) => {
      const tilt = Math.sin((frame / 8) * Math.PI * 2) * 0.26;
      return Sheet.of(20, 16, (x, y) => feather.get(x - 1, y - 2 + Math.round((x - 10) * tilt))).outline();
    }),
  );
}

export function crow(): Animation {
  const bird = (bob: number, cawing: boolean): Sheet =>
    new Sheet(20, 18)
      .stamp(grid('.g..g. .g..g. gg.ggg'), 7, 15)
      .limb(night, [
        [1, 13 - bob, 1],
        [9, 11, 4.4],
        [12, 5 + bob, 3.6],
      ])
      .limb(night, [
        [4, 12 - bob * 2, 1],
        [9, 10, 2.6],
      ])
      .stamp(grid(cawing ? '..GG GG.. r... ggg.' : '.... GGG. gggg'), 15, 3 + bob)
      .stamp(grid('ww w#'), 12, 3 + bob)
      .set(10, 3 + bob, steel[2])
      .outline();
  return loop(4, [
    bird(0, false),
    bird(0, false),
    bird(1, false),
    bird(0, false),
    bird(0, false),
    bird(1, true),
    bird(0, true),
    bird(0, false),
  ]);
}
