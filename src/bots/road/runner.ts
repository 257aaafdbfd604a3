import { isFloor, isHazard, isWall, type Ground } from '../../rules/road/ground';
import { NO_INPUT, type Body } from '../../rules/road/knight/body';
import { platformUnder } from '../../rules/road/knight/ride';
import { groundOf, type RoadContext } from '../../rules/road/road';
import { CELL, cellOf, SUB, TICKS_A_SECOND } from '../../rules/road/space';
import { wantsUse } from './goals';
import { Outing } from './outing';

const LOOK_AHEAD = { wall: CELL, gap: 3 * SUB };
/** A step down of more tiles than this is a gap. */
const DEEPEST_STEP = 2;
/** Long enough for a hazard that he keeps meeting to empty any purse. */
const PATIENCE_TICKS = 120 * TICKS_A_SECOND;

/** Holds right and jumps at walls and gaps. He never strikes, waits, climbs or turns back, and uses only the bakery. */
export function playRunner(context: RoadContext): Outing {
  const { level } = context;
  const outing = new Outing(context);
  const { road } = outing;
  const ground = groundOf(road, level);
  const bakery = level.placed.findIndex(({ kind }) => kind === 'Bakery');
  let farthest = { x: -Infinity, tick: 0 };
  while (outing.state === 'onTheRoad' && outing.ticks - farthest.tick < PATIENCE_TICKS) {
    const { body } = road.knight;
    if (body.x > farthest.x) farthest = { x: body.x, tick: outing.ticks };
    const isAtDoor = road.offer?.id === level.placed[bakery]?.id;
    const jump = body.grounded && !isAtDoor && (facesWall(ground, body) || facesGap(ground, body));
    outing.play({ ...NO_INPUT, x: isAtDoor ? 0 : 1, jump, jumpHeld: true, use: wantsUse(road, level, bakery) });
  }
  return outing;
}

function facesWall(ground: Ground, { x, y }: Body): boolean {
  const [column, row] = [cellOf(x + LOOK_AHEAD.wall), cellOf(y - 1)];
  return isWall(ground, column, row) || isWall(ground, column, row - 1);
}

function facesGap(ground: Ground, { x, y }: Body): boolean {
  const ahead = { x: x + LOOK_AHEAD.gap, y };
  if (platformUnder(ahead, ground, ground.tick)) return false;
  for (let row = cellOf(y); row <= cellOf(y) + DEEPEST_STEP; row++) {
    if (isHazard(ground, cellOf(ahead.x), row - 1)) return true;
    if (isFloor(ground, cellOf(ahead.x), row)) return false;
  }
  return true;
}
