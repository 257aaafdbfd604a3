import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { resourcesOf } from '../../src/tools/texts/bundles';
import { gapsOf } from '../../src/tools/texts/gaps';
import { readLocales } from '../../src/tools/texts/locales';

const ENGLISH = {
  'en/menu.json': {
    quit: 'Quit',
    'take.it': 'Take {{name}}',
    coins_one: '{{count}} coin',
    coins_other: '{{count}} coins',
  },
  'en/table.json': { save: 'Save' },
};

function read(files: Record<string, object | string>) {
  const root = mkdtempSync(join(tmpdir(), 'locales-'));
  try {
    for (const [path, json] of Object.entries({ ...ENGLISH, ...files })) {
      mkdirSync(dirname(join(root, 'locales', path)), { recursive: true });
      writeFileSync(join(root, 'locales', path), typeof json === 'string' ? json : JSON.stringify(json));
    }
    return readLocales(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

test('a download carries the English of the gaps alone, and the Table waits for its own', () => {
  const [en, ru] = read({
    'ru/menu.json': { quit: '', take: { it: 'Взять {{name}}' }, coins_one: 'монета', coins_other: 'монет' },
  });
  expect(resourcesOf(ru, en, 'game')).toEqual({
    en: { 'menu.quit': 'Quit' },
    ru: {
      'menu.take.it': 'Взять {{name}}',
      'menu.coins_one': 'монета',
      'menu.coins_few': 'монет',
      'menu.coins_many': 'монет',
      'menu.coins_other': 'монет',
    },
  });
  expect(resourcesOf(ru, en, 'table')).toEqual({ en: { 'table.save': 'Save' } });
});

test('a folder as a translation site writes it names itself', () => {
  expect(read({ 'fr_CA/menu.json': '\uFEFF{}' })[1]).toMatchObject({
    code: 'fr-CA',
    locale: 'fr-CA',
    name: 'français canadien',
  });
});

test('the list has missing texts, plural forms and signs, and placeholders and keys that differ', () => {
  const [en, ru] = read({
    'ru/menu.json': {
      'take.it': 'Взять {{имя}}',
      gone: 'Нет',
      coins_one: 'монета',
      coins_few: '{{count}} монеты',
      coins_other: '{{count}} монет',
    },
  });
  const signs = [
    { where: 'one', words: { en: 'Bread' } },
    { where: 'two', words: { en: 'Jam', ru: 'Варенье' } },
    { where: 'blank', words: {} },
  ];
  expect(gapsOf(ru, en, signs)).toEqual({
    missing: [
      { where: 'menu.json: quit', says: 'Quit' },
      { where: 'menu.json: coins_many', says: '{{count}} coins' },
      { where: 'table.json: save', says: 'Save' },
    ],
    maps: [{ where: 'one', says: 'Bread' }],
    faults: [
      { where: 'menu.json: take.it', says: 'it lacks {{name}}.' },
      { where: 'menu.json: take.it', says: 'nothing fills in {{имя}}.' },
      { where: 'menu.json: gone', says: expect.stringContaining('no such key') },
    ],
  });
});

test.each([
  [{ 'fr/menu.json': '{ "quit": "Quitter", }' }, 'locales/fr/menu.json is not JSON'],
  [{ 'fr/menu.json': { quit: 3 } }, 'menu.quit must be a text'],
  [{ 'french/menu.json': {} }, "locales/french must be named by a language's code"],
  [{ 'fr/language.json': { locale: 'la France' } }, '"locale" must be a tag'],
])('%j is refused by name', (files, message) => {
  expect(() => read(files)).toThrow(message);
});
