import { anyCell, Block, isHazard, isLastingFloor, isSlope, terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { steal } from '../purse';
import { CELL, cellOf, pointOf, SUB, towards, type Facing, type Point } from '../space';
import type { World } from '../world';
import type { RoadInput } from './body';
import { isBlocked } from './collide';
import { placeKnight } from './knight';

type Hazard = 'spikes' | 'water' | 'pit';

// Thorns and water fill only the lower part of their cell, and a toe over the edge does not count.
const HAZARD_DEPTH = 8 * SUB;
const TOES = 2 * SUB;
const SAFE_MARGIN = 14 * SUB;
const RUN_UP = 2 * CELL;
/** More than a tick at any speed, and then his toes. */
const NEXT_STEP = 6 * SUB;

export function hazardAt(ground: Ground, { x, y }: Point): Hazard | undefined {
  if (y > (ground.level.height + 2) * CELL) return 'pit';
  const row = cellOf(y - HAZARD_DEPTH);
  if (!isHazard(ground, cellOf(x - TOES), row) && !isHazard(ground, cellOf(x + TOES), row)) return undefined;
  return terrainAt(ground, cellOf(x), row) === Terrain.water ? 'water' : 'spikes';
}

function isUnsafe(ground: Ground, column: number, row: number): boolean {
  const terrain = terrainAt(ground, column, row);
  if (terrain === Terrain.spikes || terrain === Terrain.water || terrain >= Terrain.slope) return true;
  return terrain === Block.gateway || terrainAt(ground, column, row - 1) === Block.gateway;
}

/** A lasting floor with no edge, hazard or slope beside it, and no gate that could shut there. */
export function isSafeGround(ground: Ground, { x, y }: Point): boolean {
  const about = { left: x - SAFE_MARGIN, right: x + SAFE_MARGIN, top: y - CELL, bottom: y };
  const lacksFloor = (_: Ground, column: number, row: number): boolean => !isLastingFloor(ground, column, row + 1);
  return y % CELL === 0 && !anyCell(ground, about, isUnsafe) && !anyCell(ground, about, lacksFloor);
}

/** Spikes, water and pits: a toll, then back to safe ground. */
export function meetHazards(world: World): void {
  const { knight, ground, content, events } = world;
  const hazard = hazardAt(ground, knight.body);
  if (hazard) {
    events.push({ type: 'fell', into: hazard });
    steal(world, hazard);
    knight.rescueTicks = content.mishap.rescueTicks;
  } else if (knight.body.grounded && isSafeGround(ground, knight.body)) knight.safeGround = pointOf(knight.body);
}

/** Room for a run-up, as far back as the safe ground goes. */
function stepBack(ground: Ground, from: Point, way: Facing): Point {
  let spot = from;
  for (let back = CELL / 4; back <= RUN_UP; back += CELL / 4) {
    const next = { x: from.x + way * back, y: from.y };
    if (!isSafeGround(ground, next) || isBlocked(ground, next.x, next.y)) break;
    spot = next;
  }
  return spot;
}

/** Returns true when he is put back. */
export function awaitRescue({ knight, ground, events }: World): boolean {
  if (--knight.rescueTicks > 0) return false;
  placeKnight(knight, stepBack(ground, knight.safeGround, towards(knight.body, knight.safeGround)));
  knight.wary = true;
  events.push({ type: 'rescued' });
  return true;
}

/** A direction that is still held from before a fall takes him to the edge and no further, so it cannot pay twice. */
export function mindTheEdge({ knight, ground }: World, input: RoadInput): RoadInput {
  const { body } = knight;
  knight.wary &&= input.x !== 0 && !input.jump && body.grounded;
  if (!knight.wary) return input;
  const [column, row] = [cellOf(body.x + input.x * NEXT_STEP), cellOf(body.y)];
  const goesOn = isLastingFloor(ground, column, row) || isSlope(ground, column, row);
  if (goesOn && !isHazard(ground, column, row - 1)) return input;
  body.vx = 0;
  return { ...input, x: 0 };
}
