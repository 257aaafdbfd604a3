import { expect, test } from 'vitest';
import { fight, fights, marking, percentOf } from './lab';

test('Sovereign (Psytal): CRIT+20 from the construction on', () => {
  expect(fight([{}, { ability: 'psytal' }], [{}]).firings('psytal')).toEqual(['0: A2 crit+20']);
  const strikes = fights([{ ability: 'psytal', atk: 1 }], [{ ability: 'psytal', atk: 1 }], 30, 50).flatMap((one) =>
    one.all('strike'),
  );
  expect(Math.abs(percentOf(strikes, ({ critical }) => critical) - 25)).toBeLessThan(2);
});

test('Assassin (Rulio): ATK+10 and heals 15 when a foe faints', () => {
  expect(fight([{ ability: 'rulio' }], [{ rst: 30, spd: 11 }, {}], 4).firings('rulio')).toEqual([
    '3: A1 atk+10, A1 heals 15',
  ]);
});

test('Pressure (Brasito): ATK+12, once, when a hit leaves it low', () => {
  expect(fight([{ ability: 'brasito' }], [{ rst: 999 }], 8).firings('brasito')).toEqual(['5: A1 atk+12']);
});

test('Light (Tuim): SPD+2 at the end of each turn', () => {
  expect(fight([{ ability: 'tuim' }], [{}], 2).firings('tuim')).toEqual(['1: A1 spd+2', '2: A1 spd+2']);
});

test('Scrap (Latão): heals 30, once, when a hit leaves it low', () => {
  expect(fight([{ ability: 'latao' }], [{}], 9).firings('latao')).toEqual(['5: A1 heals 30']);
});

test('Thorns (Ouriço): 6 damage to a foe that hits it', () => {
  expect(fight([{ ability: 'ourico' }], [{ spd: 20 }]).firings('ourico')).toEqual(['1: B1 takes 6', '1: B1 takes 6']);
});

test.each([
  ['Frenzy (Sapeca): 30% of its hits give one more strike', 'sapeca', 30, 'A1 hits'],
  ['Venom (Cururu): 60% of its hits poison', 'cururu', 60, 'B1 poison gained'],
  ['Occult (Breu): 60% of its hits frighten', 'breu', 60, 'B1 fear gained'],
  ['Charm (Dengo): 60% of its hits give passion', 'dengo', 60, 'B1 passion gained'],
])('%s', (_, ability, percent, effect) => {
  const firings = fights([{ ability }], [{}], 1, 600).map((battle) => battle.firings(ability).join());
  expect(new Set(firings)).toEqual(new Set(['', `1: ${effect}`]));
  expect(Math.abs(percentOf(firings, Boolean) - percent)).toBeLessThan(5);
});

test('Dissolve (Gosma): heals 8 on a hit, up to its maximum', () => {
  expect(fight([{ ability: 'gosma' }], [{ spd: 11 }]).firings('gosma')).toEqual(['1: A1 heals 8']);
  expect(fight([{ ability: 'gosma' }], [{ spd: 11, atk: 3 }]).firings('gosma')).toEqual(['1: A1 heals 3']);
});

test('Forge (Bigorna): ATK+6 on each hit', () => {
  expect(fight([{ ability: 'bigorna' }], [{}], 3).only(/B1 takes/)).toEqual([
    'B1 takes 10',
    'B1 takes 16',
    'B1 takes 22',
  ]);
});

test('Relay (Pisca): ATK+10 to the next ally when it passes', () => {
  expect(fight([{ ability: 'pisca', personality: 'ALE' }, {}, {}], [{}], 4).firings('pisca')).toEqual(['3: A2 atk+10']);
});

test('Fade (Neblina): ACC-15 to the foe on entering', () => {
  expect(fight([{ rst: 1 }, { ability: 'neblina' }], [{}], 2).firings('neblina')).toEqual(['1: B1 acc-15']);
});

test('Poetry (Trova): sheds its marker and heals 6 at the end of each turn', () => {
  expect(fight([{ ability: 'trova' }], [{ ability: marking('poison') }], 2).firings('trova')).toEqual([
    '1: A1 poison lost, A1 heals 6',
    '2: A1 heals 6',
  ]);
});

test('Last Stand (Vovô): ATK+10 and DEF+10 if it enters alone', () => {
  expect(fight([{ rst: 1 }, { ability: 'vovo' }], [{}]).firings('vovo')).toEqual(['1: A2 atk+10, A2 def+10']);
  expect(fight([{ ability: 'vovo' }, {}], [{}]).firings('vovo')).toEqual([]);
});

test('Burst (Pipoco): 25 damage to the foe when it faints', () => {
  expect(fight([{ ability: 'pipoco', rst: 20 }], [{}], 3).firings('pipoco')).toEqual(['2: B1 takes 25']);
});

test('Brilliant (Tostão): half as many rewbs again for a win, rounded down, even if it fainted', () => {
  expect(fight([{ ability: 'tostao', rst: 1 }, { atk: 100 }], [{}], 3).result.rewards[0].rewbs).toBe(37);
  expect(fight([{ ability: 'tostao', rst: 1 }], [{}]).firings('tostao')).toEqual([]);
});

test('Blessing (Bento): RST+25 to the ally behind it, if there is one', () => {
  const { view } = fight([{}, { ability: 'bento' }, {}], [{ ability: 'bento' }], 0);
  expect(view.sides.flatMap(({ bews }) => bews.map(({ life, stats }) => `${life}/${stats.rst}`))).toEqual([
    '100/100',
    '100/100',
    '125/125',
    '100/100',
  ]);
});

test('Control (Chip): SPD-3 to the foe on entering', () => {
  expect(fight([{ ability: 'chip' }], [{}], 2).firings('chip')).toEqual(['0: B1 spd-3']);
});

test('Flow (Marola): one more strike when the foe misses', () => {
  const battle = fight(
    [{ ability: 'marola' }],
    [{ acc: 50, spd: 11 }],
    2,
    (one) => one.only(/^B1 (hits|misses)/).join() === 'B1 hits,B1 misses',
  );
  expect(battle.firings('marola')).toEqual(['2: A1 hits']);
});

test('Toll (Duque): 12 damage to each foe that enters', () => {
  expect(fight([{ ability: 'duque' }], [{ rst: 20 }, {}], 2).firings('duque')).toEqual([
    '0: B1 takes 12',
    '1: B2 takes 12',
  ]);
});

test('Ambush (Traça): 12 damage to the foe each time it enters', () => {
  const battle = fight([{ ability: 'traca', personality: 'ALE' }, { rst: 1 }], [{ atk: 20 }], 3);
  expect(battle.firings('traca')).toEqual(['0: B1 takes 12', '3: B1 takes 12']);
});

test('Legacy (Mimo): ATK+6 and SPD+2 to the next ally when it faints', () => {
  expect(fight([{ ability: 'mimo', rst: 1 }, {}], [{}]).firings('mimo')).toEqual(['1: A2 atk+6, A2 spd+2']);
});
