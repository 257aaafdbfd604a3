// Finds the names of other children in what the therapist has typed about one.
import { recordIn } from './moving';
import type { Child, Group } from './state';

/** What joins the parts of a name, and names nobody. */
const PARTICLES = new Set(['das', 'dos', 'del', 'las', 'los', 'van', 'von', 'der', 'the']);
const SHORTEST_PART = 3;
/** Not after an initial. */
const SENTENCE_END = /(?<=\p{L}{3}[.!?])\s+|\s*\n\s*/u;
/** Scripts in which a name has no spaces round it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{Extended_Pictographic}]/gu;

/** Without case or accents, which are often not typed. */
function wordsIn(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().normalize();
  return plain.replace(UNSPACED, ' $& ').match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? [];
}

/** So that a phrase is found only as whole words. */
function phrase(words: readonly string[]): string {
  return words.map((word) => ` ${word} `).join('');
}

/** The whole name, or a part of it that the child's own name does not have. Two of one name cannot be told apart. */
export function isNamed(text: string, name: string, ownName: string): boolean {
  const [words, own] = [wordsIn(name), wordsIn(ownName)];
  const [said, whole, ownWhole] = [phrase(wordsIn(text)), phrase(words), phrase(own)];
  if (whole === '') return false;
  if ((ownWhole.includes(whole) ? said.replaceAll(ownWhole, '|') : said).includes(whole)) return true;
  // “Child 2” is not named by every “child”.
  if (words.some((word) => /^\d+$/.test(word))) return false;
  const isTelling = (word: string, place: number): boolean =>
    word.length >= (place === 0 ? 2 : SHORTEST_PART) && !PARTICLES.has(word) && !own.includes(word);
  return words.filter(isTelling).some((word) => said.includes(phrase([word])));
}

export interface Mention {
  /** The sentence. */
  text: string;
  children: Child[];
}

/** The sentences that name another child of the group, archived or not, or of one among `groups` that the child was in. */
export function mentionsIn(
  texts: readonly string[],
  group: Group,
  child: Child,
  groups: readonly Group[] = [],
): Mention[] {
  const formerly = groups.flatMap((other) => {
    const own = other.id !== group.id && recordIn(other, child);
    return own ? other.players.filter((one) => one !== own) : [];
  });
  const others = [...group.players.filter(({ id }) => id !== child.id), ...formerly];
  return [...new Set(texts.flatMap((text) => text.split(SENTENCE_END)))]
    .map((text) => ({ text, children: others.filter(({ name }) => isNamed(text, name, child.name)) }))
    .filter(({ children }) => children.length > 0);
}
