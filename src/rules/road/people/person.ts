import { z } from 'zod';
import type { Blow } from '../events';
import { settled, type Ground } from '../ground';
import { knightArea } from '../knight/knight';
import { bouncesOn, bowlsOver, swordHits, thrustsOn } from '../knight/sword';
import type { Placed } from '../level';
import { dropCoins } from '../loose/coins';
import { Facing, feetOf, opposite, overlaps, standing, SUB, towards, type Point, type Size } from '../space';
import type { Someone, World } from '../world';
import { Missile } from './events';
import { keepFooting, walk, type Walker } from './footing';

/** The fields of everyone who stands on the road. `ticks` counts from the start of the present mode. */
export const PERSON = {
  x: z.int(),
  y: z.int(),
  facing: Facing,
  ticks: z.int(),
  vy: z.int().optional(),
  felled: Missile.optional(),
};
/** How everyone leaves once beaten. */
export const BEATEN_MODES = ['dizzy', 'flee', 'gone'] as const;

export interface Person<Mode extends string = string> extends Walker {
  ticks: number;
  mode: Mode;
  /** What has just hit him. */
  felled?: Missile;
  /** The knight's coins, in a thief's hands. */
  held?: number;
}

const ACCIDENTS: readonly Blow[] = ['strayBread', 'straySpell', 'strayBarrel', 'goose', 'fall'];
const KNOCK_TICKS = 10;
export const DIZZY_TICKS = 60;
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

/** Turns to the knight, and begins the mode that tells him what is coming. */
export function warn<Mode extends string>(self: Person<Mode>, mode: NoInfer<Mode>, id: number, world: World): void {
  enter(self, mode);
  self.facing = towards(self, world.knight.body);
  world.events.push({ type: 'warned', id });
}

export function touchesKnight(self: Point, size: Size, { knight }: World): boolean {
  return overlaps(standing(self, size), knightArea(knight));
}

export function isAccident(blow: Blow): boolean {
  return ACCIDENTS.includes(blow);
}

/** A head is wider to land on than a body is to bump into. */
export function struckBy(self: Person, size: Size, world: World): Blow | undefined {
  const { felled } = self;
  if (felled) {
    delete self.felled;
    return felled;
  }
  const target = standing(self, { width: size.width + 6, height: size.height + 1 });
  if (thrustsOn(world, target)) return 'thrust';
  if (bowlsOver(world, target)) return 'slide';
  if (bouncesOn(world, target)) return 'bounce';
  return swordHits(world, target) ? 'sword' : undefined;
}

/** The sword is turned aside, and does no more in this swing. */
export function parry({ knight, content, events }: World, at: Point): void {
  knight.swingTicks = content.sword.swingTicks - content.sword.sharpTicks;
  events.push({ type: 'parried', at });
}

/** Makes him dizzy, and spills `coins` with all that he holds. Only the knight's own blows stop the road. */
export function knockDown(self: Person, id: number, by: Blow, world: World, coins = 0): void {
  const at = { x: self.x, y: self.y - 14 * SUB };
  enter(self, 'dizzy');
  if (!isAccident(by)) {
    self.facing = towards(self, world.knight.body);
    world.road.freezeTicks = world.content.sword.freezeTicks;
  }
  world.events.push({ type: 'beaten', id, by, at });
  dropCoins(world, coins + (self.held ?? 0), at);
  if (self.held) self.held = 0;
}

export function beat(self: Person, { id, properties }: Placed<{ drop: number }>, by: Blow, world: World): void {
  knockDown(self, id, by, world, properties.drop);
}

/** The first moments of being dizzy. */
export function reel(self: Person, ground: Ground): void {
  if (self.ticks < KNOCK_TICKS) walk(self, ground, (KNOCK_TICKS - self.ticks) * 80, opposite(self.facing));
}

/** A person who is still on the road. */
export function isAbout(someone: Someone): someone is Someone & Point {
  return 'facing' in someone && 'mode' in someone && someone.mode !== 'gone' && someone.mode !== 'beaten';
}

export function isBeaten({ mode }: Person): boolean {
  return mode === 'dizzy' || mode === 'flee' || mode === 'gone';
}

/**
 * What befalls someone on foot, whatever he wants: he falls or is carried and, once beaten, sees stars and runs off.
 * Returns true when that is all that he does in this tick.
 */
export function stepHelpless(self: Person, placed: Placed<{ drop: number }>, world: World): boolean {
  const { ground, knight, events } = world;
  if (self.mode === 'gone') return true;
  const footing = keepFooting(self, placed, world);
  if (footing === 'lost') {
    if (!isBeaten(self)) beat(self, placed, 'fall', world);
    enter(self, 'gone');
  }
  if (footing !== 'standing') return true;
  if (self.mode === 'dizzy') {
    reel(self, ground);
    if (self.ticks >= DIZZY_TICKS) {
      enter(self, 'flee');
      self.facing = towards(knight.body, self);
      events.push({ type: 'ranOff', id: placed.id });
    }
  } else if (self.mode === 'flee') {
    walk(self, ground, FLEE_SPEED);
    if (self.ticks >= FLEE_TICKS) enter(self, 'gone');
  } else return false;
  return true;
}
