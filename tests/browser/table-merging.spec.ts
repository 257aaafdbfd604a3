import { TABLE } from '../../src/content/table';
import { excerptOf } from '../../src/rules/table';
import { readBackup, writeBackup } from '../../src/save/table-backup';
import { recordsOf } from '../support/table';
import { twoDevices } from '../support/two-devices';
import { expect, Player, test } from './player';
import { ALWAYS, setFaults, setHidden, withFaults } from './storage/faults';
import { Therapist } from './table/therapist';

test.use({ hasTouch: true });

const groupsIn = (text: string) => readBackup(text, TABLE).backup.groups;

async function inThePanel(player: Player, tab: string, pin: string | null = null) {
  const therapist = new Therapist(player);
  const devices = await twoDevices();
  await withFaults(player.page);
  await player.storeRaw({ ...recordsOf(devices.otherGroup), ...recordsOf(devices.here, pin) });
  await therapist.open();
  await therapist.press('panel');
  if (pin) await therapist.digits(pin);
  await therapist.press(tab);
  return { therapist, ...devices, backup: writeBackup([devices.file], '2026-06-09') };
}

test('a merge shows its conflicts first, waits for her answer to a deletion, and has nothing to add a second time', async ({
  player,
}) => {
  const { therapist, backup, contested } = await inThePanel(player, 'tab-records');
  const before = await therapist.records();
  await therapist.pickFile(backup);
  for (const words of [
    'Check 3 choices below',
    'Adds 1 child, 1 sitting',
    'The game of Ana Lu',
    'Ana Lu: the note of 3 Mar 2026',
    'Melhorou depois',
  ])
    await expect(therapist.sheet).toContainText(words);
  await therapist.press('yes');
  await expect(therapist.sheet).toContainText('1 deletion needs your answer first');
  await therapist.press(`file-0-${contested}`);
  await expect(therapist.sheet).toContainText(
    /Removes what the other device has deleted: 1 sitting, \d+ marks,? and 1 note/,
  );
  expect(await therapist.records()).toEqual(before);

  await therapist.press(`here-0-${contested}`, 'yes');
  await expect(therapist.sheet).toContainText('The backup is merged');
  await therapist.reload();
  await therapist.press('panel', 'tab-records');
  const [merged] = groupsIn((await therapist.download('export')).text);
  expect([merged.sittings.length, merged.notes.map(({ text }) => text).sort()]).toEqual([
    5,
    ['Chegou cansada.\nMelhorou depois do lanche.\n\nEsperou a vez com a Bia, sem ajuda.', 'Riu muito.'],
  ]);
  await therapist.pickFile(backup);
  await expect(therapist.sheet).toContainText('This device already has all of it');
});

test('a merge that the store refuses, or that another tab has overtaken, changes nothing', async ({
  player,
  page,
  context,
}) => {
  const { therapist, backup, contested } = await inThePanel(player, 'tab-records');
  const before = await therapist.records();
  await therapist.pickFile(backup);
  await therapist.press(`here-0-${contested}`);
  await setFaults(page, { writes: ALWAYS });
  await therapist.press('yes');
  await expect(therapist.sheet).toContainText('Nothing has changed');
  await setFaults(page, { writes: 0 });
  expect(await therapist.records()).toEqual(before);

  await therapist.press('ok');
  const other = new Therapist(new Player(await context.newPage(), 'touch'));
  await other.open();
  await other.press('panel', 'tab-children', 'more-c10', 'archive');
  await other.see('back-c10');
  await therapist.press('yes');
  await expect(therapist.sheet).toContainText('The records changed while you were reading');
  expect((await therapist.group()).sessions).toBe(4);
});

test('the two notes of a conflict leave the page when the panel locks', async ({ player, page }) => {
  const { therapist, backup } = await inThePanel(player, 'tab-records', '1234');
  await therapist.pickFile(backup);
  await therapist.see('replace');
  await page.waitForTimeout(100);
  await player.frames(5, { fps: 1 });
  await setHidden(page, true);
  await expect(page.locator('dialog.sheet')).toHaveCount(0);
});

test('a child is moved with a double tap on the button, is there once after a reload, and can be brought back', async ({
  player,
}) => {
  const { therapist, here } = await inThePanel(player, 'tab-children');
  await therapist.press('more-c8', 'move', 'to-0');
  await expect(therapist.sheet).toContainText('The past sittings, with their marks and notes, stay in Terça');
  const yes = await therapist.see('yes');
  await therapist.tap(yes);
  await therapist.tap(yes);
  await therapist.see('back-c8');
  await therapist.reload();
  const names = (await therapist.records())['table-group-g2.'].group.players.map(({ name }) => name);
  expect(names).toEqual(['Davi', 'Eva', 'Ana Lu']);
  await therapist.press('panel', 'tab-children');
  await expect(therapist.sheet).toContainText('Now in Quinta • 4 sittings');
  await therapist.press('back-c8', 'yes');
  await therapist.see('edit-c8');
  const { level, xp } = here.group.players[1].team[0];
  expect((await therapist.group()).players[1].team).toMatchObject([{ level, xp }]);
});

test("one child's export warns of a note that names another, and opens on an empty device", async ({ player }) => {
  const { therapist } = await inThePanel(player, 'tab-children');
  await therapist.press('more-c8', 'export-child');
  await expect(therapist.sheet).toContainText('3 Mar 2026 • A note names Bia');
  const { name, text } = await therapist.download('without-notes');
  expect(name).toMatch(/^monstrinhomon-table-AnaLu-[\d-]{10}\.json$/);
  expect(text).not.toMatch(/João|Bia|Caio|Terça|"c7|"c9|"c10/);
  const group = await therapist.download('close', 'export-group', 'save-file');
  expect(groupsIn(group.text).map(({ group }) => group.name)).toEqual(['Terça']);

  await therapist.press('tab-records');
  await expect(therapist.sheet).toContainText('No backup yet');
  await therapist.press('wipe', 'yes');
  await therapist.pickFile(text);
  await therapist.press('yes', 'tab-history');
  await expect(therapist.sheet).toContainText('Sitting 4');
  expect((await therapist.group()).players.map((child) => child.name)).toEqual(['Ana Lu']);
});

test("one child's export is not offered as a replacement for her group", async ({ player }) => {
  const { therapist, file } = await inThePanel(player, 'tab-records');
  await therapist.pickFile(writeBackup([excerptOf(file, 'c7')], '2026-06-09'));
  await expect(therapist.sheet).toContainText('The other children stay as they are');
  await expect(therapist.sheet.locator('[data-id=replace]')).toHaveCount(0);
  await therapist.press('yes');
  await expect.poll(async () => (await therapist.group()).sessions).toBe(5);
  expect((await therapist.group()).players).toHaveLength(4);
});
