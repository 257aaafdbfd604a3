// From an empty folder to a friend's tablet, with the package as it is installed from the last commit.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CATALOGUES } from '../../src/content/catalogues';
import { loadLevel } from '../../src/tiled/load-level';
import { PROJECT_ROOT } from '../../src/tools/maps/disk';
import { peopleIn, vet } from '../support/zips';
import { expect, openRecords, PAGE_HOOKS, Player, test } from './player';
import { answer, fetchBreakfast, openLibrary, pick, play, setOut, untilLeft, untilOffered } from './roads/library';
import { visit } from './storage/helpers';

const run = async (program: string, args: string[], cwd: string) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;

test('a designer makes, edits and packs an adventure, and a friend plays it by touch, offline too', async ({
  player,
  page,
  playwright,
  launchOptions,
  errors,
}) => {
  const home = mkdtempSync(join(tmpdir(), 'adventure-'));
  const stops: (() => unknown)[] = [() => rmSync(home, { recursive: true })];
  const command = (...args: string[]) => run('npx', ['--no', 'beggars-and-bakers', ...args], home);
  const edit = (path: string, change: (json) => void) => {
    const file = join(home, 'mill', path);
    const json = JSON.parse(readFileSync(file, 'utf8'));
    change(json);
    writeFileSync(`${file}.saving`, JSON.stringify(json));
    renameSync(`${file}.saving`, file);
  };
  async function serve(...args: string[]) {
    const child = spawn(process.execPath, ['node_modules/.bin/beggars-and-bakers', '--port', '0', ...args], {
      cwd: home,
    });
    const stop = () => child.kill() && once(child, 'exit');
    stops.push(() => child.kill());
    return { address: /http:\S+/.exec(String(await once(child.stdout, 'data')))![0], stop };
  }
  /** The same profile each time, as on one tablet. */
  async function tabletAt(address: string) {
    const context = await playwright.chromium.launchPersistentContext(join(home, 'tablet'), {
      ...launchOptions,
      viewport: { width: 1024, height: 768 },
      hasTouch: true,
      serviceWorkers: 'allow',
    });
    stops.push(() => context.close());
    context.on('weberror', (thrown) => errors.push(String(thrown.error())));
    await context.addInitScript({ path: PAGE_HOOKS });
    await context.addInitScript(openRecords);
    const friend = new Player(await context.newPage(), 'touch');
    await visit(friend, address);
    await openLibrary(friend);
    return friend;
  }

  try {
    await test.step('the package is installed outside the checkout, and makes a pack', async () => {
      await run('git', ['clone', '--quiet', PROJECT_ROOT, 'clone'], home);
      const [{ filename }] = JSON.parse(
        await run('npm', ['pack', '--json', '--pack-destination', home], join(home, 'clone')),
      );
      rmSync(join(home, 'clone'), { recursive: true });
      writeFileSync(join(home, 'package.json'), '{}');
      await run('npm', ['install', '--no-audit', '--no-fund', `./${filename}`], home);
      await command('new', 'mill');
    });

    await test.step('a map that is saved while it is served changes under the knight', async () => {
      const { address, stop } = await serve('--pack', 'mill');
      await page.goto(`${address}?level=meadow&debug&overlay=off&lang=en`);
      await page.waitForFunction(() => window.beggars);
      await player.reach('road');
      const coins = async () =>
        (await player.state()).campaign!.road!.actors.filter(({ kind }) => kind === 'Coin').length;
      const before = await coins();
      edit('maps/meadow.tmj', (map) => peopleIn(map).push({ id: 99, template: 'templates/Coin.tj', x: 232, y: 280 }));
      await untilLeft(player, 'road');
      await player.reach('road');
      expect(await coins()).toBe(before + 1);
      await page.goto('about:blank');
      await stop();
    });

    const zip = join(home, 'mill.zip');
    await command('pack', 'mill');
    const { address, stop } = await serve();

    await test.step('the friend adds the zip, and plays both levels to the ending', async () => {
      const friend = await tabletAt(address);
      await pick(friend, zip);
      await answer(friend, 'Play');
      await untilLeft(friend, 'roads');
      await friend.choose('guerreiro');
      const { pack, files } = await vet(readFileSync(zip));
      const [meadow, town] = await Promise.all(
        pack!.stops.map(({ file }) => loadLevel(file, files!.readFile, CATALOGUES)),
      );
      expect(meadow.level!.placed.map(({ id }) => id)).toContain(99);
      await setOut(friend);
      await fetchBreakfast(friend, meadow.level!);
      await friend.choose('gate');
      await friend.choose('go');
      await setOut(friend);
      await fetchBreakfast(friend, town.level!, ['Coin']);
      await friend.reach('ending');
      await friend.choose(await friend.skipTo('ranking'));
      await friend.choose('back');
      await friend.reach('courtyard');
      await friend.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
        timeout: 120_000,
      });
      await expect.poll(async () => (await friend.stored('pack/mill/game')).current.phase.name).toBe('courtyard');
      await friend.page.context().close();
    });
    await stop();

    const friend = await tabletAt(address);
    await test.step('after a restart with no server, the stars are there', async () => {
      await expect(friend.control('pack-mill')).toHaveAccessibleName(/^Mill, .* 10 stars$/);
    });

    await test.step('a second version keeps them, and its new morning plays', async () => {
      writeFileSync(join(home, 'mill/maps/loft.tmj'), readFileSync(join(home, 'mill/maps/town.tmj')));
      edit('pack.json', (manifest) =>
        Object.assign(manifest, { title: 'The Taller Mill', stops: [...manifest.stops, { map: 'maps/loft.tmj' }] }),
      );
      await command('pack', 'mill');
      await pick(friend, zip);
      await answer(friend, 'Replace');
      await answer(friend, 'Later');
      await untilOffered(friend, 'pack-mill');
      await friend.until(() => window.beggars.text().texts.includes('10/15'));
      await play(friend, 'mill');
      await friend.choose('gate');
      await friend.choose('go');
      await setOut(friend);
      expect((await friend.state()).campaign!.morning).toBe('loft');
    });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
});
