import { z } from 'zod';
import type { Blow } from '../events';
import { floorBetween, isHazard, isSolid, settled, type Ground } from '../ground';
import { knightArea } from '../knight/knight';
import { bouncesOn, bowlsOver, swordHits, thrustsOn } from '../knight/sword';
import type { Placed } from '../level';
import { dropCoins } from '../loose/coins';
import { CELL, cellOf, Facing, feetOf, opposite, overlaps, standing, SUB, towards, type Size } from '../space';
import type { World } from '../world';

/** The fields of everyone who stands on the road. `ticks` counts from the start of the present mode. */
export const PERSON = { x: z.int(), y: z.int(), facing: Facing, ticks: z.int() };
/** How everyone leaves once beaten. */
export const BEATEN_MODES = ['dizzy', 'flee', 'gone'] as const;

export interface Person<Mode extends string = string> {
  x: number;
  y: number;
  facing: Facing;
  ticks: number;
  mode: Mode;
}

const LOOK_AHEAD = 7 * SUB;
const KNOCK_TICKS = 10;
const DIZZY_TICKS = 60;
const FLEE_TICKS = 45;
const FLEE_SPEED = 3 * SUB;

/** People face left, the way the knight comes from, unless their object is flipped. */
export function personAt<Mode extends string>(placed: Placed<unknown>, ground: Ground, mode: Mode): Person<Mode> {
  return { ...settled(ground, feetOf(placed)), facing: placed.flipped ? 1 : -1, ticks: 0, mode };
}

export function enter<Mode extends string>(self: Pick<Person<Mode>, 'mode' | 'ticks'>, mode: NoInfer<Mode>): void {
  self.mode = mode;
  self.ticks = 0;
}

/** Takes a step unless a wall, an edge or a hazard is in the way. */
export function walk(self: Person, ground: Ground, speed: number, way: Facing = self.facing): boolean {
  const floorAt = (far: number): number | undefined =>
    floorBetween(ground, self.x + way * far, self.y - far - SUB, self.y + far + SUB);
  const far = speed + LOOK_AHEAD;
  const [x, floor] = [self.x + way * far, floorAt(far)];
  if (floor === undefined || isHazard(ground, cellOf(x), cellOf(floor - 1))) return false;
  if (isSolid(ground, { left: x, right: x + 1, top: floor - 2 * CELL, bottom: floor - SUB })) return false;
  self.y = floorAt(speed) ?? self.y;
  self.x += way * speed;
  return true;
}

/** Walks on unless that would leave the stretch about his place in the map. */
export function walkWithin(
  self: Person,
  placed: Placed<unknown>,
  tiles: number,
  ground: Ground,
  speed: number,
): boolean {
  return (self.x - feetOf(placed).x) * self.facing < tiles * CELL && walk(self, ground, speed);
}

export function patrol(self: Person, placed: Placed<unknown>, tiles: number, ground: Ground, speed: number): void {
  if (tiles > 0 && !walkWithin(self, placed, tiles, ground, speed)) self.facing = opposite(self.facing);
}

export function touchesKnight(self: Person, size: Size, { knight }: World): boolean {
  return overlaps(standing(self, size), knightArea(knight));
}

/** A head is wider to land on than a body is to bump into. */
export function struckBy(self: Person, size: Size, world: World): Blow | undefined {
  const target = standing(self, { width: size.width + 6, height: size.height + 1 });
  if (thrustsOn(world, target)) return 'thrust';
  if (bowlsOver(world, target)) return 'slide';
  if (bouncesOn(world, target)) return 'bounce';
  return swordHits(world, target) ? 'sword' : undefined;
}

export function beat(self: Person, placed: Placed<{ drop: number }>, by: Blow, world: World): void {
  const at = { x: self.x, y: self.y - 14 * SUB };
  enter(self, 'dizzy');
  self.facing = towards(self, world.knight.body);
  world.road.freezeTicks = world.content.sword.freezeTicks;
  world.events.push({ type: 'beaten', id: placed.id, by, at });
  dropCoins(world, placed.properties.drop, at);
}

/** Knocked back, sees stars, runs off. Returns false for someone who is not beaten. */
export function stepBeaten(self: Person, id: number, { ground, knight, events }: World): boolean {
  if (self.mode === 'dizzy') {
    if (self.ticks < KNOCK_TICKS) walk(self, ground, (KNOCK_TICKS - self.ticks) * 80, opposite(self.facing));
    if (self.ticks >= DIZZY_TICKS) {
      enter(self, 'flee');
      self.facing = towards(knight.body, self);
      events.push({ type: 'ranOff', id });
    }
  } else if (self.mode === 'flee') {
    walk(self, ground, FLEE_SPEED);
    if (self.ticks >= FLEE_TICKS) enter(self, 'gone');
  } else return self.mode === 'gone';
  return true;
}
