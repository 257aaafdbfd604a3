import { z } from 'zod';
import { settled } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { HALF_WIDTH } from '../knight/body';
import { Keeper, keeperAt, pushDrinks } from '../people/keeper';
import { choice, flag, words } from '../properties';
import { feetOf, isWithin, pointOf, type Point } from '../space';
import { offerUse, type World } from '../world';
import { notices } from './room';

const SPOT = { x: z.int(), y: z.int() };
const DOOR_PIXELS = 26;
/** A fountain cannot be jumped by mistake. */
const FOUNTAIN = { across: 20, down: 72 };

export const start = defineKind({
  template: { art: 'people:knight/idle/0' },
  schema: z.strictObject({}).describe('Where the knight begins'),
  state: z.strictObject({ kind: z.literal('Start'), ...SPOT }),
  wakeTiles: () => 0,
  spawn: (placed, { ground }) => ({ kind: 'Start' as const, ...settled(ground, feetOf(placed), HALF_WIDTH) }),
});

export const sign = defineKind({
  template: { art: 'things:sign' },
  schema: z
    .strictObject({
      words: words('What it says'),
      button: z
        .enum(['none', 'move', 'jump', 'attack', 'use', 'climb', 'drop', 'thrust', 'kick', 'slide'])
        .default('none')
        .describe('Pictures a control of the device in hand'),
    })
    .describe('Shows its words while the knight is near'),
  state: z.strictObject({ kind: z.literal('Sign'), ...SPOT }),
  wakeTiles: () => 0,
  spawn: (placed, { ground }) => ({ kind: 'Sign' as const, ...settled(ground, feetOf(placed)) }),
});

export const fountain = defineKind({
  template: { art: 'things:fountain/flowing/0' },
  schema: z.strictObject({}).describe('A checkpoint. It heals the team and lets the knight change companion'),
  state: z.strictObject({ kind: z.literal('Fountain'), ...SPOT, flowing: z.boolean(), visited: z.boolean() }),
  wakeTiles: () => 4,
  spawn: (placed, { ground }) => ({
    kind: 'Fountain' as const,
    ...settled(ground, feetOf(placed), HALF_WIDTH),
    flowing: false,
    visited: false,
  }),
  step(self, { id }, world) {
    const { road, knight, events } = world;
    const near = notices(self, world, FOUNTAIN.across, FOUNTAIN.down) && knight.body.y <= self.y;
    if (near && !self.visited) {
      self.flowing = true;
      knight.guardSpent = false;
      knight.hiccupTicks = 0;
      road.haven = pointOf(self);
      events.push({ type: 'fountainReached', id });
    }
    self.visited = near || (self.visited && isWithin(self, knight.body, FOUNTAIN.across * 2, FOUNTAIN.down * 2));
    if (near && offerUse(world, id, 'team')) events.push({ type: 'teamWanted' });
  },
});

function goesIn(door: Point, id: number, world: World): boolean {
  return isWithin(door, world.knight.body, DOOR_PIXELS, 8) && offerUse(world, id, 'enter');
}

export const bakery = defineKind({
  template: { art: 'meadow:building/bakery' },
  schema: z.strictObject({}).describe('The end of the road. Its door is at the middle of its foot'),
  state: z.strictObject({ kind: z.literal('Bakery'), ...SPOT }),
  wakeTiles: () => 3,
  spawn: (placed, { ground }) => ({ kind: 'Bakery' as const, ...settled(ground, feetOf(placed)) }),
  step(self, { id }, world) {
    if (goesIn(self, id, world)) world.events.push({ type: 'bakeryEntered' });
  },
});

export const tavern = defineKind({
  template: { art: 'meadow:building/tavern' },
  schema: z
    .strictObject({
      keeper: choice('keeper', 'bartolo', 'Who plays Bew here'),
      pushy: flag('He pushes drinks that give hiccups, until he is beaten at Bew'),
    })
    .describe('Its door opens a Bew match. A win pays half a high price into the purse, once'),
  state: z.strictObject({ kind: z.literal('Tavern'), ...SPOT, beaten: z.boolean(), keeper: Keeper }),
  wakeTiles: ({ pushy }) => (pushy ? WAKE_TILES + 7 : 3),
  spawn(placed, { ground }) {
    const door = settled(ground, feetOf(placed));
    return { kind: 'Tavern' as const, ...door, beaten: false, keeper: keeperAt(door) };
  },
  step(self, { id, properties }, world) {
    if (properties.pushy) pushDrinks(self.keeper, self, id, world);
    if (goesIn(self, id, world)) world.events.push({ type: 'bewWanted', id, keeper: properties.keeper });
  },
});
