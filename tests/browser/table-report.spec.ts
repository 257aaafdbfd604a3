import type { Page } from '@playwright/test';
import { CECILIA, FRIENDS, programmeOf, weekly } from '../support/course';
import { pastOf } from '../support/table';
import { expect, Player, test } from './player';
import { ALWAYS, setFaults, setHidden, withFaults } from './storage/faults';
import { press } from './storage/helpers';
import { paperOf } from './table/paper';
import { Therapist } from './table/therapist';

test.use({ hasTouch: true });

const OF_OTHERS = new RegExp([...FRIENDS, 'stammer', 'father', '& co'].join('|'));

/** Keeps the words of each paper that the game asks to have printed. */
function notePrints() {
  window.prints = [];
  window.print = () => window.prints.push(document.querySelector('.report')!.textContent);
}
const prints = (page: Page): Promise<string[]> => page.evaluate(() => window.prints);

async function inHistory(player: Player, programme = programmeOf()) {
  const therapist = new Therapist(player);
  await player.page.addInitScript(notePrints);
  await withFaults(player.page);
  await therapist.open(programme.dossier);
  await therapist.press('menu', 'panel');
  await therapist.see('report');
  const control = (id: string) => therapist.sheet.locator(`[data-id="${id}"]`);
  const chart = (place: number) => therapist.sheet.locator('.chart').nth(place);
  return { therapist, control, chart, ...programme };
}

test('a chart reads aloud as a table, and draws its figures to scale', async ({ player }) => {
  const { chart } = await inHistory(player);
  const table = chart(1).getByRole('table', { name: 'Used a calm voice' });
  for (const name of [
    'Alone no mark says how 0 1 2 absent 3 3 2 0 4',
    'Not yet no mark says how 3 2 2 1 7 2 0 1',
    'Not specified 3 1 0 0 0 0 0 0 0',
  ])
    await expect(table.getByRole('row', { name })).toHaveCount(1);
  await expect(table.getByRole('columnheader', { name: /Baseline/ })).toHaveCount(3);
  await expect(chart(2).getByRole('cell', { name: 'not an objective that day' })).toHaveCount(3);

  const lengths = (part: string, name: string) =>
    chart(0)
      .locator(`.plot ${part}`)
      .evaluateAll((all, key) => all.map((one) => parseFloat(one.getAttribute(key)!)), name);
  const [none, , all] = await lengths('.shares .grid', 'y1');
  const percent = (y: number) => Math.round((100 * (none - y)) / (none - all));
  expect((await lengths('.dot', 'cy')).map(percent)).toEqual([14, 14, 25, 38, 50, 100, 67, 78, 89]);
  expect((await lengths('.target', 'y1')).map(percent)).toEqual([80]);
  expect([await lengths('.shares .baseline', 'width'), await lengths('.shares .dated', 'x1')]).toEqual([
    [30],
    [30, 60],
  ]);
  const bars = await lengths('.block.alone', 'height');
  expect(bars.map((height) => Math.round(height / bars[0]))).toEqual([1, 1, 2, 3, 4, 3, 6, 7, 8]);
});

test('released marks are counted with no share, and the history offers marks that say how', async ({ player }) => {
  const { therapist, chart } = await inHistory(player, { ...programmeOf(1), ...pastOf(3) });
  await expect(chart(2).locator('tbody tr')).toHaveText(['Marks120']);
  await expect(chart(2)).not.toContainText('%');
  await therapist.press('asks-how');
  await expect.poll(async () => (await therapist.group()).config.asksHow).toBe(true);
});

test('a baseline, a target and a dated line are written beside the chart, and bad ones lose nothing', async ({
  player,
}) => {
  const { therapist, control, chart } = await inHistory(player);
  await therapist.press('goal-2');
  await control('baseline').fill(weekly(3));
  await therapist.type('target', '<b>Twice</b> a sitting');
  await therapist.type('percent', '101');
  await therapist.press('for-all', 'save');
  await expect(therapist.sheet).toContainText('from 1 to 100');
  await control('percent').fill('75 %');
  await therapist.press('save', 'lines', 'add-line', 'save');
  await expect(therapist.sheet).toContainText('Type what changed');
  await therapist.type('line-text', 'New seat');
  await control('line-date').fill('2026-03-05');
  await therapist.press('save', 'remove-line-2', 'yes', 'done');

  await therapist.reload();
  await therapist.press('panel');
  await expect(chart(2).locator('li')).toHaveText([
    'Baseline (17 Mar 2026 – 24 Mar 2026, 2 sittings): 1 of 7 tries alone (14%)',
    'After the baseline (7 Apr 2026 – 5 May 2026, 4 sittings): 9 of 13 tries alone (69%)',
    'Target: <b>Twice</b> a sitting (75% alone)',
    'A5 Mar 2026: New seat',
    'B24 Mar 2026: Began the picture schedule',
  ]);
  await expect(chart(0)).toContainText(/4 sittings\): 7 of 30 tries alone.*80% alone/);
});

test('a target goes on with an objective that is reworded in the middle of a sitting', async ({ player }) => {
  const programme = programmeOf();
  programme.circle.begin(weekly(10));
  programme.circle.mark(0, 'o1');
  const { therapist, control } = await inHistory(player, programme);
  await therapist.press('tab-objectives', 'edit-o1');
  await control('wording').fill('Waited a minute');
  await therapist.press('save', 'tab-history');
  await expect(therapist.sheet.locator('.chart', { hasText: 'Waited a minute' })).toContainText('80% alone');
});

