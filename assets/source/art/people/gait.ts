import type { Point } from '../lib/sheet';
import { shifted, type Feet } from './figure';

export interface Step {
  feet: Feet;
  /** How far the body sinks. */
  bob: number;
  /** From -1, near arm forward, to 1, near arm back. */
  swing: number;
}

export const STANDING: Feet = [
  [-4, 0],
  [1, 0],
];
export const BRACED: Feet = [
  [-6, 0],
  [3, 0],
];
export const HEELS_DUG_IN: Feet = [
  [1, 0],
  [6, -1],
];

/** Both legs follow one path, half a cycle apart. */
function cycle(path: readonly Point[], bobs: readonly number[]): Step[] {
  return path.map((foot, i) => ({
    feet: [shifted(foot, -2, 0), path[(i + path.length / 2) % path.length]!],
    bob: bobs[i % bobs.length]!,
    swing: Math.cos((i / path.length) * Math.PI * 2),
  }));
}

/** Contact, down, pass and up, for each leg. */
export const RUN = cycle(
  [
    [5, 0],
    [2, 0],
    [-2, 0],
    [-5, -2],
    [-7, -3],
    [-5, -3],
    [0, -2],
    [5, -3],
  ],
  [0, 1, -1, -2],
);
export const WALK = cycle(
  [
    [3, 0],
    [1, 0],
    [-1, 0],
    [-3, 0],
    [-2, -1],
    [1, -1],
  ],
  [0, 1, 0],
);

/** How far the chest sinks in each frame of a breath. */
export const BREATH = [0, 0, 1, 1] as const;
/** Where a reeling head is in each frame. */
export const REEL: readonly Point[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, 0],
];
