// What switches have done. It is kept apart from what they work, which so needs no state and need not be awake.
import { z } from 'zod';

export const FOR_GOOD = 0x3fffffff;

export const Worked = z.record(z.string(), z.strictObject({ since: z.int(), until: z.int() }));
export type Worked = z.infer<typeof Worked>;

export interface Moment {
  worked: Worked;
  tick: number;
}

export function isWorked({ id, switched }: { id: number; switched?: true }, { worked, tick }: Moment): boolean {
  return switched === true && tick < (worked[id]?.until ?? 0);
}

/** The tick at which something that was set going is home again: it always ends the trip that it has begun. */
export function tripsEnd({ since, until }: Worked[string], periodTicks: number): number {
  return since + Math.ceil((until - since) / periodTicks) * periodTicks;
}
