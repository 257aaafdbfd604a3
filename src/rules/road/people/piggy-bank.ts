import { z } from 'zod';
import type { Blow } from '../events';
import { defineKind, WAKE_TILES } from '../kind';
import { TILE, type Placed } from '../level';
import { count } from '../properties';
import { knockBack, steal } from '../purse';
import { isWithin, opposite, SPEED_UNIT, SUB, towards } from '../space';
import { notices } from '../things/room';
import { offerUse, type World } from '../world';
import { walkHome, walkWithin } from './footing';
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
    chaseTiles: count(6, 0, 32, 'How far it follows from its place'),
    warningTicks: count(30, 1, 600, 'How long it snorts before it bites'),
    drop: count(8, 0, 99, 'The coins in it, besides those it has swallowed'),
  })
  .describe('Passes for a chest but for its tail, and bites. The sword only rings on it; a down-thrust cracks it');

const state = z.strictObject({
  kind: z.literal('PiggyBank'),
  ...PERSON,
  mode: z.enum(['chest', 'snort', 'bite', 'pant', 'chew', 'trot', ...BEATEN_MODES]),
  held: z.int(),
});
type PiggyBank = z.infer<typeof state>;
type PlacedPiggyBank = Placed<z.infer<typeof schema>>;

const SIZE = { width: 16, height: 14 };
const CRACKED_BY: readonly Blow[] = ['thrust', 'slide', 'barrel', 'strayBarrel'];
/** As near as a chest is opened from. */
const USE = { across: 20, down: 8 };
const FOLLOWS = { across: 5 * TILE, down: 4 * TILE };
const SPEED = { bite: 9 * SPEED_UNIT, trot: 3 * SPEED_UNIT };
const TICKS = { backOff: 18, bite: 22, pant: 50, chew: 80, sniff: 45 };

export const piggyBank = defineKind({
  template: { art: 'mountain-folk:piggy/chest/0' },
  schema,
  state,
  wakeTiles: ({ chaseTiles }) => WAKE_TILES + chaseTiles,
  spawn: (placed, { ground }) => ({
    kind: 'PiggyBank' as const,
    ...personAt(placed, ground, 'chest' as const),
    held: 0,
  }),
  step(self, placed, world) {
    self.ticks++;
    if (stepHelpless(self, placed, world)) return;
    const blow = struckBy(self, SIZE, world);
    if (blow && CRACKED_BY.includes(blow)) return beat(self, placed, blow, world);
    if (blow === 'sword') parry(world, { x: self.x + towards(self, world.knight.body) * 8 * SUB, y: self.y - 8 * SUB });
    if (blow === 'bounce' || blow === 'sword') world.events.push({ type: 'rang', id: placed.id });
    if (blow && (self.mode === 'chest' || self.mode === 'trot')) warn(self, 'snort', placed.id, world);
    else root(self, placed, world);
  },
});

function root(self: PiggyBank, placed: PlacedPiggyBank, world: World): void {
  const { knight, ground } = world;
  const { id, properties } = placed;
  switch (self.mode) {
    case 'chest':
      // Here `ticks` counts how long he has stood by it.
      if (!isWithin(self, knight.body, USE.across, USE.down)) self.ticks = 0;
      else if (offerUse(world, id, 'open') || self.ticks >= TICKS.sniff || touchesKnight(self, SIZE, world))
        warn(self, 'snort', id, world);
      break;
    case 'snort':
      self.facing = towards(self, knight.body);
      if (self.ticks <= TICKS.backOff)
        walkWithin(self, placed, properties.chaseTiles, ground, SPEED.trot, opposite(self.facing));
      if (self.ticks >= properties.warningTicks) enter(self, 'bite');
      break;
    case 'bite':
      bite(self, placed, world);
      break;
    case 'pant':
    case 'chew':
      if (self.ticks < TICKS[self.mode]) break;
      if (notices(self, world, FOLLOWS.across, FOLLOWS.down)) warn(self, 'snort', id, world);
      else enter(self, 'trot');
      break;
    default:
      if (!walkHome(self, placed, ground, SPEED.trot)) enter(self, 'chest');
  }
}

function bite(self: PiggyBank, placed: PlacedPiggyBank, world: World): void {
  walkWithin(self, placed, placed.properties.chaseTiles, world.ground, SPEED.bite);
  const coins = touchesKnight(self, SIZE, world) ? steal(world, 'piggyBank') : 0;
  self.held += coins;
  if (coins > 0) {
    knockBack(world, self);
    enter(self, 'chew');
    world.events.push({ type: 'laughed', id: placed.id });
  } else if (self.ticks >= TICKS.bite) enter(self, 'pant');
}
