import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { TABLE } from '../../src/content/table';
import { seeded } from '../../src/rules/common/random';
import { readBackup, writeBackup } from '../../src/save/table-backup';
import { Circle, FOUR, HELPED } from '../rules/table/circle';
import { marksInLedger } from '../support/course';
import { historyInCsv, Ledger } from '../support/ledger';
import { pastOf } from '../support/table';
import { sweep } from '../sweep';
import { expect, Player, test } from './player';
import { ALWAYS, asHomeScreenApp, setFaults, setHidden, withFaults } from './storage/faults';
import { press } from './storage/helpers';
import { paperOf } from './table/paper';
import { Therapist } from './table/therapist';

test.use({ hasTouch: true });

const TODAY = new Date().toLocaleDateString('sv');
const sittingsIn = (text: string) => readBackup(text, TABLE).backup.groups[0].sittings.length;

async function atTheTable(player: Player, { weeks = 5, isSitting = true, pin = null } = {}) {
  const therapist = new Therapist(player);
  const { circle, dossier } = pastOf(weeks);
  if (isSitting) circle.begin(TODAY);
  await withFaults(player.page);
  await therapist.open(dossier, pin);
  await therapist.see('menu');
  return { therapist, circle, dossier };
}

test('while reads fail, nothing is shown as empty, backed up or deleted, and one failure is not even seen', async ({
  player,
  page,
}) => {
  const { therapist, circle } = await atTheTable(player);
  const before = await therapist.records();
  await setFaults(page, { reads: ALWAYS });
  await therapist.press('menu', 'panel');
  await expect(therapist.sheet).toContainText('not answering. The history cannot be shown');
  await therapist.press('tab-records', 'export');
  await expect(therapist.sheet).toContainText('No backup was made');
  await therapist.press('ok', 'tab-children', `delete-${circle.id(0)}`, 'yes');
  await expect(therapist.sheet).toContainText('Not done');
  expect(await therapist.records()).toEqual(before);

  await therapist.press('ok', 'tab-records');
  await setFaults(page, { reads: 1 });
  expect(sittingsIn((await therapist.download('export')).text)).toBe(5);
  await expect(therapist.sheet).toContainText('given a backup of 1 group and 5 sittings');
});

test('records that cannot be read at the start are not shown as none', async ({ player, page }) => {
  const therapist = new Therapist(player);
  await player.storeRaw({});
  await withFaults(page);
  await therapist.open(pastOf(2).dossier);
  await therapist.press('menu', 'leave');
  await player.open();
  await setFaults(page, { reads: ALWAYS });
  await player.choose('table');
  await player.until(() => document.querySelector('dialog:modal'));
  await expect(page.getByRole('alertdialog')).toContainText('records cannot be read just now');
  await setFaults(page, { reads: 0 });
  await press(page, 'Try again');
  await therapist.see('begin');
});

test('with writes failing, Finish says so, the backup holds the sitting, and it is filed once there is room', async ({
  player,
  page,
}) => {
  const { therapist } = await atTheTable(player);
  await therapist.press('end');
  await expect.poll(async () => (await therapist.group()).currentSession!.ended).toBe(true);
  await setFaults(page, { writes: ALWAYS });
  await therapist.press('finish');
  await expect(page.getByRole('alertdialog')).toContainText('storage is full');
  await press(page, 'OK');
  await expect(therapist.sheet).toContainText('The sitting is not saved');
  expect(sittingsIn((await therapist.download('export')).text)).toBe(6);
  await expect(page.locator('body')).toHaveClass(/table-unsaved/);

  await setFaults(page, { writes: 0 });
  await expect(page.locator('body')).not.toHaveClass(/table-unsaved/);
  expect((await therapist.group()).sessions).toBe(6);
});

test('a tab left open backs up what another has filed, and follows it on return', async ({ player, context }) => {
  const { therapist: left } = await atTheTable(player);
  const other = new Therapist(new Player(await context.newPage(), 'touch'));
  await other.open();
  await left.press('menu', 'panel', 'tab-records');
  await other.press('end', 'finish');
  await expect(other.sheet).toContainText('The sitting is filed');
  expect(sittingsIn((await left.download('export')).text)).toBe(6);

  await setHidden(other.player.page, false);
  await other.press('later', 'begin', 'go');
  await expect.poll(async () => (await other.group()).currentSession?.number).toBe(7);
  await setHidden(player.page, false);
  await left.press('end', 'finish');
  await expect(left.sheet).toContainText('The sitting is filed');
});

