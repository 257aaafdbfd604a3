import { describe, expect, test } from 'vitest';
import { CLASS_IDS, type ClassId, damageOf, statOf } from '../../../src/rules/monstrinhomon';
import { arena, content, player } from './arena';

type Game = ReturnType<typeof arena>;

const shown = (game: Game, foe = 0) => game.battle.foes[foe].pattern!.shown;
const lastHitOn = (game: Game, side: string) => game.all('hit').findLast(({ target }) => target.side === side)!;
/** The buttons that bear a picture, as `skill option: picture`. */
const marked = (game: Game) =>
  game
    .menu()
    .moves.filter(({ targets }) => targets[0].mark)
    .map(({ skill, use, targets }) => `${skill ? `${skill} ${use!.option}` : 'attack'}: ${targets[0].mark}`);
/** Against an Animalista, whom no class has the advantage of. */
const against = (classId: ClassId, pattern: string, kit = {}) =>
  arena(player(classId, { level: 12, ...kit }), 'guarazim', { level: 12, pattern }).endless();
const foeDamage = (game: Game, power: number) =>
  damageOf(power, statOf(game.foe(), 'atk'), statOf(game.mine(), 'def'), 0, false);

test('a foe shows its steps in order, a round ahead, and starts again', () => {
  const game = against('ladino', 'AWG');
  for (let round = 0; round < 4; round++) game.attack();
  expect(game.all('intentShown').map(({ intent }) => intent)).toEqual([
    'attack',
    'windUp',
    'guard',
    'attack',
    'windUp',
  ]);
});

test('by the book alone nothing is shown, marked or stored', () => {
  const game = arena(player('guerreiro'), 'guarazim').endless();
  game.skill('escudo');
  expect([game.all('intentShown'), marked(game)]).toEqual([[], []]);
  expect(JSON.stringify(game.battle)).not.toMatch(/pattern|lastSkill|gentle/);
});

test('no two species have one pattern, and each has a wind-up to answer', () => {
  const patterns = Object.values(content.species).map(({ pattern }) => pattern.join());
  expect(new Set(patterns).size).toBe(patterns.length);
  expect(patterns.filter((pattern) => !pattern.includes('windUp'))).toEqual([]);
});

describe('a wind-up', () => {
  test.each([
    ['guerreiro', ['escudo def']],
    ['mago', ['magiaElemental damage']],
    ['curandeiro', ['bencao def']],
    ['barbaro', ['furia atk']],
    ['ladino', ['enfraquecer atk']],
    ['bardo', ['cancaoCalmante heal', 'cancaoCalmante def']],
    ['cacador', ['armadilha spd']],
    ['animalista', ['instintoSelvagem def']],
  ] as const)("is marked on the %s's block alone", (classId, blocks) => {
    expect(marked(against(classId, 'WA'))).toEqual(blocks.map((block) => `${block}: windUp`));
  });

  test.each(CLASS_IDS)('has a block that a %s starter already knows', (classId) => {
    expect(marked(arena(player(classId), 'guarazim', { pattern: 'WA' }))).toHaveLength(1);
  });

  test("lands with a wild's POWER of 24, and leaves it shut", () => {
    const game = against('guerreiro', 'WA');
    game.attack(1, 15);
    expect([lastHitOn(game, 'players').damage, shown(game)]).toEqual([foeDamage(game, 24), 'attack']);
  });

  test('is quartered by a block, which opens the foe for a round before its pattern goes on', () => {
    const game = against('guerreiro', 'WG');
    game.skill('escudo', 19);
    expect(lastHitOn(game, 'players')).toMatchObject({ damage: Math.floor(foeDamage(game, 24) / 4), twist: 'blocked' });
    expect(shown(game)).toBe('open');
    game.attack(15);
    expect([game.all('hit').length, shown(game)]).toEqual([2, 'guard']);
  });

  test('is not blocked by the skill of the turn before', () => {
    const game = against('mago', 'AWA');
    game.skill('magiaElemental');
    expect(marked(game)).toEqual([]);
    game.skill('magiaElemental', 1, 15);
    expect([lastHitOn(game, 'players').twist, shown(game)]).toEqual([undefined, 'attack']);
  });

  test('twice running needs a block and then a switch, and only then opens the foe', () => {
    const game = against('guerreiro', 'WWA', { with: ['jabutim'] });
    expect(game.menu().switchMark).toBeNull();
    game.skill('escudo');
    expect([shown(game), marked(game), game.menu().switchMark]).toEqual(['windUp', [], 'windUp']);
    game.play({ type: 'switch', monster: game.players[0].team[1].id }, 19);
    expect([lastHitOn(game, 'players').twist, shown(game)]).toEqual(['blocked', 'open']);
  });

  test("gives way to the book's basic attack after a failed throw", () => {
    const game = against('guerreiro', 'WA', { bag: { orbe: 1 } });
    game.play({ type: 'capture', item: 'orbe' }, 15);
    expect(game.all('hit').map(({ damage }) => damage)).toEqual([foeDamage(game, 12)]);
  });
});

