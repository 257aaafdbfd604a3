import { describe, expect, test } from 'vitest';
import { seeded } from '../../../src/rules/common/random';
import {
  drawEncounter,
  drawSpecies,
  type Encounter,
  MAX_LEVEL,
  newMonster,
  raiseTeam,
  RARITIES,
  battleXp,
  startBattle,
  startRefusal,
  suggestEncounter,
  wildSpecies,
} from '../../../src/rules/monstrinhomon';
import { gainXp } from '../../../src/rules/monstrinhomon/growth';
import { arena, content, knockOut, player, seeds } from './arena';

describe('7 Progression', () => {
  test('7.1 a level raises HP by 4% and 2, keeps its share, and recalculates the rest', () => {
    const monster = { ...newMonster('cascudim', 3, content), hp: 16 };
    expect(monster).toMatchObject({ hpMax: 32, atk: 6, def: 10 });
    gainXp(monster, 62, content);
    expect(monster.level).toBe(3);
    gainXp(monster, 1, content);
    expect(monster).toMatchObject({
      level: 4,
      xp: 0,
      hpMax: 35,
      hp: 17,
      atk: 7,
      def: 11,
      spd: 4,
      poder: 3,
      eneMax: 16,
    });
  });

  test('7.1 spare XP carries over several levels, and a new stage is an evolution', () => {
    const monster = newMonster('cascudim', 8, content);
    knockOut(monster);
    const events = gainXp(monster, 126 + 143 + 7, content);
    expect(events).toMatchObject([
      { type: 'xpGained', from: { level: 8, xp: 0, needed: 126 }, to: { level: 10, xp: 7, needed: 160 } },
      { type: 'levelUp', level: 9 },
      { type: 'levelUp', level: 10 },
      {
        type: 'evolved',
        from: 0,
        to: 1,
        skills: [
          { skill: 'golpeEspada', tier: 2 },
          { skill: 'escudo', tier: 2 },
          { skill: 'provocar', tier: 1 },
        ],
      },
    ]);
    expect(monster).toMatchObject({ hp: 0, status: 'fainted' });
  });

  test('7.1 growing gives the same monstrinho as being met at that level, and stops at 100', () => {
    const monster = newMonster('harpim', 1, content);
    gainXp(monster, 1_000_000, content);
    expect(monster).toEqual(newMonster('harpim', MAX_LEVEL, content));
    expect(gainXp(monster, 500, content)).toEqual([]);
  });

  test('7.1 a morning raises those below its least level and leaves the rest', () => {
    const mage = player('mago', { with: ['quatino'] });
    gainXp(mage.team[0]!, 1000, content);
    const ahead = structuredClone(mage.team[0]);
    expect(raiseTeam(mage, 7, content)).toHaveLength(2);
    expect(mage.team).toMatchObject([ahead, { level: 7 }]);
  });

  test('7.2 battle XP is (base + 2 × level) × rarity', () => {
    expect(RARITIES.map((rarity) => battleXp(80, 10, rarity))).toEqual([100, 105, 110, 115, 125]);
  });

  test("7.2 each foe pays in full to each of the team's fighters, benched or fainted", () => {
    const mage = player('mago', { with: ['velume', 'quatino'] });
    knockOut(mage.team[1]!);
    const game = arena(mage, ['guarazim', 'micoco'], { kind: 'trainer', level: 10 }).win();
    expect(game.all('xpGained').map(({ monster, amount }) => [monster, amount])).toEqual([
      ['mago-1', 143],
      ['mago-2', 143],
    ]);
  });
});

