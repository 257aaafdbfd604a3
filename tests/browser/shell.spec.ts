import { downloadedKb } from '../../src/tools/bench/browser/downloads';
import { expect, test } from './player';

const FIRST_PLAY_LIMIT_KB = 1200;

async function startNewGame(player) {
  await player.choose('start');
  await player.choose('guerreiro');
  await player.reach('order');
  await player.skipTo('skip');
  await player.reach('road');
}

test('a new player is running within four presses and 20 seconds, after at most 1,200 kB besides music', async ({
  player,
  page,
}) => {
  await player.open();
  const startedAt = await page.evaluate(() => Date.now());
  for (const [scene, waitFrames] of [
    ['title', 0],
    ['classes', 0],
    ['order', 150],
  ] as const) {
    await player.reach(scene);
    await player.frames(waitFrames);
    await player.press('confirm');
  }
  await player.reach('road');
  expect((await page.evaluate(() => Date.now())) - startedAt).toBeLessThan(20_000);

  // The battle is the first thing to be fetched ahead from the road.
  const aheadFrom = () =>
    page.evaluate(
      () => performance.getEntriesByType('resource').find(({ name }) => name.includes('battle-scene'))?.startTime,
    );
  await expect.poll(aheadFrom).toBeDefined();
  await page.waitForLoadState('networkidle');
  const kilobytes = await downloadedKb(page, await aheadFrom());
  expect(kilobytes).toBeGreaterThan(400);
  expect(kilobytes).toBeLessThanOrEqual(FIRST_PLAY_LIMIT_KB);
});

test('the game saves by itself, and Continue goes on from the same place', async ({ player, page }) => {
  await player.open();
  expect(await player.choices()).not.toContain('continue');
  await startNewGame(player);
  await player.hands.set('right', true);
  await player.frames(120);
  await player.hands.set('right', false);
  await player.frames(200);
  const read = () => page.evaluate(() => [window.beggars.knight, window.beggars.purse]);
  const before = await read();
  expect(before[1]).toBe(28);

  await player.reload();
  await player.choose('continue');
  await player.reach('road');
  expect(await read()).toEqual(before);
});

test('volume and language change at once and are kept', async ({ player, page }) => {
  await player.open();
  await player.choose('settings');
  await player.reach('settings');
  await player.press('left');
  await player.focus('language');
  await player.press('right');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es-419');
  await player.frames(20);
  await player.press('right');
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  await player.frames(20);
  expect((await player.text()).texts).toContain('Idioma');
  await expect(player.control('language')).toBeFocused();
  await player.choose('back');
  await player.frames(10);
  expect((await player.text()).texts).toContain('Iniciar');
  await player.reload();
  expect((await player.state()).settings).toMatchObject({ music: 6, language: 'pt' });
});

test('a run opened at a level touches no save', async ({ player }) => {
  await player.open({ query: 'level=morning-01&overlay=off' });
  expect(await player.scene()).toBe('road');
  await player.frames(310);
  expect(await player.stored('slot-1')).toBeUndefined();
});

test('menus are buttons that a screen reader can name and press', async ({ player, page }) => {
  await player.open();
  await player.frames(30);
  await page.getByRole('button', { name: 'Start' }).click();
  await player.reach('classes');
  await page.getByRole('button', { name: /^Bard, Tucanto/ }).dispatchEvent('click');
  await player.reach('order');
  await expect(page.locator('#announcer')).toContainText('Here are 25 coins');
});

test('a browser without WebGL gets a plain message and a retry', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto('?lang=en');
  await expect(page.getByRole('alertdialog')).toContainText('needs WebGL');
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Try again' }).click()]);
});

for (const file of ['people-*.png', 'morning-01*']) {
  test(`${file} failing to load gets a plain message, and the retry goes on`, async ({ player, page, errors }) => {
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    // The message must be readable without the game's letters.
    const fontFailed = page.waitForEvent('requestfailed', (request) => request.url().endsWith('.woff'));
    await page.route('**/*.woff', (route) => route.abort());
    await page.goto('?debug&lang=en&level=morning-01&overlay=off');
    await fontFailed;
    await expect(page.getByRole('alertdialog').getByText('did not load')).toBeVisible();
    await page.getByRole('button', { name: 'Try again' }).click();
    await player.reach('road');
    expect(errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('ERR_FAILED')));
  });
}

test('a level that does not exist is named, as text', async ({ player, page }) => {
  await page.goto('?debug&lang=en&level=<b>nowhere</b>');
  await expect(page.getByRole('alertdialog')).toContainText('no level named "<b>nowhere</b>"');
  await page.getByRole('button', { name: 'To the title' }).click();
  await player.reach('title');
});
