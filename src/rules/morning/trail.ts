import { z } from 'zod';

/** Where the knight was, as x and y in pixels by turns. It holds no input, so it outlives any tuning. */
export const Trail = z.array(z.int());
export type Trail = z.infer<typeof Trail>;

export const TRAIL_EVERY_TICKS = 4;
/** Twenty minutes. */
const MOST_MARKS = 18_000;

/** A retry turns the road's clock back, and the trail goes back with it. */
export function markTrail(trail: Trail, tick: number, x: number, y: number): void {
  const mark = tick / TRAIL_EVERY_TICKS;
  if (!Number.isInteger(mark) || mark >= MOST_MARKS) return;
  trail.length = Math.min(trail.length, mark * 2);
  while (trail.length <= mark * 2) trail.push(x, y);
}

export interface Stride {
  x: number;
  y: number;
  /** How far it goes until the next mark. */
  across: number;
  down: number;
}

/** A step longer than this was a rescue or a return, which is not walked. */
const LONGEST_STEP = 64;

/** Where the trail is at a tick, which may have a fraction. Nothing once it has ended. */
export function strideAt(trail: Trail, tick: number): Stride | undefined {
  const marks = Math.max(0, tick) / TRAIL_EVERY_TICKS;
  const first = Math.floor(marks) * 2;
  const [x, y, nextX, nextY] = trail.slice(first, first + 4);
  if (x === undefined || y === undefined || nextX === undefined || nextY === undefined) return undefined;
  const [across, down] = [nextX - x, nextY - y];
  if (Math.abs(across) + Math.abs(down) > LONGEST_STEP) return { x, y, across: 0, down: 0 };
  return { x: x + across * (marks % 1), y: y + down * (marks % 1), across, down };
}
