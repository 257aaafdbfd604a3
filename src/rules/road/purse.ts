// Every change to the knight's purse is made here, and the linter refuses one elsewhere.
import type { Mishap } from './events';
import { loseHold } from './knight/body';
import { opposite, pointOf, towards, type Point } from './space';
import type { Surroundings, World } from './world';

/** What a guard can block. The rest are blows and tolls. */
const THEFTS: readonly Mishap[] = ['beggar', 'witch', 'magpie', 'tax', 'pickpocket', 'ghost', 'piggyBank'];

/** At zero coins the morning is lost. Scattered coins count until they vanish. */
export function hasLost({ knight, loose }: Surroundings): boolean {
  return knight.purse === 0 && !loose.some(({ kind }) => kind === 'scattered');
}

interface Holder {
  purse: number;
}

export function earn(knight: Holder, coins: number): void {
  knight.purse += coins;
}

/** Takes no more than he has. Returns the coins taken. */
export function spend(knight: Holder, price: number): number {
  const coins = Math.min(price, knight.purse);
  knight.purse -= coins;
  return coins;
}

/** What he goes on with after a retry: at least half the allowance. */
export function refill(knight: Holder, allowance: number): void {
  knight.purse = Math.max(knight.purse, Math.ceil(allowance / 2));
}

/** Coins that he picks up, and is seen to. */
export function gain({ knight, events }: World, coins: number, at: Point): void {
  earn(knight, coins);
  events.push({ type: 'coinsGained', coins, at: pointOf(at) });
}

/** What he can pay of a price: purchases and alms never take the last coin. */
export function affordable(purse: number, price: number): number {
  return Math.max(0, Math.min(price, purse - 1));
}

export function isShielded({ knight, keepsCoins }: World): boolean {
  return keepsCoins || knight.potionTicks.shieldPotion > 0;
}

/** A theft, a spell or a toll. It gives a moment of safety, so one touch costs once. Returns the coins taken. */
export function steal(world: World, by: Mishap, wanted = world.level.morning.theft): number {
  const { knight, content, events } = world;
  if (knight.safeTicks > 0 || knight.purse === 0 || wanted === 0) return 0;
  knight.safeTicks = content.mishap.safetyTicks;

  const shielded = isShielded(world);
  const guarded = knight.talent === 'guard' && !knight.guardSpent && THEFTS.includes(by);
  if (shielded || guarded) {
    knight.guardSpent ||= !shielded;
    events.push({ type: 'theftBlocked' });
    return 0;
  }

  const coins = spend(knight, wanted);
  events.push({ type: 'coinsStolen', coins, by });
  return coins;
}

export function knockBack({ knight, content }: World, from: Point): void {
  const { body } = knight;
  body.facing = towards(body, from);
  body.vx = opposite(body.facing) * content.mishap.knockSpeed;
  body.vy = -content.mishap.knockLift;
  body.grounded = false;
  body.climbing = false;
  body.jumping = false;
  body.coyoteTicks = 0;
  loseHold(body);
  knight.stunTicks = content.mishap.stunTicks;
  knight.swingTicks = 0;
}
