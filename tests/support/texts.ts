import { readFileSync } from 'node:fs';

/** A text as its file has it, for tests that run without the game's translator. */
export function textIn(language: string, key: string): string {
  const [, part, name] = /^(\w+)\.(.*)$/.exec(key)!;
  return JSON.parse(readFileSync(new URL(`../../locales/${language}/${part}.json`, import.meta.url), 'utf8'))[name];
}

export const english = (key: string) => textIn('en', key);
export const portuguese = (key: string) => textIn('pt', key);
