// The ivy kick.
import type { MoveLog } from '../events';
import { isWall, terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { CELL, cellOf, opposite, SUB, type Facing } from '../space';
import type { Feel } from '../tuning';
import { HALF_WIDTH, launch, loseHold, type Body, type RoadInput } from './body';

const KNEE = 4 * SUB;
const HAND = 16 * SUB;
/** A kick cannot be steered at first. Then it coasts to the other wall, so that tapping Jump alone climbs a shaft. */
const KICK_TICKS = { unsteered: 10, coasting: 16, rising: 12 };
const WIDEST_SHAFT = 4;

function canHold(body: Body, side: Facing, ground: Ground, feel: Feel): boolean {
  // Otherwise one wall would be a ladder.
  if (side === body.kickSide && body.y < body.kickY) return false;
  const column = cellOf(body.x + side * (HALF_WIDTH + feel.ivy.reachPixels * SUB));
  return (
    terrainAt(ground, column, cellOf(body.y - KNEE)) === Terrain.ivy ||
    terrainAt(ground, column, cellOf(body.y - HAND)) === Terrain.ivy
  );
}

/** Notes the ivy in his reach. He clings to it if he leans on it, or has come to it from a kick. */
export function reachForIvy(body: Body, input: RoadInput, ground: Ground, feel: Feel): void {
  if (body.grounded || body.climbing) {
    body.ivyTicks = body.kickTicks = body.kickSide = 0;
    body.clinging = false;
    return;
  }
  if (body.kickTicks > 0) body.kickTicks--;
  if (body.ivyTicks > 0) body.ivyTicks--;
  const behind = opposite(body.facing);
  const side = canHold(body, body.facing, ground, feel) ? body.facing : canHold(body, behind, ground, feel) && behind;
  const stays = input.x === 0 && (body.clinging || body.kickSide !== 0);
  // A thumb that leans on the wall may stray on to Down.
  const letsGo = input.y > 0 && (input.x === 0 || body.thrust !== 'none');
  body.clinging = side !== false && body.vy > 0 && !letsGo && (input.x === side || stays);
  if (side === false) return;
  if (body.clinging) {
    body.facing = side;
    body.vx = side * feel.topSpeed;
  }
  body.ivySide = side;
  body.ivyTicks = feel.coyoteTicks + 1;
}

/** How long a kick takes to reach ivy that faces him across a shaft, or 0 if there is none. */
function ticksToCross({ x, y, facing }: Body, ground: Ground, feel: Feel): number {
  const row = cellOf(y - HAND - CELL);
  for (let tiles = 1; tiles <= WIDEST_SHAFT; tiles++) {
    const column = cellOf(x) + facing * tiles;
    if (!isWall(ground, column, row)) continue;
    const gap = Math.abs(column * CELL + CELL / 2 - x) - CELL / 2 - HALF_WIDTH;
    return terrainAt(ground, column, row) === Terrain.ivy ? Math.ceil(gap / feel.ivy.kickAway) : 0;
  }
  return 0;
}

export function kick(body: Body, ground: Ground, feel: Feel, events: MoveLog): void {
  const side = body.ivySide;
  launch(body, feel.ivy.kickSpeed, KICK_TICKS.rising);
  loseHold(body);
  body.facing = opposite(side);
  body.vx = body.facing * feel.ivy.kickAway;
  body.drift = 0;
  body.kickSide = side;
  body.kickY = body.y;
  // In a shaft it always gets across, even if the hand still leans on the wall that he has left.
  body.kickTicks = KICK_TICKS.coasting + Math.max(KICK_TICKS.unsteered, ticksToCross(body, ground, feel));
  events.push({ type: 'kicked', side });
}

export function isCarriedByKick({ kickTicks }: Body, input: RoadInput): boolean {
  return kickTicks > (input.x === 0 ? 0 : KICK_TICKS.coasting);
}
