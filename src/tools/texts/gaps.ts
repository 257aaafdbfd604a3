import { hasText, isCounted, pluralForms, stemOf, type Locale } from './locales';

/** A title or a sign. */
export interface MapText {
  /** Its file, and the object's id if it is a sign. */
  where: string;
  words: Readonly<Record<string, string>>;
}

interface Entry {
  where: string;
  says: string;
}

export interface Gaps {
  /** Shown in English for now. `says` is the English. */
  missing: Entry[];
  /** The same, for the maps. */
  maps: Entry[];
  /** Written, but wrong or of no use. `says` is why. */
  faults: Entry[];
}

function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/\{\{.*?\}\}/g))];
}

function whereIs(key: string): string {
  return key.replace('.', '.json: ');
}

function faultsOf(key: string, text: string, source: Locale): string[] {
  const english = source.texts.get(key) ?? (isCounted(key) ? source.texts.get(`${stemOf(key)}_other`) : undefined);
  if (english === undefined) return ['English has no such key. Delete it, or mend its name.'];
  const known = placeholdersIn(isCounted(key) ? `${english} {{count}}` : english);
  const used = placeholdersIn(text);
  // "One coin" needs no figure.
  const needed = placeholdersIn(english).filter((name) => name !== '{{count}}' || !/_(zero|one|two)$/.test(key));
  return [
    ...needed.filter((name) => !used.includes(name)).map((name) => `it lacks ${name}.`),
    ...used.filter((name) => !known.includes(name)).map((name) => `nothing fills in ${name}.`),
  ];
}

/** The forms that counts in the game can reach. Spanish has one more, for millions. */
function formsInUse(language: Locale): string[] {
  const rules = new Intl.PluralRules(language.code);
  const reached = new Set<string>(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
  return pluralForms(language).filter((form) => form === 'other' || reached.has(form));
}

export function gapsOf(language: Locale, source: Locale, mapTexts: readonly MapText[]): Gaps {
  const forms = formsInUse(language);
  const missing = [...source.texts].flatMap(([key, says]) => {
    if (!isCounted(key)) return hasText(language.texts, key) ? [] : { where: whereIs(key), says };
    const wanted = key.endsWith('_other') ? forms.map((form) => `${stemOf(key)}_${form}`) : [];
    return wanted
      .filter((form) => !language.texts.has(form))
      .map((form) => ({ where: whereIs(form), says: source.texts.get(form) ?? says }));
  });
  const [base = ''] = language.code.split('-');
  const maps = mapTexts.flatMap(({ where, words }) => {
    const says = words[source.code] ?? Object.values(words)[0];
    return says === undefined || (words[language.code] ?? words[base]) ? [] : { where, says };
  });
  const faults = [...language.texts].flatMap(([key, text]) =>
    faultsOf(key, text, source).map((says) => ({ where: whereIs(key), says })),
  );
  return { missing, maps, faults };
}
