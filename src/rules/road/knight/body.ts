import { z } from 'zod';
import { Facing, type Point, type Size } from '../space';

export const KNIGHT_SIZE: Size = { width: 10, height: 21 };

/** One tick of the player's hands. `jump`, `attack` and `use` are presses since the last tick. */
export interface RoadInput {
  x: -1 | 0 | 1;
  /** Up is −1. */
  y: -1 | 0 | 1;
  jumpHeld: boolean;
  jump: boolean;
  attack: boolean;
  use: boolean;
}

export const NO_INPUT: RoadInput = { x: 0, y: 0, jumpHeld: false, jump: false, attack: false, use: false };

/** All that the knight's movement depends on, besides the input and the ground. `x` and `y` are between his feet. */
export const Body = z.strictObject({
  x: z.int(),
  y: z.int(),
  vx: z.int(),
  vy: z.int(),
  facing: Facing,
  grounded: z.boolean(),
  climbing: z.boolean(),
  /** In the air by a jump or a bounce, so that holding Jump matters. */
  jumping: z.boolean(),
  secondJumpUsed: z.boolean(),
  freeRiseTicks: z.int(),
  coyoteTicks: z.int(),
  bufferTicks: z.int(),
  downTicks: z.int(),
});
export type Body = z.infer<typeof Body>;

export function bodyAt({ x, y }: Point, facing: Facing = 1): Body {
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    facing,
    grounded: true,
    climbing: false,
    jumping: false,
    secondJumpUsed: false,
    freeRiseTicks: 0,
    coyoteTicks: 0,
    bufferTicks: 0,
    downTicks: 0,
  };
}
