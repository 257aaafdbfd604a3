import { z } from 'zod';
import { at, clamp } from '../../common/lists';
import { settled, type Ground } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { swordHits } from '../knight/sword';
import { TILE, type Placed } from '../level';
import { dropCoins } from '../loose/coins';
import { count, link } from '../properties';
import { affordable, steal } from '../purse';
import { CELL, feetOf, Point, pointOf, SPEED_UNIT, standing, SUB, towards } from '../space';
import { notices, sharesRoom } from '../things/room';
import type { World } from '../world';
import { alongArch, flyTo, isInPlainView } from './flight';
import {
  beat,
  BEATEN_MODES,
  enter,
  isBeaten,
  PERSON,
  personAt,
  stepHelpless,
  struckBy,
  touchesKnight,
  warn,
} from './person';

const schema = z
  .strictObject({
    nest: link('Nest', 'Where she takes the coins. With none, she keeps them on her perch'),
    range: count(7, 2, 12, 'How many tiles away she sees his purse, unless a wall hides it'),
    warningTicks: count(40, 1, 600, 'How long she chatters before she swoops'),
    drop: count(2, 0, 99, 'The coins that she drops when beaten, besides his own'),
  })
  .describe('Perches or hovers where she is put. She swoops at where he will be, and flies off with coins');

const state = z.strictObject({
  kind: z.literal('Magpie'),
  ...PERSON,
  mode: z.enum(['perch', 'chatter', 'swoop', 'carry', 'gloat', 'return', ...BEATEN_MODES]),
  held: z.int(),
  /** The start and the lowest point of a swoop. */
  from: Point,
  aim: Point,
});
type Magpie = z.infer<typeof state>;
type PlacedMagpie = Placed<z.infer<typeof schema>>;

const nestState = z.strictObject({ kind: z.literal('Nest'), x: z.int(), y: z.int(), coins: z.int() });
type Nest = z.infer<typeof nestState>;

const SIZE = { width: 12, height: 11 };
const NEST_SIZE = { width: 24, height: 16 };
const ON_THE_NEST = 5 * SUB;
const PURSE_HEIGHT = 5 * SUB;
/** She rises as she chatters, so that even from the ground she has a height to swoop from. */
const RISE = { speed: 150, ticks: 24 };
const TICKS = { rest: 50, dive: 38, pullUp: 22, gloat: 100 };
/** With coins she is slower than he is, so that he can follow. */
const SPEED = { carry: 5 * SPEED_UNIT, return: 7 * SPEED_UNIT };
const OVERREACH_TILES = 4;

/** On the floor that is just under its place, or else in the air. */
function roostOf(placed: Placed<unknown>, ground: Ground): Point {
  const [put, floor] = [feetOf(placed), settled(ground, feetOf(placed))];
  return Math.abs(floor.y - put.y) <= CELL / 2 ? floor : put;
}

export const magpie = defineKind({
  template: { art: 'meadow-folk:magpie/perch/0', turned: true },
  schema,
  state,
  wakeTiles: ({ range }) => WAKE_TILES + range + OVERREACH_TILES,
  spawn(placed, { ground }) {
    const roost = roostOf(placed, ground);
    const bird = { ...personAt(placed, ground, 'perch' as const), ...roost };
    return { kind: 'Magpie' as const, ...bird, held: 0, from: pointOf(roost), aim: pointOf(roost) };
  },
  step(self, placed, world) {
    self.ticks++;
    if (isBeaten(self)) return void stepHelpless(self, placed, world);
    const blow = struckBy(self, SIZE, world);
    if (blow) beat(self, placed, blow, world);
    else thieve(self, placed, world);
  },
});

export const nest = defineKind({
  template: { art: 'meadow-folk:nest/full/1' },
  schema: z
    .strictObject({ coins: count(6, 0, 999, 'What it holds before she brings any of his') })
    .describe("A Magpie's hoard, which stays where it is put. A touch or the sword empties it"),
  state: nestState,
  wakeTiles: () => WAKE_TILES,
  spawn: (placed, { ground }) => ({
    kind: 'Nest' as const,
    ...roostOf(placed, ground),
    coins: placed.properties.coins,
  }),
  step(self, { id }, world) {
    if (self.coins === 0) return;
    if (!touchesKnight(self, NEST_SIZE, world) && !swordHits(world, standing(self, NEST_SIZE))) return;
    world.events.push({ type: 'nestEmptied', id });
    dropCoins(world, self.coins, { x: self.x, y: self.y - ON_THE_NEST });
    self.coins = 0;
  },
});

