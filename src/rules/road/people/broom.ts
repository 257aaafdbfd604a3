// A witch's broom, once she is off it. The knight stands on it, so he strikes and jumps as on the ground.
import { z } from 'zod';
import { clamp } from '../../common/lists';
import { loseHold } from '../knight/body';
import { isBlocked } from '../knight/collide';
import { approach, holdsFeet, isWithin, Point, SPEED_UNIT, SUB, towards, type Area } from '../space';
import type { World } from '../world';
import { flyTo } from './flight';
import { enter, touchesKnight } from './person';

export const Broom = z.strictObject({
  x: z.int(),
  y: z.int(),
  vx: z.int(),
  vy: z.int(),
  mode: z.enum(['come', 'wait', 'ridden', 'leave']),
  ticks: z.int(),
  /** Where it waits for him. */
  stop: Point,
});
export type Broom = z.infer<typeof Broom>;

export const RIDE_TICKS = 180;
export const WAIT_TICKS = 300;
const SIZE = { width: 24, height: 8 };
const SPEED = { ridden: 7 * SPEED_UNIT, alone: 10 * SPEED_UNIT };
const STEERING = 40;
/** It keeps this far above the ground. */
const CLEARANCE = 5 * SUB;
const BESIDE_HIM = 26 * SUB;

/** It comes down beside him, so that he chooses whether to step on. */
export function looseBroom(from: Point, airspace: Area, { knight: { body }, ground }: World): Broom {
  const beside = body.x + towards(body, from) * BESIDE_HIM;
  const stop = {
    x: clamp(isBlocked(ground, beside, body.y - CLEARANCE) ? body.x : beside, airspace.left, airspace.right - 1),
    y: clamp(body.y - CLEARANCE, airspace.top + 1, airspace.bottom),
  };
  return { x: from.x, y: from.y, vx: 0, vy: 0, mode: 'come', ticks: 0, stop };
}

/** Returns true once it is back at `home`. */
export function stepBroom(broom: Broom, id: number, home: Point, airspace: Area, world: World): boolean {
  const { knight, events } = world;
  const { body } = knight;
  broom.ticks++;
  switch (broom.mode) {
    case 'come':
      if (flyTo(broom, broom.stop, SPEED.alone)) enter(broom, 'wait');
      return false;
    case 'wait':
      if (knight.stunTicks === 0 && body.vy >= 0 && holdsFeet(airspace, body) && touchesKnight(broom, SIZE, world)) {
        Object.assign(broom, { x: body.x, y: body.y, vx: clamp(body.vx, -SPEED.ridden, SPEED.ridden) });
        enter(broom, 'ridden');
        seat(broom, world);
        events.push({ type: 'broomMounted', id });
      } else if (broom.ticks >= WAIT_TICKS) enter(broom, 'leave');
      return false;
    case 'ridden':
      if (broom.ticks < RIDE_TICKS && isAboard(broom, world)) steer(broom, airspace, world);
      else {
        if (knight.stunTicks === 0 && isWithin(broom, body, 16, 16)) body.vx = broom.vx;
        enter(broom, 'leave');
        events.push({ type: 'broomLeft', id });
      }
      return false;
    default:
      return flyTo(broom, home, SPEED.alone + broom.ticks * 8);
  }
}

/** He has not jumped, been knocked off, or been taken elsewhere. A ladder, steam or a hiccup is too gentle a lift. */
function isAboard(broom: Broom, { knight: { body, stunTicks }, content }: World): boolean {
  return body.vy > -content.feel.jumpSpeed / 2 && stunTicks === 0 && isWithin(broom, body, 16, 16);
}

function steer(broom: Broom, airspace: Area, world: World): void {
  const { input, ground } = world;
  const isFree = (x: number, y: number): boolean => holdsFeet(airspace, { x, y }) && !isBlocked(ground, x, y);
  const isLow = (y: number): boolean => isBlocked(ground, broom.x, y + CLEARANCE);
  broom.vx = approach(broom.vx, input.x * SPEED.ridden, STEERING) + 0;
  broom.vy = approach(broom.vy, input.y * SPEED.ridden, STEERING) + 0;
  if (isLow(broom.y)) broom.vy = Math.min(broom.vy, -SUB);
  else if (broom.vy > 0 && isLow(broom.y + broom.vy)) broom.vy = 0;

  if (isFree(broom.x + broom.vx, broom.y)) broom.x += broom.vx;
  else broom.vx = 0;
  if (isFree(broom.x, broom.y + broom.vy)) broom.y += broom.vy;
  else broom.vy = 0;
  seat(broom, world);
}

function seat({ x, y }: Broom, { knight: { body } }: World): void {
  Object.assign(body, { x, y, vx: 0, vy: 0, grounded: true, climbing: false, jumping: false, secondJumpUsed: false });
  loseHold(body);
}
