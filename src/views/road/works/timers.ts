import type { ActorOf } from '../../../rules/road/classes';
import type { Level } from '../../../rules/road/level';
import type { Road } from '../../../rules/road/road';
import type { PlacedSwitch } from '../../../rules/road/things/switch';

/** A switch that works for a while only. */
export interface Timer {
  actor: ActorOf<'Switch'>;
  placed: PlacedSwitch;
}

/** A shorter hold, as of a plate that works only while he stands on it, is over before a clock could be read. */
const LEAST_TICKS = 30;
const BEATS = [
  { within: 48, everyTicks: 8 },
  { within: 120, everyTicks: 15 },
  { within: Infinity, everyTicks: 30 },
];

export function timersOf(level: Level, { actors }: Road): Timer[] {
  return actors.flatMap((actor, place) => {
    const placed = level.placed[place] as PlacedSwitch;
    return actor.kind === 'Switch' && placed.properties.holdTicks >= LEAST_TICKS ? { actor, placed } : [];
  });
}

export function ticksLeft({ actor }: Timer, { tick }: Road): number {
  return Math.max(0, actor.until - tick);
}

/** Whether a clock ticks with so long left. It quickens towards the end. */
export function isBeat(left: number): boolean {
  return left % (BEATS.find(({ within }) => left <= within)?.everyTicks ?? 1) === 0;
}
