// Marks counted by how they were done. No weight comes into it.
import { clamp, sum } from '../common/lists';
import { HOWS } from './programme';
import type { Mark } from './state';

/** `unsaid` is a mark that does not say how. */
export const MARK_KINDS = [...HOWS, 'unsaid'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];
export type Tries = Record<MarkKind, number>;

function counted(countOf: (kind: MarkKind) => number): Tries {
  return Object.fromEntries(MARK_KINDS.map((kind) => [kind, countOf(kind)])) as Tries;
}

export function triesOf(marks: readonly Mark[]): Tries {
  return counted((kind) => marks.filter(({ how = 'unsaid' }) => how === kind).length);
}

export function pooled(all: readonly Tries[]): Tries {
  return counted((kind) => sum(all.map((tries) => tries[kind])));
}

/** The marks that say how, of which a share is taken. */
export function triesMade(tries: Tries): number {
  return sum(HOWS.map((how) => tries[how]));
}

/** A whole percentage, which is 0 only for none and 100 only for all. Null where no mark says how. */
export function shareAlone(tries: Tries): number | null {
  const made = triesMade(tries);
  if (made === 0) return null;
  return clamp(Math.round((100 * tries.alone) / made), Math.min(1, tries.alone), tries.alone < made ? 99 : 100);
}
