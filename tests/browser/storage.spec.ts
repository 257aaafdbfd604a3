import { readRecording, replay } from '../../src/tools/replay/replay';
import { gameInTheCourtyard, gameOnTheRoad, savedOf } from '../support/games';
import { expect, Player, test } from './player';
import { ALWAYS, setFaults, withFaults } from './storage/faults';
import { beginGame, downloaded, exported, knightOf, openOnTheRoad, pause, press, run } from './storage/helpers';

const enveloped = (current, version = 1) => ({ version, revision: 1, current, previous: null });
const storedCampaign = async (player, key = 'slot-1') => (await player.stored(key))?.current;

async function expectSaved(player) {
  await expect.poll(() => storedCampaign(player)).toEqual((await player.state()).campaign);
}

test('a second tab cannot write over the first, says so, and goes on from its save', async ({ player, context }) => {
  await openOnTheRoad(player);
  await pause(player);
  const second = new Player(await context.newPage(), 'keys');
  await second.open();
  await player.choose('resume');
  await run(player, 60);
  await pause(player);
  await expectSaved(player);
  const { campaign } = await player.state();

  await second.choose('continue');
  await second.reach('road');
  await second.takeUpRoad();
  await second.press('pause');
  await expect(second.page.getByRole('alertdialog')).toContainText('another tab');
  const { data } = await exported(second.page);
  expect(data.unsaved['slot-1'].current.road.knight.body.x).toBeLessThan(campaign.road.knight.body.x);
  await Promise.all([second.page.waitForEvent('load'), press(second.page, 'Reload')]);
  await second.page.waitForFunction(() => window.beggars);
  expect((await second.state()).campaign).toEqual(campaign);
});

test('a full store is said, play goes on, and saving resumes when there is room', async ({
  player,
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.open();
  await beginGame(player);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await run(player, 60);
  await pause(player);
  await player.choose('title');
  await expect(page.getByRole('alert')).toContainText('not saved in this browser');
  expect((await exported(page)).data.unsaved['slot-1'].current).toEqual((await player.state()).campaign);
  await press(page, 'OK');
  await player.choose('quit');
  await player.until(() => window.beggars.text().texts.some((text) => text.includes('has not kept')));
  await press(page, 'OK');
  await player.choose('back');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await player.choose('continue');
  await player.reach('road');
  await pause(player);
  await expectSaved(player);
});

test('a forbidden store is said, and what is played there can be carried to another browser', async ({
  player,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('The user denied permission to access the database.', 'SecurityError');
    };
    Object.defineProperty(window, 'indexedDB', { get });
  });
  await player.open();
  await expect(page.getByRole('alert')).toContainText('forbids the game to store');
  await press(page, 'OK');
  await beginGame(player);
  await run(player, 60);
  await pause(player);
  for (const id of ['settings', 'tab-saves']) await player.choose(id);
  const { path } = await downloaded(page, () => player.choose('export'));

  const other = new Player(await context.newPage(), 'keys');
  await other.open();
  for (const id of ['settings', 'tab-saves', 'import']) await other.choose(id);
  await other.page.getByLabel('Pick a file').setInputFiles(path);
  await press(other.page, 'Replace');
  await Promise.all([other.page.waitForEvent('load'), press(other.page, 'OK')]);
  await other.page.waitForFunction(() => window.beggars);
  expect((await other.state()).campaign).toEqual((await player.state()).campaign);
});