test("an import's preview counts the file, notices a hollow one, and names the newer marks", async ({ player }) => {
  const { therapist, circle, dossier } = await atTheTable(player);
  await therapist.press('mark', `mark-${circle.id(0)}-${HELPED}`, 'menu', 'panel', 'tab-records');
  await therapist.pickFile(writeBackup([dossier], TODAY));
  await therapist.press('replace');
  await expect(therapist.sheet).toContainText('Erases what only this device has: 1 mark.');
  await therapist.press('no', 'no');

  const first = JSON.parse(readFileSync(new URL('../save/samples/table-backup-v1.json', import.meta.url), 'utf8'));
  Object.assign(first.groups[0], { sittings: [], notes: [] });
  await therapist.pickFile(JSON.stringify(first));
  await therapist.press('replace');
  for (const words of [
    '4 children, 0 sittings and one open',
    'it lacks 2 sittings',
    'this device: 2 sittings and 1 note',
  ])
    await expect(therapist.sheet).toContainText(words);
  await therapist.audit('hollow');
  await therapist.press('yes', 'tab-history', `history-${circle.id(1)}`);
  await expect(therapist.sheet.locator('[data-id=note-1]')).toHaveValue(/Chegou tímida/);
});

test('sittings that a device has lost are named, and come back from an older backup alone', async ({ player }) => {
  const therapist = new Therapist(player);
  const [older, { circle, dossier }] = [pastOf(3).dossier, pastOf(5)];
  await therapist.open({ ...dossier, sittings: dossier.sittings.slice(3), notes: [] });
  await therapist.press('panel');
  await expect(therapist.sheet).toContainText('3 filed sittings are missing');
  await therapist.press('tab-records', 'export');
  await expect(therapist.sheet).toContainText('Keep your older backups');
  await therapist.press('no');
  await therapist.pickFile(writeBackup([older], TODAY));
  await therapist.press('yes');
  await expect(therapist.sheet).toContainText('The backup is merged');
  const { text } = await therapist.download('export');
  expect(readBackup(text, TABLE).backup.groups).toMatchObject([{ ...dossier, group: circle.group }]);
});

test("an iPad's home-screen app shares a backup, and claims none that was not taken", async ({ player, page }) => {
  page.on('download', () => expect.soft('a download').toBeUndefined());
  await asHomeScreenApp(page);
  const { therapist } = await atTheTable(player);
  await page.evaluate(() => window.shares.push('AbortError', 'NotAllowedError'));
  await therapist.press('menu', 'panel', 'tab-records', 'export');
  await expect(therapist.sheet).toContainText('No backup was made');
  await expect(therapist.sheet).toContainText('No backup yet');
  await therapist.press('export');
  await press(page, 'Save or send it');
  await expect(therapist.sheet).toContainText('handed to the place that you chose');
  await expect(therapist.sheet).toContainText('Last backup made');
  await expect(therapist.sheet).not.toContainText(/downloads|not installed/);
  const shared = await page.evaluate(() => window.shared);
  expect(shared.map(({ text }) => sittingsIn(text))).toEqual([5]);
});

test('an open panel locks when the page is left, and after two minutes unused', async ({ player, page }) => {
  const { therapist } = await atTheTable(player, { pin: '1234' });
  const unlock = async () => {
    await therapist.press('menu', 'panel');
    await therapist.digits('1234');
    await therapist.press('correct-5');
  };
  await unlock();
  await expect(await paperOf(page)).toHaveCount(1);
  await setHidden(page, true);
  await expect(page.locator('dialog.sheet, .report')).toHaveCount(0);
  await setHidden(page, false);

  await unlock();
  await player.frames(100, { fps: 1 });
  await page.waitForTimeout(1200);
  await therapist.press('done');
  await player.frames(100, { fps: 1 });
  await page.waitForTimeout(1200);
  await expect(therapist.sheet).toContainText('History');
  await player.frames(25, { fps: 1 });
  await expect(page.locator('dialog.sheet')).toHaveCount(0);
});