describe('a guard', () => {
  test.each([
    ['guerreiro', ['attack', 'provocar taunt']],
    ['mago', ['attack']],
    ['curandeiro', ['bencao atk']],
    ['bardo', ['cancaoCoragem atk']],
    ['animalista', ['attack', 'instintoSelvagem spd']],
  ] as const)('is marked for a %s on %j', (classId, answers) => {
    expect(marked(against(classId, 'GA'))).toEqual(answers.map((answer) => `${answer}: guard`));
  });

  test.each([
    ['guerreiro', { type: 'skill', skill: 'golpeEspada' }, 24],
    ['bardo', { type: 'attack' }, 14],
  ] as const)("quarters a %s's %j, and strikes back with POWER 24", (classId, action, power) => {
    const game = against(classId, 'GA');
    game.play(action, 15, 15);
    const full = damageOf(power, game.mine().atk, game.foe().def, 0, false);
    expect(game.all('hit').map(({ damage }) => damage)).toEqual([Math.floor(full / 4), foeDamage(game, 24)]);
  });

  test("lets another class's basic attack pass, and does nothing", () => {
    const game = against('ladino', 'GA');
    game.attack(15);
    expect(game.all('hit').map(({ damage }) => damage)).toEqual([
      damageOf(11, game.mine().atk, game.foe().def, 0, false),
    ]);
    expect(shown(game)).toBe('attack');
  });
});

test.each([
  ['guerreiro', { skill: 'provocar' }, 12, 2],
  ['curandeiro', { skill: 'bencao', option: 'atk' }, 14, 3],
] as const)("a %s's trick %j opens the foe to a blow of POWER %i, %i times over", (classId, trick, power, times) => {
  const game = against(classId, 'GA');
  game.play({ type: 'skill', ...trick });
  const wanted = times * damageOf(power, statOf(game.mine(), 'atk'), game.foe().def, 0, false);
  expect(game.menu().moves[0].targets[0]).toMatchObject({ mark: 'open', preview: { damage: wanted } });
  game.attack(15);
  expect(lastHitOn(game, 'foes')).toMatchObject({ damage: wanted, twist: 'opening' });
});

test('a curse poisons for three turns, unless he switches as it is shown', () => {
  const cursed = against('mago', 'CAAAAA');
  for (let round = 0; round < 5; round++) cursed.attack();
  expect(cursed.all('poisonHurt')).toHaveLength(3);

  const dodged = against('mago', 'CA', { with: ['velume'] });
  expect(dodged.menu().switchMark).toBe('curse');
  dodged.play({ type: 'switch', monster: dodged.players[0].team[1].id });
  expect([dodged.all('effectGained'), shown(dodged)]).toEqual([[], 'attack']);
});

