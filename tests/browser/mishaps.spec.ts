import { NO_INPUT } from '../../src/rules/road/knight/body';
import { gameOnTheRoad } from '../support/games';
import { expect, test } from './player';
import { knightOf, openOnTheRoad, press, run } from './storage/helpers';

async function expectPausedAndSaved(player) {
  await player.reach('pause');
  await expect.poll(async () => (await player.stored('slot-1')).current).toEqual((await player.state()).campaign);
}

function switchContext(page, call, event) {
  return page.evaluate(
    ([name, type]) => {
      const canvas = document.querySelector('#stage canvas');
      window.context ??= canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      window.context[name]();
      return new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    },
    [call, event],
  );
}

test('a lost WebGL context pauses and saves, and the picture comes back with it', async ({ player, page }) => {
  const picture = async () => {
    return page.evaluate(() => {
      window.playFrames(1, 60, true);
      const copy = new OffscreenCanvas(400, 240).getContext('2d');
      copy.drawImage(document.querySelector('#stage canvas'), 0, 0);
      return [...new Uint32Array(copy.getImageData(0, 0, 400, 240).data.buffer)];
    });
  };
  await openOnTheRoad(player);
  await run(player, 20);
  await player.frames(200);
  const before = await picture();
  await switchContext(page, 'loseContext', 'webglcontextlost');
  await expectPausedAndSaved(player);
  await switchContext(page, 'restoreContext', 'webglcontextrestored');
  await player.choose('resume');
  await player.reach('road');
  const after = await picture();
  expect(new Set(before).size).toBeGreaterThan(30);
  // Clouds, coins and people have moved a little meanwhile.
  expect(after.filter((pixel, index) => pixel === before[index]).length / before.length).toBeGreaterThan(0.85);
});

test('a WebGL context that stays away is told of, until it returns or the page is reloaded', async ({
  player,
  page,
}) => {
  const message = page.getByRole('alertdialog');
  await openOnTheRoad(player);
  await switchContext(page, 'loseContext', 'webglcontextlost');
  await expect(message).toContainText('picture');
  await switchContext(page, 'restoreContext', 'webglcontextrestored');
  await expect(message).toHaveCount(0);
  await expect(page.locator('#stage canvas')).toBeVisible();
  await player.choose('resume');
  await player.reach('road');

  await run(player, 20);
  await switchContext(page, 'loseContext', 'webglcontextlost');
  const { campaign } = await player.state();
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  await page.waitForFunction(() => window.beggars);
  expect((await player.state()).campaign).toEqual(campaign);
});

test('leaving full screen pauses and saves, and entering it does not', async ({ player, page }) => {
  const changeBy = (call) =>
    page.evaluate(`new Promise((resolve) => (document.onfullscreenchange = () => resolve(), ${call}))`);
  await openOnTheRoad(player);
  await changeBy('document.documentElement.requestFullscreen()');
  await run(player, 20);
  expect(await player.scene()).toBe('road');
  await changeBy('document.exitFullscreen()');
  await expectPausedAndSaved(player);
});

test('a player who is called away while the road is loading finds it paused', async ({ player, page }) => {
  await player.open();
  for (const id of ['start', 'guerreiro']) await player.choose(id);
  await player.reach('order');
  while ((await player.scene()) === 'order') await player.press('confirm');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expectPausedAndSaved(player);
});

test('a suspended audio context holds nothing up, and the next press wakes it', async ({ player, page }) => {
  const audio = () => page.evaluate(() => window.Howler.ctx.state);
  await openOnTheRoad(player);
  await expect.poll(audio).toBe('running');
  await player.hands.set('right', true);
  await page.evaluate(() => window.Howler.ctx.suspend());
  await player.frames(120);
  expect([await audio(), (await knightOf(player)).purse]).toEqual(['suspended', 28]);
  await player.press('jump');
  await expect.poll(audio).toBe('running');
  await expect
    .poll(async () => {
      await player.frames(5);
      return page.evaluate(() =>
        window.Howler._howls.some((howl) => /music|main|meadow/.test(howl._src) && howl.playing()),
      );
    })
    .toBe(true);
});

test('resizing in mid-jump changes nothing of the jump, and turning upright pauses it', async ({ player, page }) => {
  const resize = async (width, height) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  };
  await openOnTheRoad(player);
  const game = await gameOnTheRoad();
  const follow = async (input) => {
    const { road } = (await player.state()).campaign;
    while (game.campaign.road.tick < road.tick) game.dispatch({ type: 'tick', input: { ...NO_INPUT, ...input } });
    expect(road).toEqual(game.campaign.road);
  };
  await follow({});
  await player.hands.set('jump', true);
  await player.frames(1);
  await follow({ jump: true, jumpHeld: true });
  await resize(1000, 620);
  await player.frames(14);
  await follow({ jumpHeld: true });

  await resize(480, 800);
  await expectPausedAndSaved(player);
  expect((await knightOf(player)).body.grounded).toBe(false);
  await follow({});
  await player.hands.set('jump', false);
  await resize(800, 480);
  await player.choose('resume');
  await player.frames(60);
  await follow({});
  expect([(await knightOf(player)).body.grounded, (await player.text()).faults]).toEqual([true, []]);
});

test.describe('with a pad', () => {
  test.use({ device: 'pad' });

  test('unplugging it in mid-run pauses and saves, and the keys take over', async ({ player, page }) => {
    await openOnTheRoad(player);
    await player.hands.set('right', true);
    await player.frames(20);
    await page.evaluate(() => {
      navigator.getGamepads = () => [null];
      window.dispatchEvent(new Event('gamepaddisconnected'));
    });
    await expectPausedAndSaved(player);
    await page.keyboard.press('Enter');
    await player.reach('road');
    expect((await knightOf(player)).body.vx).toBe(0);
  });

  test('one that is plugged in during play answers in the next frame', async ({ player, page }) => {
    await openOnTheRoad(player);
    const getPads = await page.evaluateHandle(() => navigator.getGamepads);
    await page.evaluate(() => void (navigator.getGamepads = () => [null]));
    await player.frames(2);
    await page.evaluate((plugged) => {
      navigator.getGamepads = plugged;
      window.dispatchEvent(new Event('gamepadconnected'));
    }, getPads);
    await player.hands.set('right', true);
    await player.frames(1);
    expect((await knightOf(player)).body.vx).toBeGreaterThan(0);
  });
});
