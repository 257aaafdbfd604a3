import { grid } from '../lib/grid';
import { loop, once, times, type Animation } from '../lib/pack';
import { Sheet } from '../lib/sheet';
import { leaning, turned } from './figure';
import { BRACED, WALK } from './gait';
import * as part from './knight-parts';
import { frame, posed } from './knight-pose';
import { DROP, GLINT, HELD_COIN } from './props';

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

/** What he acts out in scenes, when the player is not steering him. */
export function gestures(): Record<string, Animation> {
  return {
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
