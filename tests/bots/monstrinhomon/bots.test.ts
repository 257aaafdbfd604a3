import { expect, test } from 'vitest';
import { careful, catcher, lookingAhead, masher, playBattle } from '../../../src/bots/monstrinhomon';
import { CAMPAIGN } from '../../../src/content/campaign';
import { newCampaign } from '../../../src/rules/campaign/campaign';
import { seeded } from '../../../src/rules/common/random';
import { monstrinhomonTargets } from '../../../src/tools/balance/monstrinhomon';
import { meetingsOn, readBattlegrounds } from '../../../src/tools/balance/monstrinhomon/meetings';
import { SkillShares } from '../../../src/tools/balance/monstrinhomon/skill-shares';
import { isMet } from '../../../src/tools/balance/target';
import { arena, content, player } from '../../rules/monstrinhomon/arena';

test('the careful bot uses its hardest blow, or the cheapest that finishes', () => {
  const game = arena(player('mago'), 'guarazim');
  expect(careful(game, 0)).toMatchObject({ skill: 'explosaoElemental' });
  game.foe().hp = 2;
  expect(careful(game, 0)).toMatchObject({ type: 'attack' });
});

test('the careful bot buffs only for a battle long enough to repay it', () => {
  const game = arena(player('barbaro'), 'touraco', { kind: 'boss', level: 9 });
  expect(careful(game, 0)).toMatchObject({ skill: 'furia' });
  game.foe().hp = 12;
  expect(careful(game, 0)).toMatchObject({ skill: 'golpeBrutal' });
});

test('when low, a bot drinks, and only the careful one falls back on a heal', () => {
  const game = arena(player('curandeiro', { bag: { pocaoGrande: 1 } }), 'guarazim');
  game.mine().hp = 3;
  expect([careful(game, 0), masher(game, 0)]).toMatchObject([{ item: 'pocaoGrande' }, { item: 'pocaoGrande' }]);
  game.players[0]!.bag = {};
  expect([careful(game, 0), masher(game, 0)]).toMatchObject([{ skill: 'cura' }, { type: 'attack' }]);
});

test('the catcher holds back a blow that would faint, and throws under the line', () => {
  const game = arena(player('mago', { bag: { orbe: 1 } }), 'guarazim');
  game.foe().hp = 7;
  expect(catcher(game, 0)).toMatchObject({ type: 'attack' });
  game.foe().hp = 3;
  expect(catcher(game, 0)).toEqual({ type: 'capture', item: 'orbe' });
});

test('the careful bot answers what the foe shows, and the masher does not', () => {
  const game = arena(player('cacador'), 'guarazim', { pattern: 'WA' });
  expect([careful(game, 0), masher(game, 0)]).toMatchObject([{ skill: 'armadilha' }, { skill: 'flechaPoderosa' }]);
});

test("the bot that looks ahead neither sees nor changes the battle's dice", () => {
  const choices = [1, 2].map((seed) => {
    const game = arena(player('animalista', { level: 9 }), 'touraco', { kind: 'boss', level: 9, pattern: 'WAG', seed });
    game.battle.enteredRolls = 'none';
    const before = structuredClone([game.battle, game.players]);
    const choice = lookingAhead(seeded(5))(game, 0);
    expect([game.battle, game.players]).toEqual(before);
    return choice;
  });
  expect(choices).toMatchObject([{ skill: 'instintoSelvagem', option: 'def' }, choices[0]]);
});

test('it finds no use for Provocar by the book alone, so its choices are not chance', () => {
  const shares = new SkillShares(false);
  const boss = { kind: 'boss' as const, region: 'town', foes: [{ species: 'ratazao', level: 16 }] };
  for (let battles = 0; battles < 8; battles++) shares.fight(player('guerreiro', { level: 14 }), boss);
  expect(Object.fromEntries(shares.percents).provocar).toBeLessThan(5);
});

test('a bot whose action is refused is an error, not a result', () => {
  const boss = { kind: 'boss' as const, region: 'meadow', foes: [{ species: 'touraco', level: 9 }] };
  expect(() => playBattle([player('mago')], boss, 1, content, () => ({ type: 'flee' }))).toThrow('cannotFlee');
});

test("the balance simulation meets a map's own foes, at the levels that the game gives them", async () => {
  const mornings = await readBattlegrounds();
  const met = (morning: number) => meetingsOn(mornings[morning - 1], newCampaign('mago', 1, CAMPAIGN));
  const levels = met(1).map(({ kind, foes }) => [kind, ...foes.map(({ level }) => level)].join(' '));
  expect(levels).toEqual(['wild 3', 'wild 4', 'trainer 3 3']);
  expect(met(9).filter(({ kind }) => kind === 'wild')).toHaveLength(5);
  expect(met(9).at(-1)).toEqual({ kind: 'boss', region: 'marsh', foes: [{ species: 'cucaldeira', level: 21 }] });
});

test('the balance simulation gives a figure for every target', async () => {
  const targets = await monstrinhomonTargets(1);
  expect(targets.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
  expect(new Set(targets.map(({ name }) => name)).size).toBe(targets.length);
});

test.runIf(process.env.LONG)('every balance target holds', async () => {
  expect((await monstrinhomonTargets()).filter((target) => !isMet(target))).toEqual([]);
});
