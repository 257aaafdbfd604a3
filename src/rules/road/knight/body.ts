import { z } from 'zod';
import { Facing, SUB, type Point, type Size } from '../space';
import type { Feel } from '../tuning';

export const KNIGHT_SIZE: Size = { width: 10, height: 21 };
export const HALF_WIDTH = (KNIGHT_SIZE.width * SUB) / 2;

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
  /** Down counts for a thrust or a slide for this much longer, so that a tap will do. */
  downBufferTicks: z.int(),
  /** A down-thrust lasts through its bounces, until he lands, takes hold of something or swings. */
  thrust: z.enum(['none', 'fresh', 'bounced']),
  thrustBufferTicks: z.int(),
  /** The side on which ivy was last in reach, and how much longer he may kick from it. */
  ivySide: Facing,
  ivyTicks: z.int(),
  clinging: z.boolean(),
  /** The side and the height of his last kick since he stood, or 0 for none. */
  kickSide: z.literal([-1, 0, 1]),
  kickY: z.int(),
  kickTicks: z.int(),
  /** On his shield, or in the jump that keeps its speed. */
  sliding: z.boolean(),
  /** The speed that a conveyor adds to his own. */
  drift: z.int(),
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
    downBufferTicks: 0,
    thrust: 'none',
    thrustBufferTicks: 0,
    ivySide: 1,
    ivyTicks: 0,
    clinging: false,
    kickSide: 0,
    kickY: 0,
    kickTicks: 0,
    sliding: false,
    drift: 0,
  };
}

/** Sends him up as a jump does: holding Jump goes higher. */
export function launch(body: Body, speed: number, freeRiseTicks: number): void {
  body.vy = -speed;
  body.freeRiseTicks = freeRiseTicks;
  body.jumping = true;
  body.grounded = false;
  body.climbing = false;
  body.clinging = false;
  body.coyoteTicks = 0;
  body.bufferTicks = 0;
}

/** The speed of a launch that rises by a height. */
export function speedToRise(height: number, { gravity }: Feel): number {
  return Math.ceil(Math.sqrt(2 * gravity * height) + gravity / 2);
}

/** Whatever he was doing with sword, shield or ivy is over. */
export function loseHold(body: Body): void {
  body.thrust = 'none';
  body.sliding = false;
  body.clinging = false;
  body.kickTicks = 0;
  body.ivyTicks = 0;
}
