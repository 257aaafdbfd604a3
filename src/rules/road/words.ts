import type { Level } from './level';

type Words = Readonly<Record<string, string>>;

/** A level's title, which has no `id`, and what each of its signs says, by language. */
export function wordsOf({ morning, placed }: Level): { id?: number; words: Words }[] {
  const signs = placed.filter(({ kind }) => kind === 'Sign');
  return [{ words: morning.title }, ...signs.map(({ id, properties }) => ({ id, words: properties.words as Words }))];
}
