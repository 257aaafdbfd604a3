import { describe, expect, test } from 'vitest';
import { setLanguage } from '../../../src/platform/language';
import { classWarning } from '../../../src/views/battle/words';
import {
  advantageOf,
  canFight,
  CLASS_IDS,
  type Encounter,
  foeSlot,
  seatSlot,
  startBattle,
  startRefusal,
} from '../../../src/rules/monstrinhomon';
import { arena, content, knockOut, player, seeds } from './arena';

const wild: Encounter = { kind: 'wild', region: 'meadow', foes: [{ species: 'guarazim', level: 5 }] };

describe('1 Classes', () => {
  test('seven of the eight form a cycle, and the Animalista is neutral', () => {
    const wins = CLASS_IDS.flatMap((a) => CLASS_IDS.filter((b) => advantageOf(a, b) === 1).map((b) => `${a}>${b}`));
    expect(wins.sort()).toEqual([
      'barbaro>cacador',
      'bardo>curandeiro',
      'cacador>bardo',
      'curandeiro>guerreiro',
      'guerreiro>ladino',
      'ladino>mago',
      'mago>barbaro',
    ]);
    for (const a of CLASS_IDS) for (const b of CLASS_IDS) expect(advantageOf(a, b) + advantageOf(b, a)).toBe(0);
  });

  test('the advantage is worth 2 to hit and 10% of damage, either way', () => {
    const game = arena(player('guerreiro'), 'quatino');
    for (const monster of [game.mine(), game.foe()]) Object.assign(monster, { atk: 30, def: 6 });
    game.attack(10, 10);
    expect(game.all('rolled').map(({ modifier, total }) => [modifier, total])).toEqual([
      [2, 42],
      [-2, 38],
    ]);
    // Before the 10%: 12 × 30 / 36 = 10, and 11 × 30 / 36 = 9.
    expect(game.all('hit').map(({ advantage, damage }) => [advantage, damage])).toEqual([
      [1, 11],
      [-1, 8],
    ]);
  });
});

describe('2 The class rule', () => {
  test('2.1 any class can be caught', () => {
    for (const other of CLASS_IDS) {
      const game = arena(player('mago', { bag: { orbe: 1 } }), content.classes[other].starter);
      game.foe().hp = 1;
      game.play({ type: 'capture', item: 'orbe' });
      expect(game.players[0]!.team[1]!.class).toBe(other);
    }
  });

  test("2.2 only the player's own class fights", () => {
    const mage = player('mago', { with: ['javalito'] });
    mage.team.reverse();
    const game = arena(mage, 'guarazim');
    expect(game.mine().monsterId).toBe('corujuz');
    expect(game.refusal({ type: 'switch', monster: 'mago-2' })).toBe('wrongClass');
    game.mine().hp = 1;
    game.attack(1, 19);
    expect(game.battle.result).toBe('lost');
  });

  test('2.2 without one of that class there is a warning and no battle', () => {
    const mage = player('mago', { with: ['javalito'] });
    knockOut(mage.team[0]!);
    expect(startRefusal([mage], wild, content)).toBe('allFainted');
    mage.team.shift();
    expect(canFight(mage)).toBe(false);
    expect(() => startBattle([mage], wild, 1, content)).toThrow('noClassMonster');
    setLanguage('pt');
    expect(classWarning('mago')).toBe('Você precisa de monstrinhos da classe Mago. Troque com outros jogadores!');
  });
});

