import type { MoveLog } from '../events';
import { isLedge, isWall, Block, type Ground } from '../ground';
import { approach, CELL, cellOf, SUB } from '../space';
import { liftAt } from '../things/updraft';
import type { Feel } from '../tuning';
import type { Body, RoadInput } from './body';
import { isUnderfoot, moveAcross, moveDown, moveUp, terrainUnderfoot } from './collide';
import { climb, takeLadder } from './ladder';
import { boardPlatform, ride } from './ride';

export const BOUNCE_RISE_TICKS = 4;
/** A spring throws him this far above the ledge that it promises, and this much farther with Jump held. */
const SPRING_SPARE = 8 * SUB;
const SPRING_HELD = CELL;
const STEAM_PUSH = 130;

export interface Legs {
  feel: Feel;
  secondJump: boolean;
  fast: boolean;
}

/** One tick of the knight's movement. It reads nothing else of the world, so a route can be searched with it alone. */
export function moveBody(body: Body, input: RoadInput, ground: Ground, legs: Legs, events: MoveLog): void {
  const { feel } = legs;
  if (input.jump) rememberJump(body, feel);
  if (input.x !== 0) body.facing = input.x;

  const carriedDown = ride(body, ground, feel);
  takeLadder(body, input, ground);
  dropThroughPlank(body, input, ground, feel, carriedDown);
  const fromY = body.y - (carriedDown ?? 0);
  jump(body, input, legs, events);
  if (body.climbing) climb(body, input, ground, feel);
  if (!body.climbing) {
    run(body, input, legs);
    if (!riseOnSteam(body, input, ground)) fall(body, input, feel);
  }

  moveAcross(body, ground, feel);
  if (body.vy < 0) moveUp(body, ground, feel, events);
  const onFloor = body.vy >= 0 && moveDown(body, ground);
  const onPlatform = !body.climbing && boardPlatform(body, fromY, ground);
  const standsNow = onPlatform || (onFloor && !rebound(body, ground, feel, events));
  if (standsNow) land(body, events);
  body.grounded = standsNow;

  // One more than the allowance, because the tick on which he leaves the ledge uses one.
  body.coyoteTicks = standsNow || body.climbing ? feel.coyoteTicks + 1 : Math.max(0, body.coyoteTicks - 1);
  body.bufferTicks = Math.max(0, body.bufferTicks - 1);
}

export function rememberJump(body: Body, feel: Feel): void {
  body.bufferTicks = feel.bufferTicks + 1;
}

/** Sends him up as a jump does: holding Jump goes higher. */
export function launch(body: Body, speed: number, freeRiseTicks: number): void {
  body.vy = -speed;
  body.freeRiseTicks = freeRiseTicks;
  body.jumping = true;
  body.grounded = false;
  body.climbing = false;
  body.coyoteTicks = 0;
  body.bufferTicks = 0;
}

function dropThroughPlank(body: Body, input: RoadInput, ground: Ground, feel: Feel, carriedDown?: number): void {
  const row = cellOf(body.y);
  const pushesDown = input.y > 0 && body.grounded;
  const canDrop =
    pushesDown &&
    (carriedDown !== undefined || isUnderfoot(ground, body.x, row, isLedge)) &&
    !isUnderfoot(ground, body.x, row, isWall);
  body.downTicks = canDrop && input.x === 0 ? body.downTicks + 1 : 0;
  if (!canDrop || (body.bufferTicks === 0 && body.downTicks < feel.dropHoldTicks)) return;
  body.y += 1;
  // A sinking platform must not overtake him.
  if (carriedDown !== undefined) body.vy = Math.max(0, carriedDown) + SUB;
  body.grounded = false;
  body.coyoteTicks = 0;
  body.bufferTicks = 0;
}

function jump(body: Body, input: RoadInput, { feel, secondJump }: Legs, events: MoveLog): void {
  if (body.bufferTicks > 0 && (body.grounded || body.climbing || body.coyoteTicks > 0)) {
    launch(body, feel.jumpSpeed, feel.leastRiseTicks);
    events.push({ type: 'jumped', second: false });
  } else if (input.jump && body.bufferTicks > 0 && secondJump && !body.secondJumpUsed && body.vy >= -feel.jumpSpeed) {
    launch(body, feel.secondJumpSpeed, feel.leastRiseTicks);
    body.secondJumpUsed = true;
    events.push({ type: 'jumped', second: true });
  }
}

function run(body: Body, input: RoadInput, { feel, fast }: Legs): void {
  const goal = input.x * (fast ? feel.potionSpeed : feel.topSpeed);
  const braking = body.grounded ? feel.braking : feel.airBraking;
  const turning = body.vx * input.x < 0;
  body.vx = approach(body.vx, goal, input.x === 0 ? braking : feel.acceleration + (turning ? braking : 0));
}

function fall(body: Body, input: RoadInput, feel: Feel): void {
  const cut = body.jumping && body.vy < 0 && !input.jumpHeld && body.freeRiseTicks === 0;
  const floats = body.jumping && input.jumpHeld && Math.abs(body.vy) < feel.floatSpeed;
  if (cut) body.vy = Math.min(0, body.vy + feel.cutGravity);
  else body.vy = Math.min(feel.fallSpeed, body.vy + (floats ? feel.gravity >> 1 : feel.gravity));
  body.freeRiseTicks = Math.max(0, body.freeRiseTicks - 1);
}

function riseOnSteam(body: Body, input: RoadInput, { level }: Ground): boolean {
  const lift = input.y > 0 ? 0 : liftAt(level, body);
  if (lift === 0 || body.vy < -lift) return false;
  body.vy = approach(body.vy, -lift, STEAM_PUSH);
  body.jumping = false;
  body.secondJumpUsed = false;
  body.freeRiseTicks = 0;
  return true;
}

/** A spring throws him however he comes on to it; a crate, only when he falls on it. */
function rebound(body: Body, ground: Ground, feel: Feel, events: MoveLog): boolean {
  const terrain = terrainUnderfoot(ground, body);
  if (terrain > Block.spring) {
    const height = (terrain - Block.spring) * CELL + SPRING_SPARE + SPRING_HELD;
    const speed = Math.ceil(Math.sqrt(2 * feel.gravity * height) + feel.gravity / 2);
    // Letting go cuts the rise only at the speed from which that loses the held part.
    const cutSpeed = Math.sqrt((2 * SPRING_HELD * feel.gravity * feel.cutGravity) / (feel.cutGravity - feel.gravity));
    launch(body, speed, Math.round((speed - cutSpeed) / feel.gravity));
  } else if (terrain === Block.crate && !body.grounded) launch(body, feel.bounceSpeed, BOUNCE_RISE_TICKS);
  else return false;
  body.secondJumpUsed = false;
  events.push({ type: 'sprung' });
  return true;
}

function land(body: Body, events: MoveLog): void {
  if (!body.grounded && !body.climbing) events.push({ type: 'landed', speed: Math.max(0, body.vy) });
  body.vy = 0;
  body.climbing = false;
  body.jumping = false;
  body.secondJumpUsed = false;
}
