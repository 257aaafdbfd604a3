import { SUB, type Point } from '../rules/road/space';

/** A move longer than this in one tick is a change of place, not a step. */
const LONGEST_STEP = 24 * SUB;

/** Where something is drawn between two ticks, in whole pixels. */
export class Glide {
  private x = NaN;
  private y = NaN;

  /** Call before each tick. */
  remember({ x, y }: Point): void {
    this.x = x;
    this.y = y;
  }

  at({ x, y }: Point, share: number): Point {
    const back = Math.abs(x - this.x) < LONGEST_STEP && Math.abs(y - this.y) < LONGEST_STEP ? 1 - share : 0;
    const between = (now: number, before: number): number =>
      Math.round((back ? now + (before - now) * back : now) / SUB);
    return { x: between(x, this.x), y: between(y, this.y) };
  }
}

export function pixels({ x, y }: Point): Point {
  return { x: Math.round(x / SUB), y: Math.round(y / SUB) };
}
