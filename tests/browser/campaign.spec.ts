import { pointOf, SUB } from '../../src/rules/road/space';
import { gameOnTheRoad, meet, savedOf, standAt, LAST_MORNING, LAST_PLAIN_PURSE } from '../support/games';
import { savedAfter } from './kingdom/saves';
import { expect, test } from './player';

async function atTheCounter(morning: string, purse: number) {
  const game = await gameOnTheRoad({ morning });
  game.campaign.road!.knight.purse = purse;
  return savedOf(meet(game, 'Bakery'));
}

for (const [ending, purse, presses] of [
  ['honours', 300, ['best', 'deliver']],
  ['accepted', LAST_PLAIN_PURSE, ['best', 'deliver']],
  ['banished', 1, ['deliver', 'yes']],
] as const) {
  test(`the last breakfast, bought with ${purse} coins, ends ${ending} and enters the ranking`, async ({
    player,
    page,
  }) => {
    await player.open({ saved: await atTheCounter(LAST_MORNING, purse) });
    for (const id of [...presses, 'goOn']) await player.choose(await player.skipTo(id));
    await player.reach('ending');
    expect((await player.state()).campaign!.phase).toEqual({ name: 'ending', ending });
    await player.choose(await player.skipTo('ranking'));
    await player.reach('ranking');
    await player.choose('sign');
    await page.getByRole('textbox').fill('<b>João</b>');
    await page.keyboard.press('Enter');
    await player.until(() => window.beggars.text().texts.includes('<b>João</b>'));
    await player.choose('back');
    await player.reach('courtyard');
    expect((await player.state()).chronicle.games).toMatchObject([{ ending, name: '<b>João</b>' }]);
  });
}

test('one star means the guillotine, and then the same morning again', async ({ player }) => {
  await player.open({ saved: await atTheCounter('morning-02', 1) });
  for (const id of ['deliver', 'yes', 'goOn']) await player.choose(await player.skipTo(id));
  await player.reach('guillotine');
  await player.skipOut('guillotine');
  await player.reach('order');
  expect((await player.state()).campaign).toMatchObject({ morning: 'morning-02', losses: 1, player: { coins: 0 } });
});

test('at zero coins the morning is lost; the second time the assists are offered, and keep his coins', async ({
  player,
}) => {
  const game = await gameOnTheRoad({ classId: 'ladino' });
  standAt(game, 'Witch', { aside: -80 * SUB });
  game.campaign.road!.knight.purse = 3;
  game.campaign.road!.haven = pointOf(game.campaign.road!.knight.body);
  game.campaign.checkpoint = structuredClone(game.campaign.road);
  game.campaign.losses = 1;
  await player.open({ saved: savedOf(game) });
  await player.until(() => window.beggars.purse === 0);
  await player.choose(await player.skipTo('fountain'));
  await player.skipTo('keepCoins');
  await player.frames(30);
  await player.focus('keepCoins');
  await player.press('right');
  await player.choose('next');
  await player.reach('road');
  // Out of the shelter that a retry gives.
  await player.hands.set('right', true);
  await player.frames(16);
  await player.hands.set('right', false);
  await player.until(() => window.beggars.text().texts.includes('Blocked!'));
  expect(await player.page.evaluate(() => window.beggars.purse)).toBe(13);
});

test("the kingdom's map opens the next morning and a finished one, and no later one", async ({ player }) => {
  await player.open({ saved: await savedAfter(2) });
  await player.choose('gate');
  await player.reach('kingdom');
  await player.frames(200);
  await player.choose('morning-04');
  await player.frames(60);
  expect(await player.scene()).toBe('kingdom');
  await player.choose('morning-01');
  await player.reach('order');
  expect((await player.state()).campaign!.morning).toBe('morning-01');
});
