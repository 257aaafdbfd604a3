import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import type { Sheet } from '../lib/sheet';
import type { Feet } from './figure';
import { BRACED, HEELS_DUG_IN, RUN } from './gait';
import { gestures } from './knight-gestures';
import { moves, TILTS } from './knight-moves';
import * as part from './knight-parts';
import { canvas, frame, posed, type Pose } from './knight-pose';

/** `drop` is how much lower his front foot stands than his middle. */
function idle(drop = 0): Animation {
  const sink = (i: number): number => (i % 6 > 2 ? 1 : 0);
  return loop(
    7,
    times(18, (i) =>
      frame({
        ...(drop !== 0 && {
          below: 4,
          feet: [
            [-5, -drop],
            [2, drop],
          ],
        }),
        body: [0, sink(i) - (Math.abs(drop) >> 1)],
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
      return (i < 3 ? figure.glow(part.smear(i), [0, -24]) : figure).drawn();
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

const TUCKED: Feet = [
  [-5, -2],
  [2, -3],
];

export function knight(): Record<string, Sheet | Animation> {
  return {
    idle: idle(),
    ...Object.fromEntries(
      Object.entries(TILTS).flatMap(([name, fall]) => (fall ? [[`stand/${name}`, idle(Math.trunc(fall * 3.9))]] : [])),
    ),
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
    ...moves(),
    ...gestures(),
  };
}