test('attendance and a sitting are corrected in the history, and a deleted child is no longer on the page', async ({
  player,
  page,
}) => {
  const { therapist, circle } = await atTheTable(player, { weeks: 3 });
  await therapist.press('end');
  await therapist.see('finish');
  await expect(page.locator('#announcer')).toContainText('Ana Lu');
  await therapist.press('finish', 'later', 'panel', `history-${circle.id(1)}`, 'correct-1', 'absent');
  await expect(therapist.sheet).toContainText(/This erases \d marks and 1 note/);
  await therapist.press('yes', 'change-date');
  await therapist.sheet.locator('[data-id=date]').fill('2026-03-04');
  await therapist.press('save', 'done');
  await expect(therapist.sheet).toContainText('Sitting 1 • 4 Mar 2026 • Did not come');
  await therapist.press('correct-2', 'delete-sitting', 'yes', 'correct-3', 'reopen', 'yes');
  await therapist.see('battle');
  expect(await therapist.group()).toMatchObject({ sessions: 2, currentSession: { number: 3, date: TODAY } });

  await therapist.press('menu', 'panel', 'tab-children', `delete-${circle.id(1)}`, 'yes', 'close');
  await therapist.see('battle');
  expect(await page.evaluate(() => document.body.textContent)).not.toContain('Ana Lu');
});

test('two Marias have the same labels in battle and in the grid, and no battle is dropped unasked', async ({
  player,
}) => {
  const therapist = new Therapist(player);
  const circle = new Circle([['Maria Clara Souza', 'mago'], ['Maria Cecília', 'bardo'], FOUR[0]]);
  circle.start('wild');
  circle.must({ type: 'shelve' });
  circle.start('boss');
  await therapist.open({ group: circle.group, sittings: [], notes: [] });
  await therapist.see('attack');
  expect((await player.text()).texts).toEqual(expect.arrayContaining(['Maria Cl.', 'Maria Ce.']));
  await therapist.press('mark');
  await expect(therapist.sheet.locator('.who .name:not(.good)')).toHaveText(['Maria Cl.', 'Maria Ce.', 'João']);

  await therapist.press('close', 'menu', 'panel', 'tab-children', `delete-${circle.id(2)}`);
  await expect(therapist.sheet).toContainText('The battle goes on for the others');
  await therapist.press('yes', 'close');
  await therapist.see('attack');
  await therapist.press('menu', 'end', 'keep-shelved');
  await therapist.see('finish');
  expect((await therapist.group()).shelved!.battle.kind).toBe('wild');
});

/** Runs in the page: each count of marks in a part of the page, with its wording and its day. */
function readCharts(within: Element) {
  return [...within.querySelectorAll('.figures')].flatMap((table) => {
    const days = [...table.querySelectorAll('thead th')].map((day) => day.ariaLabel);
    return [...table.querySelectorAll('.unsaid > td')].flatMap(({ textContent: count }, place) =>
      Number(count) > 0 ? `${table.ariaLabel}, ${days[place + 1]}: ${count}` : [],
    );
  });
}

for (let seed = 1; seed <= sweep(1, 8); seed++)
  test(`after random edits, undos and corrections, the chart, the print and the CSV agree (${seed})`, async ({
    player,
    page,
  }) => {
    const therapist = new Therapist(player);
    const ledger = await Ledger.open(seeded(seed));
    await ledger.work(200);
    const dossier = await ledger.dossier();
    const children = dossier.group.players.filter(({ id }) => ledger.historyOf(id).length > 0);
    expect(children.length).toBeGreaterThan(1);
    await therapist.open(dossier);
    await therapist.press('menu', 'panel', `history-${children[0].id}`);
    const { data: rows } = Papa.parse((await therapist.download('csv', 'csv-group')).text, {
      delimiter: ',',
      skipEmptyLines: true,
    });
    await therapist.press('close');
    const names = [...new Set(rows.slice(1).map(([, name]) => name.replace(/^'/, '')))];
    for (const { id } of children) {
      await therapist.press(`history-${id}`);
      if (await therapist.sheet.locator('[data-id=all][aria-pressed=false]').count()) await therapist.press('all');
      for (const closed of (await therapist.sheet.locator('[data-id^=figures-][aria-pressed=false]').all()).reverse())
        await therapist.press((await closed.getAttribute('data-id'))!);
      const report = await paperOf(page);
      const truth = marksInLedger(ledger, id).flatMap(({ date, counts }) => {
        const [, day, month, year] = new Date(date).toUTCString().split(' ');
        return Object.entries(counts).map(([text, count]) => `${text}, ${Number(day)} ${month} ${year}: ${count}`);
      });
      for (const part of [therapist.sheet, report])
        expect((await part.evaluate(readCharts)).sort()).toEqual(truth.sort());
      await expect(report).not.toContainText(/Note \d/);
      const name = names[children.findIndex((child) => child.id === id)];
      expect(historyInCsv(rows, name)).toEqual(ledger.historyOf(id));
    }
  });
