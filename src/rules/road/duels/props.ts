// How props are thrown, fly and roll.
import { thrustsOn } from '../knight/sword';
import { pointOf, standing, SUB, type Point, type Size } from '../space';
import { harms, type Bout, type Step } from './bout';
import type { Duel, Prop, PropName } from './duel';
import type { PropDeed } from './events';

const LOB_GRAVITY = 30;

type Start = Point & Partial<Pick<Prop, 'vx' | 'vy' | 'dueTicks' | 'count'>>;

export function addProp({ duel }: Bout, kind: PropName, start: Start): void {
  const { x, y, vx = 0, vy = 0, dueTicks = 0, count = 0 } = start;
  // `| 0` drops the fraction, and with it the −0 that a save would not keep.
  duel.props.push({ kind, serial: duel.nextSerial++, x, y, vx: vx | 0, vy: vy | 0, ticks: 0, dueTicks, count });
}

export function propsOf({ props }: Duel, ...kinds: PropName[]): Prop[] {
  return props.filter(({ kind }) => kinds.includes(kind));
}

export function become(prop: Prop, kind: PropName, changes: Partial<Prop> = {}): void {
  Object.assign(prop, { kind, vx: 0, vy: 0, ticks: 0, dueTicks: 0 }, changes);
}

export function tell({ id, world }: Bout, prop: Prop, did: PropDeed): void {
  world.events.push({ type: 'duelProp', id, prop: prop.kind, did, at: pointOf(prop) });
}

export function breakUp(bout: Bout, prop: Prop): Step {
  tell(bout, prop, 'broke');
  return 'done';
}

/** The speed that keeps something in the air for so long. */
export function liftFor(ticks: number): number {
  return -(LOB_GRAVITY * (ticks + 1)) / 2;
}

/** An arc that comes down on the floor at `toX`, so many ticks later. */
export function lob(bout: Bout, kind: PropName, from: Point, toX: number, ticks: number, count = 0): void {
  const vy = (bout.arena.floor - from.y) / ticks + liftFor(ticks);
  addProp(bout, kind, { x: from.x, y: from.y, vx: (toX - from.x) / ticks, vy, dueTicks: ticks, count });
}

/** Returns true once it has landed. */
export function fly(prop: Prop, { arena }: Bout): boolean {
  prop.x += prop.vx;
  prop.y += prop.vy += LOB_GRAVITY;
  if (prop.ticks >= prop.dueTicks) prop.y = arena.floor;
  return prop.ticks >= prop.dueTicks;
}

export function landingOf({ x, vx, ticks, dueTicks }: Prop): number {
  return x + vx * (dueTicks - ticks);
}

/** Flies, and bursts on the knight or the floor. */
export function bomb(prop: Prop, bout: Bout, size: Size): Step {
  const landed = fly(prop, bout);
  return (prop.vy > 0 && harms(bout, prop, size)) || landed ? breakUp(bout, prop) : undefined;
}

/** Crosses the arena and breaks on its end. It is to be jumped, and a down-thrust bounces off it. */
export function roll(prop: Prop, bout: Bout, size: Size): Step {
  const { arena, world } = bout;
  prop.x += prop.vx;
  if (!thrustsOn(world, standing(prop, size))) harms(bout, prop, size);
  const ahead = prop.x + Math.sign(prop.vx) * 6 * SUB;
  return ahead <= arena.left || ahead >= arena.right ? breakUp(bout, prop) : undefined;
}
