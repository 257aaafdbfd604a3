import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { RAMPS, WHITE } from '../lib/palette';
import { Sheet, type Point } from '../lib/sheet';
import { Figure, leaning, shifted, turned, type Feet } from './figure';
import { BRACED, HEELS_DUG_IN, RUN, STANDING, WALK } from './gait';
import * as part from './knight-parts';
import { DROP, GLINT, HELD_COIN } from './props';

interface Pose {
  eyes?: part.Eyes;
  feet?: Feet;
  body?: Point;
  /** From where it would rest on the body. */
  head?: Point;
  /** Hands move with the body. */
  near?: Point;
  far?: Point;
  /** Eighths of a turn from upright, in the far hand; null when it is put away. */
  sword?: number | null;
  /** How the plume and the cape fly: -1 hanging, 0 streaming behind, 1 blown upwards. */
  lift?: number;
  phase?: number;
  /** Throws the plume forwards, as when he brakes. */
  whip?: boolean;
}

const canvas = (): Figure => new Figure(56, 48);
const centred = (at: Point, reach: number): Point => shifted(at, -reach, -reach);

function posed({
  eyes = 'open',
  feet = STANDING,
  body = [0, 0],
  head = [0, 0],
  near = [-5, -6],
  far = [8, -8],
  sword = 0,
  lift = -1,
  phase = 0,
  whip,
}: Pose): Figure {
  const on = (point: Point): Point => shifted(point, ...body);
  const helmet = on(shifted(head, -6, -22));
  const plume = part.plume(lift, phase);
  const figure = canvas()
    .put(part.cape(lift, phase), centred(on([-4, -11]), part.CLOTH_REACH))
    .limb(part.FAR_ARM, on([2, -10]), on(far))
    .legs(part.GREAVES, on([0, -5]), feet)
    .edged(part.TABARD, on([-4, -11]), RAMPS.blue[0])
    .put(whip ? plume.flipped() : plume, centred(shifted(helmet, 5, 0), part.CLOTH_REACH))
    .put(part.head(eyes), helmet);
  if (sword !== null) figure.edged(part.sword(sword), centred(shifted(on(far), 1, 1), part.SWORD_REACH));
  return figure
    .put(part.GAUNTLET, on(far))
    .limb(part.NEAR_ARM, on([-4, -10]), on(near))
    .put(part.GAUNTLET, on(near))
    .put(part.PAULDRON, on([-5, -11]));
}

const frame = (pose: Pose): Sheet => posed(pose).drawn();

function idle(): Animation {
  const sink = (i: number): number => (i % 6 > 2 ? 1 : 0);
  return loop(
    7,
    times(18, (i) =>
      frame({
        body: [0, sink(i)],
        far: [9, -8 - sink(i) + sink(i + 5)],
        phase: i / 6,
        eyes: i === 14 ? 'shut' : 'open',
      }),
    ),
  );
}

function run(): Animation {
  return loop(
    18,
    RUN.map(({ feet, bob, swing }, i) =>
      frame({
        feet,
        body: [1, bob],
        head: [1, i % 4 === 2 ? 1 : 0],
        near: [Math.round(-3 - swing * 4), -7 - Math.round(Math.abs(swing))],
        far: [Math.round(7 + swing * 1.4), -8],
        sword: 1,
        lift: bob * 0.1,
        phase: i / 4,
      }),
    ),
  );
}

/** The crescent that a swing leaves; each later stage has burnt away more of it, from the top. */
function smear(stage: number): Sheet {
  const [w, h] = [26, 26];
  const [hollow, from] = (
    [
      [15, 0],
      [18, 0],
      [23, 13],
    ] as const
  )[stage]!;
  return Sheet.of(w, h, (x, y) => {
    const down = (y + 0.5 - h / 2) / (h / 2);
    const rim = 4 + (w - 4) * Math.sqrt(1 - down * down);
    const thickness = (w - hollow) * Math.cos((down - 0.15) * 1.3) ** 1.2;
    const depth = rim - x - 0.5;
    if (y < from || depth < 0 || depth > thickness || thickness < 1.5 || x < 7) return null;
    if (stage === 2) return RAMPS.blue[4];
    return depth < thickness * 0.6 ? WHITE : RAMPS.blue[depth < thickness * 0.85 ? 4 : 3];
  });
}

