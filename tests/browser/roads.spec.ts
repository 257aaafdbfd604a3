import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { CATALOGUES } from '../../src/content/catalogues';
import { loadLevel } from '../../src/tiled/load-level';
import { replay } from '../../src/tools/replay/replay';
import { gameOnTheRoad, savedOf } from '../support/games';
import { millFiles, peopleIn, starterWith, TUNE, vet, zipOf } from '../support/zips';
import { drop } from './drop';
import { expect, Player, test } from './player';
import {
  add,
  answer,
  fetchBreakfast,
  message,
  openLibrary,
  pick,
  play,
  setOut,
  untilAsked,
  untilLeft,
  untilOffered,
} from './roads/library';
import { setFaults, withFaults } from './storage/faults';
import { downloaded, visit } from './storage/helpers';

const MILL = zipOf(millFiles());

async function firstLevelOf(zip: Buffer) {
  const { pack, files } = await vet(zip);
  return (await loadLevel(pack!.stops[0].file, files!.readFile, CATALOGUES)).level!;
}

async function inLibrary(player: Player, saved = {}) {
  await player.open({ saved, stay: true });
  await openLibrary(player);
}

const untilSaid = (player: Player, words: string) =>
  player.until((wanted) => window.beggars.text().texts.some((text) => text.includes(wanted)), words);

async function pixelsOf(player: Player, colour: number[]) {
  await player.frames(1, { draw: true });
  const { data, channels } = decode(await player.page.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += channels)
    count += Number(colour.every((value, index) => data[at + index] === value));
  return count;
}

const shelfKeys = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('beggars-and-bakers-packs');
        opening.onsuccess = () => {
          const request = opening.result.transaction('packs').objectStore('packs').getAllKeys();
          request.onsuccess = () => resolve(request.result);
        };
      }),
  );

async function toTitle(player: Player) {
  await player.press('pause');
  await player.choose('title');
  await player.reach('title');
}

test("a pack plays with its own words, tiles, tune and picture, and keeps its stars beside the player's game", async ({
  player,
  page,
}, info) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    const { decodeAudioData } = BaseAudioContext.prototype;
    const sizes = new WeakMap();
    window.looped = [];
    BaseAudioContext.prototype.decodeAudioData = async function (bytes, ...rest) {
      const size = bytes.byteLength;
      const buffer = await decodeAudioData.call(this, bytes, ...rest);
      sizes.set(buffer, size);
      return buffer;
    };
    AudioBufferSourceNode.prototype.start = function (...values) {
      if (this.loop) window.looped.push(sizes.get(this.buffer));
      return start.apply(this, values);
    };
  });
  await inLibrary(player, savedOf(await gameOnTheRoad()));
  const slot = await player.stored('slot-1');
  await add(player, MILL, 'flour-mill');
  await play(player, 'flour-mill');
  await player.choose('mago');
  await untilSaid(player, 'The mill has stopped');
  await setOut(player);
  await expect(async () => {
    await player.frames(5);
    expect(await page.evaluate(() => window.looped)).toContain(TUNE.length);
  }).toPass();
  await player.frames(30);
  expect(await pixelsOf(player, [255, 0, 255])).toBe(32 * 32);
  await fetchBreakfast(player, await firstLevelOf(MILL));
  await player.choose('gate');
  await player.reach('kingdom');
  expect(await pixelsOf(player, [40, 120, 130])).toBeGreaterThan(200_000);

  const [state, recording] = await page.evaluate(() => [window.beggars.state, window.beggars.recording]);
  writeFileSync(info.outputPath('mill.zip'), MILL);
  expect(await replay(recording, info.outputPath('mill.zip'))).toEqual(state);
  await player.reload();
  await openLibrary(player);
  await expect(player.control('pack-flour-mill')).toHaveAccessibleName('The Flour Mill, Morning 2: The Tower, 5 stars');
  expect(await player.stored('slot-1')).toEqual(slot);
});

