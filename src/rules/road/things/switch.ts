import { z } from 'zod';
import { settled } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { swordHits, thrustsOn } from '../knight/sword';
import { placeOfId } from '../links';
import { TILE, type Placed } from '../level';
import { count, link, oneOf } from '../properties';
import { affordable, spend } from '../purse';
import { areaOf, around, feetOf, isWithin, overlaps, standing, SUB, type Point } from '../space';
import { offerUse, type World } from '../world';
import { moveBridge } from './bridge';
import { moveGate, type Gate } from './gate';
import { hazardAt, type Hazard } from './hazard-paths';
import { platformAt, platformWidth, type Platform } from './platform';
import { roomAt } from './room';
import { FOR_GOOD, isWorked, tripsEnd } from './worked';

const schema = z
  .strictObject({
    by: oneOf(
      ['strike', 'stand', 'pay', 'weigh', 'key'],
      'The sword or a batted loaf; a plate; a toll, on Use; scales to stand on; a lock that takes a Key, on Use',
    ),
    look: oneOf(['lever', 'bell'], 'Of one that is struck. A bell hangs where it is put, and the others stand'),
    target: link(['Gate', 'Bridge', 'Platform', 'Updraft', 'Hazard'], 'What it works'),
    coins: count(5, 1, 999, 'The toll, which never takes the last coin, or the purse that tips the scales'),
    holdTicks: count(0, 0, 3600, 'How long it works, from when he leaves a plate or the scales; 0 for good'),
  })
  .describe('Works its target. The view goes to see it done, if that is far off');

const state = z.strictObject({
  kind: z.literal('Switch'),
  x: z.int(),
  y: z.int(),
  /** The tick at which it stops working; 0 while it is off. */
  until: z.int(),
  /** It has been worked before. A lock then needs no other key. */
  used: z.boolean(),
  /** He is on it or at it still, so it is not told twice. */
  touched: z.boolean(),
  /** The view has yet to go to its target. That waits until he is on his feet. */
  unseen: z.boolean(),
});
type Switch = z.infer<typeof state>;
export type PlacedSwitch = Placed<z.infer<typeof schema>>;

export const GLANCE_TICKS = 108;
const SWITCH_SIZE = { width: 16, height: 18 };
const PLATE = { across: 13, down: 6 };
const USE = { across: 22, down: 10 };
/** Anything nearer is in the smallest view, whichever way he faces. */
const IN_SIGHT = { across: 9 * TILE, down: 5 * TILE };
/** Of something tall, the view looks at the part that he will pass. */
const HIGHEST_SIGHT = 3 * TILE;

export const switchKind = defineKind({
  template: {
    art: 'works:switch/lever/0',
    variants: {
      Bell: { art: 'works:switch/bell/0', properties: { look: 'bell' } },
      Plate: { art: 'works:switch/stand/0', properties: { by: 'stand' } },
      Toll: { art: 'works:switch/pay/0', properties: { by: 'pay' } },
      Scales: { art: 'works:switch/weigh/0', properties: { by: 'weigh', coins: 30 } },
      Lock: { art: 'works:switch/key/0', properties: { by: 'key' } },
    },
  },
  schema,
  state,
  wakeTiles: () => WAKE_TILES,
  spawn(placed, { ground }) {
    const hangs = placed.properties.by === 'strike' && placed.properties.look === 'bell';
    const feet = hangs ? feetOf(placed) : settled(ground, feetOf(placed));
    return { kind: 'Switch' as const, ...feet, until: 0, used: false, touched: false, unseen: false };
  },
  step(self, placed, world) {
    const { road, events } = world;
    if (self.until !== 0 && road.tick >= self.until) {
      self.until = 0;
      events.push({ type: 'switchRanOut', id: placed.id });
    }
    if (self.until !== FOR_GOOD) awaitKnight(self, placed, world);
    if (self.unseen) glance(self, placed, world);
  },
});

