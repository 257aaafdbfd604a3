import { z } from 'zod';
import { settled } from '../ground';
import { defineKind } from '../kind';
import { knightArea } from '../knight/knight';
import { swordHits, thrustsOn } from '../knight/sword';
import { dropCoins, MAGNET_PIXELS } from '../loose/coins';
import { count, flag, oneOf } from '../properties';
import { gain } from '../purse';
import { areaOf, centreOf, feetOf, isWithin, overlaps, standing, SUB } from '../space';
import { offerUse } from '../world';

const PICK_UP = { across: 12, down: 17 };

export const coin = defineKind({
  template: {
    art: 'things:coin/spin/0',
    floats: true,
    variants: { BigCoin: { art: 'things:coin/big/0', properties: { value: 5 } } },
  },
  schema: z.strictObject({ value: count(1, 1, 99, 'What it is worth; 5 or more is drawn large') }).describe('A coin'),
  state: z.strictObject({ kind: z.literal('Coin'), taken: z.boolean() }),
  wakeTiles: () => 5,
  spawn: () => ({ kind: 'Coin' as const, taken: false }),
  step(self, placed, world) {
    if (self.taken) return;
    const { body, potionTicks } = world.knight;
    const [at, chest] = [centreOf(placed), { x: body.x, y: body.y - 11 * SUB }];
    if (isWithin(at, chest, PICK_UP.across, PICK_UP.down)) gain(world, placed.properties.value, at);
    else if (potionTicks.magnetPotion > 0 && isWithin(at, chest, MAGNET_PIXELS, MAGNET_PIXELS)) {
      dropCoins(world, placed.properties.value, at);
    } else return;
    self.taken = true;
  },
});

export const chest = defineKind({
  template: {
    art: 'things:chest/closed',
    variants: { LockedChest: { art: 'things:chest/locked', properties: { locked: true } } },
  },
  schema: z
    .strictObject({
      coins: count(5, 0, 999, 'What it holds'),
      prize: oneOf(
        ['coins', 'bew', 'card'],
        'A bew or a card for the Tavern comes with the coins, the first time only',
      ),
      locked: flag('Only a Ladino companion opens it'),
    })
    .describe('Opens to Use or to the sword'),
  state: z.strictObject({ kind: z.literal('Chest'), x: z.int(), y: z.int(), open: z.boolean() }),
  wakeTiles: () => 3,
  spawn: (placed, { ground }) => ({ kind: 'Chest' as const, ...settled(ground, feetOf(placed)), open: false }),
  step(self, { id, properties }, world) {
    if (self.open) return;
    const used = isWithin(self, world.knight.body, 20, 8) && offerUse(world, id, 'open');
    const box = standing(self, { width: 18, height: 14 });
    if (properties.locked && world.knight.talent !== 'lockpick') {
      if (used) world.events.push({ type: 'chestLocked', id });
    } else if (used || swordHits(world, box) || thrustsOn(world, box)) {
      self.open = true;
      world.events.push({ type: 'chestOpened', id, prize: properties.prize });
      dropCoins(world, properties.coins, { x: self.x, y: self.y - 10 * SUB });
    }
  },
});

export const secret = defineKind({
  template: { tiles: [6, 3] },
  schema: z
    .strictObject({})
    .describe('A rectangle. Entering it counts as a secret found, and lifts the cover layer over it'),
  state: z.strictObject({ kind: z.literal('Secret'), found: z.boolean() }),
  wakeTiles: () => 1,
  spawn: () => ({ kind: 'Secret' as const, found: false }),
  step(self, placed, { knight, events }) {
    if (self.found || !overlaps(areaOf(placed), knightArea(knight))) return;
    self.found = true;
    events.push({ type: 'secretFound', id: placed.id });
  },
});
