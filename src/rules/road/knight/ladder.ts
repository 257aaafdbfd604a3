import { terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { approach, CELL, cellOf, SUB } from '../space';
import type { Feel } from '../tuning';
import type { Body, RoadInput } from './body';

const REACH = 3 * SUB;
const CHEST = 14 * SUB;

function ladderColumn(ground: Ground, x: number, y: number): number | undefined {
  return [cellOf(x), cellOf(x - REACH), cellOf(x + REACH)].find(
    (column) => terrainAt(ground, column, cellOf(y)) === Terrain.ladder,
  );
}

function heldColumn(body: Body, ground: Ground): number | undefined {
  return ladderColumn(ground, body.x, body.y - 1) ?? ladderColumn(ground, body.x, body.y - CHEST);
}

export function takeLadder(body: Body, input: RoadInput, ground: Ground): void {
  if (body.climbing || input.y === 0 || (body.jumping && body.vy < 0)) return;
  const fromAbove = input.y > 0 && body.grounded;
  if ((fromAbove ? ladderColumn(ground, body.x, body.y) : heldColumn(body, ground)) === undefined) return;
  if (fromAbove) body.y += 1;
  body.climbing = true;
  body.jumping = false;
  body.grounded = false;
  body.secondJumpUsed = false;
}

/** Sets this tick's speed, or lets go where the ladder ends. */
export function climb(body: Body, input: RoadInput, ground: Ground, feel: Feel): void {
  const column = heldColumn(body, ground);
  if (column === undefined) {
    body.climbing = false;
    body.vy = 0;
    return;
  }
  const rungs = column * CELL + CELL / 2;
  body.vx = input.y === 0 ? input.x * feel.climbSpeed : approach(body.x, rungs, feel.climbSpeed) - body.x;
  body.vy = input.y * feel.climbSpeed;

  // His last step ends on the top, not above it.
  const row = cellOf(body.y - 1);
  if (terrainAt(ground, column, row - 1) !== Terrain.ladder) body.vy = Math.max(body.vy, row * CELL - body.y);
}
