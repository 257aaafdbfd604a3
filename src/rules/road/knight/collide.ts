import type { MoveLog } from '../events';
import { anyCell, isFloor, isWall, terrainAt, type Ground } from '../ground';
import { CELL, cellOf, standing, SUB } from '../space';
import type { Feel } from '../tuning';
import { KNIGHT_SIZE, type Body } from './body';

const HALF_WIDTH = (KNIGHT_SIZE.width * SUB) / 2;
const HEIGHT = KNIGHT_SIZE.height * SUB;

export function isBlocked(ground: Ground, x: number, y: number): boolean {
  return anyCell(ground, standing({ x, y }, KNIGHT_SIZE), isWall);
}

export function isUnderfoot(ground: Ground, x: number, row: number, test: typeof isFloor): boolean {
  return test(ground, cellOf(x - HALF_WIDTH), row) || test(ground, cellOf(x + HALF_WIDTH - 1), row);
}

/** What he stands on: the cell under his middle, or the one that holds a toe. */
export function terrainUnderfoot(ground: Ground, { x, y }: Body): number {
  const row = cellOf(y);
  const toe = isFloor(ground, cellOf(x - HALF_WIDTH), row) ? x - HALF_WIDTH : x + HALF_WIDTH - 1;
  return terrainAt(ground, cellOf(isFloor(ground, cellOf(x), row) ? x : toe), row);
}

export function moveAcross(body: Body, ground: Ground, feel: Feel): void {
  const x = body.x + body.vx;
  if (body.vx === 0) return;
  if (!isBlocked(ground, x, body.y)) {
    body.x = x;
    return;
  }
  const ledge = cellOf(body.y - 1) * CELL;
  if (body.vy >= 0 && body.y - ledge <= feel.ledgePixels * SUB && !isBlocked(ground, x, ledge)) {
    body.x = x;
    body.y = ledge;
    return;
  }
  body.x =
    body.vx > 0 ? cellOf(x + HALF_WIDTH - 1) * CELL - HALF_WIDTH : (cellOf(x - HALF_WIDTH) + 1) * CELL + HALF_WIDTH;
  body.vx = 0;
}

export function moveUp(body: Body, ground: Ground, feel: Feel, events: MoveLog): void {
  const y = body.y + body.vy;
  const x = isBlocked(ground, body.x, y) ? roundCorner(body, y, ground, feel) : body.x;
  if (x !== undefined) {
    body.x = x;
    body.y = y;
    return;
  }
  body.y = (cellOf(y - HEIGHT) + 1) * CELL + HEIGHT;
  body.vy = 0;
  body.freeRiseTicks = 0;
  if (!body.climbing) events.push({ type: 'bumpedHead' });
}

/** Returns true when the feet meet a floor. On a ladder, planks are passed. */
export function moveDown(body: Body, ground: Ground): boolean {
  const row = cellOf(body.y + CELL - 1);
  const lands = row * CELL <= body.y + body.vy && isUnderfoot(ground, body.x, row, body.climbing ? isWall : isFloor);
  body.y = lands ? row * CELL : body.y + body.vy;
  return lands;
}

/** Where the head clears the corner that it clips, if that is near and not against his run. */
function roundCorner(body: Body, y: number, ground: Ground, feel: Feel): number | undefined {
  const clearOnRight = (cellOf(body.x - HALF_WIDTH) + 1) * CELL + HALF_WIDTH;
  const clearOnLeft = cellOf(body.x + HALF_WIDTH - 1) * CELL - HALF_WIDTH;
  return [clearOnRight, clearOnLeft].find(
    (x) => Math.abs(x - body.x) <= feel.cornerPixels * SUB && (x - body.x) * body.vx >= 0 && !isBlocked(ground, x, y),
  );
}
