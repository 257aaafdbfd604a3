import type { MoveLog } from '../events';
import { anyCell, floorBetween, isFloor, isSlope, isSolid, isWall, terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { CELL, cellOf, SUB, type Point } from '../space';
import type { Feel } from '../tuning';
import { HALF_WIDTH, KNIGHT_SIZE, type Body } from './body';

const HEIGHT = KNIGHT_SIZE.height * SUB;
/** More than he moves in a tick. */
const SLOPE_NEAR = 7 * SUB;

export function isBlocked(ground: Ground, x: number, y: number): boolean {
  return isSolid(ground, { left: x - HALF_WIDTH, right: x + HALF_WIDTH, top: y - HEIGHT, bottom: y });
}

export function isNearSlope(ground: Ground, { x, y }: Point): boolean {
  if (ground.level.slopes.length === 0) return false;
  const across = HALF_WIDTH + SLOPE_NEAR;
  return anyCell(ground, { left: x - across, right: x + across, top: y - SLOPE_NEAR, bottom: y + SLOPE_NEAR }, isSlope);
}

/** How far the floor that he stands on falls with each pixel to the right, in sub-pixels. */
export function inclineAt(ground: Ground, { x, y }: Point): number {
  const drop = (side: number): number | undefined => {
    const floor = floorBetween(ground, x + side * SUB, y - 3 * SUB, y + 3 * SUB, HALF_WIDTH);
    return floor === undefined ? undefined : side * (floor - y);
  };
  const [before, after] = [drop(-1), drop(1)];
  return Math.round(((before ?? after ?? 0) + (after ?? before ?? 0)) / 2) + 0;
}

export function isUnderfoot(ground: Ground, x: number, row: number, test: typeof isFloor): boolean {
  return test(ground, cellOf(x - HALF_WIDTH), row) || test(ground, cellOf(x + HALF_WIDTH - 1), row);
}

/** What he stands on: the cell under his middle, or the one that holds a toe. */
export function terrainUnderfoot(ground: Ground, { x, y }: Point): number {
  if (y % CELL !== 0) return Terrain.empty;
  const row = cellOf(y);
  const toe = isFloor(ground, cellOf(x - HALF_WIDTH), row) ? x - HALF_WIDTH : x + HALF_WIDTH - 1;
  return terrainAt(ground, cellOf(isFloor(ground, cellOf(x), row) ? x : toe), row);
}

/** The floor that his feet are helped on to at `x`: a ledge that they just miss, or the next bit of a slope. */
function stepUp(body: Body, x: number, ground: Ground, feel: Feel): number | undefined {
  const onSlope = isNearSlope(ground, body);
  if (!onSlope && body.vy < 0) return undefined;
  const most = feel.ledgePixels * SUB + (onSlope ? Math.abs(x - body.x) : 0);
  const top = floorBetween(ground, x, body.y - most, body.y - 1, HALF_WIDTH, isWall);
  return top === undefined || isBlocked(ground, x, top) ? undefined : top;
}

function stepTo(body: Body, x: number, ground: Ground, feel: Feel): boolean {
  const y = isBlocked(ground, x, body.y) ? stepUp(body, x, ground, feel) : body.y;
  if (y === undefined) return false;
  body.x = x;
  body.y = y;
  return true;
}

/** Returns false when a wall stops him. */
export function moveAcross(body: Body, across: number, ground: Ground, feel: Feel): boolean {
  const x = body.x + across;
  if (across === 0 || stepTo(body, x, ground, feel)) return true;
  const against =
    across > 0 ? cellOf(x + HALF_WIDTH - 1) * CELL - HALF_WIDTH : (cellOf(x - HALF_WIDTH) + 1) * CELL + HALF_WIDTH;
  if ((against - body.x) * across > 0) stepTo(body, against, ground, feel);
  return false;
}

export function moveUp(body: Body, ground: Ground, feel: Feel, events: MoveLog): void {
  const y = body.y + body.vy;
  const x = isBlocked(ground, body.x, y) ? roundCorner(body, y, ground, feel) : body.x;
  if (x !== undefined) {
    body.x = x;
    body.y = y;
    return;
  }
  body.y = Math.min(body.y, (cellOf(y - HEIGHT) + 1) * CELL + HEIGHT);
  body.vy = 0;
  body.freeRiseTicks = 0;
  if (!body.climbing) events.push({ type: 'bumpedHead' });
}

/** Returns true when the feet meet a floor, which may be `cleave` away. On a ladder, planks are passed. */
export function moveDown(body: Body, ground: Ground, cleave = 0): boolean {
  const { x, y, vy, climbing } = body;
  const floor = floorBetween(ground, x, y, y + Math.max(vy, cleave), HALF_WIDTH, climbing ? isWall : isFloor);
  body.y = floor ?? y + vy;
  return floor !== undefined;
}

/** Where the head clears the corner that it clips, if that is near and not against his run. */
function roundCorner(body: Body, y: number, ground: Ground, feel: Feel): number | undefined {
  const clearOnRight = (cellOf(body.x - HALF_WIDTH) + 1) * CELL + HALF_WIDTH;
  const clearOnLeft = cellOf(body.x + HALF_WIDTH - 1) * CELL - HALF_WIDTH;
  return [clearOnRight, clearOnLeft].find(
    (x) => Math.abs(x - body.x) <= feel.cornerPixels * SUB && (x - body.x) * body.vx >= 0 && !isBlocked(ground, x, y),
  );
}
