import { z } from 'zod';

/** What stays of a morning from one run to the next. */
export const MorningRecord = z.strictObject({
  /** Of the best run; 0 until one is accepted. */
  stars: z.int().min(0).max(5),
  change: z.int().nonnegative(),
  ticks: z.int().nonnegative(),
  assisted: z.boolean(),
  /** The most change that has gone into savings. */
  banked: z.int().nonnegative(),
  /** Ids of the map's objects. */
  secrets: z.array(z.int()),
  /** Beaten for good. */
  bosses: z.array(z.int()),
  /** Wilds and trainers, who come back only once the king has accepted a breakfast. */
  beaten: z.array(z.int()),
  /** Chests whose bew or card has been paid. */
  prizes: z.array(z.int()),
  /** Fountains and secrets that have paid the companion, which do so again only once the king has accepted a breakfast. */
  shared: z.array(z.int()).optional(),
  /** An errand's egg has been hatched. */
  hatched: z.literal(true).optional(),
});
export type MorningRecord = z.infer<typeof MorningRecord>;

export function newRecord(): MorningRecord {
  return { stars: 0, change: 0, ticks: 0, assisted: false, banked: 0, secrets: [], bosses: [], beaten: [], prizes: [] };
}

/** Returns true the first time, and never again. */
export function markOnce(ids: number[], id: number): boolean {
  if (ids.includes(id)) return false;
  ids.push(id);
  return true;
}

export const Ending = z.enum(['honours', 'accepted', 'banished']);
export type Ending = z.infer<typeof Ending>;

/** What the last morning's verdict brings. */
export function endingFor(stars: number): Ending {
  return stars === 5 ? 'honours' : stars === 1 ? 'banished' : 'accepted';
}

export function meansGuillotine(stars: number): boolean {
  return stars === 1;
}

interface Run {
  stars: number;
  change: number;
  ticks: number;
}

export function isBetterRun(run: Run, than: Run): boolean {
  return (run.stars - than.stars || run.change - than.change || than.ticks - run.ticks) > 0;
}

/** Keeps the best-starred run. Gives the coins now due to savings, so that playing again pays only for doing better. */
export function recordRun(record: MorningRecord, run: Run, assisted: boolean): number {
  const { stars, change, ticks } = run;
  if (meansGuillotine(stars) || !isBetterRun(run, record)) return 0;
  const due = Math.max(0, change - record.banked);
  Object.assign(record, { stars, change, ticks, assisted, banked: record.banked + due });
  return due;
}

/** An errand has no breakfast to judge. Its record has these once it is run, since stars are what marks a stop as finished. */
export const ERRAND_STARS = 5;

export function isFasterRun(run: Pick<Run, 'ticks'>, than: Pick<Run, 'stars' | 'ticks'>): boolean {
  return than.stars === 0 || run.ticks < than.ticks;
}

/** Keeps an errand's best time. The coins found on it go to savings as a morning's change does, and are no score. */
export function recordErrand(record: MorningRecord, ticks: number, coins: number, assisted: boolean): number {
  if (isFasterRun({ ticks }, record)) Object.assign(record, { stars: ERRAND_STARS, ticks, assisted });
  const due = Math.max(0, coins - record.banked);
  record.banked += due;
  return due;
}