describe('8 Encounters', () => {
  const meeting = (kind: Encounter['kind'], foes = 1, species = 'quatino', level = 5): Encounter => ({
    kind,
    region: 'meadow',
    foes: Array(foes).fill({ species, level }),
  });
  const party = (size: number) => seeds(size).map(() => player('mago'));

  test('8.1 a wild is met by one player and pays only XP', () => {
    expect(startRefusal(party(2), meeting('wild'), content)).toBe('playerCount');
    const game = arena(player('mago'), 'quatino').win();
    expect([game.all('xpGained').length, game.all('rewarded').length]).toEqual([1, 0]);
  });

  test('8.2 a trainer pays everyone XP, coins and an item, even one whose fighters fell', () => {
    const game = arena([player('ladino'), player('mago')], 'guarazim', { kind: 'trainer', level: 7 });
    game.mine(0).hp = game.mine(1).hp = 1;
    game.attack();
    game.attack(1, 19);
    expect(game.all('seatOut')).toHaveLength(1);
    game.win();
    expect(game.all('xpGained')).toHaveLength(2);
    for (const { coins, bag } of game.players) {
      expect(coins).toBe(17);
      expect([{ petisco: 1 }, { orbe: 1 }]).toContainEqual(bag);
    }
  });

  test("8.2 a lone player meets a trainer's foes one after the other, the next in a new round", () => {
    const game = arena(player('mago'), ['guarazim', 'quatino'], { kind: 'trainer' });
    expect(game.players[0]!.album.seen).not.toContain('quatino');
    game.foe().hp = 1;
    game.attack(19);
    expect(game.events.slice(-4).map(({ type }) => type)).toEqual([
      'fainted',
      'roundStarted',
      'entered',
      'turnStarted',
    ]);
  });

  test('8.2 a foe never aims at one player twice running', () => {
    const game = arena(party(3), 'guarazim', { kind: 'trainer' });
    while (game.battle.round < 30) game.attack();
    const aimed = game.all('attacked').flatMap(({ target }) => (target.side === 'players' ? target.index : []));
    expect(new Set(aimed).size).toBe(3);
    expect(aimed.filter((seat, turn) => seat === aimed[turn - 1])).toEqual([]);
  });

  test('8.3 a boss cannot be fled, and pays everyone coins and rare items', () => {
    const game = arena(party(2), 'touraco', { kind: 'boss', level: 9 });
    expect(game.refusal({ type: 'flee' })).toBe('cannotFlee');
    for (const winner of game.win().players)
      expect(winner).toMatchObject({ coins: 48, bag: { orbeRaro: 1, pocaoGrande: 1 } });
  });

  test.each([
    [9, [4, 8]],
    [10, [3, 6]],
    [20, [2, 4, 6, 8]],
  ])('8.3 a level %i boss strikes everyone in rounds %j, a roll each, and shows it first', (level, expected) => {
    const game = arena(party(2), 'cucaldeira', { kind: 'boss', level });
    const shown = [];
    while (game.battle.round <= 8) {
      if (game.battle.foes[0]!.windUp) shown.push(game.battle.round);
      party(2).forEach(() => game.attack());
    }
    expect(shown).toEqual(expected);
    expect(game.all('skillUsed')).toMatchObject(
      expected.map(() => ({ skill: 'explosaoElemental', targets: { length: 2 } })),
    );
    expect(game.all('rolled').filter(({ who }) => who.side === 'foes')).toHaveLength(8 + expected.length);
  });

  test('8.3 the last boss can be caught, and answers each failed throw at the thrower', () => {
    const throwers = [player('ladino', { bag: { orbe: 2 } }), player('mago', { bag: { orbe: 1 } })];
    const game = arena(throwers, 'fornalhao', { kind: 'boss', level: 25 });
    throwers.forEach(() => game.play({ type: 'capture', item: 'orbe' }));
    expect(game.all('attacked').map(({ target }) => target.index)).toEqual([0, 1]);
    game.foe().hp = 1;
    game.play({ type: 'capture', item: 'orbe' });
    expect(throwers.map(({ team, coins }) => [team.length, coins])).toEqual([
      [2, 80],
      [1, 80],
    ]);
  });

  test('a battle that cannot be is refused with its reason', () => {
    const [one] = party(1);
    expect(startRefusal([], meeting('boss'), content)).toBe('playerCount');
    expect(startRefusal(party(7), meeting('boss'), content)).toBe('playerCount');
    expect(startRefusal([one!, one!], meeting('boss'), content)).toBe('playerCount');
    expect(startRefusal([one!], meeting('boss', 2), content)).toBe('foeCount');
    expect(startRefusal([one!], meeting('trainer', 7), content)).toBe('foeCount');
    expect(startRefusal([one!], meeting('wild', 1, 'constructor'), content)).toBe('unknownSpecies');
    expect(startRefusal([one!], meeting('wild', 1, 'quatino', 1e9), content)).toBe('badLevel');
    expect(startRefusal([one!], { ...meeting('wild'), region: 'moon' }, content)).toBe('unknownRegion');
  });

  test('foes have HP of their own', () => {
    const hp = (players: number, encounter: Encounter) =>
      startBattle(party(players), encounter, 1, content).battle.foes[0]!.monster.hpMax;
    expect(hp(1, meeting('wild', 1, 'guarazim', 15))).toBe(30);
    expect(hp(1, meeting('trainer', 1, 'guarazim', 15))).toBe(18);
    expect([1, 2, 6].map((players) => hp(players, meeting('boss', 1, 'touraco', 9)))).toEqual([70, 119, 315]);
    expect(hp(1, meeting('boss', 1, 'touraco', 3))).toBe(54);
  });

  test("species are drawn at their region's odds, those not yet caught first", () => {
    const random = seeded(1);
    const drawn = seeds(1000).map(() => content.species[drawSpecies(random, 'town', content)]!);
    const share = (rarity: string) => Math.round(drawn.filter((species) => species.rarity === rarity).length / 100);
    expect(RARITIES.map(share)).toEqual([6, 3, 1, 0, 0]);

    const caught = [
      ...wildSpecies('meadow', 'comum', content).slice(1),
      ...wildSpecies('meadow', 'incomum', content).slice(1),
    ];
    const met = seeds(50).map(
      () => drawEncounter(random, { kind: 'wild', region: 'meadow', caught }, content).foes[0]!.species,
    );
    expect(new Set(met)).toEqual(new Set(['cascudim', 'jabutim']));
  });

  test("the Table is offered foes just under its fighters' mean level, in the nearest region", () => {
    const suggest = (kind: Encounter['kind'], levels: number[]) => suggestEncounter(seeded(1), kind, levels, content);
    expect(suggest('trainer', [10, 12, 14])).toMatchObject({ region: 'town', foes: Array(3).fill({ level: 11 }) });
    expect(suggest('boss', [60])).toEqual({
      kind: 'boss',
      region: 'mountain',
      foes: [{ species: 'fornalhao', level: 58 }],
    });
    expect(suggest('wild', [1]).foes).toMatchObject([{ level: 1 }]);
  });
});
