import { z } from 'zod';
import { defineKind, WAKE_TILES } from '../kind';
import type { Placed } from '../level';
import { count, link } from '../properties';
import { affordable, knockBack, spend, steal } from '../purse';
import { isWithin, towards } from '../space';
import { notices } from '../things/room';
import { offerUse, type World } from '../world';
import { patrol, walkWithin } from './footing';
import { beat, BEATEN_MODES, enter, PERSON, personAt, stepHelpless, struckBy, touchesKnight, warn } from './person';

const schema = z
  .strictObject({
    patrolTiles: count(3, 0, 32, 'How far he walks each way'),
    warningTicks: count(30, 1, 600, 'How long he rattles his cup before he comes'),
    drop: count(2, 0, 99, 'The coins that he drops when beaten'),
    secret: link('Secret', 'What he points at for an alms; the nearest secret if none'),
  })
  .describe('Walks slowly. A touch costs coins; an alms makes him a friend');

const state = z.strictObject({
  kind: z.literal('Beggar'),
  ...PERSON,
  mode: z.enum(['walk', 'warn', 'approach', 'beg', 'grab', 'laugh', 'thanks', 'point', ...BEATEN_MODES]),
});
type Beggar = z.infer<typeof state>;
type PlacedBeggar = Placed<z.infer<typeof schema>>;

const SIZE = { width: 10, height: 19 };
const SPEED = { walk: 80, approach: 120, grab: 420 };
const NOTICE_PIXELS = 88;
const ALMS_PIXELS = 60;
const BEG_PIXELS = 30;
const TICKS = { beg: 60, grab: 16, laugh: 80, thanks: 50 };
const CHASE_TILES = 3;

export const beggar = defineKind({
  template: { art: 'people:beggar/idle/0', turned: true },
  schema,
  state,
  wakeTiles: ({ patrolTiles }) => WAKE_TILES + patrolTiles + CHASE_TILES,
  spawn: (placed, { ground }) => ({ kind: 'Beggar' as const, ...personAt(placed, ground, 'walk' as const) }),
  step(self, placed, world) {
    self.ticks++;
    if (stepHelpless(self, placed, world) || self.mode === 'point') return;
    if (self.mode === 'thanks') return thank(self, placed, world);

    const blow = struckBy(self, SIZE, world);
    if (blow) return beat(self, placed, blow, world);
    if (takesAlms(self, placed, world)) return;
    if (touchesKnight(self, SIZE, world) && steal(world, 'beggar') > 0) {
      knockBack(world, self);
      enter(self, 'laugh');
      world.events.push({ type: 'laughed', id: placed.id });
    } else prowl(self, placed, world);
  },
});

function prowl(self: Beggar, placed: PlacedBeggar, world: World): void {
  const { knight, ground } = world;
  const { patrolTiles, warningTicks } = placed.properties;
  const stepCloser = (speed: number): boolean => walkWithin(self, placed, patrolTiles + CHASE_TILES, ground, speed);
  switch (self.mode) {
    case 'walk':
      if (notices(self, world, NOTICE_PIXELS, 48)) warn(self, 'warn', placed.id, world);
      else patrol(self, placed, patrolTiles, ground, SPEED.walk);
      break;
    case 'approach':
      self.facing = towards(self, knight.body);
      if (isWithin(self, knight.body, BEG_PIXELS, 12)) warn(self, 'beg', placed.id, world);
      else if (!notices(self, world, NOTICE_PIXELS + 32, 72)) enter(self, 'walk');
      else if (!isWithin(self, knight.body, 4, 72)) stepCloser(SPEED.approach);
      break;
    case 'beg':
      if (self.ticks >= TICKS.beg) enter(self, 'grab');
      break;
    case 'grab':
      stepCloser(SPEED.grab);
      if (self.ticks >= TICKS.grab) enter(self, 'approach');
      break;
    default:
      if (self.ticks >= (self.mode === 'laugh' ? TICKS.laugh : warningTicks)) enter(self, 'approach');
  }
}

function almsPrice(theft: number): number {
  return Math.ceil(theft / 4);
}

function takesAlms(self: Beggar, { id }: PlacedBeggar, world: World): boolean {
  const { knight, level, events } = world;
  const coins = almsPrice(level.morning.theft);
  const canGive = affordable(knight.purse, coins) === coins && isWithin(self, knight.body, ALMS_PIXELS, 12);
  if (self.mode === 'laugh' || !canGive || !offerUse(world, id, 'alms')) return false;
  spend(knight, coins);
  enter(self, 'thanks');
  self.facing = towards(self, knight.body);
  events.push({ type: 'almsGiven', id, coins });
  return true;
}

/** The secret that a friendly beggar gives away. */
export function secretKnownTo(placed: PlacedBeggar, everything: readonly Placed[]): Placed | undefined {
  const secrets = everything.filter(({ kind }) => kind === 'Secret');
  const nearest = secrets.toSorted((a, b) => Math.abs(a.x - placed.x) - Math.abs(b.x - placed.x))[0];
  return secrets.find(({ id }) => id === placed.properties.secret) ?? nearest;
}

function thank(self: Beggar, placed: PlacedBeggar, { level }: World): void {
  if (self.ticks < TICKS.thanks) return;
  enter(self, 'point');
  self.facing = towards(placed, secretKnownTo(placed, level.placed) ?? placed);
}
