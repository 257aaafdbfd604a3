import { z } from 'zod';
import type { Blow } from '../events';
import { isSolid } from '../ground';
import { defineKind, WAKE_TILES } from '../kind';
import { TILE, type Placed } from '../level';
import { dropSpell, hex } from '../loose/spells';
import { count, oneOf } from '../properties';
import { CELL, feetOf, standing, SUB, towards, type Area, type Point } from '../space';
import { lineSpan, offsetAt, offsetSpan, PATH, pointOnLine, stepAt } from '../things/paths';
import { sharesRoom } from '../things/room';
import type { World } from '../world';
import { Broom, looseBroom, stepBroom } from './broom';
import { isInPlainView } from './flight';
import { keepFooting } from './footing';
import { DIZZY_TICKS, enter, knockDown, PERSON, personAt, struckBy, touchesKnight, warn } from './person';

const schema = z
  .strictObject({
    path: oneOf(['line', 'circle'], 'To and fro from her place, or round it, starting above it'),
    ...PATH,
    airspaceTiles: count(6, 1, 16, 'How far beside and above her circuit the broom can be ridden'),
    warningTicks: count(40, 1, 600, 'How long she stirs a spell before she drops it'),
    restTicks: count(80, 1, 600, 'How long she rests after a spell'),
    drop: count(4, 0, 99, 'The coins that she drops the first time that she is unseated'),
  })
  .describe(
    'Flies a circuit and drops spells. One batted back unseats her, and he may ride her broom for 3 seconds. She always comes back',
  );

const state = z.strictObject({
  kind: z.literal('BroomWitch'),
  ...PERSON,
  mode: z.enum(['fly', 'stir', 'cast', 'dizzy', 'sulk', 'gone']),
  /** Nothing while she is on it. */
  broom: Broom.nullable(),
  hasDropped: z.boolean(),
});
type BroomWitch = z.infer<typeof state>;
export type PlacedBroomWitch = Placed<z.infer<typeof schema>>;

const SIZE = { width: 14, height: 20 };
const SEES = { across: 6 * CELL, down: 9 * CELL };
const HAND = 6 * SUB;
const TUMBLE_SPEED = 300;
const CAST_TICKS = 24;

function circuitAt(placed: PlacedBroomWitch, tick: number): Point {
  const step = stepAt(placed.properties, tick);
  const { x, y } = placed.line ? pointOnLine(placed.line, step) : offsetAt(placed.properties, step);
  const from = placed.line ? { x: 0, y: 0 } : feetOf(placed);
  return { x: from.x + x * SUB, y: from.y + y * SUB };
}

/** Where her broom can take his feet: about her circuit, and down as far as she sees. */
export function airspaceOf(placed: PlacedBroomWitch): Area {
  const { left, right, top, bottom } = placed.line ? lineSpan(placed.line) : offsetSpan(placed.properties);
  const { x, y } = placed.line ? { x: 0, y: 0 } : feetOf(placed);
  const margin = placed.properties.airspaceTiles * TILE;
  return {
    left: x + (left - margin) * SUB,
    right: x + (right + margin) * SUB,
    top: y + (top - margin) * SUB,
    bottom: y + bottom * SUB + SEES.down,
  };
}

export const broomWitch = defineKind({
  template: { art: 'marsh-folk:witch/fly/0', turned: true },
  schema,
  state,
  wakeTiles: ({ acrossTiles }) => WAKE_TILES + Math.abs(acrossTiles),
  // To all the others a knight on her broom is in the air, so he enters no door and presses no plate.
  stepsLast: true,
  spawn: (placed, { ground }) => ({
    kind: 'BroomWitch' as const,
    ...personAt(placed, ground, 'fly' as const),
    ...circuitAt(placed, 0),
    broom: null,
    hasDropped: false,
  }),
  step(self, placed, world) {
    self.ticks++;
    const onCircuit = circuitAt(placed, world.road.tick);
    if (self.broom) {
      if (!stepBroom(self.broom, placed.id, onCircuit, airspaceOf(placed), world)) return fume(self, placed, world);
      self.broom = null;
      delete self.vy;
      enter(self, 'fly');
    }
    if (self.mode === 'fly' && onCircuit.x !== self.x) self.facing = towards(self, onCircuit);
    Object.assign(self, onCircuit);

    const blow = struckBy(self, SIZE, world);
    if (blow) return unseat(self, placed, blow, world);
    if (touchesKnight(self, SIZE, world) && hex(world, self)) world.events.push({ type: 'laughed', id: placed.id });
    bombard(self, placed, world);
  },
});

function unseat(self: BroomWitch, placed: PlacedBroomWitch, blow: Blow, world: World): void {
  knockDown(self, placed.id, blow, world, self.hasDropped ? 0 : placed.properties.drop);
  self.hasDropped = true;
  self.broom = looseBroom(self, airspaceOf(placed), world);
}

function fume(self: BroomWitch, placed: PlacedBroomWitch, world: World): void {
  if (self.mode === 'gone') return;
  const footing = keepFooting(self, placed, world);
  if (footing === 'lost') enter(self, 'gone');
  else if (footing === 'falling') tumble(self, world);
  else if (self.mode === 'sulk') self.facing = towards(self, world.knight.body);
  else if (self.ticks >= 2 * DIZZY_TICKS) enter(self, 'sulk');
}

/** Away from him, so that she does not land on the broom. */
function tumble(self: BroomWitch, { ground }: World): void {
  const x = self.x - self.facing * TUMBLE_SPEED;
  if (!isSolid(ground, standing({ x, y: self.y }, SIZE))) self.x = x;
}

function isOverKnight(self: BroomWitch, world: World): boolean {
  const { body } = world.knight;
  if (Math.abs(body.x - self.x) > SEES.across || body.y < self.y || body.y - self.y > SEES.down) return false;
  const [hand, chest] = [
    { x: self.x, y: self.y - HAND },
    { x: body.x, y: body.y - CELL },
  ];
  return sharesRoom(self, world) && isInPlainView(world.ground, hand, chest);
}

function bombard(self: BroomWitch, placed: PlacedBroomWitch, world: World): void {
  const { id, properties } = placed;
  if (self.mode === 'fly') {
    if (self.ticks >= properties.restTicks && isOverKnight(self, world)) warn(self, 'stir', id, world);
  } else if (self.mode === 'stir') {
    self.facing = towards(self, world.knight.body);
    if (self.ticks < properties.warningTicks) return;
    enter(self, 'cast');
    const place = world.awake.find((awake) => world.actors[awake] === self);
    dropSpell(world, { x: self.x + self.facing * HAND, y: self.y - HAND }, place);
    world.events.push({ type: 'spellCast', id });
  } else if (self.ticks >= CAST_TICKS) enter(self, 'fly');
}
