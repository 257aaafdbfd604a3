import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MONSTRINHOMON } from '../../src/content/monstrinhomon';
import type { Game } from '../../src/game/game';
import { type BattleAction, battleXp, CLASS_IDS } from '../../src/rules/monstrinhomon';
import { sweep } from '../sweep';
import { enter, gameInBattle, loadDice, play } from './battle/battles';
import { buildTableHost, sitAt, tableOfSix } from './battle/table';
import { expect, type Player, test } from './player';

const ATTACK: BattleAction = { type: 'attack' };
const types = (events) => events.map(({ type }) => type);
const campaignOf = async (player: Player) => (await player.state()).campaign!;
const shown = async (player: Player) => (await player.text()).texts.join('\n');

/** Takes the same actions in Node, and expects the page to have come to the same battle and team. */
async function expectSameAs(player: Player, game: Game, actions: BattleAction[]) {
  const events = actions.flatMap((action) => game.dispatch({ type: 'battle', action }).events);
  const { phase, player: keeper } = await campaignOf(player);
  expect({ phase, keeper }).toEqual({ phase: game.campaign.phase, keeper: game.campaign.player });
  return events;
}

test('a catch with a full team goes to the box', async ({ player }) => {
  const { game, foe } = await gameInBattle({ team: Array(6).fill(['cascudim', 20]) });
  foe.hp = 2;
  await enter(player, game);
  await player.skipTo('capture');
  await expect(player.control('capture')).toBeFocused();
  expect(await shown(player)).toContain('New!');
  await play(player, 'capture', 'item:orbe');
  await player.skipTo('next');
  expect(await shown(player)).toContain('Quatino went to the box');
  expect(await shown(player)).toMatch(/will not fight.\sIts talent: Opens locked chests/);
  const { team, box } = (await campaignOf(player)).player;
  expect([team.length, box.map(({ monsterId }) => monsterId)]).toEqual([6, ['quatino']]);
});

test('a failed capture is answered by one attack, and the battle goes on', async ({ player }) => {
  const throwing: BattleAction = { type: 'capture', item: 'orbe' };
  const { game, keeper } = await gameInBattle();
  loadDice(game, [throwing], (events) => types(events).includes('hit'));
  await enter(player, game);
  await play(player, 'capture', 'item:orbe');
  await player.skipTo('attack');
  const events = await expectSameAs(player, game, [throwing]);
  expect(events.filter(({ type }) => type === 'attacked')).toMatchObject([{ counter: true }]);
  expect(keeper.bag.orbe).toBe(4);
  expect(await shown(player)).toContain(`${keeper.team[0].hp}/${keeper.team[0].hpMax}`);
});

test('losing with the only monstrinho before any fountain names the toll and returns to the start', async ({
  player,
}) => {
  const { game, keeper } = await gameInBattle();
  const { haven, knight } = game.campaign.road!;
  const toll = game.context.level.morning.theft;
  keeper.team[0].hp = 1;
  loadDice(game, [ATTACK], (events) => types(events).includes('seatOut'));
  await enter(player, game);
  await play(player, 'swap');
  expect(await shown(player)).toContain('nobody else in the team');
  await play(player, 'attack');
  await player.skipTo('next');
  expect(await shown(player)).toMatch(new RegExp(`Back to the start.*toll is ${toll} coins`));
  expect(await shown(player)).toContain('still a remedy in the bag');
  await player.choose('next');
  const after = await campaignOf(player);
  expect(after.phase.name).toBe('road');
  expect(after.road!.knight).toMatchObject({ purse: knight.purse - toll, body: haven });
  expect(after.player.team[0].hp).toBe(keeper.team[0].hpMax);
});

