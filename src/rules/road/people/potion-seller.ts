import { z } from 'zod';
import { defineKind, WAKE_TILES } from '../kind';
import type { Level, Placed } from '../level';
import { count, oneOf } from '../properties';
import { affordable, spend } from '../purse';
import { isWithin, SUB, towards, type Point } from '../space';
import { notices } from '../things/room';
import { POTIONS, type Potion } from '../tuning';
import { offerUse, type World } from '../world';
import { enter, PERSON, personAt } from './person';

const schema = z
  .strictObject({
    sells: oneOf(['all', 'speed', 'shield', 'magnet'], 'Each potion has a stand, to his left unless he is flipped'),
    price: count(0, 0, 999, 'Of one potion; 0 for twice a theft'),
  })
  .describe('Sells the potion that the knight stands at, on Use. It acts at once');

const state = z.strictObject({
  kind: z.literal('PotionSeller'),
  ...PERSON,
  mode: z.enum(['idle', 'pitch', 'sell', 'refuse']),
});
type Seller = z.infer<typeof state>;
type PlacedSeller = Placed<z.infer<typeof schema>>;

const STAND_PIXELS = 24;
const NOTICE_PIXELS = 7 * 16;
const ANSWER_TICKS = 60;

export function potionPrice({ properties }: PlacedSeller, { morning }: Level): number {
  return properties.price || 2 * morning.theft;
}

export function standsOf(
  seller: Point,
  { properties: { sells }, flipped }: PlacedSeller,
): (Point & { potion: Potion })[] {
  return POTIONS.filter((potion) => sells === 'all' || potion === `${sells}Potion`).map((potion, index) => ({
    potion,
    x: seller.x + (flipped ? 1 : -1) * (index + 1) * STAND_PIXELS * SUB,
    y: seller.y,
  }));
}

/** A stand is empty for as long as its potion is at work. */
export function potionAtHand(
  seller: Point,
  placed: PlacedSeller,
  { body, potionTicks }: World['knight'],
): Potion | undefined {
  const isAtHand = (stand: Point): boolean => isWithin(stand, body, STAND_PIXELS / 2, 8);
  return standsOf(seller, placed).find((stand) => isAtHand(stand) && potionTicks[stand.potion] === 0)?.potion;
}

export const potionSeller = defineKind({
  template: { art: 'hazards:seller/idle/0', turned: true },
  schema,
  state,
  wakeTiles: () => WAKE_TILES,
  spawn: (placed, { ground }) => ({ kind: 'PotionSeller' as const, ...personAt(placed, ground, 'idle' as const) }),
  step(self, placed, world) {
    const { knight, events } = world;
    self.ticks++;
    if (!notices(self, world, NOTICE_PIXELS + (self.mode === 'idle' ? 0 : 32), 72)) {
      if (self.mode !== 'idle') enter(self, 'idle');
      return;
    }
    self.facing = towards(self, knight.body);
    if (self.mode === 'idle') events.push({ type: 'warned', id: placed.id });
    if (self.mode === 'idle' || (self.mode !== 'pitch' && self.ticks >= ANSWER_TICKS)) enter(self, 'pitch');
    const potion = potionAtHand(self, placed, knight);
    if (potion && offerUse(world, placed.id, 'buy')) sell(self, placed, potion, world);
  },
});

function sell(self: Seller, placed: PlacedSeller, potion: Potion, { knight, level, content, events }: World): void {
  const coins = potionPrice(placed, level);
  if (affordable(knight.purse, coins) < coins) {
    enter(self, 'refuse');
    events.push({ type: 'tooDear', id: placed.id });
    return;
  }
  enter(self, 'sell');
  spend(knight, coins);
  knight.potionTicks[potion] = content.potionTicks[potion];
  events.push({ type: 'goodBought', id: placed.id, good: potion, coins, useless: false });
}
