// What the build tells the game about `locales/`.

/** The language that has every text, and fills the gaps of the others. */
export const SOURCE_LANGUAGE = 'en';

/** The downloads of a language. The last two wait until their screens are opened. */
export type Bundle = 'game' | 'tavern' | 'table';

/** Texts by language and key: a language's own, and under English those that it lacks. */
export type Resources = Record<string, Record<string, string>>;

export interface LanguageFiles {
  /** The name of its folder. */
  code: string;
  /** In itself, for a player who cannot read the present one. */
  name: string;
  /** The tag that `Intl` formats by. */
  locale: string;
  /** The error screen's texts, which must be there when no download works. */
  rescue: Resources;
  urls: Record<Bundle, string>;
}
