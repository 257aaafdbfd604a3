import { describe, expect, test } from 'vitest';
import { damage, foe, heal, mark, own, strike } from '../../../src/content/bew/effects';
import { strikeDamage } from '../../../src/rules/bew';
import { fight, fights, marking, percentOf } from './lab';

describe('strikes', () => {
  test('damage is rounded half up, less DEF, and at least 1', () => {
    expect([strikeDamage(32, 120, 0), strikeDamage(33, 120, 0), strikeDamage(5, 150, 0)]).toEqual([38, 40, 8]);
    expect([strikeDamage(30, 200, 6), strikeDamage(5, 80, 9)]).toEqual([54, 1]);
  });

  test('a good type and a bad type cancel, and two good ones count once', () => {
    expect(fight([{ spd: 11 }], [{ types: ['CL', 'MU'] }]).all('strike')[0]!.damage).toBe(10);
    expect(fight([{ spd: 11 }], [{ types: ['CL', 'CY'] }]).all('strike')[0]!.damage).toBe(12);
  });

  test('ACC is the chance to hit', () => {
    const strikes = fights([{ acc: 70, atk: 1 }], [{ acc: 70, atk: 1 }], 30, 100).flatMap((one) => one.all('strike'));
    expect(Math.abs(percentOf(strikes, ({ miss }) => !miss) - 70)).toBeLessThan(2);
  });

  test('ATK counts as at least 1, SPD 5 and ACC 30', () => {
    const effects = [foe('atk', -99), foe('spd', -99), foe('acc', -999)];
    const battle = fight(
      [{ ability: { trigger: 'enter', effects } }],
      [{}],
      1,
      (one) => one.only(/misses/).length === 0,
    );
    expect(battle.view.sides[1].bews[0]!.stats).toMatchObject({ atk: 1, spd: 5, acc: 30 });
    expect(battle.only(/takes/)).toEqual(['B1 takes 10', 'B1 takes 10', 'A1 takes 1']);
  });

  test('a fainted bew neither strikes back nor is struck again', () => {
    expect(fight([{ atk: 100, spd: 30 }], [{}, {}]).only(/hits/)).toEqual(['A1 hits']);
  });

  test('strikes are counted as the step opens', () => {
    const battle = fight([{ spd: 11, ability: { trigger: 'hit', effects: [own('spd', 9)] } }], [{}], 2);
    expect(battle.dated(/A1 hits/)).toEqual(['1: A1 hits', '2: A1 hits', '2: A1 hits']);
  });

  test('a coin, tossed each turn, breaks a tie of speed', () => {
    const battles = fights([{ atk: 1 }], [{ atk: 1 }], 30, 40);
    const firsts = battles.map((battle) => battle.all('step').filter(({ step }) => step === 'combat'));
    expect(Math.abs(percentOf(firsts.flat(), ({ faster }) => faster === 0) - 50)).toBeLessThan(5);
    expect(new Set(firsts[0]!.map(({ faster }) => faster)).size).toBe(2);
  });
});

describe('markers', () => {
  test.each([
    ['poison', /B1 takes 10/, ['B1 takes 10']],
    ['fear', /acc/, ['B1 acc-12']],
    ['passion', /atk|spd/, ['B1 atk-3', 'B1 spd-3']],
  ] as const)('%s acts again every turn', (marker, pattern, lines) => {
    expect(fight([{ atk: 1, ability: marking(marker) }], [{}], 2).only(pattern)).toEqual([...lines, ...lines]);
  });

  test('poison is not a hit, and ignores DEF', () => {
    const battle = fight([{ ability: marking('poison') }], [{ ability: 'ourico', item: 'potLid' }]);
    expect(battle.firings('ourico')).toHaveLength(1);
    expect(battle.only(/B1 takes/).at(-1)).toBe('B1 takes 10');
  });
});

