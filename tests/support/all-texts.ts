// Node has no page to download from, so each test file starts in English with every language at hand.
import { addTexts, hasText, setLanguage } from '../../src/platform/language';
import { resourcesOf } from '../../src/tools/texts/bundles';
import { readLocales } from '../../src/tools/texts/locales';

if (!hasText('table.title')) {
  const all = readLocales('.');
  for (const language of all)
    for (const bundle of ['game', 'tavern', 'table'] as const) addTexts(resourcesOf(language, all[0], bundle));
}
setLanguage('en');