function thieve(self: Magpie, placed: PlacedMagpie, world: World): void {
  switch (self.mode) {
    case 'perch':
      if (self.ticks >= TICKS.rest && seesPurse(self, placed, world)) warn(self, 'chatter', placed.id, world);
      break;
    case 'chatter':
      self.facing = towards(self, world.knight.body);
      if (self.ticks <= RISE.ticks) self.y -= RISE.speed;
      if (self.ticks < placed.properties.warningTicks) break;
      if (sharesRoom(roostOf(placed, world.ground), world)) takeAim(self, placed, world);
      else enter(self, 'return');
      break;
    case 'swoop':
      swoop(self, placed, world);
      break;
    case 'carry':
      carry(self, placed, world);
      break;
    case 'gloat':
      if (self.ticks >= TICKS.gloat) enter(self, 'return');
      break;
    default:
      if (flapTo(self, roostOf(placed, world.ground), SPEED.return)) enter(self, 'perch');
  }
}

function flapTo(self: Magpie, goal: Point, speed: number): boolean {
  if (goal.x !== self.x) self.facing = towards(self, goal);
  return flyTo(self, goal, speed);
}

/** A last coin does not tempt her. */
function seesPurse(self: Magpie, { properties }: PlacedMagpie, world: World): boolean {
  const { body, purse } = world.knight;
  const reach = properties.range * TILE;
  if (purse <= 1 || !notices(self, world, reach, reach) || body.y < self.y - CELL) return false;
  return isInPlainView(world.ground, { x: self.x, y: self.y - 12 * SUB }, { x: body.x, y: body.y - 16 * SUB });
}

function takeAim(self: Magpie, { properties }: PlacedMagpie, { knight: { body } }: World): void {
  const reach = (properties.range + OVERREACH_TILES) * CELL;
  self.from = pointOf(self);
  self.aim = {
    x: clamp(body.x + body.vx * TICKS.dive, self.x - reach, self.x + reach),
    y: clamp(body.y - PURSE_HEIGHT, self.y, self.y + reach),
  };
  self.facing = towards(self, self.aim);
  enter(self, 'swoop');
}

function swoop(self: Magpie, placed: PlacedMagpie, world: World): void {
  const { knight, level } = world;
  const { from, aim } = self;
  const beyond = { x: 2 * aim.x - from.x, y: from.y };
  Object.assign(self, alongArch(from, beyond, from.y - aim.y, self.ticks, 2 * TICKS.dive));
  const coins = touchesKnight(self, SIZE, world)
    ? steal(world, 'magpie', affordable(knight.purse, level.morning.theft))
    : 0;
  self.held += coins;
  if (coins > 0) {
    enter(self, 'carry');
    world.events.push({ type: 'laughed', id: placed.id });
  } else if (self.ticks >= TICKS.dive + TICKS.pullUp) enter(self, 'return');
}

function carry(self: Magpie, placed: PlacedMagpie, { actors, awake, ground, events }: World): void {
  const hoard = placed.nest && (at(actors, placed.nest.place) as Nest);
  const goal = hoard ? { x: hoard.x, y: hoard.y - ON_THE_NEST } : roostOf(placed, ground);
  // She climbs first, clear of his head and of the ground.
  if (self.ticks <= RISE.ticks) self.y -= (RISE.ticks - self.ticks) * 40;
  if (!flapTo(self, goal, SPEED.carry) || self.ticks <= RISE.ticks) return;
  if (hoard && placed.nest) {
    if (!awake.includes(placed.nest.place)) return;
    hoard.coins += self.held;
    events.push({ type: 'coinsStashed', id: placed.id, coins: self.held });
    self.held = 0;
  }
  enter(self, 'gloat');
}
