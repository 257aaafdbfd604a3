import { LANGUAGES, type Language } from './language';

/** What the page's address asks for. A value that makes no sense is left out. */
export interface Address {
  level?: string;
  seed?: number;
  lang?: Language;
  /** A Bew team's code, as given: the Tavern says what is wrong with it. */
  team?: string;
  debug: boolean;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const seed = query.get('seed') ?? '';
  return {
    level: query.get('level')?.trim() || undefined,
    seed: /^-?\d{1,10}$/.test(seed) ? Number(seed) | 0 : undefined,
    lang: LANGUAGES.find((language) => query.get('lang')?.toLowerCase().startsWith(language)),
    team: query.get('team') ?? undefined,
    debug: query.has('debug'),
  };
}
