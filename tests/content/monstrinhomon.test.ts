import { expect, test } from 'vitest';
import { MONSTRINHOMON as content } from '../../src/content/monstrinhomon';
import { REGIONS } from '../../src/content/regions';
import { sum } from '../../src/rules/common/lists';
import { CLASS_IDS, MonstrinhomonContent, wildSpecies } from '../../src/rules/monstrinhomon';
import { english, portuguese } from '../support/texts';

const species = Object.values(content.species);
const { tuning } = content;

test('the content fits its schema', () => {
  expect(MonstrinhomonContent.parse(content)).toEqual(content);
});

test('every id that the content names exists, and every skill is taught', () => {
  const taught = Object.values(content.classes).flatMap(({ skills }) => skills);
  expect(taught.sort()).toEqual(Object.keys(content.skills).sort());
  for (const classId of CLASS_IDS) {
    expect(content.species[content.classes[classId].starter]).toMatchObject({ class: classId, rarity: 'comum' });
  }
  expect(new Set(species.flatMap(({ regions }) => regions))).toEqual(new Set(Object.keys(content.regions)));
  for (const [id, { boss, species: locals }] of Object.entries(REGIONS)) {
    expect(['boss', 'lastBoss'], id).toContain(content.species[boss.species]?.role);
    expect(
      locals.filter((local) => !['wild', 'secret'].includes(content.species[local]?.role)),
      id,
    ).toEqual([]);
  }
  const bossLevels = Object.values(REGIONS).map(({ boss }) => boss.level);
  expect(bossLevels, 'Regions are listed from the weakest boss').toEqual(bossLevels.toSorted((a, b) => a - b));
  const items = [
    ...Object.keys(tuning.start.bag),
    tuning.criticalItem,
    ...tuning.trainer.prize.items.flat(),
    ...tuning.boss.prize.items.flat(),
  ];
  expect(items.filter((item) => !content.items[item])).toEqual([]);
});

test('each class has a Comum, an Incomum and a Raro with three names; the first four secrets are of four classes', () => {
  for (const classId of CLASS_IDS) {
    const lines = species.filter((line) => line.class === classId && line.role === 'wild');
    const kinds = new Set(lines.map(({ rarity, names }) => `${rarity} ${names.length}`));
    expect(kinds).toEqual(new Set(['comum 3', 'incomum 3', 'raro 3']));
  }
  const secrets = species.filter(({ role }) => role === 'secret').slice(0, 4);
  expect(secrets.map(({ rarity }) => rarity)).toEqual(['mistico', 'mistico', 'lendario', 'lendario']);
  expect(new Set(secrets.map((secret) => secret.class)).size).toBe(4);
});

test("a species' id is its first name in ASCII, and no name or album line is used twice", () => {
  const ascii = (name: string) => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  expect(species.map(({ names }) => ascii(portuguese(names[0]!)))).toEqual(Object.keys(content.species));
  const texts = species.flatMap(({ names, album }) => [...names.map(portuguese), portuguese(album), english(album)]);
  expect(new Set(texts).size).toBe(texts.length);
});

test('a region has species of exactly the rarities that it can draw, so the album can be filled', () => {
  for (const [id, { rarityPercent }] of Object.entries(content.regions)) {
    expect(sum(Object.values(rarityPercent))).toBe(100);
    for (const rarity of ['comum', 'incomum', 'raro'] as const) {
      expect(wildSpecies(id, rarity, content).length > 0, `${id} ${rarity}`).toBe(rarityPercent[rarity] > 0);
    }
  }
});
