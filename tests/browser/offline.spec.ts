import { readdirSync } from 'node:fs';
import { expect, Player, test as base } from './player';
import { beginGame, downloaded, knightOf, pause, run, visit } from './storage/helpers';
import { BUILT_GAME, FOLDER, publish } from './storage/site';

const test = base.extend<{ site: Awaited<ReturnType<typeof publish>> }>({
  serviceWorkers: 'allow',
  site: async ({ browserName }, use) => {
    void browserName;
    const site = await publish();
    await use(site);
    site.close();
  },
});

const isKept = () => navigator.serviceWorker.controller?.state === 'activated';
const hasUpdate = async () => Boolean((await navigator.serviceWorker.getRegistration())?.waiting);

test('from a sub-folder, one visit keeps the whole game; an update waits for the title; it reloads offline', async ({
  player,
  page,
  context,
  site,
}) => {
  await test.step('nothing is fetched for later until the knight is on the road', async () => {
    await visit(player, site.at());
    await beginGame(player);
    await page.waitForFunction(isKept, null, { timeout: 120_000 });
    const first = (name) => site.asked.findIndex((path) => name.test(path));
    expect(first(/sw\.js$/)).toBeGreaterThan(first(/morning-01/));
    const files = readdirSync(BUILT_GAME, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
    const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    // All but the worker itself.
    expect(kept).toBe(files.length - 1);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  await test.step('an update waits while anyone is playing', async () => {
    site.release('Second edition');
    const other = new Player(await context.newPage(), 'keys');
    await visit(other, site.at());
    await expect.poll(() => page.evaluate(hasUpdate), { timeout: 30_000 }).toBe(true);
    await run(player, 60);
    await other.page.close();
    await pause(player);
    expect([await page.title(), await page.evaluate(hasUpdate)]).toEqual(['Beggars and Bakers', true]);
    const { campaign } = await player.state();
    await player.choose('title');
    await player.until(() => window.beggars.scene === 'title');
    await expect(page).toHaveTitle('Second edition', { timeout: 30_000 });
    await page.waitForFunction(() => window.beggars);
    expect((await player.state()).campaign).toEqual(campaign);
  });

  await test.step('with the host gone, it opens, plays on, and shows what it had never shown', async () => {
    const address = site.at();
    site.close();
    await visit(player, address);
    await player.choose('tavern');
    await player.reach('tavern');
    await visit(player, address);
    await player.choose('continue');
    await player.reach('road');
    const { x } = (await knightOf(player)).body;
    await run(player, 20);
    expect((await knightOf(player)).body.x).toBeGreaterThan(x);
    await pause(player);
    for (const id of ['settings', 'tab-saves']) await player.choose(id);
    expect((await player.text()).texts).toContainEqual(expect.stringContaining('Ready to play offline'));
    expect((await downloaded(page, () => player.choose('export'))).data.records).toHaveProperty('slot-1');
  });
  expect(site.asked.filter((path) => !path.startsWith(FOLDER))).toEqual([]);
});

test('two copies on one host each keep their own files, and files that were wiped are fetched again', async ({
  player,
  page,
  site,
}) => {
  const [inFolder, atTop] = [site.at(), site.at('localhost', '/')];
  // The first release's name for it, so that an update finds the files that are already there.
  const cacheOf = (address) => `workbox-precache-v2-${address}`;
  const filesOf = async (name) =>
    (await caches.has(name)) ? (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname) : [];
  const keep = async (address) => {
    await visit(player, address);
    for (const id of ['settings', 'tab-saves']) await player.choose(id);
    const words = async () => (await player.frames(2), (await player.text()).texts.join());
    await expect.poll(words, { timeout: 90_000 }).toContain('Ready to play offline');
    // The game takes this file for the sign that all are there.
    expect((await page.evaluate(filesOf, cacheOf(address))).at(-1)).toMatch(/manifest\.webmanifest$/);
  };
  await keep(inFolder);
  await keep(atTop);
  await page.waitForFunction(isKept);
  expect(await page.evaluate(() => caches.keys())).toEqual([inFolder, atTop].map(cacheOf));

  // As the first release's worker does from the top.
  await page.evaluate((name) => caches.delete(name), cacheOf(inFolder));
  await keep(inFolder);
  site.close();
  await visit(player, atTop);
  // The worker that fetched them may take over at the title, by a reload.
  await expect(async () => {
    await visit(player, inFolder);
    await player.choose('tavern');
    await player.reach('tavern');
  }).toPass({ timeout: 60_000 });
});

test('over plain HTTP on a home network it plays and saves, and says what offline play needs', async ({
  player,
  page,
  site,
}) => {
  await visit(player, site.at('home.test'));
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  await beginGame(player);
  await pause(player);
  for (const id of ['settings', 'tab-saves']) await player.choose(id);
  expect((await player.text()).texts).toContainEqual(expect.stringContaining('https://'));
  await expect.poll(async () => (await player.stored('slot-1')).current).toEqual((await player.state()).campaign);
});