test.describe('by pad', () => {
  test.use({ device: 'pad' });

  test('items and XP reach the right one after a switch', async ({ player }) => {
    const { game, keeper, foe } = await gameInBattle({
      team: [
        ['cascudim', 20],
        ['corujuz', 20],
        ['jabutim', 20],
      ],
    });
    const [first, , third] = keeper.team;
    first.hp = third.hp = 20;
    foe.hp = 1;
    const actions: BattleAction[] = [{ type: 'switch', monster: third.id }, { type: 'item', item: 'petisco' }, ATTACK];
    loadDice(game, actions, (events) => types(events).includes('ended'));
    await enter(player, game);
    await play(player, 'swap', 'fighter:1');
    expect(await shown(player)).toContain('Only your own class fights for you. The trader swaps the others.');
    await play(player, 'fighter:2', 'bag', 'item:petisco', `receiver:${third.id}`, 'attack');
    await player.skipTo('next');
    await expectSameAs(player, game, actions);
    const xp = battleXp(MONSTRINHOMON.tuning.xpBase.campaign, foe.level, foe.rarity);
    expect([first.hp, third.hp > 20]).toEqual([20, true]);
    expect(keeper.team.map((monster) => monster.xp)).toEqual([xp, 0, xp]);
    expect((await player.text()).texts.filter((text) => text === `+${xp} XP`)).toHaveLength(2);
  });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a double tap acts once, and a hit is kept without a question', async ({ player }) => {
    const { game, keeper } = await gameInBattle({ bag: { reroll: 1 } });
    keeper.team[0].hp -= 10;
    loadDice(game, [ATTACK], ([, roll]) => roll.type === 'rolled' && roll.success && roll.natural < 20);
    await enter(player, game);
    const doubleTap = async (id: string) => {
      await player.skipTo(id);
      await player.frames(30);
      const { x, y } = (await player.control(id).boundingBox())!;
      for (const gap of [8, 8]) {
        await player.hands.touch('finger', { x: x + 20, y: y + 20 });
        await player.hands.lift('finger');
        await player.frames(gap);
      }
    };

    // A first tap only shows an item.
    for (const id of ['attack', 'bag', 'item:petisco', 'item:petisco']) await doubleTap(id);
    await player.skipTo('attack');
    await expectSameAs(player, game, [ATTACK, { type: 'reroll', accept: false }, { type: 'item', item: 'petisco' }]);
  });
});

test('a Snack is not given unasked to the only one hurt, who is not the fighter', async ({ player }) => {
  const { game, keeper } = await gameInBattle({
    team: [
      ['cascudim', 5],
      ['corujuz', 4],
    ],
  });
  keeper.team[1].hp -= 5;
  await enter(player, game);
  await play(player, 'bag', 'item:petisco');
  expect(await player.choices()).toEqual(expect.arrayContaining([`receiver:${keeper.team[1].id}`, 'back']));
  expect((await player.state()).campaign!.player.bag).toEqual(keeper.bag);
});

test("a reload changes neither the roll nor the foe's choice", async ({ player }) => {
  const { game } = await gameInBattle();
  await enter(player, game);
  await play(player, 'attack');
  await player.reload();
  await player.choose('continue');
  await player.reach('battle');
  await expectSameAs(player, game, [ATTACK]);
  await play(player, 'attack');
  await expectSameAs(player, game, [ATTACK]);
});

for (const classId of CLASS_IDS.slice(0, sweep(1, CLASS_IDS.length))) {
  test(`a ${classId} who only attacks, takes a second a press and never skips is done with a sturdy wild in under 45 s`, async ({
    player,
    page,
  }) => {
    await enter(player, (await gameInBattle({ classId, foes: [['cascudim', 4]] })).game);
    const frames = await page.evaluate(async () => {
      // The entrance began while the test waited for the scene.
      let played = 34;
      for (let asked = 0; played < 9000 && window.beggars.scene === 'battle'; played++) {
        const control = document.querySelector<HTMLElement>('[data-id="attack"], [data-id="next"]');
        asked = control ? asked + 1 : 0;
        if (asked >= 60) control!.click();
        await window.playFrames(1, 60, false);
      }
      return played;
    });
    test.info().annotations.push({ type: 'seconds', description: (frames / 60).toFixed(1) });
    expect((await campaignOf(player)).phase.name).toBe('road');
    expect(frames / 60).toBeLessThan(45);
  });
}

/** Presses at random until the battle is over, and gives every fault of the text seen on the way. */
function pressAtRandom(player: Player, seed: number) {
  return player.page.evaluate(async (state) => {
    const faults = new Set<string>();
    for (let step = 0; step < 4000; step++) {
      await window.playFrames(16, 60, false);
      if (window.beggars.scene !== 'battle' || window.table?.log.includes('finish')) return [...faults];
      for (const fault of window.beggars.text().faults) faults.add(fault);
      const controls = document.querySelectorAll<HTMLElement>('#controls > div:not([inert], .passive) .control');
      state = (state * 48271) % 0x7fffffff;
      const control = controls[state % controls.length];
      control.focus();
      for (const fault of window.beggars.text().faults) faults.add(fault);
      control.click();
    }
    throw new Error('The battle never ended');
  }, seed);
}

CLASS_IDS.slice(0, sweep(0, CLASS_IDS.length)).forEach((classId, index) => {
  test(`random presses of a ${classId} end a battle with every text in its place`, async ({ player }) => {
    const own = Object.keys(MONSTRINHOMON.species).filter((id) => MONSTRINHOMON.species[id].class === classId);
    const { game } = await gameInBattle({
      classId,
      kind: index % 2 === 0 ? 'boss' : 'trainer',
      team: own.slice(0, 3).map((species, nth) => [species, [44, 24, 9][nth]]),
      foes:
        index % 2 === 0
          ? [['cucaldeira', 21]]
          : [
              ['javalito', 30],
              ['flechote', 30],
            ],
      bag: Object.fromEntries(Object.keys(MONSTRINHOMON.items).map((item) => [item, 2])),
    });
    player.lang = index % 3 === 0 ? 'pt' : 'en';
    await enter(player, game);
    expect(await pressAtRandom(player, index + 1)).toEqual([]);
  });
});

