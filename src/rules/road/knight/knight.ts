import { z } from 'zod';
import { Point, pointOf, standing, type Area, type Facing } from '../space';
import { POTIONS } from '../tuning';
import { Body, bodyAt, KNIGHT_SIZE } from './body';

/** What a companion lends. */
export const Talent = z.enum(['guard', 'mirror', 'mend', 'smash', 'lockpick', 'dance', 'aim', 'secondJump']);
export type Talent = z.infer<typeof Talent>;

export const Knight = z.strictObject({
  body: Body,
  purse: z.int().nonnegative(),
  keys: z.int().nonnegative(),
  talent: Talent.nullable(),
  /** The `guard` talent has blocked its one theft since the last fountain. */
  guardSpent: z.boolean(),
  safeTicks: z.int(),
  /** He has been sent back to the haven, and his safety does not run down until he leaves it. */
  sheltered: z.boolean(),
  /** He has just been rescued, and stops at the edge until the player lets go or jumps. */
  wary: z.boolean(),
  stunTicks: z.int(),
  /** Counts down while he is out of a pit, the water or the thorns and not yet back. */
  rescueTicks: z.int(),
  hiccupTicks: z.int(),
  swingTicks: z.int(),
  swingBufferTicks: z.int(),
  potionTicks: z.record(z.enum(POTIONS), z.int()),
  safeGround: Point,
});
export type Knight = z.infer<typeof Knight>;

export function newKnight(at: Point, facing: Facing, purse: number, talent: Talent | null): Knight {
  return {
    body: bodyAt(at, facing),
    purse,
    keys: 0,
    talent,
    guardSpent: false,
    safeTicks: 0,
    sheltered: false,
    wary: false,
    stunTicks: 0,
    rescueTicks: 0,
    hiccupTicks: 0,
    swingTicks: 0,
    swingBufferTicks: 0,
    potionTicks: { speedPotion: 0, shieldPotion: 0, magnetPotion: 0 },
    safeGround: pointOf(at),
  };
}

/** Stands him somewhere else, at rest. */
export function placeKnight(knight: Knight, at: Point): void {
  knight.body = bodyAt(at, knight.body.facing);
  knight.safeGround = pointOf(at);
  knight.wary = false;
  knight.stunTicks = 0;
  knight.rescueTicks = 0;
  knight.swingTicks = 0;
}

export function knightArea(knight: Knight): Area {
  return standing(knight.body, KNIGHT_SIZE);
}
