import { z } from 'zod';
import { chance, pick } from '../../common/random';
import { floorBetween } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import type { Placed } from '../level';
import { count, flag } from '../properties';
import { affordable, spend } from '../purse';
import { feetOf, isWithin, SPEED_UNIT, SUB, towards } from '../space';
import { notices } from '../things/room';
import { POTIONS } from '../tuning';
import type { World } from '../world';
import { patrol, walk, walkWithin } from './footing';
import { beat, BEATEN_MODES, enter, parry, PERSON, personAt, stepHelpless, struckBy, touchesKnight } from './person';

const schema = z
  .strictObject({
    noticeTiles: count(9, 2, 12, 'How near the knight must be for him to call out'),
    chaseTiles: count(14, 1, 32, 'How far he runs from his place'),
    warningTicks: count(50, 1, 600, 'How long he calls before he runs'),
    speed: count(9, 1, 16, 'In tiles a second; the knight runs 8'),
    passes: count(2, 1, 9, 'How many times he runs before he is out of breath'),
    fierce: flag('Dressed in blue: 3 tiles a second faster, two more passes, a third less warning, half the skid'),
    drop: count(3, 0, 99, 'The coins that he drops when beaten'),
  })
  .describe(
    'Wanders 3 tiles each way, runs at the knight, and sells him something from within a tile. His cart turns the sword: jump him',
  );

const state = z.strictObject({
  kind: z.literal('Vendor'),
  ...PERSON,
  mode: z.enum(['wait', 'call', 'run', 'skid', 'sell', 'rest', 'dance', ...BEATEN_MODES]),
  passes: z.int(),
});
type Vendor = z.infer<typeof state>;
type PlacedVendor = Placed<z.infer<typeof schema>>;

const SIZE = { width: 22, height: 18 };
/** A tile from the cart. */
const NEAR_PIXELS = SIZE.width / 2 + 16;
/** He walks for a while in every round, and stands for the rest. */
const WANDER = { tiles: 3, speed: 110, roundTicks: 260, walkTicks: 190 };
const SKID_TICKS = 32;
const SELL_TICKS = 90;
const OVERSHOOT = 20 * SUB;
/** The meeting is over once the knight is out of sight. */
const PARTED_PIXELS = 22 * 16;

export const vendor = defineKind({
  template: { art: 'people:vendor/idle/0', turned: true },
  schema,
  state,
  wakeTiles: ({ chaseTiles }) => WAKE_TILES + chaseTiles + 4,
  spawn: (placed, { ground }) => ({ kind: 'Vendor' as const, ...personAt(placed, ground, 'wait' as const), passes: 0 }),
  step(self, placed, world) {
    self.ticks++;
    if (stepHelpless(self, placed, world)) return;
    const { knight } = world;
    const cartInTheWay = self.mode === 'run' && towards(self, knight.body) === self.facing;
    const blow = struckBy(self, SIZE, world);
    if (blow === 'sword' && cartInTheWay) parry(world, { x: self.x + self.facing * 12 * SUB, y: self.y - 10 * SUB });
    else if (blow) return beat(self, placed, blow, world);

    const isSelling = ['wait', 'call', 'run', 'skid'].includes(self.mode) && knight.talent !== 'dance';
    if (isSelling && knight.safeTicks === 0 && isNear(self, world)) sell(self, placed, world);
    else hawk(self, placed, world);
  },
});

export function isWandering({ mode, ticks }: Vendor): boolean {
  return mode === 'wait' && ticks % WANDER.roundTicks < WANDER.walkTicks;
}

/** On the cart's own ground, level or sloping. In the air, only a touch counts. */
function isNear(self: Vendor, world: World): boolean {
  const { body } = world.knight;
  if (!isWithin(self, body, NEAR_PIXELS, NEAR_PIXELS)) return false;
  if (touchesKnight(self, SIZE, world)) return true;
  const [x, y] = [(self.x + body.x) >> 1, (self.y + body.y) >> 1];
  return body.grounded && floorBetween(world.ground, x, y - 5 * SUB, y + 5 * SUB) !== undefined;
}

function paceOf(set: PlacedVendor['properties']): Record<'speed' | 'passes' | 'warningTicks' | 'skidTicks', number> {
  const { fierce, speed, passes, warningTicks } = set;
  if (!fierce) return { speed: speed * SPEED_UNIT, passes, warningTicks, skidTicks: SKID_TICKS };
  return {
    speed: (speed + 3) * SPEED_UNIT,
    passes: passes + 2,
    warningTicks: Math.ceil((warningTicks * 2) / 3),
    skidTicks: SKID_TICKS / 2,
  };
}

function hawk(self: Vendor, placed: PlacedVendor, world: World): void {
  const { knight, ground, events } = world;
  const { id, properties } = placed;
  const { speed, passes, warningTicks, skidTicks } = paceOf(properties);
  const inSight = notices(self, world, properties.noticeTiles * 16, 56);
  const call = (): void => {
    enter(self, knight.talent === 'dance' ? 'dance' : 'call');
    self.facing = towards(self, knight.body);
    events.push({ type: 'warned', id });
  };
  switch (self.mode) {
    case 'wait':
      if (inSight) call();
      else if (isWandering(self))
        patrol(self, placed, Math.min(WANDER.tiles, properties.chaseTiles), ground, WANDER.speed);
      break;
    case 'call':
      self.facing = towards(self, knight.body);
      if (self.ticks >= warningTicks) enter(self, 'run');
      break;
    case 'run':
      if (
        (self.x - knight.body.x) * self.facing < OVERSHOOT &&
        walkWithin(self, placed, properties.chaseTiles, ground, speed)
      )
        break;
      enter(self, 'skid');
      self.passes++;
      events.push({ type: 'skidded', id });
      break;
    case 'skid':
      walk(self, ground, Math.floor((speed * (skidTicks - self.ticks)) / skidTicks));
      if (self.ticks < skidTicks) break;
      if (inSight && self.passes < passes) call();
      else enter(self, 'rest');
      break;
    case 'sell':
      if (self.ticks >= SELL_TICKS) enter(self, 'rest');
      break;
    default:
      if (
        isWithin(self, knight.body, PARTED_PIXELS, Infinity) ||
        isWithin(feetOf(placed), knight.body, PARTED_PIXELS, Infinity)
      )
        break;
      Object.assign(self, personAt(placed, ground, 'wait'), { passes: 0 });
  }
}

/** One sale a meeting. A potion acts at once. */
function sell(self: Vendor, { id }: PlacedVendor, { road, knight, level, content, keepsCoins, events }: World): void {
  const coins = keepsCoins ? 0 : affordable(knight.purse, level.morning.theft);
  const sells = keepsCoins || coins > 0;
  enter(self, sells ? 'sell' : 'rest');
  self.facing = towards(self, knight.body);
  if (!sells) return;

  const potion = chance(road.random, content.usefulPercent) ? pick(road.random, POTIONS) : undefined;
  if (potion) knight.potionTicks[potion] = content.potionTicks[potion];
  spend(knight, coins);
  knight.safeTicks = content.mishap.safetyTicks;
  events.push({
    type: 'goodBought',
    id,
    good: potion ?? pick(road.random, content.uselessGoods),
    coins,
    useless: !potion,
  });
}
