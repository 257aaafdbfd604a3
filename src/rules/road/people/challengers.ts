import { z } from 'zod';
import type { Challenge } from '../events';
import { defineKind, WAKE_TILES } from '../kind';
import { isBlocked } from '../knight/collide';
import { choice, count, flag, words } from '../properties';
import { CELL, isWithin, SUB, towards, type Facing, type Point } from '../space';
import { notices, roomAt } from '../things/room';
import type { World } from '../world';
import { isInPlainView } from './flight';
import { keepFooting, patrol } from './footing';
import { enter, PERSON, personAt, touchesKnight } from './person';

/** `shy` is harmless until the knight is clear: he fled, or lost. */
export const CHALLENGER = {
  ...PERSON,
  mode: z.enum(['roam', 'alert', 'shy', 'beaten']),
  foes: z.array(z.strictObject({ species: z.string(), level: z.int() })),
};
export type Challenger = z.infer<z.ZodObject<typeof CHALLENGER>>;

const NOTICE_PIXELS = 64;
const CLEAR_PIXELS = 48;
const TOUCHING_PIXELS = 24;
export const BOSS_REACH = 23 * SUB;
/** How long a beaten boss stays to be seen. */
export const BOSS_LEAVING_TICKS = 90;
const ROAM_SPEED = 90;
const TRAINER_REACH = 16 * SUB;
/** Higher than a second jump takes him. */
export const GUARDED_TILES = 7;
export const FOE_LEVEL = count(0, 0, 100, 'Its level; 0 suits it to the morning');

export function stepChallenger(
  self: Challenger,
  id: number,
  kind: Challenge['kind'],
  touched: boolean,
  world: World,
  advantage = 0,
): void {
  const { knight, events } = world;
  self.ticks++;
  if (self.mode === 'beaten') return;
  if (self.mode === 'shy') {
    if (!touched && !isWithin(self, knight.body, CLEAR_PIXELS, CLEAR_PIXELS)) enter(self, 'alert');
  } else if (touched) {
    enter(self, 'shy');
    const foes = self.foes.map((foe) => ({ ...foe }));
    events.push({ type: 'battleWanted', id, challenge: { kind, foes, ...(advantage > 0 && { advantage }) } });
  } else if (notices(self, world, NOTICE_PIXELS + (self.mode === 'alert' ? 24 : 0), 64)) {
    self.facing = towards(self, knight.body);
    if (self.mode === 'alert') return;
    enter(self, 'alert');
    events.push({ type: 'warned', id });
  } else if (self.mode === 'alert') enter(self, 'roam');
}

/** Being put down beside a wild or a trainer opens no battle. */
export function spareKnight(actors: readonly { kind: string }[], at: Point): void {
  for (const self of actors.filter(({ kind }) => kind === 'Wild' || kind === 'Trainer') as unknown as Challenger[])
    if (self.mode !== 'beaten' && isWithin(self, at, TOUCHING_PIXELS, TOUCHING_PIXELS)) enter(self, 'shy');
}

export const wild = defineKind({
  template: { art: 'smalls:capiflor/small/idle/0', turned: true },
  schema: z
    .strictObject({
      species: choice('species', 'any', 'Its line; "any" draws one from the region, uncaught ones first'),
      level: FOE_LEVEL,
      patrolTiles: count(2, 0, 32, 'How far it roams each way'),
    })
    .describe('A wild monstrinho. A touch opens a battle; it can be jumped'),
  state: z.strictObject({ kind: z.literal('Wild'), ...CHALLENGER }),
  wakeTiles: ({ patrolTiles }) => WAKE_TILES + patrolTiles,
  spawn: (placed, { ground, castFoe }) => ({
    kind: 'Wild' as const,
    ...personAt(placed, ground, 'roam' as const),
    foes: [castFoe(placed.properties.species, placed.properties.level)],
  }),
  step(self, placed, world) {
    if (self.mode !== 'beaten' && keepFooting(self, placed, world) === 'lost')
      Object.assign(self, personAt(placed, world.ground, 'roam'));
    stepChallenger(self, placed.id, 'wild', touchesKnight(self, { width: 14, height: 15 }, world), world);
    if (self.mode === 'roam') patrol(self, placed, placed.properties.patrolTiles, world.ground, ROAM_SPEED);
  },
});

export const trainer = defineKind({
  template: { art: 'people:trainer/idle/0', turned: true },
  schema: z
    .strictObject({
      first: choice('species', 'any', 'Her first monstrinho'),
      second: choice('species', 'any', 'Her second'),
      level: FOE_LEVEL,
      name: z.string().max(24).default('').describe('What she is called'),
      words: words('What she says when he comes near'),
      blocks: flag('She bars the way until she is beaten, as far up as he can jump'),
    })
    .describe('Guards a short cut or a treasure. A touch opens a battle against two'),
  state: z.strictObject({ kind: z.literal('Trainer'), ...CHALLENGER }),
  wakeTiles: () => WAKE_TILES,
  spawn: (placed, { ground, castFoe }) => ({
    kind: 'Trainer' as const,
    ...personAt(placed, ground, 'roam' as const),
    foes: [placed.properties.first, placed.properties.second].map((species) =>
      castFoe(species, placed.properties.level),
    ),
  }),
  step(self, { id, properties }, world) {
    const { body } = world.knight;
    const barred =
      properties.blocks && isInNet(self, world) && barsTheWay(self, towards(self, body), TRAINER_REACH, world);
    stepChallenger(self, id, 'trainer', barred || touchesKnight(self, { width: 20, height: 24 }, world), world);
  },
});

/** Whether he is at a height that a trainer guards. Her net ends at a ceiling. */
function isInNet({ x, y }: Point, { knight: { body }, ground }: World): boolean {
  if (body.y > y + CELL / 2 || body.y <= y - GUARDED_TILES * CELL) return false;
  return isInPlainView(ground, { x, y: y - CELL / 2 }, { x, y: body.y - CELL / 2 });
}

/** Holds the knight on the side that is guarded, however high he is, unless he is in another Room. Returns true when it had to. */
export function barsTheWay(
  self: Challenger,
  side: Facing,
  reach: number,
  { knight: { body }, level, ground }: World,
): boolean {
  const line = self.x + side * reach;
  const beyond = (line - body.x) * side;
  if (self.mode === 'beaten' || beyond <= 0 || beyond > 2 * reach) return false;
  const room = roomAt(level, body);
  if (room && room !== roomAt(level, self)) return false;
  if (!isBlocked(ground, line, body.y)) body.x = line;
  body.vx = 0;
  return true;
}
