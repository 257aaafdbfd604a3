// The shield slide. `incline` is how far the floor falls with each pixel to the right.
import { clamp } from '../../common/lists';
import type { MoveLog } from '../events';
import { floorBetween, type Ground } from '../ground';
import { approach, SUB } from '../space';
import type { Feel } from '../tuning';
import { HALF_WIDTH, type Body, type RoadInput } from './body';
import { isBlocked } from './collide';

/** Any slope pulls by this share of what one of 45° does, and by more as it is steeper. */
const LEAST_PULL = 0.2;
/** A ramp's line is read over this much of it behind him, and no farther than this below his feet. */
const RAMP = { run: 4 * SUB, depth: 12 * SUB };
/** His fall is so quick that a throw along the ramp's own line would hardly show. */
const RAMP_LIFT = 1.6;

function staysOn(body: Body, input: RoadInput, incline: number, feel: Feel): boolean {
  const isDown = body.downBufferTicks > 0;
  // He gets up as soon as he would go faster on foot.
  const least = input.x !== 0 && !isDown ? feel.topSpeed : feel.slide.startSpeed;
  const isSpent = body.grounded && Math.abs(body.vx) < least && incline * body.vx <= 0 && (incline === 0 || !isDown);
  const pullsUp = input.x * body.vx < 0 && !(isDown && body.grounded);
  return !isSpent && !pullsUp && !body.clinging && !body.climbing;
}

/** A thumb that strays on to Down while he runs uphill starts nothing. */
export function mountShield(
  body: Body,
  input: RoadInput,
  incline: number,
  ground: Ground,
  feel: Feel,
  events: MoveLog,
): void {
  if (body.sliding) body.sliding = staysOn(body, input, incline, feel);
  else if (body.downBufferTicks > 0 && incline !== 0 && input.x * incline >= 0) {
    const way = incline > 0 ? 1 : -1;
    if (isBlocked(ground, body.x + way * SUB, body.y)) return;
    body.sliding = true;
    body.vx = way * Math.max(feel.slide.startSpeed, body.vx * way);
    events.push({ type: 'slid' });
  }
}

/** In the air he keeps his speed. Uphill he loses it half as fast as he gathered it. */
export function slide(body: Body, incline: number, onIce: boolean, feel: Feel): void {
  const { pull, topSpeed, friction } = feel.slide;
  if (!body.grounded) return;
  if (incline === 0) body.vx = approach(body.vx, 0, onIce ? feel.ice.slideFriction : friction);
  else {
    const share = (LEAST_PULL + ((1 - LEAST_PULL) * Math.abs(incline)) / SUB) / (incline * body.vx < 0 ? 2 : 1);
    body.vx = clamp(body.vx + Math.sign(incline) * Math.round(pull * share), -topSpeed, topSpeed);
  }
  if (body.vx !== 0) body.facing = body.vx > 0 ? 1 : -1;
}

/** A ramp that ends in the air throws him up, the higher the steeper and the faster. */
export function leaveRamp(body: Body, ground: Ground): void {
  const { x, y, vx } = body;
  const floorAt = (ahead: number): number | undefined =>
    floorBetween(ground, x + Math.sign(vx) * ahead, y - 2 * SUB, y + RAMP.depth);
  if (floorAt(HALF_WIDTH) !== undefined) return;
  const rise = (floorAt(-RAMP.run) ?? -Infinity) - (floorAt(0) ?? Infinity);
  if (rise <= 0) return;
  body.vy = -Math.round((RAMP_LIFT * rise * Math.abs(vx)) / RAMP.run);
  body.grounded = false;
}

export function isBowling({ sliding, vx }: Body, feel: Feel): boolean {
  return sliding && Math.abs(vx) >= feel.slide.bowlingSpeed;
}
