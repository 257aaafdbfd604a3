import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveFolder } from '../../src/tools/command/serve';
import { makePack } from '../../src/tools/pack/new-pack';
import { packExtras } from '../../src/tools/pack/serve-pack';
import { peopleIn, starterWith } from '../support/zips';
import { expect, test as base, type Player } from './player';
import { answer, message, play, setOut, untilLeft } from './roads/library';
import { BUILT_GAME } from './storage/site';

const test = base.extend<{ folder: string }>({
  folder: async ({ browserName }, use, info) => {
    const folder = info.outputPath(browserName, 'mill');
    await makePack(folder);
    await use(folder);
  },
  baseURL: async ({ folder, browser }, use) => {
    const server = await serveFolder(BUILT_GAME, 0, '127.0.0.1', packExtras(folder, BUILT_GAME));
    await use(`http://localhost:${server.address().port}/`);
    for (const context of browser.contexts()) await context.close();
    server.close();
    server.closeAllConnections();
  },
});

const hashOf = async (player: Player) => (await player.state()).campaign!.road!.levelHash;

test('a served map reloads round the knight, a bad save is listed, and a map that is no stop opens by name', async ({
  player,
  page,
  folder,
}) => {
  await player.open({ query: 'level=meadow&overlay=off' });
  await player.reach('road');
  await player.hands.set('right', true);
  await player.frames(20);
  await player.hands.set('right', false);
  await player.frames(20);
  const [place, hash] = [await page.evaluate(() => window.beggars.knight), await hashOf(player)];
  writeFileSync(join(folder, 'maps/meadow.tmj'), starterWith({ theft: 9 }));
  await untilLeft(player, 'road');
  await player.reach('road');
  expect(await page.evaluate(() => window.beggars.knight)).toEqual(place);
  expect(await hashOf(player)).not.toBe(hash);

  writeFileSync(
    join(folder, 'maps/meadow.tmj'),
    starterWith({}, (map) => (peopleIn(map)[0].template = '../../Start2.tj')),
  );
  await expect(page.locator('#problems')).toContainText('outside the pack');

  writeFileSync(join(folder, 'maps/Pão #2.tmj'), starterWith({ allowance: 77 }));
  await player.open({ query: `level=${encodeURIComponent('pão #2')}` });
  await player.reach('road');
  expect(await page.evaluate(() => window.beggars.purse)).toBe(77);
});

test('the address alone opens the library at the served pack, and a wrong manifest is told until it is mended', async ({
  player,
  page,
  folder,
}) => {
  const file = join(folder, 'pack.json');
  const manifest = readFileSync(file, 'utf8');
  writeFileSync(file, manifest.replace('town.tmj', 'twon.tmj'));
  await player.open();
  await expect(message(page)).toContainText('Did you mean "maps/town.tmj"?');
  await answer(player, 'OK');

  await Promise.all([page.waitForEvent('load'), writeFileSync(file, manifest.replace('"Mill"', '"Mended"'))]);
  await page.waitForFunction(() => window.beggars);
  await player.reach('roads');
  await expect(player.control('pack-mill')).toHaveAccessibleName(/^Mended, Your folder/);
  await play(player, 'mill');
  await player.choose('mago');
  await setOut(player);
  expect((await player.state()).campaign!.morning).toBe('meadow');
  await expect.poll(() => player.stored('pack/mill/game')).toBeDefined();
  expect(await player.stored('slot-1')).toBeUndefined();
});
