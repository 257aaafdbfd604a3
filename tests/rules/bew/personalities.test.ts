import { expect, test } from 'vitest';
import type { PersonalityCode } from '../../../src/rules/bew';
import { fight, fights, percentOf } from './lab';

/** The first pass of a bew that loses 5% of its life a turn, as its foe loses 1%. */
const firstPass = (personality: PersonalityCode) =>
  fight([{ personality, atk: 1 }, {}], [{ atk: 5 }], 19).dated(/passes/)[0];

test('Brave never passes', () => {
  expect(firstPass('COR')).toBeUndefined();
});

test('Insane passes 25% a turn', () => {
  const battles = fights([{ personality: 'INS' }, {}], [{}], 2, 1500);
  expect(Math.abs(percentOf(battles, (battle) => battle.lines.includes('A1 passes whim')) - 25)).toBeLessThan(3);
});

test('Cheerful passes at three quarters of its RST', () => {
  expect(firstPass('ALE')).toBe('5: A1 passes hurt');
});

test('Curious passes at a quarter of its RST', () => {
  expect(firstPass('CUR')).toBe('15: A1 passes hurt');
});

test('Fearful passes when its share of RST is smaller than the foe’s', () => {
  expect(firstPass('MED')).toBe('2: A1 passes behind');
  expect(fight([{ personality: 'MED', rst: 50 }, {}], [{ atk: 5 }], 4).only(/passes/)).toEqual([]);
});

test('Bold passes if a foe fainted since it entered', () => {
  const battle = fight([{ personality: 'ATR' }, { personality: 'ALE', rst: 60 }], [{ rst: 30 }, { rst: 999 }], 9);
  expect(battle.dated(/passes/)).toEqual(['3: A1 passes foeFainted', '5: A2 passes hurt']);
});

test('Spiteful passes when the foe passes', () => {
  expect(firstPass('RAN')).toBeUndefined();
  for (const spd of [9, 11]) {
    const battle = fight([{ personality: 'RAN', spd }, {}], [{ personality: 'ALE' }, {}], 3);
    expect(battle.dated(/passes/)).toEqual(['3: B1 passes hurt', '3: A1 passes foePasses']);
  }
});

test('Violent never passes, and forces a low foe to', () => {
  expect(firstPass('VIO')).toBeUndefined();
  expect(fight([{ personality: 'VIO' }], [{}, {}], 5).dated(/passes/)).toEqual(['5: B1 passes forced']);
});

test('a forced bew also waits for its two turns', () => {
  expect(fight([{ personality: 'VIO', atk: 5, item: 'staleLoaf' }], [{ rst: 40 }, {}], 2).dated(/passes/)).toEqual([
    '2: B1 passes forced',
  ]);
});

test('alone, a bew stays, even if forced', () => {
  expect(fight([{ personality: 'VIO' }], [{ personality: 'ALE' }], 8).only(/passes/)).toEqual([]);
});