test('a connection that is dropped without a word is opened again, and nobody is told', async ({ player, page }) => {
  await withFaults(page);
  await openOnTheRoad(player);
  await page.evaluate(() => window.dropConnections());
  await run(player, 60);
  await pause(player);
  await expectSaved(player);
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('one failed read at the start is not seen: the game opens and saves', async ({ player, page }) => {
  await withFaults(page, { reads: 1 });
  await openOnTheRoad(player);
  await run(player, 60);
  await pause(player);
  await expectSaved(player);
  expect([await page.locator('dialog').count(), await page.evaluate(() => window.faults.reads < 0)]).toEqual([0, true]);
});

test('saves that cannot be read are not shown as none, nor exported as none', async ({ player, page }) => {
  const saved = savedOf(await gameOnTheRoad());
  await player.store(saved);
  await withFaults(page, { reads: ALWAYS });
  await page.goto('?debug&lang=en');
  await expect(page.getByRole('alertdialog')).toContainText('not answering. Your saved games cannot be read');
  await setFaults(page, { reads: 0 });
  await page.evaluate(() => void window.padButtons.add(0));
  await page.waitForFunction(() => window.beggars);
  await page.evaluate(() => window.padButtons.clear());
  expect((await player.state()).campaign).toEqual(saved.campaign);

  await setFaults(page, { reads: ALWAYS });
  for (const id of ['settings', 'tab-saves', 'export']) await player.choose(id);
  await expect(page.getByRole('alertdialog')).toContainText('No file was made');
  await setFaults(page, { reads: 0 });
  const { data } = await downloaded(page, () => press(page, 'Try again'));
  expect(data.records['slot-1'].current).toEqual(saved.campaign);
});

for (const [kind, says, spoil] of [
  ['a damaged save', 'cannot be read', (campaign) => enveloped({ ...campaign, player: 'crumbs' })],
  ['a save from a later version', 'later version', (campaign) => enveloped(campaign, 99)],
] as const) {
  test(`${kind} is named, kept untouched and exported, and the other games open`, async ({ player, page }) => {
    const { campaign } = savedOf(await gameOnTheRoad());
    const spoilt = spoil(campaign);
    await player.storeRaw({ 'slot-1': spoilt, 'slot-2': enveloped(campaign) });
    await player.open();
    await expect(page.getByRole('alertdialog')).toContainText(new RegExp(`Game 1: .*${says}`));
    for (let times = 0; times < 3; times++) await page.keyboard.press('Escape');
    expect((await exported(page)).data.records['slot-1']).toEqual(spoilt);
    await page.getByRole('button', { name: 'Leave it' }).focus();
    await new Player(page, 'pad').press('confirm');
    await expect(page.getByRole('alertdialog')).toHaveCount(0);
    expect((await player.state()).otherSlots).toEqual({ 2: campaign });

    for (const id of ['start', 'slot-1', 'bardo']) await player.choose(id);
    await player.reach('order');
    expect(await player.stored('slot-1')).toEqual(spoilt);
  });
}

test('a tab that dies in mid-write leaves the save before it whole', async ({ player, page, context }) => {
  await openOnTheRoad(player);
  await run(player, 30);
  await pause(player);
  await expectSaved(player);
  const { campaign } = await player.state();
  await player.choose('resume');
  await run(player, 30);
  await page.evaluate(() => {
    // A page that is killed is not told, and leaves nothing behind.
    Storage.prototype.setItem = () => undefined;
    // The new value is put, and its transaction is then kept busy for ever.
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const keepBusy = () => (this.count().onsuccess = keepBusy);
      const request = put.apply(this, values);
      request.addEventListener('success', () => (window.isWriting = true));
      keepBusy();
      return request;
    };
  });
  await player.press('pause');
  await page.waitForFunction(() => window.isWriting);
  await page.close();

  const next = new Player(await context.newPage(), 'keys');
  await next.open();
  expect((await next.state()).campaign).toEqual(campaign);
  await next.choose('continue');
  await next.reach('road');
  await pause(next);
  await expectSaved(next);
});

test('an export leaves the Table out, and an import shows what it replaces before it does', async ({
  player,
  page,
}) => {
  const theirs = savedOf(await gameInTheCourtyard({ classId: 'bardo' })).campaign;
  const mine = savedOf(await gameOnTheRoad()).campaign;
  const child = enveloped([{ text: 'Ana waited her turn' }]);
  await player.storeRaw({ 'slot-1': enveloped(theirs), 'table-notes-a.': child });
  await player.open();
  for (const id of ['settings', 'tab-saves']) await player.choose(id);
  const { path, name, data } = await downloaded(page, () => player.choose('export'));
  expect(name).toMatch(/^beggars-and-bakers-progress-\d{4}-\d\d-\d\d\.json$/);
  expect(Object.keys(data.records)).toEqual(['slot-1']);

  await player.storeRaw({ 'slot-1': enveloped(mine), 'slot-3': enveloped(mine), 'table-notes-a.': child });
  await player.open();
  for (const id of ['settings', 'tab-saves', 'import']) await player.choose(id);
  const picker = page.getByLabel('Pick a file');
  await picker.setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('[1, 2]') });
  await expect(page.getByRole('status')).toHaveText('That is not a progress file.');
  await picker.setInputFiles(path);
  await expect(page.getByRole('row', { name: 'Game 1' })).toHaveText(
    /Warrior, morning 1, 0 stars\s*Bard, morning 2, 5/,
  );
  await expect(page.getByRole('row', { name: 'Game 3' })).toContainText('No change');
  expect(await storedCampaign(player)).toEqual(mine);
  await press(page, 'Replace');
  await expect(page.getByRole('alertdialog')).toContainText('is imported');
  expect([await storedCampaign(player), await storedCampaign(player, 'slot-3')]).toEqual([theirs, mine]);
  expect(await player.stored('table-notes-a.')).toEqual(child);
});

test('an uncaught error stops the game and its saving, and offers the export and a recording that replays', async ({
  player,
  page,
  errors,
}) => {
  await openOnTheRoad(player);
  await pause(player);
  await expectSaved(player);
  const saved = await storedCampaign(player);
  await player.choose('resume');
  await run(player, 45);
  await page.evaluate(() => void Promise.reject(new Error('<b>burnt</b> toast')));
  await expect(page.getByRole('alertdialog')).toContainText('<b>burnt</b> toast');
  expect(errors.splice(0)).toEqual([expect.stringContaining('toast')]);
  const knight = await knightOf(player);
  await player.frames(30);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  expect(await knightOf(player)).toEqual(knight);

  expect((await exported(page)).data.records['slot-1'].current).toEqual(saved);
  const { data } = await downloaded(page, () => press(page, 'Download recording'));
  expect(data.error).toContain('toast');
  expect(await replay(readRecording(JSON.stringify(data)))).toEqual(await player.state());

  await page.getByRole('button', { name: 'Try again' }).focus();
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => void window.padButtons.add(0))]);
});

for (const [fault, answer] of [
  ['does not arrive', (route) => route.abort()],
  ['throws as it loads', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw Error("stale")' })],
] as const) {
  test(`the export works when the game's code ${fault}`, async ({ player, page, errors }) => {
    const saved = savedOf(await gameOnTheRoad());
    await player.store(saved);
    await page.route('**/start-*.js', answer);
    await page.goto('?lang=en');
    expect((await exported(page)).data.records['slot-1'].current).toEqual(saved.campaign);
    expect(errors.splice(0)).toContainEqual(expect.stringMatching(/stale|ERR_FAILED/));
  });
}
