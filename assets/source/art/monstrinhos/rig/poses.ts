export type Eyes = 'open' | 'blink' | 'fierce' | 'hurt' | 'out' | 'happy';

/** The rig applies the first group by itself. A drawing reads the second to move its own parts. */
export interface Pose {
  /** Pixels that the whole figure moves forward and up, as far as the canvas allows. */
  lunge: number;
  lift: number;
  /** Pixels that the body moves forward and down over planted feet. */
  lean: number;
  breath: number;
  /** From 0 (standing) to 1 (belly on the ground). */
  slump: number;
  /** Degrees that the body and the head tip forward. */
  pitch: number;
  nod: number;
  /** Pixels that the head trails below the body. */
  lag: number;
  eyes: Eyes;

  /** Weapon or wing: from −1 (raised and drawn back) to 1 (struck). */
  swing: number;
  /** Tails, ears and cloth: from −1 (back) to 1 (forward). */
  sway: number;
  /** From 0 (shut) to 1 (wide). */
  mouth: number;
  /** Counts 0 to 3, for flames, water and orbits. */
  tick: number;
  /** True while the blow lands: the time for sparks and spells. */
  striking: boolean;
}

export interface Move {
  fps: number;
  loop: boolean;
  poses: readonly Pose[];
}

export const REST: Pose = {
  lunge: 0,
  lift: 0,
  lean: 0,
  breath: 0,
  slump: 0,
  pitch: 0,
  nod: 0,
  lag: 0,
  eyes: 'open',
  swing: 0,
  sway: 0,
  mouth: 0,
  tick: 0,
  striking: false,
};

function move(fps: number, loop: boolean, changes: readonly Partial<Pose>[]): Move {
  return { fps, loop, poses: changes.map((change, frame) => ({ ...REST, tick: frame % 4, ...change })) };
}

export const MOVES = {
  idle: move(5, true, [
    {},
    { breath: 1, sway: 0.5, swing: 0.05 },
    { breath: 1, lag: 1, swing: 0.1 },
    { sway: -0.5, swing: 0.05 },
  ]),
  attack: move(9, false, [
    { lunge: -3, lean: -2, slump: 0.3, pitch: -6, nod: -8, swing: -1, sway: 0.8, eyes: 'fierce' },
    { lunge: 5, lean: 3, pitch: 8, nod: 6, swing: 1, sway: -1, mouth: 1, eyes: 'fierce', striking: true },
    { lunge: 5, lean: 2, breath: 1, pitch: 5, nod: 4, swing: 0.85, mouth: 0.7, eyes: 'fierce', striking: true },
    { lunge: 2, lean: 1, breath: 1, swing: 0.3, sway: 0.6 },
  ]),
  hurt: move(7, false, [
    { lunge: -4, lift: 2, lean: -2, pitch: -10, nod: -10, swing: -0.5, sway: 1, mouth: 1, eyes: 'hurt' },
    { lunge: -3, lean: -1, slump: 0.3, pitch: -3, nod: 6, swing: 0.2, sway: -0.5, mouth: 0.5, eyes: 'hurt' },
  ]),
  faint: move(5, false, [
    { lunge: -2, lean: -1, pitch: -7, nod: -12, swing: -0.3, sway: 0.6, mouth: 0.5, eyes: 'hurt' },
    { lunge: -2, slump: 0.55, pitch: 3, nod: 8, lag: 1, swing: 0.4, sway: -0.6, eyes: 'blink' },
    { lunge: -2, slump: 1, pitch: 6, nod: 11, lag: 3, swing: 0.8, sway: -1.6, mouth: 0.4, eyes: 'out' },
  ]),
  cheer: move(7, true, [
    { slump: 0.3, breath: 1, swing: 0.1, sway: 0.6, eyes: 'happy' },
    { lift: 4, pitch: -4, nod: -6, swing: -0.7, sway: -1, mouth: 1, eyes: 'happy' },
    { lift: 6, pitch: -6, nod: -8, swing: -1, mouth: 1, eyes: 'happy' },
    { lift: 2, pitch: -2, swing: -0.5, sway: 1, mouth: 0.6, eyes: 'happy' },
  ]),
};

export const BOSS_MOVES = {
  ...MOVES,
  entrance: move(5, false, [
    { slump: 1, pitch: 5, nod: 14, lag: 3, swing: 0.5, eyes: 'blink' },
    { slump: 0.7, pitch: 3, nod: 8, lag: 1, swing: 0.3, sway: -0.5, eyes: 'fierce' },
    { lift: 2, lean: -2, pitch: -8, nod: -12, swing: -1, sway: 1, mouth: 1, eyes: 'fierce' },
    { lean: -1, pitch: -7, nod: -15, swing: -0.9, sway: -1, mouth: 1, eyes: 'fierce' },
    { slump: 0.3, lean: 2, pitch: 4, swing: 0.5, sway: 0.5, mouth: 0.6, eyes: 'fierce' },
    {},
  ]),
  windUp: move(8, true, [
    { lunge: -3, lean: -2, slump: 0.3, pitch: -6, nod: 4, swing: -1, sway: 1, mouth: 0.5, eyes: 'fierce' },
    { lunge: -4, lean: -2, slump: 0.4, pitch: -7, nod: 5, swing: -0.9, sway: 0.4, mouth: 0.6, eyes: 'fierce' },
  ]),
};
