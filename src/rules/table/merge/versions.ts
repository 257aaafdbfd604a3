// Which of two values came from the other, told without a clock: each fact keeps who has changed it, and how far.
import { z } from 'zod';

/** For each writer, the count of its last change. An entry that starts with `=` is the digest of an earlier value. */
const Version = z.record(z.string().regex(/^=?[a-z\d]{1,16}$/), z.int().positive());
export type Version = z.infer<typeof Version>;

/** By a fact's key. A key whose fact is not there remembers a deletion. */
export const Versions = z.record(z.string().regex(/^[a-zA-Z]+\//), Version);
export type Versions = z.infer<typeof Versions>;

/** A writer is one page's run of changes, and `count` goes up with each. */
export interface Stamp {
  writer: string;
  count: number;
}

/** The writer of what a merge decides, on any device. */
export const MERGER = 'merge';

const FNV = { start: 0x811c9dc5, prime: 0x01000193 };

export function digest(text: string): string {
  const bits = text.split('').reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), FNV.prime), FNV.start);
  return (bits >>> 0).toString(36);
}

/** The version of a value that nobody is known to have changed, as all those of the first release. */
export function firstVersion(json: string): Version {
  return { [`=${digest(json)}`]: 1 };
}

/** The oldest first. */
export function digestsIn(version: Version): string[] {
  return Object.keys(version).flatMap((entry) => (entry.startsWith('=') ? entry.slice(1) : []));
}

export function withoutDigests(version: Version): Version {
  return Object.fromEntries(Object.entries(version).filter(([entry]) => !entry.startsWith('=')));
}

export function isStamped(version: Version): boolean {
  return Object.keys(withoutDigests(version)).length > 0;
}

/** Whether whoever made `one` had seen all that made `other`. */
export function covers(one: Version, other: Version): boolean {
  return Object.entries(other).every(([writer, count]) => (one[writer] ?? 0) >= count);
}

export function joined(one: Version, other: Version): Version {
  const both = { ...one };
  for (const [writer, count] of Object.entries(other)) both[writer] = Math.max(both[writer] ?? 0, count);
  return both;
}

export function gathered(pages: readonly Versions[]): Versions {
  const all: Versions = {};
  for (const page of pages)
    for (const [key, version] of Object.entries(page)) all[key] = joined(all[key] ?? {}, version);
  return all;
}
