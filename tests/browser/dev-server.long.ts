import { createServer } from 'vite';
import { serveFolder } from '../../src/tools/command/serve';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { expect, test } from './player';
import { visit } from './storage/helpers';
import { BUILT_GAME } from './storage/site';

test.use({ serviceWorkers: 'allow' });

test("the dev server takes an address back from the installed command's service worker", async ({
  player,
  page,
  errors,
}) => {
  const command = await serveFolder(BUILT_GAME, 0, '127.0.0.1');
  const { port } = command.address();
  const address = `http://127.0.0.1:${port}/`;
  await visit(player, address);
  // Resting on the title is enough to start the download.
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  command.close();
  command.closeAllConnections();

  const server = { host: '127.0.0.1', port, watch: null };
  const dev = await createServer({ root: PROJECT_ROOT, logLevel: 'error', server });
  await dev.listen();
  try {
    // A busy browser puts off its look for a new worker, and the next visit asks again.
    await expect(async () => {
      // It may reload before the title has settled.
      await visit(player, address).catch(() => undefined);
      await expect(page.locator('script[src="/src/main.ts"]')).toBeAttached({ timeout: 20_000 });
    }).toPass({ timeout: 180_000 });
    // Until then the old copy ran, and may have asked for files of its build.
    expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
    await expect(page.locator('[data-id="start"]')).toBeAttached({ timeout: 60_000 });
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  } finally {
    await dev.close();
  }
});
