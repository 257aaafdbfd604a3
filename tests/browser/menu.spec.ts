import { gameInTheCourtyard, gameOnTheRoad, savedOf } from '../support/games';
import { expect, test } from './player';

const heightOf = (player) => player.page.evaluate(() => window.beggars.knight.y);

async function openControls(player) {
  await player.open({ saved: savedOf(await gameOnTheRoad()), stay: true });
  for (const id of ['settings', 'tab-controls']) await player.choose(id);
}

async function playOn(player) {
  await player.reload();
  await player.choose('continue');
  await player.reach('road');
  return heightOf(player);
}

test('a key that is remapped jumps after a reload, and the old one does not', async ({ player, page }) => {
  await openControls(player);
  await player.choose('keys-jump');
  await player.frames(30);
  await page.keyboard.press('KeyK');
  const ground = await playOn(player);
  const risesOn = async (key) => {
    await page.keyboard.press(key);
    await player.frames(5);
    return (await heightOf(player)) < ground;
  };
  expect([await risesOn('Space'), await risesOn('KeyK')]).toEqual([false, true]);
});

test('Enter cancels the wait for a key, and a key is named by what is printed on it', async ({ player, page }) => {
  await openControls(player);
  for (const id of ['keys-jump', 'cancel']) await player.choose(id);
  expect(await player.choices()).not.toContain('cancel');
  expect((await player.state()).settings.keys).toEqual({});

  await player.choose('keys-jump');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Semicolon', key: 'ç' });
  await expect(player.control('keys-jump')).toHaveText(/: Ç$/);

  // As in Safari and Firefox, which tell no layout.
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await player.reload();
  for (const id of ['settings', 'tab-controls']) await player.choose(id);
  await expect(player.control('keys-jump')).toHaveText(/: Ç$/);
});

test.describe('by pad', () => {
  test.use({ device: 'pad' });

  test('a double press on a row binds nothing, and Start cancels the wait', async ({ player }) => {
    await openControls(player);
    await player.choose('pad-attack');
    await player.frames(10);
    for (const button of ['confirm', 'pause'] as const) await player.press(button);
    expect(await player.choices()).not.toContain('cancel');
    expect((await player.state()).settings.pad).toEqual({});
  });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a touch button that is dragged works from its new place', async ({ player }) => {
    const { hands } = player;
    await openControls(player);
    await player.choose('touchLayout');
    await player.frames(30);
    const from = await hands.touchButton('jump');
    const to = { x: from.x - 300, y: from.y - 100 };
    for (const point of [from, { x: from.x - 50, y: from.y }, to]) await hands.touch('thumb', point);
    await hands.lift('thumb');
    const ground = await playOn(player);
    await hands.touch('thumb', to);
    await player.frames(5);
    expect(await heightOf(player)).toBeLessThan(ground);
  });
});

test('a new game in the second slot, and the Tutorial, leave the first alone', async ({ player }) => {
  const saved = savedOf(await gameInTheCourtyard());
  await player.open({ saved, stay: true });
  for (const id of ['tutorial', 'lesson']) await player.choose(id);
  await player.reach('road');
  expect((await player.state()).campaign!.morning).toBe('tutorial');
  await player.press('pause');
  for (const id of ['title', 'start', 'slot-2', 'bardo']) await player.choose(id);
  await player.reach('order');
  await player.reload();
  expect(await player.state()).toMatchObject({
    campaign: { player: { class: 'bardo' } },
    otherSlots: { 1: saved.campaign },
  });
});
