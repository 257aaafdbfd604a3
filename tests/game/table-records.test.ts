import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { seeded } from '../../src/rules/common/random';
import {
  ALL_TIME,
  chartsOf,
  type Child,
  courseOf,
  Dossier,
  flawOf,
  missingSittings,
  planOf,
} from '../../src/rules/table';
import { writeCsv } from '../../src/save/table-csv';
import { wholeName } from '../../src/scenes/table/names';
import { marksInLedger } from '../support/course';
import { historyInCsv, Ledger } from '../support/ledger';
import { sweep } from '../sweep';

/** As the charts show it, on the screen and on paper. */
function marksInCharts(dossier: Dossier, child: Child) {
  const course = courseOf(dossier, child, TABLE);
  const charts = chartsOf(course, planOf(child), ALL_TIME);
  return course.flatMap(({ date, visit }, place) => {
    const cells = charts.map(({ objective, columns }) => [objective.text, columns[place].tries.unsaid]);
    return visit ? { date, counts: Object.fromEntries(cells.filter(([, count]) => count)) } : [];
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
    expect(marksInCharts(dossier, child)).toEqual(marksInLedger(ledger, child.id));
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