function swing(feet: readonly Feet[], sink: number): Animation {
  const poses: Pose[] = [
    { body: [2, sink], head: [1, 0], far: [9, -10], sword: 2, near: [-8, -9], lift: 0.3 },
    { body: [3, sink], head: [2, 1], far: [8, -8], sword: 3, near: [-8, -11], lift: 0.5 },
    { body: [2, sink], head: [1, 0], far: [7, -8], sword: 3, near: [-7, -8], lift: 0 },
    { body: [1, 0], far: [7, -7], sword: 1, lift: -0.6 },
  ];
  return once(
    20,
    poses.map((pose, i) => {
      const figure = posed({ ...pose, eyes: 'keen', feet: feet[i % feet.length]!, phase: i / 4 });
      return (i < 3 ? figure.glow(smear(i), [0, -24]) : figure).drawn();
    }),
  );
}

function climb(): Animation {
  return loop(
    10,
    [2, 0, -2, 0].map((reach, i) => {
      const top = -22 - (i % 2);
      return canvas()
        .limb(part.NEAR_ARM, [-6, -10], [-9, -12 - reach], [-9, -15 - reach * 2])
        .limb(part.FAR_ARM, [4, -10], [7, -12 + reach], [7, -15 + reach * 2])
        .put(grid('443 443 443 332'), [-4, -3 + Math.min(0, reach * 1.5)])
        .put(grid('332 332 332 221'), [1, -3 + Math.min(0, -reach * 1.5)])
        .put(part.CAPE_BACK, [-5, top + 11])
        .put(part.HELMET_BACK, [-6, top])
        .put(grid('.RR. RRrr Rrrq Rrrq Rrrq .rrq .rq. .q..'), [-2 + reach / 2, top - 3])
        .drawn();
    }),
  );
}

function give(): Animation {
  return once(
    10,
    [4, 8, 10, 9].map((x, i) => {
      const figure = posed({
        sword: null,
        far: [x, -9],
        body: [i ? 1 : 0, 0],
        head: [i > 1 ? 1 : 0, 0],
        eyes: i > 1 ? 'glad' : 'down',
        phase: i / 4,
      });
      if (i > 0) figure.edged(HELD_COIN, [x + 1, -14]);
      return (i === 2 ? figure.glow(GLINT, [x + 4, -18]) : figure).drawn();
    }),
  );
}

function cheer(): Animation {
  return loop(
    10,
    [2, -2, -5, -6, -4, 0].map((y, i) => {
      const up = y < 0;
      const figure = posed({
        eyes: 'glad',
        body: [0, y],
        feet: up
          ? [
              [-6, y - 1],
              [3, y - 1],
            ]
          : BRACED,
        near: up ? [-10, -15] : [-7, -8],
        far: up ? [8, -17] : [8, -11],
        lift: [-0.6, -1, -0.7, 0, 0.6, 0.3][i]!,
        phase: i / 6,
      });
      return (i === 3 ? figure.glow(GLINT, [6, -35]) : figure).drawn();
    }),
  );
}

function sad(): Animation {
  return loop(
    5,
    times(6, (i) => {
      const shake = i < 4 ? i % 2 : 1;
      return posed({
        eyes: i === 5 ? 'shut' : 'sad',
        body: [-1, 4],
        head: [0, i > 3 ? 1 : 0],
        feet: [
          [3, 0],
          [6, 0],
        ],
        sword: null,
        far: [9, -16 + shake],
        near: [-7, -6],
        lift: -1.3,
      })
        .put(part.EMPTY_PURSE, [9, -14 + shake])
        .glow(grid(i % 2 ? '..x.. WCxCW' : 'WW.WW .CxC.'), [11 + Math.min(i, 2) * 3, [-5, -4, -9, -15, -21, -27][i]!])
        .drawn();
    }),
  );
}

function floatingPlume(): Animation {
  return loop(
    7,
    [0, 2, 3, 2, 0, -2, -3, -2].map((tilt) => {
      const tilted = turned(leaning(turned(part.LOOSE_PLUME, 1), tilt * 2), 3);
      return new Sheet(22, 14).stamp(tilted, 3 + tilt, 4 - Math.abs(tilt) * 2 + tilt - (Math.abs(tilt) >> 1)).outline();
    }),
  );
}

