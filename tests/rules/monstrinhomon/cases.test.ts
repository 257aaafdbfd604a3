import { expect, test } from 'vitest';
import { MONSTRINHOMON } from '../../../src/content/monstrinhomon';
import * as rules from '../../../src/rules/monstrinhomon';
import cases from './cases.json';

type Given = Record<'roll' | 'atk' | 'def' | 'power' | 'level' | 'energyMax', number> &
  Record<'hp' | 'hpMax' | 'orbBonus' | 'base' | 'price' | 'points', number> &
  Record<'attacker' | 'defender' | 'class', rules.ClassId> & { rarity: rules.Rarity; doubled: boolean };

const advantage = ({ attacker, defender }: Given) => rules.advantageOf(attacker, defender);

const RULES: Record<string, (given: Given) => unknown> = {
  hits: (given) => rules.hits(given.roll, given.atk, given.def, advantage(given)),
  damage: (given) => rules.damageOf(given.power, given.atk, given.def, advantage(given), given.doubled),
  energyMax: ({ level }) => rules.energyMaxAt(level),
  energyRegen: (given) => rules.energyRegen(given.class, given.energyMax),
  stage: ({ level }) => rules.stageOf(level),
  captures: ({ hp, hpMax, rarity, orbBonus }) => rules.captures(hp, hpMax, rarity, orbBonus),
  xpToNext: ({ level }) => rules.xpToNext(level),
  hpAfterLevelUp: ({ hp, hpMax }) => rules.hpAfterLevelUp(hp, hpMax),
  battleXp: ({ base, level, rarity }) => rules.battleXp(base, level, rarity),
  sellPrice: ({ price }) => rules.sellPrice(price),
  medal: ({ points }) => {
    const { medal, coins } = rules.medalsAt(points, MONSTRINHOMON);
    return { medal, coins };
  },
};

for (const { rule, given, expect: expected } of cases) {
  test(`${rule} ${JSON.stringify(given)}`, () => {
    expect(RULES[rule]!(given as Given)).toEqual(expected);
  });
}