test.describe('six children on the smallest view', () => {
  let built: string;
  test.use({ hasTouch: true });
  test.beforeAll(() => buildTableHost((built = mkdtempSync(join(tmpdir(), 'table-host-')))));
  test.afterAll(() => rmSync(built, { recursive: true, force: true }));

  const look = async (player: Player, screen: string) => {
    await player.frames(1, { draw: true });
    await player.page.screenshot({ path: test.info().outputPath(`${screen}.png`) });
    expect.soft((await player.text()).faults, screen).toEqual([]);
  };

  test('pick among six foes and enter their rolls', async ({ player, page }) => {
    const foes = ['quatino', 'guarazim', 'jabutim', 'cascudim', 'velume', 'tucanto'];
    const table = tableOfSix(
      'trainer',
      foes.map((species) => [species, 25]),
      25,
    );
    for (const [seat, { team }] of table.players.entries()) team[0].hp -= seat * 18 + 5;
    table.players[0].team[0].activeEffects = [
      { kind: 'poison', turns: 2 },
      { kind: 'taunt', turns: 1 },
    ];
    table.battle.foes[4].monster.activeEffects = [{ kind: 'root', turns: 2 }];
    player.lang = 'pt';
    await sitAt(player, built, table);
    await player.skipTo('attack');
    await look(player, 'menu');
    expect(await shown(player)).toContain('Vez de Bia');
    await play(player, 'bag', 'item:petisco');
    await look(player, 'receivers');
    await play(player, 'back', 'back', 'attack');
    await look(player, 'targets');
    await play(player, 'card:foes:3');
    await player.skipTo('roll');
    await look(player, 'pad');
    await play(player, 'roll:19');
    await player.frames(34);
    await look(player, 'blow');
    await player.skipTo('attack');
    await look(player, 'next-child');
    expect(await shown(player)).toContain('Vez de =1+1');
    const { battle } = await page.evaluate(() => window.table);
    expect(battle.foes.map(({ monster }) => monster.hp < monster.hpMax)).toEqual(foes.map((_, index) => index === 3));
  });

  test('end a battle by random presses', async ({ player }) => {
    const foes = ['quatino', 'javalito', 'flechote', 'capiflor', 'corujuz', 'tucanto'];
    const table = tableOfSix(
      'trainer',
      foes.map((species) => [species, 12]),
      24,
    );
    Object.assign(table.battle, { region: 'mountain', enteredRolls: 'all' });
    for (const { team } of table.players) team[0].xp = 520;
    player.lang = 'pt';
    await sitAt(player, built, table);
    expect(await pressAtRandom(player, 1)).toEqual([]);
  });

  test('play a boss to its end', async ({ player, page }) => {
    const table = tableOfSix('boss', [['fornalhao', 25]], 45);
    table.players[1].team[0].hp = 1;
    table.players[2].team.pop();
    table.players[2].team[0].hp = 1;
    table.players[1].team.push({ ...table.players[1].team[1], id: 'spare' });
    await sitAt(player, built, table);
    const seen = new Set<string>();
    while (!(await page.evaluate(() => window.table.log.includes('finish')))) {
      const asked = await page.evaluate(async () => {
        const find = (...ids) => ids.map((id) => document.querySelector(`[data-id="${id}"]`)).find(Boolean);
        for (;;) {
          await window.playFrames(16, 60, false);
          const control = find('attack', 'roll:1', 'fighter:1', 'next');
          if (control || window.table.log.length > 0) return control?.dataset.id;
          find('skip')?.click();
        }
      });
      const { round, foes } = await page.evaluate(() => window.table.battle);
      const screen = `${asked}-${Boolean(foes[0].windUp)}`.replace(':', '');
      if (!seen.has(screen)) await look(player, screen);
      seen.add(screen);
      // Everyone misses until the boss has had its sweep.
      const id = asked === 'roll:1' && round > 2 ? 'roll:19' : asked;
      await player.frames(16);
      await page.evaluate((name) => document.querySelector<HTMLElement>(`[data-id="${name}"]`)?.click(), id);
    }
    const { battle } = await page.evaluate(() => window.table);
    expect([battle.result, battle.seats[2].state]).toEqual(['won', 'out']);
    expect([...seen]).toEqual(expect.arrayContaining(['attack-true', 'fighter1-false']));
  });
});
