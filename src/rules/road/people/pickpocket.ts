import { z } from 'zod';
import { clamp } from '../../common/lists';
import { floorBetween, isSolid, type Ground } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { TILE, type Placed } from '../level';
import { count } from '../properties';
import { affordable, knockBack, steal } from '../purse';
import { CELL, Point, pointOf, SPEED_UNIT, standing, SUB, TICKS_A_SECOND, towards } from '../space';
import { notices } from '../things/room';
import type { World } from '../world';
import { alongArch } from './flight';
import { isInHazard, walk, walkHome } from './footing';
import { beat, BEATEN_MODES, enter, PERSON, personAt, stepHelpless, struckBy, touchesKnight, warn } from './person';

const schema = z
  .strictObject({
    warningTicks: count(32, 1, 600, 'How long his barrel rattles before he springs'),
    escapeTicks: count(240, 60, 600, 'How long there is to catch him'),
    drop: count(3, 0, 99, 'The coins that he drops when caught, besides those he took'),
  })
  .describe('Springs from a barrel, takes two thefts and runs, over steps and small gaps. A touch catches him');

const state = z.strictObject({
  kind: z.literal('Pickpocket'),
  ...PERSON,
  mode: z.enum(['hide', 'rattle', 'spring', 'sprawl', 'sneak', 'run', 'hop', 'taunt', 'cower', ...BEATEN_MODES]),
  held: z.int(),
  /** Since he took them. */
  heldTicks: z.int(),
  /** The ends of a leap. */
  from: Point,
  to: Point,
});
type Pickpocket = z.infer<typeof state>;
type PlacedPickpocket = Placed<z.infer<typeof schema>>;

const SIZE = { width: 12, height: 18 };
const NOTICE = { across: 6 * TILE, down: 40 };
const RUN_TILES_A_SECOND = 6;
const SPEED = { run: RUN_TILES_A_SECOND * SPEED_UNIT, sneak: 3 * SPEED_UNIT };
const LEAP = { ticks: 28, tiles: 6, height: 20 * SUB, beyond: 20 * SUB };
const HOP = { tiles: [2, 3, 4], height: 30 * SUB };
const TICKS = { settle: 50, sprawl: 55, taunt: 26, tauntAt: 100, slippery: 30 };

export const pickpocket = defineKind({
  template: { art: 'town-folk:pickpocket/hide/7', turned: true },
  schema,
  state,
  wakeTiles: ({ escapeTicks }) =>
    WAKE_TILES + LEAP.tiles + Math.ceil((escapeTicks * RUN_TILES_A_SECOND) / TICKS_A_SECOND),
  spawn(placed, { ground }) {
    const thief = personAt(placed, ground, 'hide' as const);
    return { kind: 'Pickpocket' as const, ...thief, held: 0, heldTicks: 0, from: pointOf(thief), to: pointOf(thief) };
  },
  step(self, placed, world) {
    self.ticks++;
    const isLeaping = self.mode === 'spring' || self.mode === 'hop';
    if (!isLeaping && stepHelpless(self, placed, world)) return;
    const isCaught = self.held > 0 && self.heldTicks >= TICKS.slippery && touchesKnight(self, SIZE, world);
    const blow = struckBy(self, SIZE, world) ?? (isCaught ? 'catch' : undefined);
    if (blow) return beat(self, placed, blow, world);

    if (self.held > 0 && ++self.heldTicks >= placed.properties.escapeTicks) {
      world.events.push({ type: 'gotAway', id: placed.id, coins: self.held });
      self.held = 0;
      enter(self, 'gone');
    } else if (isLeaping) leap(self, world);
    else if (self.held > 0) makeOff(self, placed.id, world);
    else lurk(self, placed, world);
  },
});

/** Sets the ends of a leap, if there is a floor at `x` and nothing is in the way. */
function aimLeap(self: Pickpocket, x: number, height: number, ground: Ground): boolean {
  for (let top = self.y - 2 * CELL; top <= self.y + 3 * CELL;) {
    const y = floorBetween(ground, x, top, self.y + 3 * CELL);
    if (y === undefined) return false;
    if (!isInHazard(ground, { x, y }) && isClear(self, { x, y }, height, ground)) {
      self.from = pointOf(self);
      self.to = { x, y };
      return true;
    }
    top = y + 1;
  }
  return false;
}

/** The higher he must land, the more steeply he sets off. */
function alongLeap(from: Point, to: Point, height: number, ticks: number): Point {
  return alongArch(from, to, height + Math.max(0, from.y - to.y), ticks, LEAP.ticks);
}

function isClear(from: Point, to: Point, height: number, ground: Ground): boolean {
  for (let ticks = 2; ticks <= LEAP.ticks; ticks += 2) {
    const { x, y } = alongLeap(from, to, height, ticks);
    if (isSolid(ground, standing({ x, y: y - 4 * SUB }, { width: 6, height: 10 }))) return false;
  }
  return true;
}

function spring(self: Pickpocket, { knight: { body }, ground }: World): void {
  const ahead = { x: body.x + (body.vx * LEAP.ticks) / 2, y: body.y };
  self.facing = towards(self, ahead);
  self.from = pointOf(self);
  self.to = pointOf(self);
  let far = clamp(Math.abs(ahead.x - self.x) + LEAP.beyond, 0, LEAP.tiles * CELL);
  while (far > 0 && !aimLeap(self, self.x + self.facing * far, LEAP.height, ground)) far -= CELL;
  enter(self, 'spring');
}

function leap(self: Pickpocket, world: World): void {
  const { knight, level } = world;
  Object.assign(self, alongLeap(self.from, self.to, self.mode === 'hop' ? HOP.height : LEAP.height, self.ticks));
  if (self.held === 0 && touchesKnight(self, SIZE, world)) {
    self.held = steal(world, 'pickpocket', affordable(knight.purse, 2 * level.morning.theft));
    if (self.held > 0) knockBack(world, { x: knight.body.x + self.facing, y: self.y });
  }
  if (self.ticks >= LEAP.ticks) enter(self, self.held > 0 ? 'run' : 'sprawl');
}

function makeOff(self: Pickpocket, id: number, { ground, events }: World): void {
  if (self.mode === 'taunt' && self.ticks >= TICKS.taunt) enter(self, 'run');
  if (self.mode !== 'run') return;
  if (self.heldTicks >= TICKS.tauntAt && self.heldTicks < TICKS.tauntAt + TICKS.taunt) {
    enter(self, 'taunt');
    events.push({ type: 'laughed', id });
  } else if (!walk(self, ground, SPEED.run)) {
    const hops = HOP.tiles.some((tiles) => aimLeap(self, self.x + self.facing * tiles * CELL, HOP.height, ground));
    enter(self, hops ? 'hop' : 'cower');
  }
}

function lurk(self: Pickpocket, placed: PlacedPickpocket, world: World): void {
  const { knight, ground } = world;
  if (self.mode === 'hide') {
    const isTempted = knight.purse > 1 && notices(self, world, NOTICE.across, NOTICE.down);
    if (isTempted && self.ticks >= TICKS.settle) warn(self, 'rattle', placed.id, world);
  } else if (self.mode === 'rattle') {
    if (self.ticks >= placed.properties.warningTicks) spring(self, world);
  } else if (self.mode === 'sprawl') {
    if (self.ticks >= TICKS.sprawl) enter(self, 'sneak');
  } else if (!walkHome(self, placed, ground, SPEED.sneak)) Object.assign(self, personAt(placed, ground, 'hide'));
}
