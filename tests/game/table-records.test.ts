import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { seeded } from '../../src/rules/common/random';
import { chartOf, Dossier, flawOf, historyOf, missingSittings } from '../../src/rules/table';
import { writeCsv } from '../../src/save/table-csv';
import { wholeName } from '../../src/scenes/table/names';
import { historyInCsv, Ledger } from '../support/ledger';
import { sweep } from '../sweep';

/** As the chart and the list under it show it, on the screen and on paper. */
function historyInChart(dossier: Dossier, child: string) {
  const visits = historyOf(dossier, child, TABLE);
  const rows = chartOf(visits);
  return visits.map(({ sitting, date, note }, column) => {
    const cells = rows.map(({ objective, points }) => [objective.text, points[column]]);
    return { sitting, date, note, points: Object.fromEntries(cells.filter(([, points]) => points)) };
  });
}

async function expectTrue(ledger: Ledger) {
  const dossier = Dossier.parse(await ledger.dossier());
  const { group } = dossier;
  expect([flawOf(dossier, TABLE), missingSittings(dossier), ledger.table.unread.size]).toEqual([null, [], 0]);
  const style = { delimiter: ';', heading: String, medalName: String, childName: (child) => wholeName(group, child) };
  const { data } = Papa.parse(writeCsv(dossier, group.players, style, TABLE), { delimiter: ';', skipEmptyLines: true });
  for (const child of group.players) {
    const truth = ledger.historyOf(child.id);
    expect(historyInChart(dossier, child.id)).toEqual(truth);
    expect(historyInCsv(data, wholeName(group, child))).toEqual(truth);
    expect(child.sittings).toBe(truth.length);
  }
  // No note is kept that the history does not show.
  expect(dossier.notes).toHaveLength(
    group.players.flatMap(({ id }) => ledger.historyOf(id)).filter(({ note }) => note).length,
  );
}

test('after any edits, undos and corrections, the chart and the CSV say what was done, and each note is with its child', async () => {
  const deeds = new Set();
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const ledger = await Ledger.open(seeded(seed));
    for (let round = 0; round < 12; round++) {
      await ledger.work(10);
      await expectTrue(ledger);
    }
    for (const deed of ledger.deeds) deeds.add(deed);
  });
  await fc.assert(property, { seed: 3, numRuns: sweep(25, 500), endOnFailure: true });
  const corrections = ['marks', 'attendance', 'date', 'reopen', 'delete'].map((type) => `correct ${type}`);
  const wanted = [
    ...corrections,
    'undo',
    'hasNote',
    'unmark',
    'editObjective',
    'removeObjective',
    'deleteChild',
    'fight',
  ];
  expect(wanted.filter((deed) => !deeds.has(deed))).toEqual([]);
});
