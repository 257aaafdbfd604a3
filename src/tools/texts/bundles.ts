import type { Part, TextKey } from '../../../locales/keys.js';
import type { Bundle, Resources } from '../../content/language-files.js';
import { hasText, isCounted, pluralForms, stemOf, type Locale } from './locales.js';

/** The parts that wait for `needTexts`. Any other is in the `game` bundle. */
const LATER: Partial<Record<Part, Bundle>> = {
  bew: 'tavern',
  keepers: 'tavern',
  sentences: 'tavern',
  table: 'table',
  together: 'table',
  journey: 'table',
  outward: 'table',
  upward: 'table',
  report: 'table',
  merging: 'table',
};

/** What the error screen and its export can say. These are in the page's own script, in every language. */
export const RESCUE_KEYS: readonly TextKey[] = [
  'shell.ok',
  'shell.retry',
  'shell.reload',
  'shell.loadFailed',
  'shell.crashed',
  'storage.cause.full',
  'storage.cause.forbidden',
  'storage.cause.lost',
  'storage.cause.stale',
  'storage.export',
  'storage.exportUnsaved',
  'storage.nothingToExport',
  'storage.notExported',
  'storage.recording',
  'storage.recordingHint',
  'storage.fileReady',
  'storage.share',
  'storage.notShared',
  'storage.cancel',
];

function bundleOf(key: string): Bundle | 'rescue' {
  return RESCUE_KEYS.includes(key as TextKey) ? 'rescue' : (LATER[key.split('.')[0] as Part] ?? 'game');
}

/** A plural form that the translator left out is the same as `_other`. */
function formsOf(key: string, language: Locale): [string, string][] {
  const { texts } = language;
  if (!isCounted(key)) return [[key, texts.get(key) ?? '']];
  const stem = stemOf(key);
  const forms = [...pluralForms(language), ...(texts.has(`${stem}_zero`) ? ['zero'] : [])];
  return forms.map((form) => [`${stem}_${form}`, texts.get(`${stem}_${form}`) ?? texts.get(`${stem}_other`) ?? '']);
}

/** One download of a language. It carries the English of the texts that the language lacks, and of no others. */
export function resourcesOf(language: Locale, source: Locale, bundle: Bundle | 'rescue'): Resources {
  const resources: Resources = {};
  for (const key of source.texts.keys()) {
    if (bundleOf(key) !== bundle) continue;
    const from = hasText(language.texts, key) ? language : source;
    Object.assign((resources[from.code] ??= {}), Object.fromEntries(formsOf(key, from)));
  }
  return resources;
}
