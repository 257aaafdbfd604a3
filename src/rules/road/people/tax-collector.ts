import { z } from 'zod';
import { defineKind, WAKE_TILES } from '../kind';
import { TILE, type Placed } from '../level';
import { count } from '../properties';
import { knockBack, steal } from '../purse';
import { isWithin, opposite, SUB, towards } from '../space';
import { notices } from '../things/room';
import type { World } from '../world';
import { patrol, walkWithin } from './footing';
import {
  beat,
  BEATEN_MODES,
  enter,
  parry,
  PERSON,
  personAt,
  stepHelpless,
  struckBy,
  touchesKnight,
  warn,
} from './person';

const schema = z
  .strictObject({
    patrolTiles: count(2, 0, 32, 'How far he walks each way'),
    warningTicks: count(40, 1, 600, 'How long he rings his bell before he comes'),
    poorCoins: count(0, 0, 999, 'He waves by a purse of this or less; 0 for three thefts'),
    drop: count(5, 0, 99, 'The coins that he drops when beaten, besides the tax'),
  })
  .describe(
    'Takes a quarter of the purse, once a meeting. His ledger stops the sword from the front, but he turns slowly',
  );

const state = z.strictObject({
  kind: z.literal('TaxCollector'),
  ...PERSON,
  mode: z.enum(['walk', 'ring', 'advance', 'raise', 'stamp', 'block', 'turn', 'count', 'wave', ...BEATEN_MODES]),
  held: z.int(),
  /** The knight has his receipt. */
  settled: z.boolean(),
});
type TaxCollector = z.infer<typeof state>;
type PlacedCollector = Placed<z.infer<typeof schema>>;

const SIZE = { width: 12, height: 26 };
/** The stamp comes down this far ahead of him. */
const STAMP = { ahead: 15 * SUB, size: { width: 18, height: 20 }, withinPixels: 25 };
const NOTICE = { across: 6 * TILE, down: 56 };
const LOSES_SIGHT = { across: 8 * TILE, down: 80 };
const PARTED_PIXELS = 22 * TILE;
const CHASE_TILES = 4;
const SPEED = { walk: 70, advance: 170 };
const TURN_TICKS = 54;
const TICKS = { raise: 24, stamp: 26, stampBites: 5, block: 16, count: 100 };
const RECOIL = 560;

export const taxCollector = defineKind({
  template: { art: 'town-folk:collector/idle/0', turned: true },
  schema,
  state,
  wakeTiles: ({ patrolTiles }) => WAKE_TILES + patrolTiles + CHASE_TILES,
  spawn: (placed, { ground }) => ({
    kind: 'TaxCollector' as const,
    ...personAt(placed, ground, 'walk' as const),
    held: 0,
    settled: false,
  }),
  step(self, placed, world) {
    self.ticks++;
    if (stepHelpless(self, placed, world)) return;
    const isAhead = towards(self, world.knight.body) === self.facing;
    const blow = struckBy(self, SIZE, world);
    if (blow === 'sword' && isAhead) block(self, world);
    else if (blow) return beat(self, placed, blow, world);

    if (isAhead && owes(self, placed, world) && reaches(self, world)) levy(self, placed.id, world);
    else doRounds(self, placed, isAhead, world);
  },
});

function block(self: TaxCollector, world: World): void {
  parry(world, { x: self.x + self.facing * 9 * SUB, y: self.y - 13 * SUB });
  // A rain of blows must not put off the stamp.
  if (self.mode !== 'advance') return;
  world.knight.body.vx = self.facing * RECOIL;
  enter(self, 'block');
}

function owes(self: TaxCollector, { properties }: PlacedCollector, { knight, level }: World): boolean {
  return !self.settled && knight.purse > (properties.poorCoins || 3 * level.morning.theft);
}

function reaches(self: TaxCollector, world: World): boolean {
  if (world.knight.safeTicks > 0 || self.mode === 'walk') return false;
  const stamps = self.mode === 'stamp' && self.ticks <= TICKS.stampBites;
  const pad = { x: self.x + self.facing * STAMP.ahead, y: self.y };
  return touchesKnight(self, SIZE, world) || (stamps && touchesKnight(pad, STAMP.size, world));
}

function levy(self: TaxCollector, id: number, world: World): void {
  const coins = steal(world, 'tax', Math.ceil(world.knight.purse / 4));
  self.settled = true;
  self.held += coins;
  enter(self, coins > 0 ? 'count' : 'wave');
  if (coins === 0) return;
  knockBack(world, self);
  world.events.push({ type: 'laughed', id });
}

function doRounds(self: TaxCollector, placed: PlacedCollector, isAhead: boolean, world: World): void {
  const { ground } = world;
  const { body } = world.knight;
  const { patrolTiles, warningTicks } = placed.properties;
  const isInSight = notices(self, world, LOSES_SIGHT.across, LOSES_SIGHT.down);
  switch (self.mode) {
    case 'walk':
      self.settled &&= isWithin(self, body, PARTED_PIXELS, Infinity);
      if (!notices(self, world, NOTICE.across, NOTICE.down)) patrol(self, placed, patrolTiles, ground, SPEED.walk);
      else if (!owes(self, placed, world)) enter(self, 'wave');
      else if (isAhead) warn(self, 'ring', placed.id, world);
      else enter(self, 'turn');
      break;
    case 'wave':
      if (!isInSight || owes(self, placed, world)) enter(self, 'walk');
      else if (self.ticks % TURN_TICKS === 1) self.facing = towards(self, body);
      break;
    case 'block':
    case 'advance':
      if (self.mode === 'block' && self.ticks >= TICKS.block) enter(self, 'advance');
      if (!isInSight || !owes(self, placed, world)) enter(self, 'walk');
      else if (!isAhead) enter(self, 'turn');
      else if (isWithin(self, body, STAMP.withinPixels, STAMP.withinPixels)) enter(self, 'raise');
      else walkWithin(self, placed, patrolTiles + CHASE_TILES, ground, SPEED.advance);
      break;
    case 'turn':
      if (self.ticks < TURN_TICKS) break;
      self.facing = opposite(self.facing);
      enter(self, 'walk');
      break;
    case 'ring':
      if (self.ticks >= warningTicks) enter(self, 'advance');
      break;
    case 'raise':
      if (self.ticks >= TICKS.raise) enter(self, 'stamp');
      break;
    case 'stamp':
    case 'count':
      if (self.ticks >= TICKS[self.mode]) enter(self, 'advance');
  }
}
