import { describe, expect, test } from 'vitest';
import { captureLine, captures, RARITIES } from '../../../src/rules/monstrinhomon';
import { arena, player } from './arena';

const orbe = { type: 'capture', item: 'orbe' } as const;
const catcher = (others: string[] = []) => player('animalista', { bag: { orbe: 2, orbeRaro: 1 }, with: others });

// The book numbers the parts of this section 4.1 to 4.4.
describe('5 Capture', () => {
  test('4.1 only a wild can be caught', () => {
    expect(arena(catcher(), 'quatino', { kind: 'trainer' }).refusal(orbe)).toBe('cannotCapture');
    expect(arena(catcher(), 'touraco', { kind: 'boss' }).refusal(orbe)).toBe('cannotCapture');
  });

  test('4.2 it needs an orb and a target that has not fainted', () => {
    const game = arena(player('mago', { bag: { petisco: 1 } }), 'quatino');
    expect(game.refusal(orbe)).toBe('noItem');
    expect(game.refusal({ type: 'capture', item: 'petisco' })).toBe('unknownItem');
    expect(captures(0, 40, 'comum', 20)).toBe(false);
  });

  test("4.3 the line is the book's threshold, at every HP", () => {
    const base = { comum: 25, incomum: 20, raro: 15, mistico: 10, lendario: 5 };
    for (const rarity of RARITIES) {
      for (const orb of [0, 10, 20]) {
        for (let hpMax = 10; hpMax <= 100; hpMax++) {
          const under = Array.from({ length: hpMax }, (_, index) => index + 1).filter(
            (hp) => hp * 100 <= hpMax * (base[rarity] + orb + (hp * 4 <= hpMax ? 10 : 0)),
          );
          const line = captureLine(hpMax, rarity, orb);
          expect([under.length, under.at(-1)]).toEqual([line, line]);
        }
      }
    }
  });

  test('4.3 a failure spends the orb and is answered by one basic attack', () => {
    const game = arena(catcher(), 'corujuz', { skillPercent: 100 });
    game.play(orbe, 15);
    expect(game.players[0]!.bag.orbe).toBe(1);
    expect(game.all('attacked')).toMatchObject([{ who: { side: 'foes' }, counter: true }]);
    expect(game.all('hit')).toHaveLength(1);
    expect(game.battle).toMatchObject({ round: 2, phase: { type: 'choose' } });
    game.attack();
    expect(game.all('skillUsed')).toHaveLength(1);
  });

  test('4.3 a stunned wild cannot answer', () => {
    const game = arena(catcher(), 'corujuz');
    game.foe().activeEffects = [{ kind: 'stun', turns: 1 }];
    game.play(orbe);
    expect([game.all('attacked').length, game.battle.round]).toEqual([0, 2]);
  });

  test('4.3 a catch joins the team with normal stats and the same share of HP, and wins XP for the others', () => {
    const game = arena(catcher(), 'guarazim');
    const { atk, hpMax } = game.mine();
    Object.assign(game.foe(), { hp: 5, hpMax: 20 });
    game.play(orbe);
    expect(game.battle.result).toBe('caught');
    expect(game.players[0]!.team[1]).toMatchObject({
      id: 'animalista-2',
      ownerId: 'animalista',
      atk,
      hpMax,
      hp: 9,
      xp: 0,
      level: 5,
    });
    expect(game.all('caught')).toMatchObject([{ home: 'team', newSpecies: false }]);
    expect(game.all('xpGained')).toMatchObject([{ monster: 'animalista-1', amount: 60 }]);
  });

  test('4.3 with a full team it goes to the box', () => {
    const game = arena(catcher(Array(5).fill('quatino')), 'corujuz');
    expect(game.players[0]!.album).toMatchObject({
      seen: ['guarazim', 'quatino', 'corujuz'],
      caught: ['guarazim', 'quatino'],
    });
    game.foe().hp = 1;
    game.play(orbe);
    expect(game.all('caught')).toMatchObject([{ home: 'box', newSpecies: true }]);
    expect(game.players[0]).toMatchObject({ team: { length: 6 }, box: [{ monsterId: 'corujuz' }] });
    expect(game.players[0]!.album.caught).toContain('corujuz');
  });

  test('4.4 the buttons show the orbs, their lines, and each blow against the line', () => {
    const game = arena(catcher(), 'guarazim');
    Object.assign(game.foe(), { hp: 7, hpMax: 20 });
    const { orbs, moves } = game.menu();
    expect(orbs).toMatchObject([
      { item: 'orbe', count: 2, line: 5, wouldCatch: false, refusal: null },
      { item: 'orbeReforcado', count: 0, line: 7, wouldCatch: true, refusal: 'noItem' },
      { item: 'orbeRaro', count: 1, line: 9, wouldCatch: true, refusal: null },
    ]);
    expect(moves.map(({ targets }) => targets[0]!.preview)).toEqual([
      { advantage: 0, hitPercent: 90, damage: 4, hpAfter: 3, wouldFaint: false, captureLine: 5, underLine: true },
      { advantage: 0, hitPercent: 90, damage: 7, hpAfter: 0, wouldFaint: true, captureLine: 5, underLine: false },
      null,
      null,
    ]);
  });
});

describe('what a move would leave to catch', () => {
  const POISON = { kind: 'poison', turns: 2 } as const;
  const facing = (classId, hp: number, ...activeEffects) => {
    const game = arena(player(classId, { level: 10, bag: { orbe: 1 } }), 'guarazim');
    Object.assign(game.foe(), { hp, hpMax: 100, activeEffects });
    return game;
  };
  const aimed = (game, skill: string | null) => game.menu().moves.find((move) => move.skill === skill).targets[0];

  test.each([
    ['no effect', []],
    ['poison', [POISON]],
    ['poison that has run out', [{ ...POISON, turns: 0 }]],
    ['regeneration', [{ kind: 'regen', turns: 2 }]],
    ['both', [POISON, { kind: 'regen', turns: 2 }]],
  ])('with %s, the button says what the next turn finds, at any HP', (_, effects) => {
    for (let hp = 1; hp <= 60; hp++) {
      const game = facing('guerreiro', hp, ...effects);
      const { preview, poisonRisk } = aimed(game, null);
      game.play({ type: 'attack' }, 17);
      const isOver = game.battle.result !== null;
      expect([preview.underLine, preview.wouldFaint || poisonRisk === 'surely'], `at ${hp} HP`).toEqual([
        !isOver && game.menu().orbs[0].wouldCatch,
        isOver,
      ]);
    }
  });

  test('a blow that poisons on a high roll says that it might faint it', () => {
    const game = facing('ladino', 100);
    game.foe().hp = aimed(game, 'ataquePreciso').preview.damage + 10;
    expect(aimed(game, 'ataquePreciso').poisonRisk).toBe('onHighRoll');
    game.foe().hp++;
    expect(aimed(game, 'ataquePreciso').poisonRisk).toBeNull();
  });

  test('a trap says that its poison would faint it, unless there is no orb to throw', () => {
    const game = facing('cacador', 10);
    expect(aimed(game, 'armadilha').poisonRisk).toBe('surely');
    game.players[0].bag = {};
    expect(aimed(game, 'armadilha').poisonRisk).toBeNull();
  });
});
