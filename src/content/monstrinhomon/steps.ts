import { lookUp } from '../../rules/common/lists';
import type { Steps } from '../../rules/monstrinhomon';

const LETTERS: Record<string, Steps[number]> = { A: 'attack', W: 'windUp', G: 'guard', C: 'curse' };

/** A pattern from its letters, as in `AAW`. */
export function steps(letters: string): Steps {
  return [...letters].map((letter) => lookUp(LETTERS, letter));
}
