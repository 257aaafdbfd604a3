// Moving platforms. Whether he rides one is read from where his feet are, so the body holds nothing about them.
import { isFloor, type Ground } from '../ground';
import { CELL, SUB, type Point } from '../space';
import { platformAt, platformsNear, platformWidth, type Platform } from '../things/platform';
import type { Feel } from '../tuning';
import { HALF_WIDTH, type Body } from './body';
import { isBlocked, isUnderfoot, moveAcross, moveDown } from './collide';

function isOver(x: number, platform: Platform, place: Point): boolean {
  return x + HALF_WIDTH > place.x && x - HALF_WIDTH < place.x + platformWidth(platform) * SUB;
}

/** The platform that these feet are on once a tick is over. */
export function platformUnder({ x, y }: Point, ground: Ground, tick: number): Platform | undefined {
  for (const platform of platformsNear(ground.level, x)) {
    const place = platformAt(platform, ground, tick);
    if (place.y === y && isOver(x, platform, place)) return platform;
  }
  return undefined;
}

/** Moves him with the platform that he stands on. Gives how far down it took him, or nothing if none holds him. */
export function ride(body: Body, ground: Ground, feel: Feel): number | undefined {
  const platform = body.grounded ? platformUnder(body, ground, ground.tick - 1) : undefined;
  if (!platform) return undefined;
  const [from, to] = [platformAt(platform, ground, ground.tick - 1), platformAt(platform, ground)];
  const onFirmGround = body.y % CELL === 0 && isUnderfoot(ground, body.x, body.y / CELL, isFloor);
  if (onFirmGround && to.y >= from.y) return undefined;

  const carried = { ...body, vy: to.y - from.y };
  if (carried.vy > 0) moveDown(carried, ground);
  else if (!isBlocked(ground, body.x, to.y)) carried.y = to.y;
  moveAcross(carried, to.x - from.x, ground, feel);
  body.x = carried.x;
  body.y = carried.y;
  return body.y - from.y;
}

/** Stands him on a platform that was below `fromY` a tick ago and has met his feet since. */
export function boardPlatform(body: Body, fromY: number, ground: Ground): boolean {
  let boarded = false;
  for (const platform of platformsNear(ground.level, body.x)) {
    const place = platformAt(platform, ground);
    if (place.y > body.y || !isOver(body.x, platform, place)) continue;
    if (platformAt(platform, ground, ground.tick - 1).y < fromY || isBlocked(ground, body.x, place.y)) continue;
    body.y = place.y;
    boarded = true;
  }
  return boarded;
}
