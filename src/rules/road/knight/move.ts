import type { MoveLog } from '../events';
import { beltOf, Block, isLedge, isSpring, isWall, terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { approach, CELL, cellOf, SUB } from '../space';
import { liftAt } from '../things/updraft';
import type { Feel } from '../tuning';
import { launch, speedToRise, type Body, type RoadInput } from './body';
import { inclineAt, isNearSlope, isUnderfoot, moveAcross, moveDown, moveUp, terrainUnderfoot } from './collide';
import { isCarriedByKick, kick, reachForIvy } from './ivy';
import { climb, takeLadder } from './ladder';
import { boardPlatform, ride } from './ride';
import { leaveRamp, mountShield, slide } from './slide';
import { aimThrust, bounceOff, rememberThrust, thrustAtGround } from './thrust';

export const BOUNCE_RISE_TICKS = 4;
/** A spring throws him this far above the ledge that it promises, and this much farther with Jump held. */
const SPRING_SPARE = 8 * SUB;
const SPRING_HELD = CELL;
const STEAM_PUSH = 130;
/** Going down a slope he keeps to it, even where it falls this much more than he has gone across. */
const CLEAVE = 2 * SUB;

export interface Legs {
  feel: Feel;
  secondJump: boolean;
  fast: boolean;
}

/** One tick of the knight's movement. It reads nothing else of the world, so a route can be searched with it alone. */
export function moveBody(body: Body, input: RoadInput, ground: Ground, legs: Legs, events: MoveLog): void {
  const { feel } = legs;
  if (input.jump) rememberJump(body, feel);
  if (input.attack) rememberThrust(body, feel);
  body.downBufferTicks = input.y > 0 ? feel.bufferTicks + 1 : Math.max(0, body.downBufferTicks - 1);
  if (input.x !== 0 && !isCarriedByKick(body, input)) body.facing = input.x;

  const carriedDown = ride(body, ground, feel);
  // For these two moves, Down means nothing else.
  if (input.y < 0 || (!body.sliding && body.thrust === 'none')) takeLadder(body, input, ground);
  if (!body.sliding) dropThroughPlank(body, input, ground, feel, carriedDown);
  const fromY = body.y - (carriedDown ?? 0);
  const footing = body.grounded ? terrainUnderfoot(ground, body) : Terrain.empty;
  const onSlope = body.grounded && isNearSlope(ground, body);
  const incline = onSlope ? inclineAt(ground, body) : 0;
  drift(body, input, isBetweenBelts(body, footing, ground) ? Terrain.solid : footing, feel);
  reachForIvy(body, input, ground, feel);
  mountShield(body, input, incline, ground, feel, events);
  jump(body, input, ground, legs, events);
  aimThrust(body, input, events);
  if (body.climbing) climb(body, input, ground, feel);
  if (!body.climbing) {
    if (body.sliding) slide(body, incline, footing === Terrain.ice, feel);
    else if (!isCarriedByKick(body, input)) run(body, input, legs, body.grounded && footing === Terrain.ice);
    if (!riseOnSteam(body, input, ground)) fall(body, input, feel);
  }

  const across = body.vx + body.drift;
  if (!moveAcross(body, across, ground, feel)) stopAtWall(body, across);
  if (body.vy < 0) moveUp(body, ground, feel, events);
  const onFloor = body.vy >= 0 && moveDown(body, ground, onSlope && body.grounded ? Math.abs(across) + CLEAVE : 0);
  const onPlatform = !body.climbing && boardPlatform(body, fromY, ground);
  const standsNow = onPlatform || (onFloor && !rebound(body, ground, feel, events));
  if (standsNow) land(body, events);
  body.grounded = standsNow;
  if (body.sliding && standsNow && onSlope) leaveRamp(body, ground);
  thrustAtGround(body, ground, feel, events);

  // One more than the allowance, because the tick on which he leaves the ledge uses one.
  body.coyoteTicks = standsNow || body.climbing ? feel.coyoteTicks + 1 : Math.max(0, body.coyoteTicks - 1);
  body.bufferTicks = Math.max(0, body.bufferTicks - 1);
}

export function rememberJump(body: Body, feel: Feel): void {
  body.bufferTicks = feel.bufferTicks + 1;
}

/** Where two conveyors run into each other he rests, and is not shaken to and fro. */
function isBetweenBelts({ x, y }: Body, footing: number, ground: Ground): boolean {
  const way = beltOf(footing);
  return way !== 0 && beltOf(terrainAt(ground, cellOf(x + way * 2 * SUB), cellOf(y))) === -way;
}

/** A jump keeps a conveyor's speed, unless he leans against it. */
function drift(body: Body, input: RoadInput, footing: number, feel: Feel): void {
  if (body.grounded || body.climbing) body.drift = beltOf(footing) * feel.conveyorSpeed;
  else if (input.x * body.drift < 0) body.drift = approach(body.drift, 0, feel.airBraking);
}

/** Held to a wall by a conveyor, he can still gather the speed to walk away. */
function stopAtWall(body: Body, across: number): void {
  if (body.vx * across > 0) body.vx = 0;
  body.drift = 0;
  body.sliding = false;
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

function jump(body: Body, input: RoadInput, ground: Ground, { feel, secondJump }: Legs, events: MoveLog): void {
  if (body.bufferTicks > 0 && (body.grounded || body.climbing || body.coyoteTicks > 0)) {
    launch(body, feel.jumpSpeed, feel.leastRiseTicks);
    events.push({ type: 'jumped', second: false });
  } else if (body.bufferTicks > 0 && body.ivyTicks > 0) kick(body, ground, feel, events);
  else if (input.jump && body.bufferTicks > 0 && secondJump && !body.secondJumpUsed && body.vy >= -feel.jumpSpeed) {
    launch(body, feel.secondJumpSpeed, feel.leastRiseTicks);
    body.secondJumpUsed = true;
    events.push({ type: 'jumped', second: true });
  }
}

function run(body: Body, input: RoadInput, { feel, fast }: Legs, onIce: boolean): void {
  const goal = input.x * (fast ? feel.potionSpeed : feel.topSpeed);
  const grip = onIce ? feel.ice : feel;
  const braking = body.grounded ? grip.braking : feel.airBraking;
  const turning = body.vx * input.x < 0;
  body.vx = approach(body.vx, goal, input.x === 0 ? braking : grip.acceleration + (turning ? braking : 0));
}

function fall(body: Body, input: RoadInput, feel: Feel): void {
  const cut = body.jumping && body.vy < 0 && !input.jumpHeld && body.freeRiseTicks === 0;
  const floats = body.jumping && input.jumpHeld && Math.abs(body.vy) < feel.floatSpeed;
  if (body.clinging) body.vy = approach(body.vy, feel.ivy.slideSpeed, feel.cutGravity);
  else if (cut) body.vy = Math.min(0, body.vy + feel.cutGravity);
  else body.vy = Math.min(feel.fallSpeed, body.vy + (floats ? feel.gravity >> 1 : feel.gravity));
  body.freeRiseTicks = Math.max(0, body.freeRiseTicks - 1);
}

function riseOnSteam(body: Body, input: RoadInput, ground: Ground): boolean {
  const lift = input.y > 0 ? 0 : liftAt(ground, body);
  if (lift === 0 || body.vy < -lift) return false;
  body.vy = approach(body.vy, -lift, STEAM_PUSH);
  body.jumping = false;
  body.thrust = 'none';
  body.secondJumpUsed = false;
  body.freeRiseTicks = 0;
  return true;
}

/** A spring throws him however he comes on to it; a crate, only when he falls on it. */
function rebound(body: Body, ground: Ground, feel: Feel, events: MoveLog): boolean {
  const terrain = terrainUnderfoot(ground, body);
  if (isSpring(terrain)) {
    const height = (terrain - Block.spring) * CELL + SPRING_SPARE + SPRING_HELD;
    const speed = speedToRise(height, feel);
    // Letting go cuts the rise only at the speed from which that loses the held part.
    const cutSpeed = Math.sqrt((2 * SPRING_HELD * feel.gravity * feel.cutGravity) / (feel.cutGravity - feel.gravity));
    launch(body, speed, Math.round((speed - cutSpeed) / feel.gravity));
    body.thrust = 'none';
  } else if (terrain !== Block.crate || body.grounded) return false;
  else if (body.thrust === 'none') launch(body, feel.bounceSpeed, BOUNCE_RISE_TICKS);
  else bounceOff('other', body, feel, events);
  body.kickSide = 0;
  body.secondJumpUsed = false;
  events.push({ type: 'sprung' });
  return true;
}

function land(body: Body, events: MoveLog): void {
  body.sliding &&= body.grounded || body.downBufferTicks > 0;
  body.thrust = 'none';
  body.clinging = false;
  if (!body.grounded && !body.climbing) events.push({ type: 'landed', speed: Math.max(0, body.vy) });
  body.vy = 0;
  body.climbing = false;
  body.jumping = false;
  body.secondJumpUsed = false;
}
