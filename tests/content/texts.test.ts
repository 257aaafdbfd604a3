import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRODUCTS } from '../../src/content/products';
import { GOODS, VENDOR_PHRASES } from '../../src/content/road';
import { findLanguage, local, setLanguage, t } from '../../src/platform/language';
import { RESCUE_KEYS } from '../../src/tools/texts/bundles';
import { gapsOf } from '../../src/tools/texts/gaps';
import { readLocales } from '../../src/tools/texts/locales';
import { readMapTexts } from '../../src/tools/texts/map-texts';
import { lettered } from '../../src/ui/lettering';

const asset = (path: string) => readFileSync(new URL(`../../assets/${path}`, import.meta.url), 'utf8');
const glyphsOf = (font: string) =>
  new Set(
    [...asset(`fonts/${font}.xml`).matchAll(/char id="(\d+)"/g)].map(([, code]) => String.fromCharCode(Number(code))),
  );
const locales = readLocales('.');
const mapTexts = await readMapTexts('.');
const COMPLETE = ['en', 'es', 'pt'];

test.each(locales)('$code has the values of the English filled in, and no key of its own', (language) => {
  expect(gapsOf(language, locales[0], mapTexts).faults).toEqual([]);
});

test.each(COMPLETE)('%s has every text, sign and title', (code) => {
  const { missing, maps } = gapsOf(
    locales.find((language) => language.code === code)!,
    locales[0],
    mapTexts,
  );
  expect([...missing, ...maps]).toEqual([]);
});

test('the error screen uses only the texts that need no download', () => {
  const files = ['main', 'app/rescue', 'ui/html/message', 'ui/html/hand-over', 'views/storage/progress-export'];
  const used = files.flatMap((file) =>
    [...readFileSync(`src/${file}.ts`, 'utf8').matchAll(/\bt\('([\w.]+)'/g)].map(([, key]) => key),
  );
  expect(used.length).toBeGreaterThan(10);
  expect(RESCUE_KEYS).toEqual(expect.arrayContaining(used));
});

test("a map's text is in the player's language, or in English, or in whichever it has", () => {
  setLanguage('es');
  const maps = [{ en: 'bread', es: 'pan' }, { pt: 'pão', en: 'bread' }, { fr: 'pain' }, {}];
  expect(maps.map(local)).toEqual(['pan', 'bread', 'pain', '']);
});

test('Portuguese counts none and a million in the plural', () => {
  setLanguage('pt');
  expect([0, 1, 2, 1_000_000].map((count) => t('shell.coins', { count }))).toEqual([
    '0 moedas',
    '1 moeda',
    '2 moedas',
    '1.000.000 moedas',
  ]);
});

test("the language is the browser's first that the game speaks", () => {
  const asked = [['tlh', 'es-AR', 'en'], ['EN-gb', 'pt'], ['pt_BR'], ['est', null]];
  expect(asked.map(findLanguage)).toEqual(['es', 'en', 'pt', undefined]);
});

test.each(['small', 'body', 'title'])('the first download of the %s font serves the complete languages', (font) => {
  const texts = locales
    .filter(({ code }) => COMPLETE.includes(code))
    .flatMap((language) => [...language.texts.values()]);
  const signs = mapTexts.flatMap(({ words }) => COMPLETE.map((code) => words[code]));
  const written = new Set([JSON.stringify(VENDOR_PHRASES), ...texts, ...signs].join('').replaceAll('\n', ''));
  const glyphs = glyphsOf(font);
  expect([...written].filter((letter) => !glyphs.has(letter))).toEqual([]);
});

test('a name keeps every Latin, Greek and Cyrillic letter of Galmuri, and each full font draws it', () => {
  const letters = ['7', '9', '11']
    .flatMap((size) => [
      ...readFileSync(`node_modules/galmuri/dist/Galmuri${size}.bdf`, 'utf8').matchAll(/^ENCODING (\d+)/gm),
    ])
    .map(([, code]) => String.fromCodePoint(Number(code)))
    // Above these are signs for units and the wide forms of East Asian text.
    .filter(
      (letter) => letter < '\u2100' && /(?=\p{L})(?!\p{Lm})[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(letter),
    );
  expect(new Set(letters).size).toBe(1000);
  expect(letters.filter((letter) => lettered(letter) !== letter)).toEqual([]);
  for (const font of ['small', 'body', 'title'].flatMap((size) => [`${size}-full`, `${size}-outlined-full`])) {
    const glyphs = glyphsOf(font);
    expect(
      letters.filter((letter) => !glyphs.has(letter)),
      font,
    ).toEqual([]);
  }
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
