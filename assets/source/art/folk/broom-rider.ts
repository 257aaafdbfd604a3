import { loop, times, type Animation } from '../lib/pack';
import { frame } from '../people/knight-pose';

const WOBBLE = [-1, -1, 0, 1, 1, 0];

/** The knight on a witch's broom. He stands on it as on a plank, and is only at ease once it moves. */
export function broomRider(): Record<string, Animation> {
  return {
    hover: loop(
      9,
      WOBBLE.map((lean, i) =>
        frame({
          eyes: 'keen',
          body: [lean, 1],
          head: [lean, 0],
          feet: [
            [-6, 0],
            [3, 0],
          ],
          near: [-11, -11 + lean * 3],
          far: [10, -11 - lean * 3],
          sword: lean < 0 ? 2 : 1,
          lift: -0.4,
          phase: i / WOBBLE.length,
        }),
      ),
    ),
    fly: loop(
      16,
      times(4, (i) =>
        frame({
          eyes: 'glad',
          body: [1, 2],
          head: [2, 1],
          feet: [
            [-7, 0],
            [4, 0],
          ],
          near: [-11, -10 - (i >> 1)],
          far: [9, -9],
          sword: 2,
          lift: 0.3,
          phase: i / 4,
        }),
      ),
    ),
  };
}