test('notes and answers are printed only while she has added them, and never another child', async ({
  player,
  page,
}) => {
  const { therapist, written, control } = await inHistory(player);
  const isPrivate = /custody|How it was/;
  await expect(therapist.sheet).toContainText('Helped 5 times • Gave 1 gift • How it was: Great • Who helped: Bia');
  await expect(await paperOf(page)).toContainText(written.target);
  await expect(await paperOf(page)).not.toContainText(isPrivate);

  await therapist.type('note-10', 'Just typed.');
  await therapist.press('report', 'print', 'add-notes', 'add-answers', 'print', 'add-note-1', 'chart-0', 'print');
  const [plain, full, picked] = await prints(page);
  expect(plain).not.toMatch(isPrivate);
  for (const words of [CECILIA, written.note, 'Just typed.', 'GreatAnother child', 'Did not come'])
    expect(full).toContain(words);
  expect(full).not.toMatch(OF_OTHERS);
  expect([written.note, written.target, 'Just typed.'].map((words) => picked.includes(words))).toEqual([
    false,
    false,
    true,
  ]);

  await therapist.press('close');
  await expect(await paperOf(page)).not.toContainText(/Just typed|How it was/);
  await therapist.press('report');
  await expect(control('add-notes')).toHaveAttribute('aria-pressed', 'false');
  await therapist.press('close', 'close');
  await expect(await paperOf(page)).toHaveCount(0);
});

test('a text that names another child is held back until she has been warned', async ({ player, page }) => {
  const { therapist, control } = await inHistory(player);
  await therapist.press('report');
  await control('conclusion').fill('Much calmer. Plays well with joao.');
  await expect(therapist.sheet).toContainText('This seems to name João:“Plays well with joao.”');
  await expect(await paperOf(page)).toHaveText(/^The report was not printed/);
  await therapist.press('print', 'no');
  expect(await prints(page)).toEqual([]);
  await therapist.press('print', 'yes');
  expect(await prints(page)).toEqual([expect.stringContaining('Plays well with joao.')]);
  await therapist.press('close');
  await expect(await paperOf(page)).toHaveText(/^The report was not printed/);

  await therapist.press('csv', 'csv-child');
  await expect(therapist.sheet).toContainText('This seems to name João and Bia');
  expect((await therapist.download('yes')).text).toContain('Alone,With help,Not yet');
});

test('a statement has the days and times of its period and her name, and nothing else', async ({ player, page }) => {
  const { therapist, control } = await inHistory(player);
  await therapist.press('report', 'add-notes', 'add-answers', 'kind-statement');
  await therapist.type('therapist', 'Helena Duarte');
  await therapist.type('registration', 'CRP 06/123456');
  await control('from').fill(weekly(4));
  for (const [until, refusal] of [
    [weekly(3), 'must not be before'],
    [weekly(4), 'came to no sitting'],
  ]) {
    await control('until').fill(until);
    await therapist.press('print');
    await expect(therapist.sheet.getByRole('alert')).toContainText(refusal);
  }
  await control('from').fill(weekly(2));
  await therapist.press('print');
  expect((await prints(page)).map((words) => words.replace(/Printed on .*/, ''))).toEqual([
    [
      `${CECILIA}Attendance statement • 17 Mar 2026 – 31 Mar 2026Attendance statement`,
      `I state that ${CECILIA} attended 2 sittings, on the days and at the times below.`,
      'DateDayStartEnd17 Mar 2026Tuesday14:1214:4524 Mar 2026Tuesday14:0014:45',
      `Place and dateHelena DuarteCRP 06/123456${CECILIA} • `,
    ].join(''),
  ]);
});

test('her conclusion and name outlast a full store and a reload, and another tab takes them up', async ({
  player,
  page,
  context,
}) => {
  const { therapist, control } = await inHistory(player);
  await therapist.press('report');
  await setFaults(page, { writes: ALWAYS });
  await control('conclusion').fill('Ready to move on.');
  await press(page, 'OK');
  await control('therapist').fill('Helena Duarte');
  await expect(await paperOf(page)).toContainText(/Ready to move on.*Helena Duarte/);
  await setFaults(page, { writes: 0 });
  await expect(page.locator('body')).not.toHaveClass(/table-unsaved/);
  await therapist.reload();
  await therapist.press('panel', 'report', 'add-notes');
  await expect(control('conclusion')).toHaveValue('Ready to move on.');

  const other = new Therapist(new Player(await context.newPage(), 'touch'));
  await other.open();
  await other.press('panel', 'report');
  await expect(other.sheet.locator('[data-id=therapist]')).toHaveValue('Helena Duarte');
  await other.sheet.locator('[data-id=conclusion]').fill('Ten more weeks.');
  await expect.poll(async () => (await other.group()).players[0].plan!.conclusion).toBe('Ten more weeks.');
  await setHidden(page, false);
  await expect(page.locator('dialog.sheet')).toHaveCount(0);
  await expect(await paperOf(page)).toHaveCount(0);
});

test('marks of each kind and the times are corrected, and the chart and the report follow', async ({
  player,
  page,
}) => {
  const { therapist, control, chart } = await inHistory(player);
  await therapist.press('correct-1', 'more-o1-alone', 'fewer-o1-notYet', 'fewer-o1-helped', 'more-o1', 'change-times');
  await control('start').fill('09:00');
  await control('end').fill('09:45');
  await therapist.press('save', 'own-times');
  await control('start').fill('10:00');
  await therapist.press('save');
  await expect(therapist.sheet).toContainText('must not be before');
  await control('start').fill('09:10');
  await therapist.press('save', 'done');
  await expect(chart(0).locator('tbody td:nth-child(2)')).toHaveText(['2', '1', '3', '33%', '1']);
  await expect(therapist.sheet).toContainText(/Sitting 1 • 3 Mar 2026 • 0?9:10 – 0?9:45/);
  await expect((await paperOf(page)).locator('.days tbody tr').first()).toHaveText(/9:100?9:45$/);
});
