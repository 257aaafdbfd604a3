import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { openSandbox } from '../../src/tools/vite/sandbox';
import { gameOnTheRoad, savedOf } from '../support/games';
import { drop } from './drop';
import { expect, test } from './player';

const STARTER = readFileSync(join(PROJECT_ROOT, 'maps/starter.tmj'), 'utf8');
const layerOf = (map, name: string) => map.layers.find((layer) => layer.name === name);
const objectOf = (map, name: string) =>
  layerOf(map, 'people').objects.find(({ template }) => template.endsWith(`/${name}.tj`));
const idOf = (name: string) => objectOf(JSON.parse(STARTER), name).id;
const knightOf = (page: Page) => page.evaluate(() => window.beggars.knight);

function edited(change: (map) => void) {
  const map = JSON.parse(STARTER);
  change(map);
  return JSON.stringify(map);
}

const MISSPELT = edited((map) => {
  objectOf(map, 'Witch').properties = [{ name: 'rnage', type: 'int', value: 3 }];
  objectOf(map, 'Chest').properties = [{ name: '<b>coins</b>', type: 'int', value: 3 }];
});

test('a save reloads the level round the knight, and a bad one is listed over the last good one', async ({
  player,
  page,
}) => {
  const sandbox = await openSandbox();
  const problems = page.locator('#problems');
  const hash = async () => (await player.state()).campaign!.road!.levelHash;
  async function saveAndSee(path: string, data: string | Uint8Array) {
    sandbox.save(path, data);
    await page.waitForFunction(() => window.beggars.scene === 'loading', null, { polling: 20 });
    await player.until(() => window.beggars.scene === 'road');
    await player.frames(15);
  }
  try {
    await page.goto(`${sandbox.url}?debug&lang=en&level=starter&overlay=off`);
    await page.waitForFunction(() => window.beggars);
    await player.reach('road');
    await page.evaluate(() => (window.neverReloaded = true));
    await player.hands.set('right', true);
    await player.frames(20);
    await player.hands.set('right', false);
    await player.frames(10);
    const [place, first] = [await knightOf(page), await hash()];

    await saveAndSee(
      'maps/starter.tmj',
      edited((map) => (map.properties = [{ name: 'allowance', type: 'int', value: 99 }])),
    );
    expect([await knightOf(page), await page.evaluate(() => window.beggars.purse)]).toEqual([place, 28]);
    const second = await hash();
    expect(second).not.toBe(first);

    sandbox.save('maps/starter.tmj', MISSPELT);
    await expect(problems.locator('li')).toHaveText([
      /Witch #\d+ .* Did you mean "range"/,
      /no property "<b>coins<\/b>"/,
    ]);
    expect([await player.scene(), await hash()]).toEqual(['road', second]);

    // Vite would take this for code.
    sandbox.save(
      'maps/pão #1.tsx',
      '<tileset tilewidth="16" tileheight="16"><image source="../assets/tiles/meadow.png"/><tile id="0" type="solid"/></tileset>',
    );
    const walled = edited((map) => {
      map.tilesets.push({ firstgid: 5000, source: 'pão #1.tsx' });
      layerOf(map, 'terrain').data[17 * map.width + Math.floor(place.x / 16)] = 5000;
    });
    await saveAndSee('maps/starter.tmj', walled);
    await expect(problems).toHaveCount(0);
    expect(await knightOf(page)).not.toEqual(place);

    await saveAndSee('maps/pão #1.tsx', sandbox.read('maps/pão #1.tsx').replace('solid', 'sold'));
    await expect(problems.locator('summary')).toHaveText('1 warning');
    await expect(problems.locator('li')).toBeHidden();

    await saveAndSee(
      'assets/tiles/meadow/birch.png',
      readFileSync(join(sandbox.folder, 'assets/tiles/meadow/oak.png')),
    );
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  } finally {
    await page.close();
    await sandbox.close();
  }
});

test('a level opens at an object with a class, and a click in the overlay moves the knight', async ({
  player,
  page,
}) => {
  await player.open({ query: `level=starter&from=${idOf('Fountain')}&class=animalista` });
  await player.skipTo('overlay');
  await player.frames(30, { draw: true });
  expect(await knightOf(page)).toEqual({ x: 33.5 * 16, y: 17 * 16 });
  expect((await player.state()).campaign!.road!.knight.talent).toBe('secondJump');
  expect((await player.text()).texts).toEqual(
    expect.arrayContaining([`Fountain #${idOf('Fountain')}`, expect.stringContaining('Tile 33, 16')]),
  );

  await player.frames(1, { draw: true });
  await page.mouse.click(600, 80);
  const onTheHill = await knightOf(page);
  expect(onTheHill.y).toBe(12 * 16);
  await page.keyboard.press('F2');
  await page.mouse.click(100, 200);
  expect(await knightOf(page)).toEqual(onTheHill);
});

test(
  'a dropped map plays in the middle of a campaign and leaves its save alone',
  { tag: '@journey' },
  async ({ player, page }, info) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(request.url()));
    const folder = info.outputPath('levels');
    mkdirSync(join(folder, 'art'), { recursive: true });
    const mine = STARTER.replace('tilesets/meadow.tsj', 'C:/art/Mine.tsj').replaceAll(
      '"templates/',
      '"../../game/templates/',
    );
    writeFileSync(join(folder, 'morning-01.tmj'), mine);
    writeFileSync(join(folder, 'bad.tmj'), MISSPELT);
    cpSync(join(PROJECT_ROOT, 'maps/tilesets/meadow.tsj'), join(folder, 'art/mine.tsj'));

    await player.open({ saved: savedOf(await gameOnTheRoad()) });
    await player.reach('road');
    const message = page.locator('dialog:modal');
    for (const [file, words] of [
      ['art', 'no Tiled map'],
      ['bad.tmj', 'Did you mean "range"?'],
    ]) {
      await drop(player, [join(folder, file)]);
      await expect(message).toContainText(words);
      await message.getByText('Back', { exact: true }).click();
    }
    await player.reach('pause');
    await drop(player, [folder]);
    // A question interrupts the player's own game, which saves it once more.
    await expect(message).toContainText('Which one');
    await player.frames(2);
    const [own, stored] = [(await player.state()).campaign, await player.stored('slot-1')];
    await player.frames(1, { draw: true });
    await message.getByRole('button', { name: 'levels/morning-01.tmj' }).click();
    await expect(page.locator('.notice')).toContainText('Nothing here is saved');
    await player.reach('road');
    await player.frames(1, { draw: true });
    await player.frames(320);
    expect([await knightOf(page), await page.locator('#problems').count()]).toEqual([{ x: 7.5 * 16, y: 18 * 16 }, 0]);

    await player.press('pause');
    await player.choose('title');
    await player.reach('title');
    expect([(await player.state()).campaign, await player.stored('slot-1')]).toEqual([own, stored]);
    await player.choose('continue');
    await player.reach('road');
    expect((await player.state()).campaign!.road!.levelHash).toBe(own!.road!.levelHash);
    expect(scripts.filter((url) => /overlay|reload/.test(url))).toEqual([]);
  },
);
