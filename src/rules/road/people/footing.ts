// How everyone on foot keeps to the ground: along slopes, with conveyors, and down when the floor goes.
import { beltOf, floorBetween, isFloor, isHazard, isSolid, terrainAt, type Ground } from '../ground';
import type { Placed } from '../level';
import { CELL, cellOf, feetOf, opposite, SUB, type Facing, type Point } from '../space';
import type { World } from '../world';

export interface Walker extends Point {
  facing: Facing;
  /** Only while he is falling. */
  vy?: number;
}

const LOOK_AHEAD = 7 * SUB;
/** A conveyor takes nobody farther from his place, or he would fall asleep in sight. */
const CARRIED_TILES = 6;

/** The floor `across` from these feet, if it is no steeper than a slope. */
export function floorBeside(ground: Ground, { x, y }: Point, across: number): number | undefined {
  const most = Math.abs(across) + SUB;
  return floorBetween(ground, x + across, y - most, y + most);
}

export function isInHazard(ground: Ground, { x, y }: Point): boolean {
  return isHazard(ground, cellOf(x), cellOf(y - 1));
}

/** Takes a step unless a wall, a gate, an edge or a hazard is in the way. */
export function walk(self: Walker, ground: Ground, speed: number, way: Facing = self.facing): boolean {
  const ahead = way * (speed + LOOK_AHEAD);
  const [x, floor] = [self.x + ahead, floorBeside(ground, self, ahead)];
  if (floor === undefined || isHazard(ground, cellOf(x), cellOf(floor - 1))) return false;
  if (isSolid(ground, { left: x, right: x + 1, top: floor - 2 * CELL, bottom: floor - SUB })) return false;
  self.y = floorBeside(ground, self, way * speed) ?? self.y;
  self.x += way * speed;
  return true;
}

/** Walks on unless that would leave the stretch about his place in the map. */
export function walkWithin(
  self: Walker,
  placed: Placed<unknown>,
  tiles: number,
  ground: Ground,
  speed: number,
  way: Facing = self.facing,
): boolean {
  return (self.x - feetOf(placed).x) * way < tiles * CELL && walk(self, ground, speed, way);
}

export function patrol(self: Walker, placed: Placed<unknown>, tiles: number, ground: Ground, speed: number): void {
  if (tiles > 0 && !walkWithin(self, placed, tiles, ground, speed)) self.facing = opposite(self.facing);
}

/** Returns false once he is at his place, or can get no nearer. */
export function walkHome(self: Walker, placed: Placed<unknown>, ground: Ground, speed: number): boolean {
  const far = feetOf(placed).x - self.x;
  if (far === 0) return false;
  self.facing = far < 0 ? -1 : 1;
  return walk(self, ground, Math.min(speed, Math.abs(far)));
}

/** Call once a tick. He is `lost` when he has fallen into water, thorns or a pit. */
export function keepFooting(self: Walker, placed: Placed<unknown>, world: World): 'standing' | 'falling' | 'lost' {
  const { ground } = world;
  const { gravity, fallSpeed, conveyorSpeed } = world.content.feel;
  if (self.vy === undefined) {
    const [column, row] = [cellOf(self.x), cellOf(self.y)];
    if (row * CELL === self.y && isFloor(ground, column, row)) {
      const belt = beltOf(terrainAt(ground, column, row));
      if (belt !== 0) walkWithin(self, placed, CARRIED_TILES, ground, conveyorSpeed, belt);
      return 'standing';
    }
    if (floorBeside(ground, self, 0) !== undefined) return 'standing';
  }
  const vy = Math.min(fallSpeed, (self.vy ?? 0) + gravity);
  const floor = floorBetween(ground, self.x, self.y, self.y + vy);
  self.y = floor ?? self.y + vy;
  self.vy = vy;
  const isLost = isInHazard(ground, self) || self.y > (ground.level.height + 2) * CELL;
  if (floor === undefined && !isLost) return 'falling';
  delete self.vy;
  return isLost ? 'lost' : 'standing';
}
