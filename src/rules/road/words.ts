import type { Level } from './level';

type Words = Readonly<Record<string, string>>;

/** A level's title, which has no `id`, and what its signs and people say, by language. */
export function wordsOf({ morning, placed }: Level): { id?: number; words: Words }[] {
  const spoken = placed.flatMap(({ id, kind, properties }) => {
    const words = (properties.words ?? {}) as Words;
    return kind === 'Sign' || Object.keys(words).length > 0 ? { id, words } : [];
  });
  return [{ words: morning.title }, ...spoken];
}