describe('3 Combat', () => {
  test.each([
    { atk: 6, def: 16, natural: 10, success: true },
    { atk: 6, def: 16, natural: 9, success: false },
    { atk: 1, def: 90, natural: 20, success: true },
    { atk: 90, def: 1, natural: 1, success: false },
  ])('3.1 hitting: $natural + $atk against $def is $success', ({ atk, def, natural, success }) => {
    const game = arena(player('animalista'), 'guarazim');
    game.mine().atk = atk;
    game.foe().def = def;
    game.attack(natural);
    expect(game.all('rolled')[0]).toMatchObject({ natural, stat: atk, total: natural + atk, against: def, success });
    expect(game.foe().hp < game.foe().hpMax).toBe(success);
  });

  test('3.2 damage is POWER × ATK / (ATK + DEF), and at least 1', () => {
    const game = arena(player('animalista'), 'guarazim');
    game.mine().atk = 6;
    game.foe().def = 10;
    game.attack(10);
    game.skill('investidaBestial', 10);
    game.foe().def = 500;
    game.attack(20);
    expect(game.all('hit').map(({ damage }) => damage)).toEqual([4, 7, 1]);
  });

  test('3.3 turns: the player acts, then the foe, until one falls', () => {
    const game = arena(player('animalista'), 'guarazim');
    game.attack(15, 1);
    game.win();
    expect(game.events.map(({ type }) => type).join(' ')).toBe(
      'entered entered roundStarted turnStarted attacked rolled hit turnStarted attacked rolled missed ' +
        'roundStarted turnStarted attacked rolled hit fainted xpGained ended',
    );
    expect(game.refusal({ type: 'attack' })).toBe('battleOver');
  });

  test('3.3 a round is all players, then all foes, each by SPD and then by seat', () => {
    const party = [player('mago'), player('animalista'), player('ladino')];
    const game = arena(party, ['cascudim', 'flechote', 'cascudim'], { kind: 'trainer' });
    party.forEach(() => game.attack());
    expect(game.all('attacked').map(({ who }) => who)).toEqual([...[2, 0, 1].map(seatSlot), ...[1, 0, 2].map(foeSlot)]);
  });

  test('3.3 a physical roll is waited for, and only 1 to 20 is taken', () => {
    const game = arena(player('mago'), 'guarazim');
    expect(game.refusal({ type: 'roll', natural: 5 })).toBe('wrongPhase');
    game.step({ type: 'attack' });
    for (const natural of [0, 21, 2.5, NaN]) expect(game.refusal({ type: 'roll', natural })).toBe('badRoll');
    expect(game.refusal({ type: 'attack' })).toBe('wrongPhase');
    game.step({ type: 'roll' });
    expect(game.all('rolled')).toHaveLength(1);
  });

  test('3.3 fleeing needs d20 + SPD − the fastest foe ≥ 6, and failing costs the turn', () => {
    const game = arena(player('guerreiro'), 'quatino');
    expect([game.mine().spd, game.foe().spd, game.menu().flee.percent]).toEqual([4, 9, 50]);
    game.play({ type: 'flee' }, 10);
    expect(game.battle).toMatchObject({ round: 2, result: null });
    game.play({ type: 'flee' }, 11);
    expect(game.battle.result).toBe('fled');
    expect(game.all('xpGained')).toEqual([]);
  });

  test('3.3 each player flees alone and gets nothing', () => {
    const game = arena([player('ladino'), player('mago')], 'guarazim', { kind: 'trainer' });
    game.play({ type: 'flee' }, 20);
    game.win();
    expect(game.players.map(({ coins }) => coins)).toEqual([0, 15]);
    expect(game.all('xpGained').map(({ seat }) => seat)).toEqual([1]);
  });

  test("3.3 switching costs the turn; the bench's effects end and its ENE stays", () => {
    const game = arena(player('guerreiro', { with: ['jabutim'], bag: { petisco: 1 } }), 'guarazim');
    const first = game.mine();
    game.skill('escudo');
    expect(game.refusal({ type: 'switch', monster: first.id })).toBe('alreadyFighting');
    game.play({ type: 'switch', monster: 'guerreiro-2' }, 19);
    expect(first).toMatchObject({ activeEffects: [], ene: 16, hp: first.hpMax });
    expect(game.mine().hp).toBeLessThan(game.mine().hpMax);
    game.play({ type: 'item', item: 'petisco' });
    expect(game.mine()).toMatchObject({ monsterId: 'jabutim', hp: game.mine().hpMax });
  });

  test('3.3 a fainted one is replaced free, and the player is asked only if there is a choice', () => {
    const game = arena(player('guerreiro', { with: ['jabutim', 'siribre'] }), 'guarazim');
    game.mine().hp = 1;
    game.attack(1, 19);
    expect(game.battle.phase).toEqual({ type: 'replace', seat: 0 });
    expect(game.refusal({ type: 'attack' })).toBe('wrongPhase');
    expect(game.refusal({ type: 'switch', monster: 'guerreiro-1' })).toBe('fainted');
    game.step({ type: 'switch', monster: 'guerreiro-3' });
    expect(game.battle).toMatchObject({ round: 2, phase: { type: 'choose' } });
    game.mine().hp = 1;
    game.attack(1, 19);
    expect([game.mine().monsterId, game.battle.phase.type]).toEqual(['jabutim', 'choose']);
  });

  test('3.4 a natural 20 doubles POWER, finds a snack or finds 20–50 coins, paid on a win', () => {
    const drawn = { double: 0, item: 0, coins: 0, none: 0 };
    for (const seed of seeds(300)) {
      const game = arena(player('animalista'), 'guarazim', { seed });
      game.attack(20);
      const { bonus } = game.all('critical')[0]!;
      drawn[bonus.kind]++;
      expect(game.all('hit')[0]!.damage).toBe(bonus.kind === 'double' ? 9 : 4);
      expect(game.players[0]).toMatchObject({ coins: 0, bag: {} });
      const { coins, bag } = game.win().players[0]!;
      expect(bag).toEqual(bonus.kind === 'item' ? { petisco: 1 } : {});
      expect(bonus.kind === 'coins' ? coins === bonus.coins && coins >= 20 && coins <= 50 : coins === 0).toBe(true);
    }
    expect(Math.min(drawn.double, drawn.item, drawn.coins)).toBeGreaterThan(75);
  });

  test("3.4 a foe's natural 20 can only double", () => {
    const kinds = seeds(30).map((seed) => {
      const game = arena(player('animalista'), 'guarazim', { seed });
      game.attack(1, 20);
      return game.all('critical')[0]!.bonus.kind;
    });
    expect(new Set(kinds)).toEqual(new Set(['double', 'none']));
  });
});