describe('chains', () => {
  test('the faster side goes first; within a side the ability, then responses in order', () => {
    const ability = { trigger: 'foeHit' as const, effects: [own('atk', 1)] };
    const slow = { bews: [{ ability, types: ['CL', 'CY'] as ['CL', 'CY'] }], responses: ['exorcism', 'soup'] };
    const battle = fight(slow, [{ atk: 50, spd: 11, ability: 'bigorna' }]);
    expect(battle.only(/uses/)).toEqual(['B1 uses bigorna', 'A1 uses dummy', 'A1 uses exorcism', 'A1 uses soup']);
  });

  test('rules for the hit come before rules for the faint', () => {
    const battle = fight([{ atk: 100, spd: 11, ability: 'bigorna' }], [{ ability: 'pipoco' }]);
    expect(battle.only(/uses/)).toEqual(['A1 uses bigorna', 'B1 uses pipoco']);
  });

  test('conditions are read as a rule runs', () => {
    const healer = { ability: { trigger: 'foeHit' as const, effects: [heal(30)] } };
    expect(fight({ bews: [healer], responses: ['soup'] }, [{ atk: 60 }]).firings('soup')).toEqual([]);
  });

  test('a rule fires once a chain at most, so two that answer each other stop', () => {
    const ability = { trigger: 'foeHit' as const, effects: [strike] };
    const battle = fight([{ ability, spd: 11 }], [{ ability }]);
    expect(battle.only(/hits/).join()).toBe('A1 hits,B1 hits,A1 hits,B1 hits,A1 hits,B1 hits');
  });

  test('a fainted bew is not healed, and fires no rule but for its faint', () => {
    const battle = fight({ bews: [{ ability: 'ourico' }, {}], responses: ['soup'] }, [{ atk: 100, spd: 11 }]);
    expect(battle.only(/uses/)).toEqual([]);
  });

  test('a response with no target is not spent', () => {
    const battle = fight(
      { bews: [{ spd: 11 }], responses: ['taming'] },
      [{ rst: 1, types: ['MU', 'MU'] }, { types: ['MU', 'MU'] }],
      3,
    );
    expect(battle.dated(/uses/)).toEqual(['2: A1 uses taming']);
  });

  test("a map's stat changes end in the final step, and all others last", () => {
    const { view } = fight({ bews: [{ ability: 'bigorna' }], map: 'factory' }, [{}], 2);
    expect(view.sides[0].bews[0]!.stats.atk).toBe(10 + 2 * 6);
  });

  test('newcomers enter until both stand', () => {
    const battle = fight([{ ability: 'duque', spd: 11 }], [{ rst: 1 }, { rst: 1 }, {}]);
    expect(battle.only(/enters|faints/)).toEqual([
      'A1 enters',
      'B1 enters',
      'B1 faints',
      'B2 enters',
      'B2 faints',
      'B3 enters',
    ]);
  });

  test('a lead felled in the construction never enters', () => {
    expect(fight([{ item: 'staleLoaf', spd: 11 }], [{ rst: 1 }, {}]).only(/enters/)).toEqual([
      'A1 enters',
      'B2 enters',
    ]);
  });

  test('a bew felled as it passes does not rejoin the queue', () => {
    const battle = fight([{ personality: 'ALE', rst: 25 }, {}], { bews: [{}], responses: ['slingshot'] }, 2);
    expect(battle.only(/passes|faints/)).toEqual(['A1 passes hurt', 'A1 faints']);
    expect(battle.view.sides[0].queue).toEqual([1]);
  });

  test('a marker that fails is no "marked" event', () => {
    const marker = { ability: { trigger: 'start' as const, effects: [mark('fear')] } };
    expect(fight([marker], [{ ability: { trigger: 'marked', effects: [damage(1)] } }], 3).only(/B1 uses/)).toHaveLength(
      1,
    );
  });
});

describe('the result', () => {
  test('when both sides fall in one chain it is a draw, and pays nothing', () => {
    const { result } = fight([{ atk: 100, spd: 11, rst: 5 }], [{ ability: 'pipoco' }]);
    expect(result).toMatchObject({
      winner: null,
      by: 'knockout',
      rewards: [
        { rewbs: 0, exp: 0 },
        { rewbs: 0, exp: 0 },
      ],
    });
  });

  test('after turn 30 the greater total RST wins; equal, it is a draw', () => {
    expect(fight([{ atk: 1 }], [{ atk: 1, rst: 60 }, { rst: 41 }], 30).result).toMatchObject({
      turn: 30,
      by: 'turnLimit',
      winner: 1,
    });
    expect(fight([{ atk: 1 }], [{ atk: 1 }], 30).result).toMatchObject({ turn: 30, winner: null });
  });
});
