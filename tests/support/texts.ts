import { fileURLToPath } from 'node:url';
import { readLocales } from '../../src/tools/texts/locales';

const locales = readLocales(fileURLToPath(new URL('../..', import.meta.url)));

/** A text as its file has it, or as the English has, for tests that run without the game's translator. */
export function textIn(language: string, key: string): string {
  const text = locales.find(({ code }) => code === language)?.texts.get(key) ?? locales[0].texts.get(key);
  if (text === undefined) throw new Error(`No text "${key}"`);
  return text;
}

export const english = (key: string) => textIn('en', key);
export const portuguese = (key: string) => textIn('pt', key);
