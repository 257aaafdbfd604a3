// How frogs and scattered coins meet the ground. Their `y` is their foot.
import { beltOf, floorBetween, isSlope, isSolidAt, isWall, terrainAt, type Ground } from '../ground';
import { cellOf, SUB } from '../space';
import type { Loose, World } from '../world';

const HEIGHT = 8 * SUB;
const FALL_SPEED = 6 * SUB;
const NOSE = 4 * SUB;

/** Takes it across, and up a slope. Returns false, and leaves it, when a wall is in the way. */
export function skim(loose: Loose, ground: Ground, across: number, way = Math.sign(across)): boolean {
  const nose = loose.x + across + way * NOSE;
  const row = cellOf(loose.y - 1);
  const onSlope = isSlope(ground, cellOf(loose.x), row) || isSlope(ground, cellOf(nose), row);
  if (isSolidAt(ground, nose, loose.y - (onSlope ? HEIGHT : SUB))) return false;
  loose.x += across;
  if (onSlope) loose.y = floorBetween(ground, loose.x, loose.y - HEIGHT, loose.y, 0, isWall) ?? loose.y;
  return true;
}

/** Returns true when it is on a floor, which may carry it. Its speed is left as it was, for a bounce. */
export function sink(loose: Loose, gravity: number, { ground, content }: World): boolean {
  loose.vy = Math.min(loose.vy + gravity, FALL_SPEED);
  if (loose.vy < 0 && isWall(ground, cellOf(loose.x), cellOf(loose.y + loose.vy - HEIGHT))) loose.vy = 0;
  const floor = loose.vy < 0 ? undefined : floorBetween(ground, loose.x, loose.y, loose.y + loose.vy);
  loose.y = floor ?? loose.y + loose.vy;
  if (floor === undefined) return false;
  const belt = beltOf(terrainAt(ground, cellOf(loose.x), cellOf(floor)));
  if (belt !== 0) skim(loose, ground, belt * content.feel.conveyorSpeed);
  return true;
}
