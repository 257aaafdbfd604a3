import i18next from 'i18next';
import FILES from 'virtual:languages';
import type { TextKey } from '../../locales/keys';
import { download } from './download';
import { SOURCE_LANGUAGE, type Bundle, type LanguageFiles, type Resources } from '../content/language-files';
import { Listeners } from './listeners';

export type { TextKey };
export const LANGUAGES: readonly string[] = FILES.map(({ code }) => code);
export const languageChanged = new Listeners();

const translator = i18next.createInstance({
  resources: {},
  lng: SOURCE_LANGUAGE,
  fallbackLng: SOURCE_LANGUAGE,
  load: 'currentOnly',
  keySeparator: false,
  initAsync: false,
  showSupportNotice: false,
});
void translator.init();
for (const { rescue } of FILES) addTexts(rescue);

const downloads = new Map<string, Promise<void>>();
const wantedBundles = new Set<Bundle>(['game']);
let current = filesOf(SOURCE_LANGUAGE);
let lastAskedFor = SOURCE_LANGUAGE;
let numbers = numberFormat();

function filesOf(code: string): LanguageFiles {
  const files = FILES.find((known) => known.code === code);
  if (!files) throw new RangeError(`There is no language "${code}"`);
  return files;
}

/** Four digits stay together, as a year or an id must. The fonts have no other digits than these. */
function numberFormat(): Intl.NumberFormat {
  return new Intl.NumberFormat(current.locale, { useGrouping: 'min2', numberingSystem: 'latn' });
}

export function addTexts(resources: Resources): void {
  for (const [code, texts] of Object.entries(resources)) translator.addResourceBundle(code, 'translation', texts);
}

function fetchBundle(code: string, bundle: Bundle): Promise<void> {
  const url = filesOf(code).urls[bundle];
  const started =
    downloads.get(url) ??
    download(url)
      .then(async (response) => addTexts((await response.json()) as Resources))
      .catch((error: unknown) => {
        downloads.delete(url);
        throw error;
      });
  downloads.set(url, started);
  return started;
}

/** Call before showing the texts of a later download. From then on it comes with each change of language. */
export async function needTexts(bundle: Bundle): Promise<void> {
  wantedBundles.add(bundle);
  const { code } = current;
  await fetchBundle(code, bundle);
  if (code !== current.code) await needTexts(bundle);
}

/** Downloads a language and changes to it, unless another is asked for meanwhile. A failure changes nothing. */
export async function loadLanguage(code: string): Promise<void> {
  lastAskedFor = code;
  // A set's loop also reaches what `needTexts` adds while this waits.
  for (const bundle of wantedBundles) await fetchBundle(code, bundle);
  if (lastAskedFor === code) setLanguage(code);
}

/** Changes at once, with whatever texts are there: before any download, the error screen's. */
export function setLanguage(code: string): void {
  if (code === current.code) return;
  current = filesOf(code);
  numbers = numberFormat();
  void translator.changeLanguage(code);
  languageChanged.tell();
}

export function language(): string {
  return current.code;
}

export function languageName(code: string): string {
  return filesOf(code).name;
}

export function locale(): string {
  return current.locale;
}

/** The first of these tags that the game speaks, in that region's form if it has one. */
export function findLanguage(tags: readonly (string | null | undefined)[]): string | undefined {
  const baseOf = (tag: string): string => tag.replace(/[-_].*/, '');
  return tags
    .flatMap((tag) => tag?.toLowerCase() ?? [])
    .flatMap((tag) => [
      LANGUAGES.find((code) => code.toLowerCase() === tag),
      LANGUAGES.find((code) => code === baseOf(tag)),
      LANGUAGES.find((code) => baseOf(code) === baseOf(tag)),
    ])
    .find(Boolean);
}

/** All that the language may say, so that the fonts can be ready for it. */
export function textsInUse(): string {
  return JSON.stringify(translator.getResourceBundle(current.code, 'translation') ?? '');
}

export function hasText(key: string): key is TextKey {
  return translator.exists(key);
}

export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  const text = translator.t(key, { count: values.count as number | undefined, skipInterpolation: true });
  // In one pass: i18next would fill in a `{{name}}` that somebody has written in an earlier value.
  return text.replace(/\{\{\s*(\w+)\s*\}\}/g, (place, name: string) => {
    const value = values[name] ?? place;
    return typeof value === 'number' ? numbers.format(value) : value;
  });
}

/** A map's words in the player's language, or else in English, or else in whichever it has. */
export function local(words: Readonly<Record<string, string>>): string {
  const [base = ''] = current.code.split('-');
  return [words[current.code], words[base], words[SOURCE_LANGUAGE], ...Object.values(words)].find(Boolean) ?? '';
}

/** "a, b and c", or "a, b or c". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat(current.locale, { type }).format(items);
}
