import { z } from 'zod';
import { at } from '../../common/lists';
import { defineKind, WAKE_TILES } from '../kind';
import { TILE, type Placed } from '../level';
import { hurlBaguette, lobLoaf } from '../loose/bread';
import { count, oneOf } from '../properties';
import { CELL, standing, SUB, towards } from '../space';
import { notices } from '../things/room';
import { takeLoose, type World } from '../world';
import { beat, BEATEN_MODES, enter, PERSON, personAt, stepHelpless, struckBy } from './person';

const schema = z
  .strictObject({
    throws: oneOf(['arc', 'straight'], 'Loaves that come down where the knight stands, or baguettes at chest height'),
    range: count(9, 3, 12, 'How many tiles away he throws'),
    warningTicks: count(36, 1, 600, 'How long he winds up'),
    restTicks: count(70, 1, 600, 'How long he rests after throwing'),
    barrage: count(1, 1, 5, 'How many he throws in a row'),
    drop: count(3, 0, 99, 'The coins that he drops when beaten'),
  })
  .describe('Throws stale bread, which scatters coins. The sword bats it back at him');

const state = z.strictObject({
  kind: z.literal('Baker'),
  ...PERSON,
  mode: z.enum(['idle', 'windUp', 'throw', 'rest', ...BEATEN_MODES]),
  thrown: z.int(),
});
type Baker = z.infer<typeof state>;
type PlacedBaker = Placed<z.infer<typeof schema>>;

const SIZE = { width: 14, height: 24 };
/** Longer than a swing, so that every loaf of a barrage can be batted. */
const THROW_TICKS = 22;
const SIGHT_PIXELS = { arc: 7 * TILE, straight: 3 * TILE };
/** Where each loaf of a barrage comes down, in tiles beyond the knight: running on is no escape. */
const SPREAD = [0, -2, 0, 2, 0];

export const baker = defineKind({
  template: { art: 'hazards:baker/rest/0', turned: true },
  schema,
  state,
  wakeTiles: () => WAKE_TILES,
  spawn: (placed, { ground }) => ({ kind: 'Baker' as const, ...personAt(placed, ground, 'idle' as const), thrown: 0 }),
  step(self, placed, world) {
    self.ticks++;
    if (stepHelpless(self, placed, world)) return;
    const batted = takeLoose(world, ['battedLoaf', 'battedBaguette'], standing(self, SIZE));
    const blow = batted ? 'bread' : struckBy(self, SIZE, world);
    if (blow) beat(self, placed, blow, world);
    else pelt(self, placed, world);
  },
});

function pelt(self: Baker, placed: PlacedBaker, world: World): void {
  const { throws, range, warningTicks, restTicks, barrage } = placed.properties;
  const { body } = world.knight;
  switch (self.mode) {
    case 'idle':
      if (!notices(self, world, range * TILE, SIGHT_PIXELS[throws])) break;
      enter(self, 'windUp');
      self.facing = towards(self, body);
      self.thrown = 0;
      world.events.push({ type: 'warned', id: placed.id });
      break;
    case 'windUp':
      self.facing = towards(self, body);
      if (self.ticks >= warningTicks) release(self, placed, world);
      break;
    case 'throw':
      if (self.ticks < THROW_TICKS) break;
      if (self.thrown < barrage) release(self, placed, world);
      else enter(self, 'rest');
      break;
    default:
      if (self.ticks >= restTicks) enter(self, 'idle');
  }
}

function release(self: Baker, { id, properties }: PlacedBaker, world: World): void {
  const { body } = world.knight;
  const reach = properties.range * CELL;
  self.facing = towards(self, body);
  const hand = { x: self.x + self.facing * 5 * SUB, y: self.y - (properties.throws === 'arc' ? 20 : 11) * SUB };
  if (properties.throws === 'straight') hurlBaguette(world, hand, self.facing, reach + 2 * CELL);
  else {
    const far = Math.min(reach, Math.max(CELL, Math.abs(body.x - self.x) + at(SPREAD, self.thrown) * CELL));
    lobLoaf(world, hand, { x: self.x + self.facing * far, y: body.y - 10 * SUB });
  }
  enter(self, 'throw');
  self.thrown++;
  world.events.push({ type: 'breadThrown', id });
}
