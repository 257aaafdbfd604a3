// Vite's config imports this, so it names its imports' endings and uses nothing of the rules.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SOURCE_LANGUAGE } from '../../content/language-files.js';

/** By whole key: `shell.ok`. */
export type Texts = Map<string, string>;

export interface Locale {
  code: string;
  name: string;
  locale: string;
  texts: Texts;
}

/** A file or a folder of `locales/` that cannot be used. The message says which, and why. */
export class LocaleError extends Error {}

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

/** A key without its plural form. */
export function stemOf(key: string): string {
  return key.replace(PLURAL_FORM, '');
}

export function isCounted(key: string): boolean {
  return PLURAL_FORM.test(key);
}

/** Only a text with `_other` can be given any count. */
export function hasText(texts: Texts, sourceKey: string): boolean {
  return texts.has(isCounted(sourceKey) ? `${stemOf(sourceKey)}_other` : sourceKey);
}

export function pluralForms({ code }: Pick<Locale, 'code'>): string[] {
  return new Intl.PluralRules(code).resolvedOptions().pluralCategories;
}

/** The tag in its usual spelling, if it is one. Translation sites write `pt_BR`. */
export function canonicalTag(tag: string): string | undefined {
  if (!/^[a-z]{2,3}([-_]|$)/i.test(tag)) return undefined;
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Translation sites may nest a dotted key, and leave a text that is not translated empty. */
function entriesOf(value: unknown, key: string, file: string): [string, string][] {
  if (typeof value === 'string') return value.trim() ? [[key, value.normalize()]] : [];
  if (typeof value !== 'object') throw new LocaleError(`${file}: ${key} must be a text in double quotes.`);
  return Object.entries(value ?? {}).flatMap(([name, inner]) => entriesOf(inner, `${key}.${name}`, file));
}

function readPart(root: string, file: string): [string, string][] {
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(join(root, file), 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new LocaleError(`${file} is not JSON: ${(error as Error).message}`);
  }
  return entriesOf(json, basename(file, '.json'), file);
}

function readLocale(root: string, folder: string): Locale {
  const path = `locales/${folder}`;
  const code = canonicalTag(folder);
  if (!code) throw new LocaleError(`${path} must be named by a language's code, such as "fr" or "pt-PT".`);
  const files = readdirSync(join(root, path)).filter((name) => /^[^.].*\.json$/.test(name));
  const texts = new Map(files.sort().flatMap((name) => readPart(root, `${path}/${name}`)));
  const locale = canonicalTag(texts.get('language.locale') ?? code);
  if (!locale) throw new LocaleError(`${path}/language.json: "locale" must be a tag such as "fr-CA".`);
  const name = texts.get('language.name') ?? new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return { code, name, locale, texts };
}

/** Every folder of `locales/`: English, then the others by code. */
export function readLocales(root: string): [source: Locale, ...others: Locale[]] {
  const others = readdirSync(join(root, 'locales'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && entry.name !== SOURCE_LANGUAGE)
    .map(({ name }) => name)
    .sort();
  return [readLocale(root, SOURCE_LANGUAGE), ...others.map((folder) => readLocale(root, folder))];
}
