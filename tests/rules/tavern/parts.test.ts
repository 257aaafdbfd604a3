import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BEW } from '../../../src/content/bew';
import { cardsOf } from '../../../src/rules/bew';
import { BuilderPart, newTavern, partsAgainst, stepTavern } from '../../../src/rules/tavern';
import { TAVERN } from '../../../src/save/formats';

const ids = BEW.keepers.map(({ id }) => id);

test('up the ladder the parts come in one at a time, and all are in by the seventh keeper', () => {
  const parts = ids
    .slice(0, 7)
    .map((id, rung) => partsAgainst({ ...newTavern(1, BEW), beaten: ids.slice(0, rung) }, id, BEW));
  expect(parts.map((open) => open.join(' '))).toEqual([
    '',
    'grid',
    'grid',
    'grid item',
    'grid item response',
    'grid item response temper',
    'grid item response temper map',
  ]);
});

test('no team holds a card, on either side, before its part has come in', () => {
  const tavern = newTavern(1, BEW);
  expect(cardsOf(tavern.team)).toEqual([]);
  for (const { id, team } of BEW.keepers) {
    const kinds = BEW.cards.filter((card) => cardsOf(team).includes(card.id)).map(({ kind }) => kind);
    expect(partsAgainst(tavern, id, BEW)).toEqual(expect.arrayContaining(kinds));
  }
});

test('a card that is found, or a personality that is bought, brings its part early', () => {
  const tavern = { ...newTavern(1, BEW), rewbs: 20 };
  stepTavern(tavern, { type: 'findPrize', prize: 'card', id: 'gym' }, BEW);
  expect(partsAgainst(tavern, 'bartolo', BEW)).toEqual(['map']);
  stepTavern(tavern, { type: 'changePersonality', bewId: 'COR001', personality: 'MED' }, BEW);
  expect(partsAgainst(tavern, 'bartolo', BEW)).toEqual(['temper', 'map']);
});

test('a late keeper at his door is met with every part, and they stay', () => {
  const tavern = newTavern(1, BEW);
  stepTavern(tavern, { type: 'challenge', keeper: 'tiburcio', fromRoad: true }, BEW);
  expect([tavern.beaten, partsAgainst(tavern, 'bartolo', BEW)]).toEqual([[], BuilderPart.options]);
});

test.each([1, 2])('a save of version %i keeps every part, and its team its cards', (version) => {
  const sample = JSON.parse(readFileSync(`tests/save/samples/tavern-v${version}.json`, 'utf8'));
  const migrated = TAVERN.migrations.slice(version - 1).reduce((value, migrate) => migrate(value), sample.current);
  expect(TAVERN.schema.parse(migrated)).toMatchObject({ ...sample.current, parts: BuilderPart.options, night: null });
});
