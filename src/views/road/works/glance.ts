// The look at what a switch has worked. It follows from the state alone, so a reload takes it up where it was.
import { clamp } from '../../../rules/common/lists';
import type { Road } from '../../../rules/road/road';
import { GLANCE_TICKS } from '../../../rules/road/things/switch';

/** The switch is seen to move, the view goes out, stays, and is back a moment before he can move. */
const TICKS = { wait: 8, out: 26, back: 22, settle: 4 };

/** How far the view is from the knight to the target, from 0 to 1. `share` is of the tick. */
export function glanceShare({ freezeTicks }: Road, share: number): number {
  const left = freezeTicks + 1 - share;
  return clamp(Math.min((GLANCE_TICKS - left - TICKS.wait) / TICKS.out, (left - TICKS.settle) / TICKS.back), 0, 1);
}
