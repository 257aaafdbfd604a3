import { describe, expect, test } from 'vitest';
import {
  CLASS_IDS,
  companionClass,
  manageRefusal,
  speciesName,
  newPlayer,
  Player,
  restTeam,
  traderSpecies,
} from '../../../src/rules/monstrinhomon';
import { content, keep, knockOut, player } from './arena';
import { monsterName } from '../../../src/views/battle/words';
import { portuguese } from '../../support/texts';

const species = (monsters: Player['team']) => monsters.map(({ monsterId }) => monsterId);

describe('Technical rules', () => {
  test.each(CLASS_IDS)('a new %s has a level 5 Comum of that class, 5 orbs and 3 snacks', (classId) => {
    const made = Player.parse(newPlayer(classId, content));
    expect(made).toMatchObject({
      team: [{ class: classId, rarity: 'comum', level: 5, ownerId: made.id }],
      bag: { orbe: 5, petisco: 3 },
    });
    expect(companionClass(made, content)).toBe(classId);
  });

  test('a saved player with seven in the team or impossible HP is rejected', () => {
    const mage = player('mago');
    const [monster] = mage.team;
    const teams = [Array(7).fill(monster), [{ ...monster, hp: 999 }], [{ ...monster, hp: 0 }]];
    expect(teams.map((team) => Player.safeParse({ ...mage, team }).success)).toEqual([false, false, false]);
  });

  test('a monstrinho goes by the name of its stage, or by its nickname', () => {
    const names = [9, 10, 25, 45].map((level) => portuguese(speciesName('corujuz', level, content)));
    expect(names).toEqual(['Corujuz', 'Corumago', 'Corujarcano', 'Corujarcano']);
    const mage = player('mago');
    expect(keep(mage, { type: 'rename', monster: 'mago-1', name: 'x'.repeat(25) })).toBe('badName');
    keep(mage, { type: 'rename', monster: 'mago-1', name: ' Pipoca ' });
    expect(monsterName(mage.team[0]!)).toBe('Pipoca');
  });
});

describe('The courtyard', () => {
  test('the team can be put in any order', () => {
    const mage = player('mago', { with: ['velume', 'quatino'] });
    expect(keep(mage, { type: 'reorder', monster: 'mago-3', to: 3 })).toBe('badPlace');
    keep(mage, { type: 'reorder', monster: 'mago-3', to: 0 });
    expect(species(mage.team)).toEqual(['quatino', 'corujuz', 'velume']);
  });

  test('the last fighter, or the last one standing, never goes to the box', () => {
    const mage = player('mago', { with: ['velume', 'quatino'] });
    knockOut(mage.team[1]!);
    expect(keep(mage, { type: 'toBox', monster: 'mago-1' })).toBe('lastFighter');
    expect(keep(mage, { type: 'toBox', monster: 'mago-2' })).toBeNull();
    expect(keep(mage, { type: 'toBox', monster: 'mago-3' })).toBeNull();
    for (const monster of ['mago-2', 'mago-3'])
      expect(keep(mage, { type: 'toTeam', monster, replacing: 'mago-1' })).toBe('lastFighter');
    restTeam(mage);
    expect(keep(mage, { type: 'toTeam', monster: 'mago-2', replacing: 'mago-1' })).toBeNull();
    expect([species(mage.team), species(mage.box)]).toEqual([['velume'], ['corujuz', 'quatino']]);
  });

  test('a full team takes one from the box only in place of another', () => {
    const mage = player('mago', { with: [...Array(5).fill('quatino'), 'harpim'] });
    expect(keep(mage, { type: 'toTeam', monster: 'mago-7' })).toBe('teamFull');
    keep(mage, { type: 'toBox', monster: 'mago-2' });
    keep(mage, { type: 'toTeam', monster: 'mago-7' });
    expect([mage.team[5]!.monsterId, species(mage.box)]).toEqual(['harpim', ['quatino']]);
  });

  test("the trader swaps another class for the knight's, at the same rarity and level, up to Raro", () => {
    const mage = player('mago', { level: 12, with: ['harpim', 'regiana'] });
    expect(keep(mage, { type: 'trade', monster: 'mago-1' })).toBe('ownClass');
    expect(keep(mage, { type: 'trade', monster: 'mago-3' })).toBe('tooRare');
    keep(mage, { type: 'chooseCompanion', monster: 'mago-2' });
    keep(mage, { type: 'trade', monster: 'mago-2' });
    expect(mage.team[2]).toMatchObject({ id: 'mago-4', monsterId: 'axolua', level: 12 });
    expect([mage.team.length, mage.companion]).toEqual([3, 'mago-4']);
    expect(mage.album.caught).toEqual(['corujuz', 'harpim', 'regiana', 'axolua']);
  });

  test('of two lines of one class and rarity, the trader hands over the one that the album lacks', () => {
    const more = { ...content, species: { velume: content.species.velume, twin: content.species.velume } };
    const mage = player('mago');
    expect(traderSpecies(mage, 'incomum', more)).toBe('velume');
    mage.album.caught.push('velume');
    expect(traderSpecies(mage, 'incomum', more)).toBe('twin');
    mage.album.caught.push('twin');
    expect(traderSpecies(mage, 'incomum', more)).toBe('velume');
  });

  test("the trader's gift is an Incomum of the knight's class at the starter's level, once", () => {
    const mage = player('mago', { level: 8 });
    expect(manageRefusal(mage, { type: 'takeGift' }, content)).toBeNull();
    expect(keep(mage, { type: 'takeGift' })).toBeNull();
    expect(mage.team[1]).toMatchObject({ monsterId: 'velume', level: 8 });
    expect(keep(mage, { type: 'takeGift' })).toBe('giftTaken');
  });

  test('any monstrinho, or none, can be the companion', () => {
    const mage = player('mago', { with: ['quatino'] });
    keep(mage, { type: 'toBox', monster: 'mago-2' });
    keep(mage, { type: 'chooseCompanion', monster: 'mago-2' });
    expect(companionClass(mage, content)).toBe('ladino');
    expect(keep(mage, { type: 'chooseCompanion', monster: 'nobody' })).toBe('unknownMonster');
    keep(mage, { type: 'chooseCompanion', monster: null });
    expect(companionClass(mage, content)).toBeNull();
  });
});
