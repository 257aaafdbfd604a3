import type { Records } from './database';

/** A record as it is stored. */
export interface Envelope {
  version: number;
  revision: number;
  /** Names the write that made it. The first release wrote none. */
  stamp?: string;
  current: unknown;
  /** The last good value, which opens if `current` is damaged. */
  previous: unknown;
}

/** A value on its way to the store. */
export interface Change {
  stamp: string;
  version: number;
  /** The value, or null to remove the record. */
  json: string | null;
  /** The stamps of what it was made from. Any other record in its place is another tab's work. */
  over: string[];
}
export type Changes = Map<string, Change>;

export const NO_RECORD = 'none';

function partsOf(stored: unknown): Partial<Envelope> {
  return stored ?? {};
}

export function stampOf(stored: unknown): string {
  if (stored === undefined) return NO_RECORD;
  const { stamp, revision } = partsOf(stored);
  return typeof stamp === 'string' ? stamp : `revision ${String(revision)}`;
}

export function hasLanded({ stamp }: Change, stored: unknown): boolean {
  return stamp === stampOf(stored);
}

/** A write may have been made although it was reported as failed, so a change also fits over itself. */
export function fits(change: Change, stored: unknown): boolean {
  return hasLanded(change, stored) || change.over.includes(stampOf(stored));
}

export function allFit(changes: Changes, stored: Records): boolean {
  return [...changes].every(([key, change]) => fits(change, stored.get(key)));
}

export function nextRevision(stored: unknown): number {
  const { revision } = partsOf(stored);
  return Number.isSafeInteger(revision) ? Number(revision) + 1 : 1;
}

/** The record that a change makes of what is stored. `lastGood` is the JSON of the value before it, if that is known. */
export function recordAfter(change: Change, stored?: unknown, lastGood?: string): Envelope | undefined {
  const { version, stamp, json } = change;
  if (json === null) return undefined;
  const old = partsOf(stored);
  const previous: unknown = lastGood ? JSON.parse(lastGood) : old.version === version ? old.current : null;
  return { version, revision: nextRevision(stored), stamp, current: JSON.parse(json), previous };
}