test("a trainer's pattern goes on from one foe to the next, and a crowd is never in step", () => {
  const alone = arena(player('mago'), ['guarazim', 'quatino'], { kind: 'trainer', pattern: true });
  alone.foe().hp = 1;
  alone.attack(19);
  expect(shown(alone, 1)).toBe('windUp');

  const crowd = arena([player('mago'), player('bardo'), player('ladino')], ['guarazim', 'quatino', 'micoco'], {
    kind: 'trainer',
    pattern: true,
  });
  expect([0, 1, 2].map((foe) => shown(crowd, foe))).toEqual(['attack', 'windUp', 'attack']);
});

test("one child's block shields the whole table from a boss, and takes the picture off the others' buttons", () => {
  const game = arena([player('ladino'), player('guerreiro')], 'touraco', { kind: 'boss', level: 9, pattern: 'WA' });
  game.skill('enfraquecer');
  expect(marked(game)).toEqual([]);
  game.attack(1, 19, 19);
  expect(game.all('hit').map(({ target, twist }) => [target.index, twist])).toEqual([
    [0, 'blocked'],
    [1, 'blocked'],
  ]);
});

test("a boss's POWER follows the number of fighters, up to three", () => {
  const percentWith = (others: number) =>
    arena(player('mago', { with: Array(others).fill('velume') }), 'touraco', { kind: 'boss', pattern: true }).battle
      .foes[0].pattern!.powerPercent;
  expect([0, 1, 2, 3].map(percentWith)).toEqual([93, 140, 186, 186]);
});

test('Fornalhão strikes harder with each turn', () => {
  const game = arena(player('animalista', { level: 40 }), 'fornalhao', {
    kind: 'boss',
    level: 40,
    pattern: 'W',
  }).endless();
  for (let round = 0; round < 4; round++) game.attack(1, 15);
  expect(game.all('hit').map(({ damage }) => damage)).toEqual([50, 52, 55, 57].map((power) => foeDamage(game, power)));
});

test('no blow faints a fighter from full HP, though the next may', () => {
  const game = arena(player('mago'), 'mapingua', { kind: 'boss', level: 90, pattern: 'W' }).endless();
  game.attack(1, 15);
  expect([game.mine().hp, lastHitOn(game, 'players').twist]).toEqual([1, 'hungOn']);
  game.attack(1, 15);
  expect(game.battle.result).toBe('lost');
});

describe('a gentle battle', () => {
  const gentle = (classId: ClassId, kind: 'wild' | 'trainer' = 'wild') =>
    arena(player(classId, { level: 30, bag: { orbe: 1 } }), 'guarazim', { kind, gentle: true, level: 12 });

  test("leaves two fifths of a foe's blows", () => {
    const game = gentle('guerreiro');
    game.attack(1, 20);
    const { damage, doubled } = lastHitOn(game, 'players');
    expect(damage).toBe(Math.max(1, Math.floor(foeDamage(game, doubled ? 24 : 12) * 0.4)));
  });

  test('leaves a wild that was over the line at 1 HP, through poison too, and says so beforehand', () => {
    const game = gentle('ladino');
    game.foe().hp = 10;
    expect(game.menu().moves[1].targets[0]).toMatchObject({
      poisonRisk: null,
      preview: { hpAfter: 1, underLine: true },
    });
    game.skill('ataquePreciso', 19);
    expect([game.foe(), game.all('poisonHurt')]).toMatchObject([{ hp: 1, activeEffects: [{ kind: 'poison' }] }, []]);
    game.attack(15);
    expect(game.battle.result).toBe('won');
  });

  test("does not spare a trainer's", () => {
    const game = gentle('ladino', 'trainer');
    game.foe().hp = 10;
    game.skill('ataquePreciso', 15);
    expect(game.battle.result).toBe('won');
  });
});

test.each([
  [5, 2],
  [12, 2],
  [45, 3],
])("at level %i Escudo covers %i of the foe's turns", (level, turns) => {
  const game = arena(player('guerreiro', { level }), 'guarazim').endless();
  game.skill('escudo');
  for (let round = 0; round < 5; round++) game.attack();
  const covered = game.all('rolled').filter(({ who, against }) => who.side === 'foes' && against > game.mine().def);
  expect(covered).toHaveLength(turns);
});