function isStruck(self: Switch, world: World): boolean {
  const area = standing(self, SWITCH_SIZE);
  const isBatted = (kind: string): boolean => kind === 'battedLoaf' || kind === 'battedBaguette';
  return (
    swordHits(world, area) ||
    thrustsOn(world, area) ||
    world.road.loose.some((loose) => isBatted(loose.kind) && overlaps(around(loose, 6), area))
  );
}

function awaitKnight(self: Switch, placed: PlacedSwitch, world: World): void {
  const { knight, events } = world;
  const { by, coins } = placed.properties;
  const refuse = (): unknown => events.push({ type: 'switchRefused', id: placed.id });
  if (by === 'pay' || by === 'key') {
    if (self.until !== 0 || !isWithin(self, knight.body, USE.across, USE.down)) return;
    if (!offerUse(world, placed.id, by === 'pay' ? 'pay' : 'unlock')) return;
    if (by === 'pay' ? affordable(knight.purse, coins) < coins : !self.used && knight.keys === 0) return void refuse();
    if (by === 'key' && !self.used) knight.keys--;
    events.push({ type: 'switchWorked', id: placed.id, coins: by === 'pay' ? spend(knight, coins) : 0 });
    return work(self, placed, world);
  }

  const wasTouched = self.touched;
  self.touched =
    by === 'strike'
      ? isStruck(self, world)
      : knight.body.grounded && isWithin(self, knight.body, PLATE.across, PLATE.down);
  if (!self.touched) return;
  if (by === 'weigh' && knight.purse < coins) return void (wasTouched || refuse());
  if (!wasTouched || self.until === 0) events.push({ type: 'switchWorked', id: placed.id, coins: 0 });
  work(self, placed, world);
}

export function targetOf({ properties }: PlacedSwitch, { level }: Pick<World, 'level'>): Placed | undefined {
  return level.placed[placeOfId(level.placed, properties.target)];
}

function work(self: Switch, placed: PlacedSwitch, world: World): void {
  const { road } = world;
  const { holdTicks } = placed.properties;
  self.until = holdTicks === 0 ? FOR_GOOD : road.tick + holdTicks;
  const target = targetOf(placed, world);
  self.unseen ||= !self.used && !(target && isWorked(target, world.ground));
  self.used = true;
  if (!target) return;

  const before = road.worked[target.id];
  const trip = target.kind === 'Platform' ? (target as Platform).properties.periodTicks : 1;
  const goesOn = before && road.tick < tripsEnd(before, trip) ? before : { since: road.tick, until: 0 };
  road.worked[target.id] = { since: goesOn.since, until: Math.max(goesOn.until, self.until) };
  if (target.kind === 'Gate') moveGate(target as Gate, world);
  if (target.kind === 'Bridge') moveBridge(target, world);
}

/** What the view looks at when it glances at a switch's target. */
export function sightOf(target: Placed, { ground }: Pick<World, 'ground'>): Point {
  if (target.kind === 'Hazard') return hazardAt(target as Placed & Hazard, ground.tick);
  if (target.kind !== 'Platform') {
    const { x, y } = feetOf(target);
    return { x, y: y - Math.min(target.height / 2, HIGHEST_SIGHT) * SUB };
  }
  const { x, y } = platformAt(target as Platform, ground);
  return { x: x + (platformWidth(target as Platform) * SUB) / 2, y };
}

export function isInSight(target: Placed, world: Pick<World, 'ground' | 'knight'>): boolean {
  const { body } = world.knight;
  const sight = sightOf(target, world);
  const room = roomAt(world.ground.level, body);
  const isInRoom = !room || overlaps(areaOf(room), target.kind === 'Gate' ? areaOf(target) : around(sight, 1));
  return isInRoom && isWithin(sight, body, IN_SIGHT.across, IN_SIGHT.down);
}

function glance(self: Switch, placed: PlacedSwitch, world: World): void {
  const { road, knight } = world;
  const target = targetOf(placed, world);
  if (!knight.body.grounded || knight.body.sliding || road.pause) return;
  self.unseen = false;
  if (!target || self.until === 0 || world.knowsTheWay || isInSight(target, world)) return;
  road.pause = { for: 'glance', id: target.id };
}