const TUCKED: Feet = [
  [-5, -2],
  [2, -3],
];

export function knight(): Record<string, Sheet | Animation> {
  return {
    idle: idle(),
    run: run(),
    skid: frame({
      eyes: 'wide',
      feet: HEELS_DUG_IN,
      body: [-1, 1],
      head: [-2, 0],
      near: [-9, -11],
      far: [6, -12],
      lift: 0.2,
      whip: true,
    }),
    jump: once(
      14,
      times(3, (i) =>
        frame({
          eyes: 'up',
          body: [0, -2],
          head: [0, 0],
          feet: [
            [-4 - i, 0],
            [2, -2 - Math.min(i, 1) * 2],
          ],
          near: [-7, -6],
          far: [8, -12 - Math.min(i, 1)],
          lift: -1.2 + i * 0.25,
          phase: i / 3,
        }),
      ),
    ),
    apex: frame({ body: [0, -1], feet: TUCKED, near: [-9, -10], far: [8, -11], sword: 1, lift: 0.1 }),
    fall: loop(
      14,
      times(4, (i) =>
        frame({
          eyes: 'down',
          body: [0, -1],
          feet: [
            [-4, -(i >> 1)],
            [3, (i >> 1) - 2],
          ],
          near: [-9, -13 - (i % 2)],
          far: [8, -13],
          sword: 1,
          lift: 0.85,
          phase: i / 4,
        }),
      ),
    ),
    land: once(20, [
      frame({
        eyes: 'shut',
        body: [0, 3],
        head: [0, 2],
        feet: [
          [-7, 0],
          [4, 0],
        ],
        near: [-9, -8],
        far: [9, -8],
        sword: 1,
        lift: 0.5,
      }),
      frame({ body: [0, 2], head: [0, 1], feet: BRACED, near: [-8, -6], far: [8, -7], sword: 1, lift: -0.4 }),
      frame({ body: [0, 1], far: [8, -8], lift: -1.2 }),
    ]),
    climb: climb(),
    attack: swing(
      [
        [
          [-6, 0],
          [5, 0],
        ],
        [
          [-6, 0],
          [6, 0],
        ],
        [
          [-6, 0],
          [5, 0],
        ],
        BRACED,
      ],
      1,
    ),
    airAttack: swing(
      [
        [
          [-6, -2],
          [3, -3],
        ],
        [
          [-6, -3],
          [2, -2],
        ],
      ],
      -1,
    ),
    hurt: loop(
      12,
      times(2, (i) =>
        frame({
          eyes: i ? 'wince' : 'wide',
          body: [-2, -1],
          head: [-2, -i],
          feet: [
            [0, -1],
            [5, -3 - i],
          ],
          near: [-10, -12 - i],
          far: [7, -12],
          sword: 1,
          lift: 0.4,
          phase: i / 2,
          whip: true,
        }),
      ),
    ),
    give: give(),
    cheer: cheer(),
    sad: sad(),
    kneel: loop(
      3,
      times(4, (i) =>
        frame({
          eyes: 'shut',
          body: [0, 3],
          head: [1, 1 + (i >> 1)],
          feet: [
            [-7, 0],
            [3, 0],
          ],
          near: [-1, -7],
          far: [9, -13],
          sword: 4,
          phase: i / 4,
        }),
      ),
    ),
    tremble: loop(
      16,
      times(4, (i) =>
        posed({
          eyes: 'wide',
          body: [i % 2, 1],
          head: [-(i % 2) - (i >> 1), 1],
          feet: [
            [-3, 0],
            [1, 0],
          ],
          sword: null,
          near: [0, -9],
          far: [4, -10],
          phase: i / 2,
        })
          .glow(DROP, [8 + i, -23 + i * i * 0.5])
          .drawn(),
      ),
    ),
    carry: loop(
      10,
      WALK.map(({ feet, bob }, i) =>
        posed({
          feet,
          body: [0, bob],
          head: [-1, 0],
          sword: null,
          near: [4, -8],
          far: [9, -8],
          lift: -0.7,
          phase: i / 6,
        })
          .edged(part.TRAY, [5, -14 + bob])
          .drawn(),
      ),
    ),
    plume: floatingPlume(),
  };
}
