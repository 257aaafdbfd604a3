import i18next from 'i18next';
import { TEXTS, type TextKey } from '../content/texts';
import type { Texts } from '../content/texts/texts';
import { Listeners } from './listeners';

export type { TextKey };
export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const languageChanged = new Listeners();
let current: Language = 'en';

function resources(groups: Record<string, Texts>, column: 0 | 1): { translation: Record<string, string> } {
  const entries = Object.entries(groups).flatMap(([group, texts]) =>
    Object.entries(texts).flatMap(([key, pair]) => {
      // Left alone, Portuguese would say "0 moeda".
      const forms = key.endsWith('_other')
        ? ['_other', '_zero', '_many'].map((form) => key.replace('_other', form))
        : [key];
      return forms.map((form): [string, string] => [`${group}.${form}`, pair[column]]);
    }),
  );
  return { translation: Object.fromEntries(entries) };
}

const translator = i18next.createInstance({
  resources: { en: resources(TEXTS, 0), pt: resources(TEXTS, 1) },
  lng: current,
  keySeparator: false,
  initAsync: false,
  showSupportNotice: false,
  // Text reaches the page only as `textContent`.
  interpolation: { escapeValue: false },
});
void translator.init();

/** For texts that are not part of the first download. */
export function addTexts(groups: Record<string, Texts>): void {
  translator.addResources('en', 'translation', resources(groups, 0).translation);
  translator.addResources('pt', 'translation', resources(groups, 1).translation);
}

export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  return translator.t(key, { replace: values, count: values.count as number | undefined });
}

/** A piece of content in the player's language. */
export function local(text: Readonly<Record<Language, string>>): string {
  return text[current];
}

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  if (next === current) return;
  current = next;
  void translator.changeLanguage(next);
  languageChanged.tell();
}

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.flatMap((tag) => LANGUAGES.filter((known) => tag.toLowerCase().startsWith(known)))[0] ?? 'en';
}
