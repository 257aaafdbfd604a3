// The shield slide. `incline` is how far the floor falls with each pixel to the right.
import { clamp } from '../../common/lists';
import type { MoveLog } from '../events';
import { approach, SUB } from '../space';
import type { Feel } from '../tuning';
import type { Body, RoadInput } from './body';

/** Any slope pulls by this share of what one of 45° does, and by more as it is steeper. */
const LEAST_PULL = 0.2;

/** A thumb that strays on to Down while he runs uphill starts nothing. */
export function mountShield(body: Body, input: RoadInput, incline: number, { slide }: Feel, events: MoveLog): void {
  const isDown = input.y > 0;
  if (body.sliding) {
    const isSpent = body.grounded && Math.abs(body.vx) < slide.startSpeed && (incline === 0 || !isDown);
    const pullsUp = input.x * body.vx < 0 && !(isDown && body.grounded);
    body.sliding = !isSpent && !pullsUp && !body.clinging && !body.climbing;
  } else if (isDown && incline !== 0 && input.x * incline >= 0) {
    const way = incline > 0 ? 1 : -1;
    body.sliding = true;
    body.vx = way * Math.max(slide.startSpeed, body.vx * way);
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

/** A ramp that ends in the air throws him on along its line. */
export function leaveRamp(body: Body, incline: number): void {
  if (body.sliding && incline * body.vx < 0) body.vy = Math.round((incline * body.vx) / SUB);
}

export function isBowling({ sliding, grounded, vx }: Body, feel: Feel): boolean {
  return sliding && grounded && Math.abs(vx) >= feel.slide.bowlingSpeed;
}
