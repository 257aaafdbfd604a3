import { anyCell, isHazard, isLastingFloor, terrainAt, type Ground } from '../ground';
import { Terrain } from '../level';
import { steal } from '../purse';
import { CELL, cellOf, pointOf, SUB, type Point } from '../space';
import type { World } from '../world';
import { placeKnight } from './knight';

type Hazard = 'spikes' | 'water' | 'pit';

// Thorns and water fill only the lower part of their cell, and a toe over the edge does not count.
const HAZARD_DEPTH = 8 * SUB;
const TOES = 2 * SUB;
const SAFE_MARGIN = 14 * SUB;

export function hazardAt(ground: Ground, { x, y }: Point): Hazard | undefined {
  if (y > (ground.level.height + 2) * CELL) return 'pit';
  const row = cellOf(y - HAZARD_DEPTH);
  if (!isHazard(ground, cellOf(x - TOES), row) && !isHazard(ground, cellOf(x + TOES), row)) return undefined;
  return terrainAt(ground, cellOf(x), row) === Terrain.water ? 'water' : 'spikes';
}

/** Far enough from an edge or a hazard that he does not run straight back in. */
export function isSafeGround(ground: Ground, { x, y }: Point): boolean {
  const about = { left: x - SAFE_MARGIN, right: x + SAFE_MARGIN, top: y - CELL, bottom: y };
  const lacksFloor = (_: Ground, column: number, row: number): boolean => !isLastingFloor(ground, column, row + 1);
  return y % CELL === 0 && !anyCell(ground, about, isHazard) && !anyCell(ground, about, lacksFloor);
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

export function awaitRescue({ knight, events }: World): void {
  if (--knight.rescueTicks > 0) return;
  placeKnight(knight, knight.safeGround);
  events.push({ type: 'rescued' });
}
