const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The language that a property is named for, in its usual spelling: " PT_br" is `pt-BR`. */
export function languageNamed(name: string): string | undefined {
  const [, base, rest = ''] = /^([a-z]{2,3})([-_].+)?$/.exec(name.replace(/\s+/g, '').toLowerCase()) ?? [];
  if (!base) return undefined;
  try {
    const [tag] = Intl.getCanonicalLocales(base + rest.replaceAll('_', '-'));
    return LANGUAGE_NAMES.of(base) ? tag : undefined;
  } catch {
    return undefined;
  }
}
