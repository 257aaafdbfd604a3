import { savedOf } from '../support/games';
import { keeperAtAFountain, keeperInTheCourtyard, keeperOnTheRoad } from './courtyard/keepers';
import { expect, type Player, test } from './player';

const keeperOf = async (player: Player) => (await player.state()).campaign!.player;
const shown = async (player: Player) => (await player.text()).texts.join('\n');
const speciesOf = (monsters) => monsters.map(({ monsterId }) => monsterId);

async function choose(player: Player, ...ids: string[]) {
  for (const id of ids) await player.choose(id);
}

test('the shop sells an amount, refuses what is too dear and buys back at half', async ({ player }) => {
  await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
  await player.reach('courtyard');
  await expect(player.control('gate')).toBeFocused();
  await choose(player, 'shop', 'item-pena', 'amount', 'deal');
  expect(await keeperOf(player)).toMatchObject({ coins: 10, bag: { pena: 2 } });

  await player.choose('item-pena');
  expect(await shown(player)).toContain('Not enough coins');
  await choose(player, 'tab-sell', 'item-pena', 'deal');
  expect(await keeperOf(player)).toMatchObject({ coins: 32, bag: { pena: 1 } });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a monstrinho goes to the box and comes back, but the last fighter stays', async ({ player }) => {
    await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
    await choose(player, 'team', 'tab-box', 'monster-knight-1');
    expect(await shown(player)).toContain('your last fighter');
    expect((await keeperOf(player)).team).toHaveLength(6);

    await player.choose('monster-knight-2');
    expect(speciesOf((await keeperOf(player)).box)).toEqual(['capiflor', 'javalito', 'guarazim']);
    await player.choose('monster-knight-2');
    expect(speciesOf((await keeperOf(player)).box)).toEqual(['capiflor', 'javalito']);

    await choose(player, 'monster-knight-7', 'monster-knight-1', 'monster-knight-3');
    const { team, box } = await keeperOf(player);
    expect(speciesOf(team)).toEqual(['cascudim', 'capiflor', 'tucanto', 'boitata', 'quatino', 'guarazim']);
    expect(speciesOf(box)).toEqual(['corujuz', 'javalito']);
  });
});

test('the trader swaps like for like, has nothing to match a Místico, and makes room for his gift', async ({
  player,
}) => {
  await player.open({ saved: savedOf(await keeperInTheCourtyard()) });
  await choose(player, 'trader', 'monster-knight-5');
  expect(await shown(player)).toContain('Too rare');

  await choose(player, 'monster-knight-4', 'yes');
  await player.skipTo('back');
  const { team } = await keeperOf(player);
  expect(speciesOf(team)).not.toContain('tucanto');
  expect(team.at(-1)).toMatchObject({ class: 'guerreiro', rarity: 'comum', level: 12 });

  await player.choose('gift');
  await player.skipTo('cancel');
  await player.choose('monster-knight-2');
  const after = await keeperOf(player);
  expect([after.team[1].rarity, speciesOf(after.box).at(-1)]).toEqual(['incomum', 'guarazim']);
});

test('a companion chosen at a fountain changes the talent on the road', async ({ player }) => {
  await player.open({ saved: savedOf(await keeperAtAFountain()) });
  await player.reach('road');
  expect((await player.state()).campaign!.road!.knight.talent).toBe('guard');
  await player.press('use');
  await choose(player, 'monster-knight-2', 'companion', 'back');
  await player.reach('road');
  expect((await player.state()).campaign!.road!.knight.talent).toBe('secondJump');
});

test('away from a fountain the order, HP and a nickname change, but not the companion', async ({ player, page }) => {
  await player.open({ saved: savedOf(await keeperOnTheRoad()) });
  await player.reach('road');
  await player.press('pause');
  await choose(player, 'team', 'monster-knight-2', 'earlier', 'companion');
  expect(await shown(player)).toContain('at a fountain or in the courtyard');
  expect(await player.choices()).not.toContain('tab-box');

  await player.choose('nickname');
  for (const name of ['W'.repeat(25), ' <b>Zé</b> ']) {
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await page.getByRole('textbox').fill(name);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await shown(player)).toContain('It now answers to <b>Zé</b>.');

  await choose(player, 'tab-bag', 'item-pocaoGrande', 'monster-knight-1');
  const { team, companion, bag } = await keeperOf(player);
  expect(speciesOf(team.slice(0, 2))).toEqual(['guarazim', 'cascudim']);
  expect(team[0].name).toBe('<b>Zé</b>');
  expect(team[1].hp).toBe(9 + Math.floor(team[1].hpMax / 2));
  expect([companion, bag.pocaoGrande]).toEqual(['knight-1', 1]);
});
