// The look at what a switch has worked. It follows from the state alone, so a reload takes it up where it was.
import { clamp } from '../../../rules/common/lists';
import type { ActorOf } from '../../../rules/road/classes';
import type { Placed } from '../../../rules/road/level';
import type { Road } from '../../../rules/road/road';
import { GLANCE_TICKS, isInSight } from '../../../rules/road/things/switch';
import { FOR_GOOD, isWorked } from '../../../rules/road/things/worked';
import type { Sight } from '../sight';

/** The switch is seen to move, the view goes out, stays, and is back a moment before he can move. */
const TICKS = { wait: 16, out: 24, back: 22, settle: 4, bars: 8 };
const ARRIVAL = GLANCE_TICKS - TICKS.wait - TICKS.out;
const ENDING_TICKS = 50;

/** How far the view is from the knight to the target, from 0 to 1. `share` is of the tick. */
export function glanceShare({ freezeTicks }: Road, share: number): number {
  const left = freezeTicks + 1 - share;
  return clamp(Math.min((GLANCE_TICKS - left - TICKS.wait) / TICKS.out, (left - TICKS.settle) / TICKS.back), 0, 1);
}

/** How far the bars that mark a glance have come in, from 0 to 1. */
export function glanceBars({ pause, freezeTicks }: Road): number {
  return pause?.for === 'glance' ? clamp(Math.min(GLANCE_TICKS - freezeTicks, freezeTicks) / TICKS.bars, 0, 1) : 0;
}

/** He stands at ease in a doorway and during a glance, once the blow that began it has been seen. */
export function isWaiting({ pause, freezeTicks, knight }: Road): boolean {
  return pause !== null && (knight.swingTicks === 0 || freezeTicks < GLANCE_TICKS - TICKS.wait);
}

/** Whether the tick just played is the one on which the view sets out, or the one on which it arrives. */
export function glanceBeat({ pause, freezeTicks }: Road): 'leaves' | 'arrives' | undefined {
  if (pause?.for !== 'glance') return undefined;
  return freezeTicks === ARRIVAL ? 'arrives' : freezeTicks === GLANCE_TICKS - TICKS.wait ? 'leaves' : undefined;
}

/** A switch works its target at once. The picture waits for the view to get there, and this says when. */
export class Cue {
  private readonly switches: ActorOf<'Switch'>[];

  constructor(
    private readonly sight: Sight,
    private readonly target: Placed<unknown>,
  ) {
    const { road, level } = sight;
    const isItsOwn = (place: number): boolean => level.placed[place]?.properties.target === target.id;
    this.switches = target.switched
      ? road.actors.flatMap((actor, place) => (actor.kind === 'Switch' && isItsOwn(place) ? actor : []))
      : [];
  }

  get isWatched(): boolean {
    const { pause } = this.sight.road;
    return pause?.for === 'glance' && pause.id === this.target.id;
  }

  /** It has been worked, and the view is not there yet. */
  get isAwaited(): boolean {
    const { road, ground } = this.sight;
    if (this.isWatched) return road.freezeTicks > ARRIVAL;
    return (
      this.switches.some(({ unseen }) => unseen) && !isInSight(this.target as Placed, { ground, knight: road.knight })
    );
  }

  get isWorked(): boolean {
    return isWorked(this.target, this.sight.ground) && !this.isAwaited;
  }

  /** It is worked for a while only. */
  get isTimed(): boolean {
    return this.ticksLeft < FOR_GOOD / 2;
  }

  /** Its clock is about to run out. */
  get isEnding(): boolean {
    const isHeld = this.switches.some(({ touched }) => touched);
    return this.ticksLeft > 0 && this.ticksLeft < ENDING_TICKS && !isHeld;
  }

  private get ticksLeft(): number {
    const { worked, tick } = this.sight.road;
    return (worked[this.target.id]?.until ?? 0) - tick;
  }
}