test("a pack's texts stay text, and it makes the game ask no other address for anything", async ({
  player,
  page,
  baseURL,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.route(
    (url) => !url.href.startsWith(baseURL!),
    (route) => route.abort(),
  );
  const TRICK = '<img src=x> {{old}} $t(shell.ok)';
  const map = starterWith({ en: TRICK, music: 'https://pack.invalid/a.mp3' }, (one) => {
    one.layers.push({ id: 90, type: 'imagelayer', name: 'far', image: 'https://pack.invalid/a.png' });
    one.tilesets.push({ firstgid: 9001, tilewidth: 16, tileheight: 16, image: '//pack.invalid/b.png' });
    one.tilesets.push({ firstgid: 9101, tilewidth: 16, tileheight: 16, image: '/secret.png' });
    peopleIn(one).find(({ template }) => /Sign/.test(template)).properties = [{ name: 'en', value: TRICK }];
  });
  const zip = zipOf({
    'pack.json': JSON.stringify({ id: 'trick', title: TRICK, stops: [{ map: '<b>.tmj', opener: TRICK }] }),
    '<b>.tmj': map,
    'run.js': 'window.ran = true',
  });
  await inLibrary(player);
  await pick(player, {
    name: `${TRICK}.zip`,
    buffer: zipOf({ 'pack.json': `{ ${JSON.stringify(TRICK)}: 1, "stops": [] }` }),
  });
  await expect(message(page)).toContainText(`${TRICK}.zip cannot be added`);
  await expect(message(page)).toContainText(`no field "${TRICK}"`);
  await answer(player, 'OK');
  await add(player, zip, 'trick');
  await pick(player, { name: 'again.zip', buffer: zip });
  await expect(message(page)).toContainText(`“${TRICK}” takes the place of the “${TRICK}”`);
  await answer(player, 'Cancel');
  await player.choose('options-trick');
  await expect(page.locator('dialog h2')).toHaveText(TRICK);
  await answer(player, 0);
  await play(player, 'trick');
  await player.choose('mago');
  await untilSaid(player, `Morning 1 · ${TRICK}`);
  await setOut(player);
  await player.frames(30, { draw: true });
  expect(await page.evaluate(() => [window.ran, document.querySelector('img[src=x], dialog b')])).toEqual([
    undefined,
    null,
  ]);
  expect(asked.filter((url) => !url.startsWith(baseURL!) || /secret|\/x$/.test(url))).toEqual([]);
});

test('a refused zip, a cancelled one and a full store change nothing, and a pack can be passed on and removed', async ({
  player,
  page,
}, info) => {
  await withFaults(page);
  await inLibrary(player);
  await add(player, MILL, 'flour-mill');
  await play(player, 'flour-mill');
  await player.choose('mago');
  await player.reach('order');
  await toTitle(player);
  await openLibrary(player);

  const newer = zipOf(millFiles({ title: 'The Newer Mill' }));
  writeFileSync(info.outputPath('huge.zip'), Buffer.alloc(51 * 2 ** 20));
  for (const [file, words] of [
    [{ name: 'cut.zip', buffer: newer.subarray(0, -40) }, 'cut.zip: the zip is cut off'],
    [{ name: 'out.zip', buffer: zipOf({ ...millFiles(), '../a.png': '' }) }, '"../a.png" leaves the pack'],
    [info.outputPath('huge.zip'), 'huge.zip: it is past the limit of 50 MB'],
    [{ name: 'cat.heic', buffer: Buffer.from('meow') }, 'cat.heic: this is not a zip'],
  ] as const) {
    await pick(player, file);
    await expect(message(page)).toContainText(words);
    await answer(player, 'OK');
  }
  await pick(player, { name: 'newer.zip', buffer: newer });
  await untilAsked(page);
  await setFaults(page, { writes: 1 });
  await answer(player, 'Replace');
  await expect(message(page)).toContainText('storage is full. The pack was not added.');
  await answer(player, 'OK');

  await player.choose('options-flour-mill');
  const [download] = await Promise.all([page.waitForEvent('download'), answer(player, 'Pass it on as a file')]);
  expect([download.suggestedFilename(), readFileSync(await download.path()).equals(MILL)]).toEqual([
    'flour-mill.zip',
    true,
  ]);

  await player.choose('options-flour-mill');
  await answer(player, 'Remove');
  await answer(player, 'Yes, but keep my game');
  await expect.poll(() => shelfKeys(page)).toEqual([]);
  await untilSaid(player, 'Add its pack to go on');
  await player.choose('back');
  await player.choose('settings');
  await player.choose('tab-saves');
  const { data, path } = await downloaded(page, () => player.choose('export'));
  expect(Object.keys(data.records).filter((key) => key.startsWith('pack'))).toEqual(['pack/flour-mill/game']);

  await player.reload();
  await openLibrary(player);
  await player.choose('options-flour-mill');
  await answer(player, 'Remove');
  await answer(player, 'Remove');
  await untilOffered(player, 'pack-flour-mill', false);
  await expect.poll(() => player.stored('pack/flour-mill/game')).toBeUndefined();
  await player.choose('back');
  await player.choose('settings');
  await player.choose('tab-saves');
  await player.choose('import');
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(message(page)).toContainText('Pack flour-mill');
});

test('a link names its host and fetches nothing until Add is pressed', async ({ player, page, errors }) => {
  const asked: object[] = [];
  const server = createServer(({ url, headers }, response) => {
    asked.push({ url, referer: headers.referer, cookie: headers.cookie });
    if (url !== '/closed.zip') response.setHeader('Access-Control-Allow-Origin', '*');
    if (url === '/endless.zip') return void response.writeHead(200, { 'Content-Length': 2 ** 30 }).write('PK');
    if (url === '/slow.zip') return void response.write('PK');
    response.writeHead(url === '/gone.zip' ? 404 : 200).end(MILL);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const follow = async (link: string) => {
    await player.open({ query: `pack=${encodeURIComponent(link)}` });
    await player.frames(60);
  };
  try {
    await follow(`http://${host}/mill.zip`);
    await expect(message(page)).toContainText(`Add a pack from ${host}`);
    await player.frames(120);
    await answer(player, 'Cancel');
    expect([asked, page.url().includes('pack=')]).toEqual([[], false]);

    for (const link of ['javascript:alert(1)', `http://school.invalid@${host}/mill.zip`, 'data:application/zip,PK']) {
      await follow(link);
      await expect(message(page)).toContainText('does not lead to a pack');
    }
    for (const [name, words] of [
      ['gone', 'error 404'],
      ['closed', 'does not let other sites'],
      ['endless', 'limit of 50 MB'],
    ]) {
      await follow(`http://${host}/${name}.zip`);
      await answer(player, 'Add');
      await expect(message(page)).toContainText(words);
    }
    await follow(`http://${host}/slow.zip`);
    await answer(player, 'Add');
    await expect(message(page)).toContainText('Reading slow.zip');
    await answer(player, 'Cancel');
    await expect(page.locator('dialog:modal')).toHaveCount(0);
    errors.splice(0, Infinity, ...errors.filter((error) => !/Failed to load resource|CORS/.test(error)));

    await follow(`http://${host}/mill.zip`);
    await answer(player, 'Add');
    await answer(player, 'Play');
    await untilLeft(player, 'title');
    await player.reach('classes');
    expect(asked.at(-1)).toEqual({ url: '/mill.zip' });
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test('a dropped zip, a dropped folder and a picked map are all kept', async ({ player }, info) => {
  const folder = info.outputPath('Loose Ends');
  for (const [path, file] of Object.entries({ ...millFiles({ id: 'folder' }), '../mill.zip': MILL })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), file);
  }
  await player.open({ saved: savedOf(await gameOnTheRoad()) });
  await player.reach('road');
  await drop(player, [folder]);
  await answer(player, 'Later');
  await player.reach('pause');
  await drop(player, [info.outputPath('mill.zip')]);
  await answer(player, 'Play');
  await untilLeft(player, 'pause');
  await player.reach('classes');
  await player.press('back');
  await player.reach('title');
  expect((await player.state()).campaign!.phase.name).toBe('road');

  await player.reload();
  await openLibrary(player);
  await pick(player, { name: 'My Road.tmj', buffer: Buffer.from(starterWith()) });
  await answer(player, 'Later');
  await untilOffered(player, 'pack-my-road');
  expect(await player.choices()).toEqual(expect.arrayContaining(['pack-folder', 'pack-flour-mill']));
});

test('a pack played from a drop leaves no sheet behind it, nor the Table in the address', async ({
  player,
  page,
}, info) => {
  writeFileSync(info.outputPath('mill.zip'), MILL);
  for (const name of ['a.tmj', 'b.tmj']) writeFileSync(info.outputPath(name), starterWith());
  await player.open({ query: 'table' });
  await player.reach('table');
  await expect(page.locator('dialog.sheet')).toHaveCount(1);
  await drop(player, [info.outputPath('a.tmj'), info.outputPath('b.tmj')]);
  await expect(message(page)).toContainText('Which one');
  await drop(player, [info.outputPath('mill.zip')]);
  await answer(player, 'Play');
  await untilLeft(player, 'table');
  await player.reach('classes');
  expect([await page.locator('dialog:modal').count(), page.url().includes('table')]).toEqual([0, false]);

  await player.press('back');
  await openLibrary(player);
  await player.choose('options-flour-mill');
  await drop(player, [info.outputPath('mill.zip')]);
  await answer(player, 'Replace');
  await answer(player, 'Play');
  await untilLeft(player, 'roads');
  await player.reach('classes');
  await expect(page.locator('dialog:modal')).toHaveCount(0);
});

test('a pack that another tab has removed says so, and a card from another version is made again', async ({
  player,
  page,
  context,
  baseURL,
}) => {
  await inLibrary(player);
  await add(player, MILL, 'flour-mill');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('beggars-and-bakers-packs');
        opening.onsuccess = () => {
          const store = opening.result.transaction('packs', 'readwrite').objectStore('packs');
          store.put({ version: 99 }, 'card/flour-mill/');
          store.transaction.oncomplete = resolve;
        };
      }),
  );
  const other = new Player(await context.newPage(), 'keys');
  await visit(other, baseURL!);
  await openLibrary(other);
  await expect(other.control('pack-flour-mill')).toHaveAccessibleName(/^The Flour Mill, New! 2 mornings/);
  await other.choose('options-flour-mill');
  await answer(other, 'Remove');
  await answer(other, 'Remove');
  await untilOffered(other, 'pack-flour-mill', false);
  await other.page.close();

  await player.choose('pack-flour-mill');
  await expect(message(page)).toContainText('no longer in this browser');
  await answer(player, 'OK');
  await untilOffered(player, 'pack-flour-mill', false);
});
