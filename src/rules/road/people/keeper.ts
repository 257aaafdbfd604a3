// The pushy tavern keeper, who is part of his tavern.
import { z } from 'zod';
import { affordable, spend } from '../purse';
import { CELL, isWithin, SPEED_UNIT, SUB, towards, type Point } from '../space';
import { notices } from '../things/room';
import type { World } from '../world';
import { walk } from './footing';
import { enter, PERSON, touchesKnight } from './person';

export const Keeper = z.strictObject({
  ...PERSON,
  mode: z.enum(['idle', 'hail', 'push', 'puff', 'sell', 'return']),
  /** One drink a meeting. */
  sold: z.boolean(),
});
export type Keeper = z.infer<typeof Keeper>;

const BESIDE_DOOR = 26 * SUB;
const SIZE = { width: 18, height: 21 };
const NOTICE_PIXELS = 7 * 16;
const PARTED_PIXELS = 16 * 16;
const TETHER = 5 * CELL;
const SPEED = { push: 6 * SPEED_UNIT, return: 3 * SPEED_UNIT };
const TICKS = { hail: 32, push: 50, puff: 70, sell: 80 };

export function keeperAt({ x, y }: Point): Keeper {
  return { x: x + BESIDE_DOOR, y, facing: -1, ticks: 0, mode: 'idle', sold: false };
}

function drinkPrice(theft: number): number {
  return Math.ceil((theft * 3) / 2);
}

/** He hails, then bustles at the knight in a straight line. While he gets his breath back, the door is free. */
export function pushDrinks(self: Keeper, door: Point & { beaten: boolean }, id: number, world: World): void {
  const { knight, ground, events } = world;
  const home = { x: door.x + BESIDE_DOOR, y: door.y };
  self.ticks++;
  if (door.beaten && (self.mode === 'hail' || self.mode === 'push')) enter(self, 'return');
  switch (self.mode) {
    case 'idle':
      self.sold &&= isWithin(self, knight.body, PARTED_PIXELS, Infinity);
      if (door.beaten || self.sold || !notices(self, world, NOTICE_PIXELS, 40)) break;
      enter(self, 'hail');
      self.facing = towards(self, knight.body);
      events.push({ type: 'warned', id });
      break;
    case 'hail':
      self.facing = towards(self, knight.body);
      if (self.ticks >= TICKS.hail) enter(self, 'push');
      break;
    case 'push':
      if (knight.safeTicks === 0 && touchesKnight(self, SIZE, world)) sell(self, id, world);
      else if (
        self.ticks >= TICKS.push ||
        (self.x - home.x) * self.facing >= TETHER ||
        !walk(self, ground, SPEED.push)
      ) {
        enter(self, 'puff');
        events.push({ type: 'skidded', id });
      }
      break;
    case 'return':
      self.facing = towards(self, home);
      if (Math.abs(self.x - home.x) < SPEED.return || !walk(self, ground, SPEED.return)) enter(self, 'idle');
      break;
    default:
      if (self.ticks >= TICKS[self.mode]) enter(self, 'return');
  }
}

function sell(self: Keeper, id: number, { knight, level, content, keepsCoins, events }: World): void {
  const coins = keepsCoins ? 0 : affordable(knight.purse, drinkPrice(level.morning.theft));
  const sells = keepsCoins || coins > 0;
  self.sold = true;
  enter(self, sells ? 'sell' : 'puff');
  if (!sells) return;
  spend(knight, coins);
  knight.safeTicks = content.mishap.safetyTicks;
  knight.hiccupTicks = content.hiccups.count * content.hiccups.everyTicks + content.hiccups.everyTicks / 2;
  events.push({ type: 'drinkBought', id, coins });
}
