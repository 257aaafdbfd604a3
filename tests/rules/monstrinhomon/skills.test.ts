import { describe, expect, test } from 'vitest';
import {
  CLASS_IDS,
  type ClassId,
  foeSlot,
  hasEffect,
  seatSlot,
  skillsOf,
  type SkillUse,
  statOf,
} from '../../../src/rules/monstrinhomon';
import { arena, content, player, seeds } from './arena';

function describeUse(use: SkillUse) {
  if (use.kind === 'damage') return `power ${use.power}`;
  if (use.kind === 'heal') return `heal ${use.hp}`;
  if (use.kind === 'taunt') return 'taunt';
  return (['atk', 'def', 'spd'] as const).flatMap((stat) => (use[stat] ? `${stat} ${use[stat]}` : [])).join(' ');
}

/** Tier, cost and uses at levels 9, 10, 44 and 45. */
const BOOK: Record<ClassId, Record<string, (string | undefined)[]>> = {
  guerreiro: {
    golpeEspada: ['1 4 power 18', '2 6 power 24', '2 6 power 24', '3 8 power 30'],
    escudo: ['1 4 def 2', '2 6 def 3', '2 6 def 3', '3 8 def 4'],
    provocar: [undefined, '1 4 taunt', '2 6 taunt', '2 6 taunt'],
  },
  curandeiro: {
    cura: ['1 5 heal 15', '2 7 heal 25', '2 7 heal 25', '3 10 heal 40'],
    bencao: ['1 4 atk 2/def 2', '2 6 atk 3/def 3', '2 6 atk 3/def 3', '3 8 atk 4/def 4'],
  },
  mago: {
    magiaElemental: ['1 4 power 20', '2 6 power 26', '2 6 power 26', '3 8 power 32'],
    explosaoElemental: ['1 6 power 24', '2 8 power 32', '2 8 power 32', '3 12 power 38'],
  },
  barbaro: {
    furia: ['1 4 atk 3 def -1', '2 6 atk 4 def -2', '2 6 atk 4 def -2', '3 8 atk 6 def -2'],
    golpeBrutal: ['1 6 power 24', '2 8 power 32', '2 8 power 32', '3 12 power 38'],
  },
  ladino: {
    ataquePreciso: ['1 4 power 19', '2 6 power 24', '2 6 power 24', '3 8 power 30'],
    enfraquecer: ['1 4 atk -2', '2 6 atk -3', '2 6 atk -3', '2 6 atk -3'],
  },
  bardo: {
    cancaoCoragem: ['1 4 atk 2', '2 6 atk 3', '2 6 atk 3', '3 8 atk 4'],
    cancaoCalmante: ['1 5 heal 12', '2 6 heal 12/def 2', '2 6 heal 12/def 2', '3 8 heal 12/def 3'],
  },
  cacador: {
    flechaPoderosa: ['1 4 power 19', '2 6 power 24', '2 6 power 24', '3 8 power 30'],
    armadilha: ['1 4 spd -2', '2 6 spd -3', '2 6 spd -3', '2 6 spd -3'],
  },
  animalista: {
    investidaBestial: ['1 4 power 19', '2 6 power 24', '2 6 power 24', '3 8 power 30'],
    instintoSelvagem: ['1 4 def 2/spd 2', '2 6 def 2/spd 2', '2 6 def 2/spd 2', '3 8 def 3/spd 3'],
  },
};

