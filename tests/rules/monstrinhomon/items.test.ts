import { describe, expect, test } from 'vitest';
import { medalsAt, payMedals, seatSlot } from '../../../src/rules/monstrinhomon';
import { arena, content, keep, knockOut, player } from './arena';

const fullBag = () => Object.fromEntries(Object.keys(content.items).map((item) => [item, 2]));

describe('9 Inventory', () => {
  test.each([
    ['petisco', { hp: 1 }, { hp: 26 }],
    ['pocaoGrande', { hp: 1 }, { hp: 51 }],
    ['pocaoGrande', { hp: 90 }, { hp: 100 }],
    ['cristal', { ene: 1 }, { ene: 10 }],
    ['pena', { hp: 0, status: 'fainted' }, { hp: 40, status: 'healthy' }],
  ])('9.1 %s takes %j to %j', (item, before, after) => {
    const mage = player('mago', { bag: { [item]: 1 } });
    Object.assign(mage.team[0]!, { hp: 100, hpMax: 100 }, before);
    expect(keep(mage, { type: 'useItem', item, monster: 'mago-1' })).toBeNull();
    expect(mage.team[0]).toMatchObject(after);
    expect(mage.bag).toEqual({});
  });

  test('9.1 the Escudo halves hits for a round and costs no action, once a turn', () => {
    const game = arena(player('animalista', { bag: { escudo: 2 } }), 'guarazim');
    game.step({ type: 'item', item: 'escudo' });
    expect(game.refusal({ type: 'item', item: 'escudo' })).toBe('alreadyUsed');
    game.attack(1, 15);
    game.attack(1, 15);
    expect(game.all('hit').map(({ damage, guarded }) => [damage, guarded])).toEqual([
      [2, true],
      [5, false],
    ]);
    expect(game.menu().items).toMatchObject([{ item: 'escudo', count: 1, refusal: null }]);
  });

  test("9.1 the Re-roll is offered after one's own roll, and the second stands", () => {
    const game = arena(player('animalista', { bag: { reroll: 2 } }), 'guarazim');
    game.attack(15);
    expect(game.battle.phase).toMatchObject({ type: 'reroll', natural: 15, success: true });
    game.play({ type: 'reroll', accept: true }, 1, 2);
    expect([game.foe().hp, game.battle.round, game.players[0]!.bag]).toEqual([game.foe().hpMax, 2, { reroll: 1 }]);
    game.attack(15);
    game.play({ type: 'reroll', accept: false });
    expect([game.foe().hp, game.players[0]!.bag]).toEqual([game.foe().hpMax - 4, { reroll: 1 }]);
  });

  test('9.1 the Re-roll is not offered when nothing could be better', () => {
    const game = arena(player('animalista', { bag: { reroll: 1 } }), 'guarazim');
    game.attack(20);
    game.play({ type: 'flee' }, 15);
    expect(game.battle.result).toBe('fled');
  });

  test('9.2 items stack up to their limit, in the shop and as a prize', () => {
    const mage = player('mago', { bag: { orbe: 98, orbeRaro: 99 } });
    mage.coins = 1000;
    expect(keep(mage, { type: 'buy', item: 'orbe', count: 2 })).toBe('stackFull');
    expect(keep(mage, { type: 'buy', item: 'orbe', count: 1 })).toBeNull();
    const game = arena(mage, 'touraco', { kind: 'boss' }).win();
    expect(mage.bag).toEqual({ orbe: 99, orbeRaro: 99, pocaoGrande: 1 });
    expect(game.all('rewarded')[0]!.items).toEqual([{ item: 'pocaoGrande', count: 1 }]);
  });

  test('9.3 in battle: healing, energy and tactics. Outside: no tactics', () => {
    const mage = player('mago', { bag: fullBag() });
    for (const item of ['escudo', 'reroll', 'orbe'])
      expect(keep(mage, { type: 'useItem', item, monster: 'mago-1' })).toBe('notUsableNow');
    const game = arena(mage, 'guarazim');
    Object.assign(game.mine(), { hp: 1, ene: 1 });
    expect(Object.fromEntries(game.menu().items.map(({ item, refusal }) => [item, refusal]))).toEqual({
      petisco: null,
      pocaoGrande: null,
      cristal: null,
      escudo: null,
      pena: 'notUsableNow',
      reroll: 'notUsableNow',
    });
  });

  test("9.3 an item serves one's own team or an ally's fighter, and is never wasted", () => {
    const party = [player('ladino', { bag: fullBag(), with: ['morcisco'] }), player('mago', { with: ['velume'] })];
    const game = arena(party, 'guarazim', { kind: 'trainer' });
    const snack = { type: 'item', item: 'petisco' } as const;
    expect(game.refusal(snack)).toBe('noEffect');
    expect(game.refusal({ type: 'item', item: 'constructor' })).toBe('unknownItem');
    expect(game.refusal({ ...snack, seat: 4 })).toBe('badTarget');
    for (const monster of party.flatMap(({ team }) => team)) monster.hp = 1;
    expect(game.refusal({ ...snack, seat: 1, monster: 'mago-2' })).toBe('badTarget');
    game.play({ ...snack, seat: 1 });
    game.attack();
    game.play({ ...snack, monster: 'ladino-2' });
    expect(game.all('itemUsed')).toMatchObject([
      { target: seatSlot(1), monster: 'mago-1', left: 1 },
      { target: null, monster: 'ladino-2', left: 0 },
    ]);
    expect(party.map(({ team }) => team.map(({ hp }) => hp > 1))).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test('9.3 only the feather helps the fainted, and it helps nobody else', () => {
    const mage = player('mago', { bag: fullBag() });
    expect(keep(mage, { type: 'useItem', item: 'pena', monster: 'mago-1' })).toBe('noEffect');
    knockOut(mage.team[0]!);
    expect(keep(mage, { type: 'useItem', item: 'petisco', monster: 'mago-1' })).toBe('fainted');
  });
});

describe('10 Economy', () => {
  test('10.1 afterlife coins are a purse of their own, and buy only the feather', () => {
    const mage = { ...player('mago'), coins: 100, afterlifeCurrency: 4 };
    expect(keep(mage, { type: 'buy', item: 'orbe', count: 1, afterlife: true })).toBe('notForSale');
    expect(keep(mage, { type: 'buy', item: 'pena', count: 2, afterlife: true })).toBe('tooDear');
    keep(mage, { type: 'buy', item: 'pena', count: 1, afterlife: true });
    expect(mage).toMatchObject({ coins: 100, afterlifeCurrency: 1, bag: { pena: 1 } });
  });

  test('10.2 the shop sells at a fixed price and buys at half', () => {
    const mage = { ...player('mago'), coins: 60 };
    expect(keep(mage, { type: 'buy', item: 'orbeReforcado', count: 3 })).toBe('tooDear');
    keep(mage, { type: 'buy', item: 'orbeReforcado', count: 2 });
    expect(mage.coins).toBe(10);
    expect(keep(mage, { type: 'sell', item: 'orbeReforcado', count: 3 })).toBe('noItem');
    for (const count of [0, -1, 0.5, NaN])
      expect(keep(mage, { type: 'sell', item: 'orbeReforcado', count })).toBe('badCount');
    keep(mage, { type: 'sell', item: 'orbeReforcado', count: 2 });
    expect([mage.coins, mage.bag]).toEqual([34, {}]);
  });
});

describe('11 Medals', () => {
  test('11.2 bronze, silver and gold come at 5, 12 and 25 points', () => {
    expect([4, 5, 11, 12, 24, 25].map((points) => medalsAt(points, content).medal)).toEqual([
      null,
      'bronze',
      'bronze',
      'prata',
      'prata',
      'ouro',
    ]);
  });

  test('11.3 each medal pays its coins, and XP to the active monstrinho, once', () => {
    const mage = player('mago');
    const pay = (paid: number, now: number) => payMedals(mage, mage.team[0]!, { paid, now }, content);
    expect(pay(4, 13)).toMatchObject([{ type: 'xpGained', amount: 70 }]);
    expect([pay(13, 24), pay(13, 2)]).toEqual([[], []]);
    expect(mage.afterlifeCurrency).toBe(4);
  });
});
