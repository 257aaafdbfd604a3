// What the overlay draws, as plain geometry in sub-pixels.
import { ROAD } from '../../content/road';
import { settled, type Ground } from '../../rules/road/ground';
import { bodyAt, NO_INPUT, type RoadInput } from '../../rules/road/knight/body';
import type { Knight } from '../../rules/road/knight/knight';
import { moveBody } from '../../rules/road/knight/move';
import type { Placed } from '../../rules/road/level';
import { walkWithin } from '../../rules/road/people/footing';
import { CELL, feetOf, pointOf, SUB, type Facing, type Point } from '../../rules/road/space';

const LONGEST_JUMP_TICKS = 240;

/** The path of his feet in a jump at full speed from where he is, tapped or held. A held one uses a second jump. */
export function jumpArc(knight: Knight, ground: Ground, way: Facing, held: boolean): Point[] {
  const { feel } = ROAD;
  const legs = { feel, secondJump: knight.talent === 'secondJump', fast: knight.potionTicks.speedPotion > 0 };
  const body = { ...bodyAt(knight.body, way), vx: way * (legs.fast ? feel.potionSpeed : feel.topSpeed) };
  const ahead = { ...ground };
  const arc = [pointOf(body)];
  for (let tick = 0; tick < LONGEST_JUMP_TICKS && body.y < (ground.level.height + 2) * CELL; tick++) {
    const jump = tick === 0 || (held && legs.secondJump && !body.secondJumpUsed && body.vy >= 0);
    const input: RoadInput = { ...NO_INPUT, x: way, jump, jumpHeld: held };
    ahead.tick++;
    moveBody(body, input, ahead, legs, []);
    arc.push(pointOf(body));
    if (body.grounded) break;
  }
  return arc;
}

/** The two ends of the stretch that someone walks, which a wall or an edge may cut short. */
export function patrolEnds(placed: Placed, tiles: number, ground: Ground): [Point, Point] {
  const end = (facing: Facing): Point => {
    const walker = { ...settled(ground, feetOf(placed)), facing };
    while (walkWithin(walker, placed, tiles, ground, 2 * SUB));
    return pointOf(walker);
  };
  return [end(-1), end(1)];
}