describe('4 and 5 Energy and skills', () => {
  test('4.1 and 5.1 a battle starts with full ENE: 10 and 2 a level', () => {
    const mage = player('mago', { level: 12 });
    mage.team[0]!.ene = 0;
    expect(arena(mage, 'guarazim').mine()).toMatchObject({ ene: 32, eneMax: 32 });
  });

  test('4.2 and 5.2 only a skill costs ENE', () => {
    const game = arena(player('mago', { bag: { petisco: 1 } }), 'guarazim');
    game.mine().hp = 10;
    const spent = [
      { type: 'attack' },
      { type: 'item', item: 'petisco' },
      { type: 'skill', skill: 'magiaElemental' },
    ] as const;
    const left = spent.map((action) => {
      game.step(action);
      const { ene } = game.mine();
      game.play({ type: 'roll', natural: 1 });
      return ene;
    });
    expect(left).toEqual([18, 18, 14]);
  });

  test.each(
    Object.entries({
      mago: 9,
      curandeiro: 9,
      bardo: 7,
      cacador: 7,
      ladino: 7,
      animalista: 6,
      barbaro: 6,
      guerreiro: 5,
    }),
  )('4.3 and 5.3 of 50 ENE, a %s regains %i as its turn starts', (classId, gain) => {
    const game = arena(player(classId as ClassId, { level: 21 }), 'guarazim');
    game.mine().ene = 0;
    game.attack();
    expect(game.mine().ene).toBe(gain);
  });

  test.each(CLASS_IDS)("4.4 the %s's skills by stage", (classId) => {
    expect(content.classes[classId].skills).toEqual(Object.keys(BOOK[classId]));
    for (const [id, expected] of Object.entries(BOOK[classId])) {
      const known = [9, 10, 44, 45].map((level) =>
        skillsOf({ class: classId, level }, content).find(({ skill }) => skill === id),
      );
      expect(known.map((at) => at && `${at.tier} ${at.cost} ${at.uses.map(describeUse).join('/')}`)).toEqual(expected);
    }
  });

  test('4.4 a skill renews its own boost, different skills add up, and a boost lasts six turns', () => {
    const game = arena([player('bardo'), player('curandeiro')], 'guarazim', { kind: 'trainer' }).endless();
    const bonus = (stat: 'atk' | 'def') => [0, 1].map((seat) => statOf(game.mine(seat), stat) - game.mine(seat)[stat]);
    game.skill('cancaoCoragem');
    game.play({ type: 'skill', skill: 'bencao', option: 'atk', target: seatSlot(0) });
    expect(bonus('atk')).toEqual([4, 2]);
    game.skill('cancaoCoragem');
    game.play({ type: 'skill', skill: 'bencao', option: 'def', target: seatSlot(0) });
    expect([bonus('atk'), bonus('def')]).toEqual([
      [2, 2],
      [2, 0],
    ]);
    while (game.battle.round < 8) game.attack();
    expect(bonus('atk')[0]).toBe(2);
    while (game.battle.round < 9) game.attack();
    expect(bonus('atk')[0]).toBe(0);
  });

  test('4.4 a stat never falls below 1', () => {
    const game = arena(player('ladino'), 'guarazim');
    game.foe().atk = 2;
    game.skill('enfraquecer');
    expect(game.all('rolled')[0]!.stat).toBe(1);
  });

  test('4.4 a heal goes to oneself or a standing ally, never past the maximum', () => {
    const game = arena([player('curandeiro'), player('guerreiro')], 'guarazim', { kind: 'trainer' });
    game.mine(1).hp -= 20;
    expect(game.refusal({ type: 'skill', skill: 'cura', target: foeSlot(0) })).toBe('badTarget');
    game.play({ type: 'skill', skill: 'cura', target: seatSlot(1) });
    game.attack();
    game.play({ type: 'skill', skill: 'cura', target: seatSlot(1) });
    expect(game.all('healed').map(({ cause, amount }) => `${cause} ${amount}`)).toEqual([
      'skill 15',
      'regen 1',
      'skill 4',
    ]);
  });

  test("4.4 Provocar draws the foes' single blows", () => {
    const party = [player('guerreiro', { level: 10 }), player('mago', { level: 10 })];
    const game = arena(party, ['guarazim', 'guarazim'], { kind: 'trainer' });
    game.attack();
    game.skill('provocar');
    while (game.battle.round < 4) game.attack();
    const aimed = game.all('attacked').filter(({ who }) => who.side === 'foes');
    expect(aimed.map(({ target }) => target.index)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("4.4 a foe's Provocar binds the players' blows, but not their other skills", () => {
    const game = arena([player('ladino'), player('mago')], ['guarazim', 'cascudim'], { kind: 'trainer' });
    game.foe(1).activeEffects = [{ kind: 'taunt', turns: 2 }];
    expect(game.refusal({ type: 'attack', target: foeSlot(0) })).toBe('taunted');
    expect(game.menu().moves.map(({ targets }) => targets.map(({ target }) => target.index))).toEqual([
      [1],
      [1],
      [0, 1],
    ]);
  });

  test('4.5 and 5.4 a skill needs its cost, and its button says so', () => {
    const game = arena(player('mago'), 'guarazim');
    game.mine().ene = 4;
    expect(game.menu().moves.map(({ skill, cost, refusal }) => [skill, cost, refusal])).toEqual([
      [null, 0, null],
      ['magiaElemental', 4, null],
      ['explosaoElemental', 6, 'noEnergy'],
    ]);
    expect(game.refusal({ type: 'skill', skill: 'explosaoElemental' })).toBe('noEnergy');
    expect(game.refusal({ type: 'skill', skill: 'cura' })).toBe('unknownSkill');
    expect(game.refusal({ type: 'skill', skill: 'magiaElemental', option: 'heal' })).toBe('unknownSkill');
    game.skill('magiaElemental');
    expect(game.all('skillUsed')).toMatchObject([{ skill: 'magiaElemental', tier: 1, cost: 4, ene: 0 }]);
  });

  test('4.5 a foe uses no boost that is in effect, and heals once, at half HP or less', () => {
    for (const seed of seeds(10)) {
      const game = arena(player('mago'), 'tucanto', { seed, skillPercent: 100 });
      const used = () => game.all('skillUsed').map(({ skill }) => skill);
      for (let round = 0; round < 2; round++) game.attack();
      expect(used()).toEqual(['cancaoCoragem']);
      for (let round = 0; round < 3; round++) {
        game.foe().hp = 2;
        game.attack();
      }
      expect(used()).toEqual(['cancaoCoragem', 'cancaoCalmante']);
    }
  });
});

describe('6 Statuses', () => {
  test('6.1 STUN costs the next turn, and comes from Golpe Brutal on 18 or more', () => {
    const game = arena(player('barbaro'), 'guarazim').endless();
    game.skill('golpeBrutal', 17);
    expect(game.all('turnLost')).toEqual([]);
    game.foe().ene = 0;
    game.skill('golpeBrutal', 18);
    expect(game.foe().ene).toBe(3);
    game.attack();
    expect(game.all('turnLost')).toHaveLength(1);
    expect(game.all('attacked').filter(({ who }) => who.side === 'foes')).toHaveLength(2);
  });

  test('6.1 ROOT stops fleeing', () => {
    const game = arena(player('mago'), 'guarazim');
    game.mine().activeEffects = [{ kind: 'root', turns: 0 }];
    expect(game.refusal({ type: 'flee' })).toBe('rooted');
    game.attack();
    expect(game.menu().flee.refusal).toBeNull();
  });

  test('6.1 WEAKEN leaves 70% of ATK after boosts', () => {
    const game = arena(player('mago'), 'guarazim').endless();
    Object.assign(game.foe(), {
      atk: 17,
      activeEffects: [{ kind: 'boost', skill: 'furia', atk: 3, def: 0, spd: 0, turns: 6 }],
    });
    game.skill('explosaoElemental', 18);
    expect(game.all('rolled')[1]).toMatchObject({ stat: 14 });
    expect(statOf(game.foe(), 'def')).toBe(game.foe().def);
  });

  test('6.1 POISON takes 10% a turn, comes with Armadilha, and can faint', () => {
    const game = arena(player('cacador', { level: 10 }), 'guarazim').endless();
    game.foe().hp = 150;
    game.skill('armadilha');
    expect([game.foe().hp, hasEffect(game.foe(), 'root')]).toEqual([50, true]);
    game.attack();
    expect(game.battle.result).toBe('won');
  });

  test('6.1 REGEN gives 5% a turn, after POISON', () => {
    const game = arena(player('mago'), 'guarazim').endless();
    Object.assign(game.foe(), {
      hp: 500,
      activeEffects: [
        { kind: 'regen', turns: 2 },
        { kind: 'poison', turns: 1 },
      ],
    });
    game.attack();
    expect([game.all('poisonHurt')[0]!.hp, game.all('healed')[0]!.hp]).toEqual([400, 450]);
  });

  test('6.2 a status lasts its turns, and renews without stacking', () => {
    const game = arena(player('ladino'), 'guarazim').endless();
    game.skill('ataquePreciso', 18);
    game.skill('ataquePreciso', 18);
    expect(game.foe().activeEffects).toEqual([{ kind: 'poison', turns: 1 }]);
    for (let round = 0; round < 3; round++) game.attack();
    expect(game.all('poisonHurt')).toHaveLength(3);
    expect(game.all('effectEnded')).toMatchObject([{ effect: { kind: 'poison' }, effects: [] }]);
  });

  test('6.2 effects end with the battle, and HP carries over', () => {
    const game = arena(player('barbaro', { level: 30 }), 'guarazim');
    game.skill('furia', 20);
    expect(game.win().mine().activeEffects).toEqual([]);
    expect(game.mine().hp).toBeLessThan(game.mine().hpMax);
  });

  test.each([
    ['boss', 'guarazim', ['stun', 'poison']],
    ['wild', 'boitata', ['stun']],
    ['wild', 'uirapuru', ['stun']],
    ['wild', 'harpim', []],
  ] as const)('6.3 immunities: a %s %s ignores %j', (kind, species, ignored) => {
    const immunities = (
      [
        ['barbaro', 'golpeBrutal'],
        ['ladino', 'ataquePreciso'],
      ] as const
    ).flatMap(([classId, skill]) => {
      const game = arena(player(classId), species, { kind });
      game.skill(skill, 19);
      expect(game.all('effectGained').length + game.all('immune').length).toBe(1);
      return game.all('immune').map(({ status }) => status);
    });
    expect(immunities).toEqual(ignored);
  });
});
