import { describe, expect, test } from 'vitest';
import { fight, marking, type Dummy } from './lab';

describe('items', () => {
  test.each([
    ['Dagger', 'dagger', 'A2 atk+6'],
    ['Bone', 'bone', 'A2 rst+16'],
    ['Cape', 'cape', 'A2 spd+3'],
    ['Chalice', 'chalice', 'A2 crit+20'],
    ['Lens', 'lens', 'A2 acc+20'],
    ['Pot Lid', 'potLid', 'A2 def+6'],
    ['Mallet', 'mallet', 'A2 atk+11, A2 spd-2'],
    ['Stale Loaf', 'staleLoaf', 'B1 takes 16'],
  ])('%s (%s), held by the second bew: %s', (_, item, effects) => {
    expect(fight([{}, { item }], [{}, {}], 2).firings(item)).toEqual([`0: ${effects}`]);
  });

  test('DEF comes off every hit', () => {
    expect(fight([{ item: 'potLid' }], [{}], 2).only(/A1 takes/)).toEqual(['A1 takes 4', 'A1 takes 4']);
  });
});

describe('maps', () => {
  const onMap = (map: string, turns: number, bew: Dummy = {}, foe: Dummy = {}) =>
    fight({ bews: [bew], map }, [foe], turns).firings(map);

  test('Hospital heals a low bew by 5', () => {
    expect(onMap('hospital', 7)).toEqual(['6: A1 heals 5', '7: A1 heals 5']);
  });

  test('Gym gives ATK+9 after two turns on the field', () => {
    expect(onMap('gym', 4)).toEqual(['3: A1 atk+9', '4: A1 atk+9']);
  });

  test('Track gives SPD+4 to a bew that has just entered', () => {
    expect(onMap('track', 3)).toEqual(['1: A1 spd+4']);
  });

  test('Casino gives CRIT+8 every turn', () => {
    expect(onMap('casino', 2)).toEqual(['1: A1 crit+8', '2: A1 crit+8']);
  });

  test('Mire takes 2 SPD from a faster foe', () => {
    expect(onMap('mire', 1, {}, { spd: 11 })).toEqual(['1: B1 spd-2']);
    expect(onMap('mire', 1)).toEqual([]);
  });

  test('Nursery gives DEF+5 to a bew that is behind', () => {
    expect(onMap('nursery', 2, { rst: 50 })).toEqual(['2: A1 def+5']);
  });

  test('Factory gives ATK+5 to Gear, Ember, Cyber and Sword', () => {
    for (const type of ['GE', 'EM', 'CY', 'SW'] as const)
      expect(onMap('factory', 1, { types: ['KI', type] })).toEqual(['1: A1 atk+5']);
    expect(onMap('factory', 1, { types: ['KI', 'BO'] })).toEqual([]);
  });

  test('Sky takes 9 ACC from the foe of Cloud, Star, Music and Goodness', () => {
    for (const type of ['CL', 'ST', 'MU', 'GO'] as const)
      expect(onMap('sky', 1, { types: [type, 'KI'] })).toEqual(['1: B1 acc-9']);
    expect(onMap('sky', 1)).toEqual([]);
  });
});

describe('responses', () => {
  const armed = (card: string, bews: Dummy[], foes: Dummy[], turns = 8) =>
    fight({ bews, responses: [card] }, foes, turns).firings(card);

  test('Slingshot does 26 damage to the first foe that passes', () => {
    expect(armed('slingshot', [{}], [{ personality: 'ALE' }, { personality: 'ALE' }])).toEqual(['3: B1 takes 26']);
  });

  test('Mirror drops a marker and does 19 damage', () => {
    expect(armed('mirror', [{}], [{ ability: marking('fear') }])).toEqual(['0: A1 fear lost, B1 takes 19']);
  });

  test('Taming does 19 damage after an ineffective hit', () => {
    expect(armed('taming', [{}], [{ types: ['MU', 'MU'] }])).toEqual(['1: B1 takes 19']);
    expect(armed('taming', [{}], [{}])).toEqual([]);
  });

  test('Exorcism does 24 damage to a foe that lands an effective hit', () => {
    expect(armed('exorcism', [{ types: ['CL', 'CL'] }], [{}])).toEqual(['1: B1 takes 24']);
    expect(armed('exorcism', [{}], [{}])).toEqual([]);
  });

  test('Coronation gives ATK+12 to the last bew as it enters', () => {
    expect(armed('coronation', [{ rst: 1 }, { rst: 1 }, {}], [{}])).toEqual(['2: A3 atk+12']);
  });

  test('Soup heals 19 when a hit leaves a bew low', () => {
    expect(armed('soup', [{}], [{}])).toEqual(['5: A1 heals 19']);
  });

  test('Pesticide poisons and does 10 damage to a Roses, Beast, Smile or Tsunami that enters', () => {
    for (const type of ['RO', 'BE', 'SM', 'TS'] as const) {
      expect(armed('pesticide', [{}], [{ rst: 1 }, { types: ['GE', type] }], 2)).toEqual([
        '1: B2 poison gained, B2 takes 10',
      ]);
    }
  });

  test('Boo frightens the foe and takes 4 ATK when a bew faints', () => {
    expect(armed('boo', [{ rst: 1 }, { rst: 1 }], [{}])).toEqual(['1: B1 fear gained, B1 atk-4']);
  });
});
