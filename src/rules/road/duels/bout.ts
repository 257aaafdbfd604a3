// What every duellist is made of: moves in patterns, props, and blows given and taken.
import { at } from '../../common/lists';
import { launch, loseHold, speedToRise } from '../knight/body';
import { knightArea } from '../knight/knight';
import { swordHits } from '../knight/sword';
import { affordable, isShielded, knockBack, steal } from '../purse';
import { opposite, overlaps, pointOf, standing, SUB, type Area, type Point, type Size } from '../space';
import type { World } from '../world';
import { sideOf, type Arena } from './arena';
import {
  BLOWS_TO_LOSE,
  phaseOf,
  type Duel,
  type DuellistName,
  type MoveName,
  type MoveOf,
  type Prop,
  type PropOf,
} from './duel';

/** All that a duellist may see and touch in one tick. */
export interface Bout {
  id: number;
  duel: Duel;
  arena: Arena;
  moves: Readonly<Partial<Record<MoveName, Move>>>;
  world: World;
}

export type ByPhase<Value = number> = readonly [Value, Value, Value];

export interface Move {
  /** Without it, the move lasts until its step says `done`. */
  ticks?: number | ByPhase;
  begin?(bout: Bout): void;
  step?(bout: Bout): Step;
  /** What follows it, if not the pattern's next move. */
  then?: MoveName;
}
export type Step = 'done' | undefined;

export interface Duellist<Name extends DuellistName> {
  /** Each phase's moves, over and over. A hit starts them again. */
  patterns: ByPhase<readonly MoveOf<Name | 'common'>[]>;
  moves: Record<MoveOf<Name>, Move>;
  /** Each says `done` when the prop is gone. */
  props: Record<PropOf<Name>, (prop: Prop, bout: Bout) => Step>;
  /** Props that a hit does not clear away. */
  fixtures?: readonly PropOf<Name>[];
  setUp?(bout: Bout): void;
  /** On every tick of the fight, before the move's own step. */
  always?(bout: Bout): void;
}

const HIT_FREEZE_TICKS = 9;
const SHOVE = 3 * SUB;
/** Feet that were this far below a top still count as landing on it. */
const LANDING_MERCY = 4 * SUB;
const FEET = 5 * SUB;

export function inPhase<Value>({ duel }: Pick<Bout, 'duel'>, values: ByPhase<Value>): Value {
  return at(values, phaseOf(duel));
}

export function begin(bout: Bout, name: MoveName): void {
  const { id, duel, moves, world } = bout;
  const ticks = moves[name]?.ticks ?? 0;
  duel.move = name;
  duel.ticks = 0;
  duel.dueTicks = typeof ticks === 'number' ? ticks : inPhase(bout, ticks);
  moves[name]?.begin?.(bout);
  world.events.push({ type: 'duelMoved', id, move: name });
}

export function faceTheMiddle({ duel, arena }: Bout): void {
  duel.facing = opposite(sideOf(arena, duel.x));
}

/** One tick of an even journey that has `ticksLeft` more to go. */
export function glide(self: Point, to: Point, ticksLeft: number): void {
  self.x += ((to.x - self.x) / (Math.max(0, ticksLeft) + 1)) | 0;
  self.y += ((to.y - self.y) / (Math.max(0, ticksLeft) + 1)) | 0;
}

/** One tick of a jump to `duel.aim` that lasts as long as the move. */
export function hop({ duel, arena: { floor } }: Bout, heightPixels: number): undefined {
  const { ticks, dueTicks } = duel;
  glide(duel, { x: duel.aim, y: floor }, dueTicks - ticks);
  duel.y = floor - Math.floor((4 * heightPixels * SUB * ticks * (dueTicks - ticks)) / (dueTicks * dueTicks));
}

/** A blow costs a theft, but never the last coin. One that an assist or a potion blocks does not count against him. */
export function strike({ id, duel, world }: Bout, from: Point): void {
  const { knight, level, content, events } = world;
  if (knight.safeTicks > 0 || duel.stage !== 'fight') return;
  duel.coins += steal(world, 'boss', affordable(knight.purse, level.morning.theft));
  knight.safeTicks = content.mishap.safetyTicks;
  if (!isShielded(world)) events.push({ type: 'duelBlow', id, left: BLOWS_TO_LOSE - ++duel.blows });
  if (!duel.spoiltPhases.includes(phaseOf(duel))) duel.spoiltPhases.push(phaseOf(duel));
  knockBack(world, from);
}

/** Strikes the knight if he touches this, and says whether he does. */
export function harms(bout: Bout, thing: Point, size: Size): boolean {
  const touches = overlaps(standing(thing, size), knightArea(bout.world.knight));
  if (touches) strike(bout, thing);
  return touches;
}

/** The knight has found the way to hit him. */
export function hit(bout: Bout, where: Point): void {
  const { id, duel, world } = bout;
  duel.hits++;
  duel.ticksSinceHit = 0;
  world.road.freezeTicks = HIT_FREEZE_TICKS;
  world.events.push({ type: 'duelHit', id, at: pointOf(where) });
  begin(bout, 'hurt');
}

/** The sword rings off him. */
export function parry({ world }: Bout, area: Area): void {
  const { knight, content, events } = world;
  if (knight.swingTicks !== content.sword.swingTicks || !swordHits(world, area)) return;
  const { x, y, facing } = knight.body;
  events.push({ type: 'parried', at: { x: x + facing * 16 * SUB, y: y - 12 * SUB } });
}

/** A boss who is not attacking only pushes the knight out of his way, towards the middle. */
export function shove({ duel, arena, world: { knight } }: Bout, size: Size): void {
  if (overlaps(standing(duel, size), knightArea(knight))) knight.body.x += opposite(sideOf(arena, duel.x)) * SHOVE;
}

/** Whether his feet have come down on the top of this in this tick. He may have gone on to the floor. */
export function landsOn({ world: { knight } }: Bout, { left, right, top }: Area): boolean {
  const { x, y, vy } = knight.body;
  return vy > 0 && y >= top && y - vy <= top + LANDING_MERCY && x + FEET > left && x - FEET < right;
}

/** Throws him so high, whatever is held. */
export function throwUp({ world: { knight, content } }: Bout, pixels: number): void {
  launch(knight.body, speedToRise(pixels * SUB, content.feel), 0);
  loseHold(knight.body);
  knight.body.jumping = false;
  knight.body.secondJumpUsed = false;
}
