import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../assets/sound/manifest.json';
import { BEW } from '../../src/content/bew';
import { MONSTRINHOMON } from '../../src/content/monstrinhomon';
import { REGIONS } from '../../src/content/regions';

function framesOf(atlas: string): string[] {
  const file = new URL(`../../assets/atlases/${atlas}.json`, import.meta.url);
  return Object.keys(JSON.parse(readFileSync(file, 'utf8')).frames);
}

function lacking(atlas: string, wanted: string[]): string[] {
  const frames = framesOf(atlas);
  return wanted.filter((name) => !frames.includes(name));
}

test('every species has its pictures for battle and for the road', () => {
  const ids = Object.keys(MONSTRINHOMON.species);
  expect(ids.flatMap((id) => lacking(`species-${id}`, [`${id}/0/idle/0`]))).toEqual([]);
  const smalls = ids.map((id) => `${id}/small/idle/0`);
  expect(lacking('smalls', smalls), 'Run `npm run assets -- smalls`').toEqual([]);
});

test('every card and every race has its picture', () => {
  const cards = BEW.cards.map(({ id }) => `card/${id}`);
  expect(lacking('bew-cards', cards), 'Run `npm run assets -- bew-cards`').toEqual([]);
  const races = BEW.races.map(({ id }) => `${id}/small`);
  expect(lacking('bews', races), 'Run `npm run assets -- bews`').toEqual([]);
});

test.each(Object.entries(REGIONS))('the record of %s names art and music that exist', (id, region) => {
  const [fields, field] = region.field.split(':');
  const backdrop = ['sky', ...region.bands.map(({ frame }) => frame)].map((frame) => `backdrop/${frame}`);
  expect(lacking(id, [...backdrop, 'building/bakery', 'building/tavern'])).toEqual([]);
  expect(lacking(fields, [field, `${field}Pad`])).toEqual([]);
  expect(lacking(region.bakery, ['room'])).toEqual([]);
  expect(Object.keys(manifest.music)).toContain(region.music);
});
