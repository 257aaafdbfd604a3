// The down-thrust: Down and Attack in the air, in either order.
import type { MoveLog } from '../events';
import { terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { CELL, cellOf, overlaps, SUB, type Area } from '../space';
import { hazardArea, hazardsNear } from '../things/hazard-paths';
import type { Feel } from '../tuning';
import { HALF_WIDTH, launch, type Body, type RoadInput } from './body';
import { isBlocked } from './collide';

const BLADE = { aside: 8 * SUB, above: 4 * SUB, below: 8 * SUB };
/** He bounces from this far into the thorns' cell, and can be saved from as far as where they would prick him. */
const THORNS = { tips: 2 * SUB, deepest: 9 * SUB };

export function rememberThrust(body: Body, feel: Feel): void {
  body.thrustBufferTicks = feel.bufferTicks + 1;
}

export function aimThrust(body: Body, input: RoadInput, events: MoveLog): void {
  const [isDown, isAloft] = [body.downBufferTicks > 0, !body.grounded && !body.climbing];
  if (isAloft && isDown && body.thrustBufferTicks > 0) {
    if (body.thrust === 'none') events.push({ type: 'thrust' });
    body.thrust = 'fresh';
    body.thrustBufferTicks = 0;
    body.clinging = false;
  } else if (!isAloft || body.clinging || input.attack) body.thrust = 'none';
  if (body.thrustBufferTicks > 0) body.thrustBufferTicks--;
}

/** Whether the point of a thrust is coming down on this. */
export function isThrustAt({ x, y, vy, thrust }: Body, target: Area): boolean {
  if (thrust === 'none' || vy <= 0) return false;
  const { aside, above, below } = BLADE;
  return overlaps({ left: x - aside, right: x + aside, top: y - above, bottom: y + below }, target);
}

export function bounceOff(off: 'spikes' | 'hazard' | 'other', body: Body, feel: Feel, events: MoveLog): void {
  launch(body, feel.thrustSpeed, 0);
  body.jumping = false;
  body.thrust = 'bounced';
  body.secondJumpUsed = false;
  body.kickSide = 0;
  events.push({ type: 'thrustBounced', off });
}

/** Off spikes and off a Hazard. People and what they throw see to their own. */
export function thrustAtGround(body: Body, ground: Ground, feel: Feel, events: MoveLog): void {
  if (body.thrust === 'none' || body.vy <= 0) return;
  const row = cellOf(body.y - THORNS.tips);
  const isThorny = (x: number): boolean => terrainAt(ground, cellOf(x), row) === Terrain.spikes;
  if (body.y - row * CELL < THORNS.deepest && (isThorny(body.x - HALF_WIDTH) || isThorny(body.x + HALF_WIDTH - 1))) {
    if (!isBlocked(ground, body.x, row * CELL + THORNS.tips)) body.y = row * CELL + THORNS.tips;
    return bounceOff('spikes', body, feel, events);
  }
  for (const hazard of hazardsNear(ground.level, body.x)) {
    const area = hazardArea(hazard, ground);
    if (area && isThrustAt(body, area)) return bounceOff('hazard', body, feel, events);
  }
}
