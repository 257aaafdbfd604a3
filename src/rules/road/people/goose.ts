import { z } from 'zod';
import type { Blow } from '../events';
import { defineKind, WAKE_TILES } from '../kind';
import { launch, speedToRise, type Body } from '../knight/body';
import { TILE, type Placed } from '../level';
import { count } from '../properties';
import { knockBack } from '../purse';
import { CELL, feetOf, isWithin, SPEED_UNIT, standing, SUB, towards } from '../space';
import { notices } from '../things/room';
import type { Feel } from '../tuning';
import type { World } from '../world';
import { fellAllIn } from './crowd';
import { keepFooting, patrol, walk, walkHome, walkWithin } from './footing';
import { enter, knockDown, PERSON, personAt, reel, struckBy, touchesKnight, warn } from './person';

const schema = z
  .strictObject({
    patrolTiles: count(2, 0, 32, 'How far she waddles each way'),
    chaseTiles: count(8, 0, 32, 'How far she charges from her place'),
    warningTicks: count(36, 1, 600, 'How long she honks before she charges'),
  })
  .describe(
    'Charges and shoves, and takes nothing. A bounce on her reaches a ledge 6 tiles above her ground. She always comes back',
  );

const state = z.strictObject({
  kind: z.literal('Goose'),
  ...PERSON,
  mode: z.enum(['waddle', 'honk', 'charge', 'skid', 'gape', 'gloat', 'flat', 'dizzy', 'frog', 'flutter', 'gone']),
});
type Goose = z.infer<typeof state>;
type PlacedGoose = Placed<z.infer<typeof schema>>;

const GOOSE_SIZE = { width: 14, height: 15 };
/** Above her back, whether or not Jump is held. */
const BOUNCE_HEIGHT = 5.5 * CELL;
const NOTICE = { across: 6 * TILE, down: 40 };
const SPEED = { waddle: 110, charge: 9 * SPEED_UNIT, hop: 200 };
const SHOVE = { across: 1000, up: 900 };
/** She pulls up under a knight who jumps, so that any jump on the spot comes down on her. */
const UNDER_PIXELS = 5;
const OVERSHOOT = 24 * SUB;
/** As a frog she sits for this long, and hops for as long. */
export const HOP_TICKS = 20;
const TICKS = { skid: 24, gape: 45, gloat: 70, flat: 50, dizzy: 110, frog: 240, gone: 90, calm: 30 };

export const goose = defineKind({
  template: { art: 'meadow-folk:goose/idle/0', turned: true },
  schema,
  state,
  wakeTiles: ({ patrolTiles, chaseTiles }) => WAKE_TILES + Math.max(patrolTiles, chaseTiles + 2),
  spawn: (placed, { ground }) => ({ kind: 'Goose' as const, ...personAt(placed, ground, 'waddle' as const) }),
  step(self, placed, world) {
    self.ticks++;
    if (self.mode === 'gone') {
      if (self.ticks >= TICKS.gone) Object.assign(self, personAt(placed, world.ground, 'waddle'));
      return;
    }
    // A level may need her as a step, so after any fall she flies home.
    const footing = keepFooting(self, placed, world);
    if (footing === 'falling') self.mode = 'flutter';
    else if (footing === 'lost' || self.mode === 'flutter') return enter(self, 'gone');
    if (self.mode === 'frog') return hopAbout(self, placed, world);

    const blow = struckBy(self, GOOSE_SIZE, world);
    if (blow) suffer(self, placed.id, blow, world);
    strut(self, placed, world);
  },
});

/** Throws him up off the back of a goose whose feet are at `gooseY`. */
function bounceOffGoose(body: Body, gooseY: number, feel: Feel): void {
  const height = body.y - (gooseY - GOOSE_SIZE.height * SUB - BOUNCE_HEIGHT);
  launch(body, speedToRise(height, feel), 0);
  body.jumping = false;
  body.kickSide = 0;
}

function suffer(self: Goose, id: number, blow: Blow, world: World): void {
  if (blow === 'bounce' || blow === 'thrust') {
    bounceOffGoose(world.knight.body, self.y, world.content.feel);
    enter(self, 'flat');
    world.events.push({ type: 'gooseBounced', id });
  } else if (blow === 'spell' || blow === 'straySpell') enter(self, 'frog');
  else if (self.mode !== 'dizzy') knockDown(self, id, blow, world);
}

export function isHopping({ mode, ticks }: Goose): boolean {
  return mode === 'frog' && ticks % (2 * HOP_TICKS) >= HOP_TICKS;
}

function hopAbout(self: Goose, placed: PlacedGoose, { ground }: World): void {
  if (self.ticks >= TICKS.frog) enter(self, 'waddle');
  else if (isHopping(self)) patrol(self, placed, 1, ground, SPEED.hop);
}

function strut(self: Goose, placed: PlacedGoose, world: World): void {
  const { knight, ground } = world;
  const { patrolTiles, warningTicks } = placed.properties;
  switch (self.mode) {
    case 'waddle':
      if (self.ticks >= TICKS.calm && notices(self, world, NOTICE.across, NOTICE.down))
        warn(self, 'honk', placed.id, world);
      else if (isWithin(self, feetOf(placed), patrolTiles * (TILE + 1), Infinity))
        patrol(self, placed, patrolTiles, ground, SPEED.waddle);
      else walkHome(self, placed, ground, SPEED.waddle);
      break;
    case 'honk':
      self.facing = towards(self, knight.body);
      if (self.ticks >= warningTicks) enter(self, 'charge');
      break;
    case 'charge':
      charge(self, placed, world);
      break;
    case 'skid':
      walk(self, ground, Math.floor((SPEED.charge * (TICKS.skid - self.ticks)) / TICKS.skid));
      if (self.ticks >= TICKS.skid) enter(self, 'waddle');
      break;
    case 'dizzy':
    case 'gape':
    case 'gloat':
    case 'flat':
      if (self.mode === 'dizzy') reel(self, ground);
      if (self.ticks >= TICKS[self.mode]) enter(self, 'waddle');
  }
}

function charge(self: Goose, placed: PlacedGoose, world: World): void {
  const { knight, ground, events } = world;
  const { body } = knight;
  fellAllIn(world, standing(self, GOOSE_SIZE), 'goose', self.facing, self);
  if (knight.safeTicks === 0 && touchesKnight(self, GOOSE_SIZE, world)) {
    knockBack(world, { x: body.x - self.facing, y: body.y });
    body.vx = self.facing * SHOVE.across;
    body.vy = -SHOVE.up;
    enter(self, 'gloat');
    events.push({ type: 'shoved', id: placed.id });
  } else if (!body.grounded && body.y < self.y && isWithin(self, body, UNDER_PIXELS, Infinity)) enter(self, 'gape');
  else if (
    (self.x - body.x) * self.facing >= OVERSHOOT ||
    !walkWithin(self, placed, placed.properties.chaseTiles, ground, SPEED.charge)
  ) {
    enter(self, 'skid');
    events.push({ type: 'skidded', id: placed.id });
  }
}
