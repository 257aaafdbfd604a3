import i18next from 'i18next';
import type { TextKey } from '../../locales/keys';
import { Listeners } from './listeners';

export type { TextKey };
export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const languageChanged = new Listeners();
let current: Language = 'en';

const FILES = import.meta.glob<Record<string, string>>('../../locales/*/*.json', { eager: true, import: 'default' });

function resources(code: Language): { translation: Record<string, string> } {
  const entries = Object.entries(FILES).flatMap(([path, texts]) => {
    const [folder, part] = path.replace('.json', '').split('/').slice(-2);
    if (folder !== code) return [];
    return Object.entries(texts).flatMap(([key, text]) =>
      [key, key.replace(/_other$/, '_many')].map((form): [string, string] => [`${part}.${form}`, text]),
    );
  });
  return { translation: Object.fromEntries(entries) };
}

const translator = i18next.createInstance({
  resources: { en: resources('en'), pt: resources('pt') },
  lng: current,
  keySeparator: false,
  initAsync: false,
  showSupportNotice: false,
  // Text reaches the page only as `textContent`.
  interpolation: { escapeValue: false },
});
void translator.init();

export function hasText(key: string): key is TextKey {
  return translator.exists(key);
}

export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  return translator.t(key, { replace: values, count: values.count as number | undefined });
}

/** A piece of content in the player's language. */
export function local(text: TextKey | Readonly<Record<Language, string>>): string {
  return typeof text === 'string' ? t(text) : text[current];
}

/** "a, b and c", or "a, b or c". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(t('language.locale'), { type }).format(items);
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
