import { findLanguage } from './language';

/** What the page's address asks for. A value that makes no sense is left out. */
export interface Address {
  level?: string;
  /** With `level`: the id of the object to begin at, the knight's class, and whether `debug` shows the overlay. */
  from?: number;
  classId?: string;
  overlay: boolean;
  seed?: number;
  lang?: string;
  /** A Bew team's code, as given: the Tavern says what is wrong with it. */
  team?: string;
  /** A Tavern Night's number, as given. */
  night?: string;
  /** Where a pack's zip is, as given. Nothing is fetched until the player agrees. */
  pack?: string;
  /** Opens at the Table, which is how a reload comes back to it. */
  table: boolean;
  debug: boolean;
}

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  const seed = query.get('seed') ?? '';
  const from = query.get('from') ?? '';
  const lang = query.get('lang');
  return {
    level: query.get('level')?.trim() || undefined,
    from: /^\d{1,9}$/.test(from) ? Number(from) : undefined,
    classId: query.get('class')?.trim().toLowerCase(),
    overlay: query.get('overlay') !== 'off',
    seed: /^-?\d{1,10}$/.test(seed) ? Number(seed) | 0 : undefined,
    lang: findLanguage([lang, lang?.slice(0, 2)]),
    team: query.get('team') ?? undefined,
    night: query.get('night') ?? undefined,
    pack: query.get('pack')?.trim() || undefined,
    table: query.has('table'),
    debug: query.has('debug'),
  };
}
