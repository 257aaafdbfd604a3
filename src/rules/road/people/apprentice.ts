import { z } from 'zod';
import { clamp } from '../../common/lists';
import type { Blow } from '../events';
import { isSolid, type Ground } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import type { Placed } from '../level';
import { scatterCoins } from '../loose/scatter';
import { count } from '../properties';
import { knockBack, steal } from '../purse';
import { CELL, feetOf, SPEED_UNIT, standing, SUB } from '../space';
import { sharesRoom } from '../things/room';
import type { World } from '../world';
import { fellAllIn } from './crowd';
import { floorBeside, isInHazard, keepFooting } from './footing';
import { enter, PERSON, personAt, struckBy, touchesKnight } from './person';

const schema = z
  .strictObject({
    noticeTiles: count(12, 2, 32, 'How near the knight must be, ahead of him, for him to set off'),
    rollTiles: count(24, 2, 64, 'How far from his place the barrel holds together'),
    warningTicks: count(45, 1, 600, 'How long he teeters before he rolls'),
    restTicks: count(40, 1, 600, 'How long he takes to get back to the top'),
  })
  .describe(
    'Rolls the way that he faces in a flour barrel, which scatters coins and bowls people over. The sword sends him back. He always starts again',
  );

const state = z.strictObject({
  kind: z.literal('Apprentice'),
  ...PERSON,
  mode: z.enum(['wait', 'teeter', 'roll', 'sent', 'dizzy', 'gone']),
  speed: z.int(),
});
type Apprentice = z.infer<typeof state>;
type PlacedApprentice = Placed<z.infer<typeof schema>>;

const SIZE = { width: 14, height: 16 };
const SPEED = { start: 2 * SPEED_UNIT, level: 5 * SPEED_UNIT, most: 11 * SPEED_UNIT, sent: 13 * SPEED_UNIT };
/** What a 45° slope adds to his speed in a tick, and what level ground takes or gives. */
const PULL = { slope: 14, level: 3 };
const NOSE = 8 * SUB;
const TICKS = { dizzy: 80, settle: 20 };

export const apprentice = defineKind({
  template: { art: 'mountain-folk:apprentice/wait/0', turned: true },
  schema,
  state,
  wakeTiles: ({ rollTiles }) => WAKE_TILES + rollTiles,
  spawn: (placed, { ground }) => ({
    kind: 'Apprentice' as const,
    ...personAt(placed, ground, 'wait' as const),
    speed: 0,
  }),
  step(self, placed, world) {
    self.ticks++;
    if (self.mode === 'gone') {
      if (self.ticks >= placed.properties.restTicks) Object.assign(self, personAt(placed, world.ground, 'wait'));
      return;
    }
    if (keepFooting(self, placed, world) === 'lost') {
      if (self.mode !== 'dizzy') burst(self, placed.id, world);
      return enter(self, 'gone');
    }
    if (self.mode === 'dizzy')
      return self.ticks >= TICKS.dizzy && self.vy === undefined ? enter(self, 'gone') : undefined;

    const blow = struckBy(self, SIZE, world);
    if (blow) suffer(self, placed.id, blow, world);
    if (self.mode === 'roll' || self.mode === 'sent') roll(self, placed, blow === undefined, world);
    else awaitKnight(self, placed, world);
  },
});

/** A bounce only throws the knight clear. */
function suffer(self: Apprentice, id: number, blow: Blow, { road, knight, content, events }: World): void {
  if (blow === 'bounce' || blow === 'thrust') events.push({ type: 'rang', id });
  else if (blow !== 'sword' && blow !== 'slide') burst(self, id, { events });
  else if (self.mode !== 'sent' || self.facing !== knight.body.facing) {
    enter(self, 'sent');
    self.facing = knight.body.facing;
    self.speed = SPEED.sent;
    road.freezeTicks = content.sword.freezeTicks;
    events.push({ type: 'barrelSent', id });
  }
}

function burst(self: Apprentice, id: number, { events }: Pick<World, 'events'>): void {
  enter(self, 'dizzy');
  self.speed = 0;
  events.push({ type: 'barrelBurst', id });
}

function awaitKnight(self: Apprentice, { id, properties }: PlacedApprentice, world: World): void {
  const { knight, events } = world;
  const [ahead, below] = [(knight.body.x - self.x) * self.facing, knight.body.y - self.y];
  const reach = properties.noticeTiles * CELL;
  if (self.mode === 'wait') {
    if (self.ticks < TICKS.settle || ahead < 0 || ahead > reach || below < -3 * CELL || below > reach) return;
    if (!sharesRoom(self, world)) return;
    enter(self, 'teeter');
    events.push({ type: 'warned', id });
  } else if (self.mode === 'teeter' && self.ticks >= properties.warningTicks) {
    enter(self, 'roll');
    self.speed = SPEED.start;
  }
}

function roll(self: Apprentice, placed: PlacedApprentice, mayHurt: boolean, world: World): void {
  const isSpent = (self.x - feetOf(placed).x) * self.facing >= placed.properties.rollTiles * CELL;
  if (isSpent || !trundle(self, world.ground)) return burst(self, placed.id, world);
  fellAllIn(world, standing(self, SIZE), self.mode === 'sent' ? 'barrel' : 'strayBarrel', self.facing, self);
  // On his way up from a bounce, the knight is still over the barrel.
  const isClear = world.knight.body.vy < 0 && world.knight.body.y <= self.y - (SIZE.height * SUB) / 2;
  if (self.mode === 'sent' || !mayHurt || isClear || !touchesKnight(self, SIZE, world)) return;
  const coins = steal(world, 'barrel');
  if (coins === 0) return;
  scatterCoins(world, coins);
  knockBack(world, { x: world.knight.body.x - self.facing, y: self.y });
}

/** Unlike someone on foot, he goes over edges. Returns false when he meets a wall, water or thorns. */
function trundle(self: Apprentice, ground: Ground): boolean {
  const across = self.facing * self.speed;
  const nose = self.x + across + self.facing * NOSE;
  const above = NOSE + self.speed + SUB;
  if (isSolid(ground, { left: nose, right: nose + 1, top: self.y - 15 * SUB, bottom: self.y - above })) return false;
  const floor = floorBeside(ground, self, across) ?? self.y;
  const drop = self.vy === undefined ? floor - self.y : Math.min(0, floor - self.y);
  self.x += across;
  self.y += drop;
  if (self.mode === 'roll') {
    const pull = drop === 0 ? Math.sign(SPEED.level - self.speed) * PULL.level : (PULL.slope * drop) / self.speed;
    self.speed = clamp(self.speed + Math.round(pull), SPEED.start, SPEED.most);
  }
  return !isInHazard(ground, self);
}
