import { describe, expect, test } from 'vitest';
import { BEW } from '../../src/content/bew';
import { LANGUAGES, setLanguage } from '../../src/platform/language';
import { describeAbility, describeCard, describeMarker, describePersonality } from '../../src/views/bew/sentences';
import { damage, own } from '../../src/content/bew/effects';
import { byId, Card, cardsOf, Rule } from '../../src/rules/bew';
import { TavernContent } from '../../src/rules/tavern';

test('rows are never changed or reused, because bewIds and team codes hold them', () => {
  // Those of the first release. Later ones follow them.
  const rows = (list: { id: string; number: number }[]) =>
    list
      .slice(0, 24)
      .map(({ id, number }) => `${number}${id}`)
      .join(' ');
  expect(rows(BEW.races)).toBe(
    '1psytal 2rulio 3brasito 4tuim 5latao 6ourico 7sapeca 8cururu 9breu 10dengo 11gosma 12bigorna 13pisca ' +
      '14neblina 15trova 16vovo 17pipoco 18tostao 19bento 20chip 21marola 22duque 23traca 24mimo',
  );
  expect(rows(BEW.cards)).toBe(
    '1dagger 2bone 3cape 4chalice 5lens 6potLid 7mallet 8staleLoaf 9hospital 10gym 11track 12casino 13mire 14nursery ' +
      '15factory 16sky 17slingshot 18mirror 19taming 20exorcism 21coronation 22soup 23pesticide 24boo',
  );
});

test('there are twelve keepers or more, each with his own id, and the first has three bews and no cards', () => {
  expect(new Set(BEW.keepers.map(({ id }) => id)).size).toBe(BEW.keepers.length);
  expect(BEW.keepers.length).toBeGreaterThanOrEqual(12);
  const { id, team } = BEW.keepers[0]!;
  expect([id, team.bews.length, cardsOf(team)]).toEqual(['bartolo', 3, []]);
});

describe('content that is wrong does not load', () => {
  test.each([
    [{ trigger: 'hit', effects: [{ kind: 'rewbs', percent: 5 }] }, 'The result pays rewbs'],
    [{ trigger: 'end', when: ['won'], effects: [damage(1)] }, 'Nobody has won'],
    [{ trigger: 'enter', when: ['effective'], effects: [damage(1)] }, 'Only a hit'],
    [{ trigger: 'hit', effects: [own('rst', -5)] }, 'use damage'],
    [{ trigger: 'hit', chance: 5, effects: [damage(1)] }, 'chance'],
  ])('%j', (rule, message) => {
    expect(Rule.safeParse(rule).error?.message).toContain(message);
  });

  test('an item or a map with another trigger', () => {
    const soup = byId(BEW.cards, 'soup');
    expect(['item', 'map', 'response'].map((kind) => Card.safeParse({ ...soup, kind }).success)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('a repeated row, or a keeper with a card that does not exist', () => {
    expect(() => TavernContent.parse({ ...BEW, races: [...BEW.races, { ...BEW.races[0], id: 'twin' }] })).toThrow(
      'Two races',
    );
    expect(() => TavernContent.parse({ ...BEW, cards: BEW.cards.filter(({ id }) => id !== 'sky') })).toThrow(
      'iracema: unknownCard sky',
    );
  });
});

describe('sentences', () => {
  const race = (id: string) => () => describeAbility(byId(BEW.races, id));
  const card = (id: string) => () => describeCard(byId(BEW.cards, id));

  test.each([
    [
      race('rulio'),
      'When a foe faints: gets +10 ATK and heals 15.',
      'Quando um rival desmaia: ganha +10 ATQ e recupera 15 de vida.',
    ],
    [
      race('mimo'),
      'On fainting: gives the next ally +6 ATK and +2 SPD.',
      'Ao desmaiar: dá +6 ATQ e +2 VEL ao próximo aliado.',
    ],
    [
      race('cururu'),
      'On landing a hit, 60% of the time: poisons the foe.',
      'Ao acertar um golpe, em 60% das vezes: envenena o rival.',
    ],
    [card('exorcism'), 'On taking an effective hit: deals 24 damage.', 'Ao levar um golpe efetivo: causa 24 de dano.'],
    [card('casino'), 'Each turn: gets +8% CRIT for that turn.', 'A cada turno: ganha +8% CRÍT naquele turno.'],
    [
      () => describeMarker(BEW.markers.passion),
      'After each turn: -3 ATK and -3 SPD.',
      'Ao fim de cada turno: -3 ATQ e -3 VEL.',
    ],
    [
      () => describePersonality(BEW.personalities.ALE),
      'Passes at 75% life or less.',
      'Passa com 75% da vida ou menos.',
    ],
  ])('%#', (sentence, en, pt) => {
    setLanguage('en');
    expect(sentence()).toBe(en);
    setLanguage('pt');
    expect(sentence()).toBe(pt);
  });

  test.each(LANGUAGES)('every one is whole and short enough for a card, in %s', (language) => {
    setLanguage(language);
    const texts = [
      ...BEW.races.map(describeAbility),
      ...BEW.cards.map(describeCard),
      ...Object.values(BEW.personalities).map(describePersonality),
      ...Object.values(BEW.markers).map(describeMarker),
    ];
    expect(
      texts.filter((text) => text.length > 105 || /undefined|\{\{| {2}/.test(text) || !/^\p{Lu}.*\.$/u.test(text)),
    ).toEqual([]);
  });
});
