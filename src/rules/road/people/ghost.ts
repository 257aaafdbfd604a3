import { z } from 'zod';
import { clamp } from '../../common/lists';
import { defineKind, WAKE_TILES } from '../kind';
import { TILE, type Level, type Placed } from '../level';
import { dropCoins } from '../loose/coins';
import { count } from '../properties';
import { affordable, knockBack, spend, steal } from '../purse';
import { CELL, feetOf, isWithin, SPEED_UNIT, SUB, towards } from '../space';
import { notices } from '../things/room';
import { offerUse, type World } from '../world';
import { flyTo } from './flight';
import { enter, PERSON, personAt, touchesKnight, warn } from './person';

const schema = z
  .strictObject({
    hauntTiles: count(10, 2, 32, 'How far from his place he follows, in every direction'),
    speed: count(4, 1, 8, 'In tiles a second; the knight runs 8'),
    warningTicks: count(50, 1, 600, 'How long he moans before he comes'),
    debt: count(0, 0, 999, 'What pays him off for good, on Use; 0 for one theft'),
  })
  .describe(
    'A creditor, who drifts through walls while the knight looks away. Stared down, he drops what he took and fades for a while',
  );

const state = z.strictObject({
  kind: z.literal('Ghost'),
  ...PERSON,
  mode: z.enum(['lurk', 'moan', 'drift', 'shy', 'peek', 'count', 'faded', 'paid', 'gone']),
  held: z.int(),
});
type Ghost = z.infer<typeof state>;
type PlacedGhost = Placed<z.infer<typeof schema>>;

const SIZE = { width: 12, height: 20 };
const HOVER = 3 * SUB;
const NOTICE_PIXELS = 7 * TILE;
/** From farther off, a look stops him but does not wear him down. */
const STARE_PIXELS = 7 * TILE;
const PAY = { across: 48, down: 40 };
export const STARE_TICKS = 100;
export const FADED_TICKS = 300;
const TICKS = { peek: 22, count: 80, paid: 90 };

export const ghost = defineKind({
  template: { art: 'marsh-folk:ghost/lurk/0', turned: true },
  schema,
  state,
  wakeTiles: ({ hauntTiles }) => WAKE_TILES + hauntTiles,
  spawn: (placed, { ground }) => ({
    kind: 'Ghost' as const,
    ...personAt(placed, ground, 'lurk' as const),
    ...feetOf(placed),
    held: 0,
  }),
  step(self, placed, world) {
    self.ticks++;
    if (self.mode === 'paid' && self.ticks >= TICKS.paid) enter(self, 'gone');
    if (self.mode !== 'paid' && self.mode !== 'gone') haunt(self, placed, world);
  },
});

export function debtTo({ properties }: PlacedGhost, { morning }: Level): number {
  return properties.debt || morning.theft;
}

function haunt(self: Ghost, placed: PlacedGhost, world: World): void {
  const { body } = world.knight;
  const { hauntTiles, speed, warningTicks } = placed.properties;
  const home = feetOf(placed);
  const isInHaunt = notices(home, world, (hauntTiles + 1) * TILE, (hauntTiles + 1) * TILE);
  const isFaced = (self.x - body.x) * body.facing >= 0;
  if (self.mode !== 'lurk') self.facing = towards(self, body);
  switch (self.mode) {
    case 'lurk':
      if (isInHaunt && isWithin(self, body, NOTICE_PIXELS, NOTICE_PIXELS)) warn(self, 'moan', placed.id, world);
      else flyTo(self, home, (speed * SPEED_UNIT) / 2);
      break;
    case 'moan':
      if (self.ticks >= warningTicks) enter(self, isFaced ? 'shy' : 'drift');
      break;
    case 'shy':
      if (!isFaced) enter(self, 'peek');
      else if (!isInHaunt) enter(self, 'lurk');
      else if (!isWithin(self, body, STARE_PIXELS, STARE_PIXELS)) self.ticks = 0;
      else if (self.ticks >= STARE_TICKS) letGo(self, 'faded', world);
      else askForDebt(self, placed, world);
      break;
    case 'peek':
    case 'count':
      if (isFaced && self.mode === 'peek') enter(self, 'shy');
      else if (self.ticks >= TICKS[self.mode]) enter(self, 'drift');
      break;
    case 'faded':
      if (self.ticks >= FADED_TICKS) enter(self, 'lurk');
      else if (isFaced) askForDebt(self, placed, world);
      break;
    default:
      if (!isInHaunt) enter(self, 'lurk');
      else if (isFaced) enter(self, 'shy');
      else drift(self, placed, world);
  }
}

/** He makes for the knight's back, so that he is never seen by arriving. */
function drift(self: Ghost, placed: PlacedGhost, world: World): void {
  const { body, safeTicks } = world.knight;
  const [home, reach] = [feetOf(placed), placed.properties.hauntTiles * CELL];
  const goal = {
    x: clamp(body.x - body.facing * 8 * SUB, home.x - reach, home.x + reach),
    y: clamp(body.y - HOVER, home.y - reach, home.y + reach),
  };
  flyTo(self, goal, placed.properties.speed * SPEED_UNIT);
  if (safeTicks > 0 || !touchesKnight(self, SIZE, world)) return;
  const coins = steal(world, 'ghost');
  self.held += coins;
  enter(self, 'count');
  if (coins === 0) return;
  knockBack(world, self);
  world.events.push({ type: 'laughed', id: placed.id });
}

function letGo(self: Ghost, mode: 'faded' | 'paid', world: World): void {
  enter(self, mode);
  dropCoins(world, self.held, { x: self.x, y: self.y - 10 * SUB });
  self.held = 0;
}

function askForDebt(self: Ghost, placed: PlacedGhost, world: World): void {
  const { knight, level, events } = world;
  const coins = debtTo(placed, level);
  if (affordable(knight.purse, coins) < coins || !isWithin(self, knight.body, PAY.across, PAY.down)) return;
  if (!offerUse(world, placed.id, 'pay')) return;
  events.push({ type: 'debtPaid', id: placed.id, coins: spend(knight, coins) });
  letGo(self, 'paid', world);
}
