import { z } from 'zod';
import { clamp } from '../../common/lists';
import { defineKind, WAKE_TILES } from '../kind';
import { launch, loseHold } from '../knight/body';
import type { Level, Placed } from '../level';
import { choice, count, oneOf } from '../properties';
import { steal } from '../purse';
import { areaOf, CELL, holdsFeet, SPEED_UNIT, SUB } from '../space';
import type { Someone, World } from '../world';
import { enter } from './person';

const schema = z
  .strictObject({
    look: oneOf(['boss', 'cart', 'dough'], 'A boss or a cart comes from the left, and dough from below'),
    species: choice('species', 'touraco', 'Which boss').refine((id) => id !== 'any', 'Name the boss that chases'),
    speed: count(0, 0, 8, 'In tiles a second; 0 for 5, or 2 for dough. The knight runs 8'),
  })
  .describe('A rectangle in which something pursues the knight, as far as its right edge or, for dough, its top');

const state = z.strictObject({
  kind: z.literal('Chase'),
  mode: z.enum(['wait', 'warn', 'run', 'gloat', 'stop', 'over']),
  ticks: z.int(),
  /** How far the pursuer has come: an x, or for dough a y with its sign turned, so that onward is always more. */
  front: z.int(),
  /** How far the knight has come, in the same measure. Against dough, the height of a jump does not count. */
  quarry: z.int(),
  steppedAt: z.int(),
});
type Chase = z.infer<typeof state>;
type PlacedChase = Placed<z.infer<typeof schema>>;

/**
 * The rubber band, as gaps to the knight. The pursuer arrives from `entrance` to `start`. Nearer than `mercy` it slows;
 * beyond `slack` it hurries, and by `leash` is at `topSpeed`, which keeps it in the smallest view.
 */
const ALONG = {
  entrance: 13 * CELL,
  start: 6 * CELL,
  mercy: 2 * CELL,
  slack: 4 * CELL,
  leash: 8 * CELL,
  speed: 5,
  topSpeed: 12,
};
const UPWARD = {
  entrance: 7 * CELL,
  start: 4 * CELL,
  mercy: 2 * CELL,
  slack: 4 * CELL,
  leash: 8 * CELL,
  speed: 2,
  topSpeed: 9,
};
const TOSS = { along: { vx: 1100, lift: 1450 }, upward: { vx: 0, lift: 2050 } };
const CHASE_WARNING_TICKS = 70;
const GLOAT_TICKS = 70;
const BACK_OFF = 2 * SPEED_UNIT;
const REACH = 5 * SUB;
/** It stops this far short of the far edge, and gives up on a knight this far outside the rectangle. */
const MARGIN = 2 * CELL;

export const chase = defineKind({
  template: { tiles: [40, 12] },
  schema,
  state,
  wakeTiles: () => WAKE_TILES,
  spawn: () => ({ kind: 'Chase' as const, mode: 'wait' as const, ticks: 0, front: 0, quarry: 0, steppedAt: 0 }),
  step(self, placed, world) {
    const { road, knight, events } = world;
    const { body } = knight;
    // Ticks pass without a step while he is being rescued, or is far away.
    if (road.tick - self.steppedAt > 1) callOff(self);
    self.steppedAt = road.tick;
    self.ticks++;
    const area = areaOf(placed);
    const rises = placed.properties.look === 'dough';
    const goal = rises ? -area.top : area.right;
    if (self.mode === 'over') return;
    if (self.mode === 'stop') return pullUp(self, placed, goal, world);

    const here = rises ? 0 - body.y : body.x;
    const counts = !rises || body.grounded || body.climbing || self.mode === 'wait';
    self.quarry = counts ? here : Math.min(self.quarry, here);
    if (self.mode === 'wait') {
      if (!holdsFeet(area, body)) return;
      enter(self, 'warn');
      events.push({ type: 'warned', id: placed.id });
    }
    if (self.quarry >= goal) {
      enter(self, 'stop');
      events.push({ type: 'chaseEscaped', id: placed.id });
    } else if (body.x < area.left - MARGIN || body.x > area.right + MARGIN) callOff(self);
    else pursue(self, placed, world);
  },
});

/** A chase that is under way begins again, with its warning, once the knight is back on his feet. */
function callOff(self: Chase): void {
  if (isChasing(self)) enter(self, 'wait');
}

export function callOffChases(actors: readonly Someone[]): void {
  for (const actor of actors) if (actor.kind === 'Chase') callOff(actor as Chase);
}

export function isChasing({ mode }: Chase): boolean {
  return mode === 'warn' || mode === 'run' || mode === 'gloat';
}

export type Pursuit = () => PlacedChase['properties']['look'] | undefined;

/** Tells, whenever it is asked, what is chasing the knight. */
export function pursuitOn(level: Level, actors: readonly { kind: string }[]): Pursuit {
  const chases = level.placed.flatMap((placed, place) =>
    placed.kind === 'Chase' ? [{ self: actors[place] as Chase, look: (placed as PlacedChase).properties.look }] : [],
  );
  return () => chases.find(({ self }) => isChasing(self))?.look;
}

function bandOf({ properties }: PlacedChase): typeof ALONG {
  return properties.look === 'dough' ? UPWARD : ALONG;
}

function pursue(self: Chase, placed: PlacedChase, world: World): void {
  const { entrance, start, mercy, slack, leash, speed, topSpeed } = bandOf(placed);
  if (self.mode === 'warn') {
    const left = CHASE_WARNING_TICKS - self.ticks;
    self.front =
      self.quarry -
      start -
      Math.floor(((entrance - start) * left * left) / (CHASE_WARNING_TICKS * CHASE_WARNING_TICKS));
    if (left <= 0) enter(self, 'run');
    return;
  }
  if (self.mode === 'gloat') {
    self.front -= BACK_OFF;
    if (self.ticks >= GLOAT_TICKS) enter(self, 'run');
  } else {
    const usual = (placed.properties.speed || speed) * SPEED_UNIT;
    const gap = self.quarry - self.front;
    const hurry = Math.floor(
      ((topSpeed * SPEED_UNIT - usual) * clamp(gap - slack, 0, leash - slack)) / (leash - slack),
    );
    self.front += gap < mercy ? usual / 2 : usual + hurry;
  }
  if (self.front + REACH >= self.quarry) catchUp(self, placed, world);
}

/** A toll, and a toss onward. The pursuer never gets past him. */
function catchUp(self: Chase, placed: PlacedChase, world: World): void {
  const { body } = world.knight;
  const rises = placed.properties.look === 'dough';
  self.front = self.quarry - REACH;
  const touches = rises ? -body.y <= self.quarry : body.y <= areaOf(placed).bottom;
  if (!touches || world.knight.rescueTicks > 0 || (self.mode === 'gloat' && body.vy < 0)) return;
  const { vx, lift } = rises ? TOSS.upward : TOSS.along;
  steal(world, 'chase');
  launch(body, lift, 0);
  loseHold(body);
  body.jumping = false;
  if (vx > 0) body.vx = vx;
  enter(self, 'gloat');
  world.events.push({ type: 'chaseCaught', id: placed.id });
}

function pullUp(self: Chase, placed: PlacedChase, goal: number, { events }: World): void {
  self.front += Math.min(bandOf(placed).topSpeed * SPEED_UNIT, Math.max(0, goal - MARGIN - self.front));
  if (self.front < goal - MARGIN) return;
  enter(self, 'over');
  events.push({ type: 'chaseEnded', id: placed.id });
}
