import { BASIC_LETTERS, BASIC_SIGNS, MORE_LETTERS, MORE_SIGNS } from '../../../assets/letters';
import { wordsOf } from '../../rules/road/words';
import { warning, type Problem } from '../problem';
import type { Reading } from './reading';

/** Characters that take no room are not missed. */
const BEYOND_THE_FONTS = new RegExp(
  `(?!\\p{DI})[^\\n${BASIC_LETTERS}${BASIC_SIGNS}${MORE_LETTERS}${MORE_SIGNS}]`,
  'gu',
);
const MOST_SHOWN = 12;

/** A reason for each language whose text has letters which the fonts lack. */
export function whyUnlettered(words: Readonly<Record<string, string>>): string[] {
  return Object.entries(words).flatMap(([language, text]) => {
    const lacking = [...new Set(text.normalize().match(BEYOND_THE_FONTS))];
    if (lacking.length === 0) return [];
    const shown = lacking.slice(0, MOST_SHOWN).map(visibly).join(' ') + (lacking.length > MOST_SHOWN ? ' …' : '');
    return `the game's fonts lack ${shown}, so "${language}" is shown without. They have Latin, Greek, Cyrillic and kana.`;
  });
}

/** Warns of each such title, sign or speech. */
export function findUnlettered({ map, level }: Reading): Problem[] {
  const places = new Map(map.layers.flatMap(({ objects }) => objects.map(({ id, place }) => [id, place])));
  return (level ? wordsOf(level) : []).flatMap(({ id = -1, words }) =>
    whyUnlettered(words).map((message) => warning(places.get(id) ?? { file: map.file }, message)),
  );
}

function visibly(letter: string): string {
  if (!/[\p{C}\p{Z}\p{M}]/u.test(letter)) return letter;
  return `U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
