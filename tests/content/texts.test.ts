import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRODUCTS } from '../../src/content/products';
import { GOODS, VENDOR_PHRASES } from '../../src/content/road';
import { preferredLanguage, setLanguage, t } from '../../src/platform/language';

const asset = (path: string) => readFileSync(new URL(`../../assets/${path}`, import.meta.url), 'utf8');
const part = (code, file) => JSON.parse(readFileSync(`locales/${code}/${file}`, 'utf8'));
const entries = readdirSync('locales/en').flatMap((file) =>
  Object.entries(part('en', file)).map(([key, en]) => [`${file}: ${key}`, en, part('pt', file)[key] ?? '']),
);
const placeholders = (text: string) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort();

test('every text is there in both languages, with the same values filled in', () => {
  const faulty = entries.filter(
    ([, en, pt]) => !en.trim() || !pt.trim() || String(placeholders(en)) !== String(placeholders(pt)),
  );
  expect(faulty).toEqual([]);
});

test('a text with a count has both its forms', () => {
  const stems = (form) => entries.flatMap(([key]) => (key.endsWith(form) ? [key.slice(0, -form.length)] : []));
  expect(stems('_one')).toEqual(stems('_other'));
});

test('Portuguese counts none and a million in the plural', () => {
  setLanguage('pt');
  expect([0, 1, 2, 1_000_000].map((count) => t('shell.coins', { count }))).toEqual([
    '0 moedas',
    '1 moeda',
    '2 moedas',
    '1000000 moedas',
  ]);
});

test("the language is the browser's first that the game speaks", () => {
  expect([['es', 'pt-PT', 'en'], ['en-GB', 'pt'], ['fr']].map(preferredLanguage)).toEqual(['pt', 'en', 'en']);
});

test.each(['small', 'body', 'title'])("the %s font has every letter of the court's and the vendors' lines", (font) => {
  const glyphs = new Set(
    [...asset(`fonts/${font}.xml`).matchAll(/char id="(\d+)"/g)].map(([, code]) => String.fromCharCode(Number(code))),
  );
  const written = new Set(
    JSON.stringify([VENDOR_PHRASES, entries.filter(([key]) => /^(morning|road|products|goods)/.test(key))]),
  );
  expect([...written].filter((letter) => !glyphs.has(letter))).toEqual([]);
});

test('every product and good has its pictures', () => {
  const [food, things] = ['food', 'things'].map((atlas) =>
    Object.keys(JSON.parse(asset(`atlases/${atlas}.json`)).frames),
  );
  const dishes = Object.keys(PRODUCTS).flatMap((id) =>
    ['low', 'medium', 'high', 'icon'].map((look) => `food/${id}/${look}`),
  );
  expect(food).toEqual(expect.arrayContaining(dishes));
  expect(things).toEqual(expect.arrayContaining(Object.keys(GOODS).map((id) => `good/${id}`)));
});
