// How a good player moves in any duel: where he stands, and when he jumps. He acts a little early, as late hands need.
import type { Arena } from '../../rules/road/duels/arena';
import type { Duel, Prop } from '../../rules/road/duels/duel';
import { PIN } from '../../rules/road/duels/fornalhao';
import { landingOf } from '../../rules/road/duels/props';
import { CHEESE_BOUNCE } from '../../rules/road/duels/ratazao';
import { NO_INPUT, type Body, type RoadInput } from '../../rules/road/knight/body';
import { SUB } from '../../rules/road/space';

export interface Scene {
  duel: Duel;
  arena: Arena;
  body: Body;
  isSwinging: boolean;
}

/** A stretch of floor to be clear of in so many ticks. */
export interface Danger {
  x: number;
  reach: number;
  ticks: number;
}

const COASTING_TICKS = 6;
const NEAR_ENOUGH = 5 * SUB;
const WALL_ROOM = 8 * SUB;
/** With less time than this he takes the nearest safe place, and crosses no danger to reach a better one. */
const HURRY_TICKS = 48;
const HURDLE = { jumpTicks: 18, standTicks: 34, reach: 14 * SUB };
const HURDLES: readonly Prop['kind'][] = ['ripple', 'cheese', 'flame', 'rollingPin'];

export function walkTo({ body }: Scene, x: number): RoadInput {
  const gap = x - body.x - body.vx * COASTING_TICKS;
  return { ...NO_INPUT, x: Math.abs(gap) <= NEAR_ENOUGH ? 0 : gap < 0 ? -1 : 1 };
}

export function jumping(input: RoadInput, { body }: Scene): RoadInput {
  return { ...input, jump: body.grounded, jumpHeld: true };
}

/** Faces something, and swings at it. */
export function swingAt({ body, isSwinging }: Scene, x: number): RoadInput {
  const way = x < body.x ? -1 : 1;
  return { ...NO_INPUT, x: way === body.facing ? 0 : way, attack: !isSwinging };
}

function dangersOf(prop: Prop, { body }: Scene): Danger[] {
  const ticks = prop.dueTicks - prop.ticks;
  if (prop.kind === 'brew' || prop.kind === 'ember')
    return [{ x: landingOf(prop) - prop.vx * 2, reach: 20 * SUB + Math.abs(prop.vx) * 2, ticks }];
  if (prop.kind === 'grate') return [{ x: prop.x, reach: 26 * SUB, ticks }];
  if (prop.kind === 'pillar') return [{ x: prop.x, reach: 26 * SUB, ticks: 0 }];
  if (prop.kind !== 'bouncingCheese' || (body.x - prop.x) * Math.sign(prop.vx) < -24 * SUB) return [];
  return [0, 1, 2, 3].map((bounce) => {
    const due = bounce * CHEESE_BOUNCE.ticks - (prop.ticks % CHEESE_BOUNCE.ticks);
    return { x: prop.x + prop.vx * due, reach: 48 * SUB, ticks: Math.max(0, due) };
  });
}

/** The place nearest to the one that he wants on which nothing is about to fall. */
export function safePlace(scene: Scene, wanted: number, more: readonly Danger[] = []): number {
  const { duel, arena, body } = scene;
  const dangers = [...more, ...duel.props.flatMap((prop) => dangersOf(prop, scene))];
  const isInTheWay = ({ x, reach, ticks }: Danger): boolean =>
    ticks < HURRY_TICKS && x + reach > Math.min(body.x, wanted) && x - reach < Math.max(body.x, wanted);
  const from = dangers.some(isInTheWay) ? body.x : wanted;
  const isSafe = (x: number): boolean => dangers.every((danger) => Math.abs(x - danger.x) >= danger.reach);
  const way = body.vx < 0 ? -1 : 1;
  for (let step = 0; step < arena.right - arena.left; step += 2 * SUB) {
    for (const x of [from + way * step, from - way * step])
      if (x >= arena.left + WALL_ROOM && x <= arena.right - WALL_ROOM && isSafe(x)) return x;
  }
  return wanted;
}

/** Jumps what comes along the floor, and otherwise does as he meant to. `drag` is the speed at which he is being pulled. */
export function hurdle(scene: Scene, meant: RoadInput, drag = 0): RoadInput {
  const { duel, body } = scene;
  for (const prop of duel.props) {
    const way = Math.sign(prop.vx);
    const gap = (body.x - prop.x) * way;
    if (!HURDLES.includes(prop.kind) || gap < -HURDLE.reach) continue;
    const waits = prop.kind === 'rollingPin' ? Math.max(0, PIN.rattleTicks - prop.ticks) : 0;
    const closing = Math.max(Math.abs(prop.vx) / 2, (prop.vx - body.vx - drag) * way);
    const ticks = waits + (gap - HURDLE.reach) / closing;
    // Running with it would keep it under him for longer than a jump lasts.
    const input = ticks < HURDLE.standTicks && meant.x === way ? { ...meant, x: 0 as const } : meant;
    if (ticks < HURDLE.jumpTicks) return jumping(input, scene);
    if (input !== meant) return input;
  }
  return meant;
}
