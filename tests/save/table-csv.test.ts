import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { type Dossier, WEIGHTS } from '../../src/rules/table';
import { CSV_COLUMNS, writeCsv } from '../../src/save/table-csv';
import { wholeName } from '../../src/scenes/table/names';
import { programmeOf } from '../support/course';
import { AWKWARD, pastOf } from '../support/table';

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const rowsOf = (text: string) => Papa.parse<string[]>(text, { delimiter: ';', skipEmptyLines: true }).data;

function written(dossier: Dossier, delimiter: ';' | ',' = ';', children = dossier.group.players) {
  const childName = (child) => wholeName(dossier.group, child);
  const style = { delimiter, heading: String, childName, medalName: String, feelingName: String };
  return writeCsv(dossier, children, style, TABLE);
}

const csvOf = (delimiter: ';' | ',', children = AWKWARD) => written(pastOf(2, children).dossier, delimiter);

test('each row begins as in the released sample, to the byte, and the new columns follow', () => {
  const later = /(;[^;"\r\n]*){10}(?=\r\n)/g;
  expect(csvOf(';').replace(later, '')).toBe(sample('table-history-v1.csv'));
  const [head, , second] = csvOf(';').match(later)!;
  expect(head).toBe(';alone;helped;notYet;unsaid;shareAlone;start;end;feeling;helps;gifts');
  expect(second).toBe(';0;0;0;2;;;;;0;0');
});

test('marks that say how leave the released columns as they were, and “not yet” is in none of them', () => {
  const { dossier } = pastOf(2, AWKWARD);
  for (const sitting of dossier.sittings) {
    sitting.marks.forEach((mark, place) => (mark.how = place % 2 ? 'alone' : 'helped'));
    // At each weight, as if it had been changed in the middle of the sitting.
    for (const { child } of sitting.attendance)
      for (const points of WEIGHTS)
        sitting.marks.push({ id: ++sitting.marksMade, child, objective: 'o1', points, how: 'notYet' });
  }
  const rows = rowsOf(written(dossier));
  expect(rows.map((row) => row.slice(0, 11))).toEqual(rowsOf(sample('table-history-v1.csv')));
  expect(new Set(rows.filter((row) => row[4] === 'Esperou a vez').map((row) => row[13]))).toEqual(new Set(['3']));
});

test("the new columns have the tries, the share, the child's own times and the answer, but not who helped", () => {
  const { dossier, circle } = programmeOf();
  const rows = rowsOf(written(dossier, ';', [circle.child(0)]));
  const calm = (sitting: number) => rows.find((row) => row[3] === String(sitting) && row[4] === 'Used a calm voice')!;
  const cells = (sitting: number) => [...calm(sitting).slice(6, 8), ...calm(sitting).slice(11)].join(';');
  expect([1, 2, 3, 7, 8, 9].map(cells)).toEqual([
    '3;6;0;0;0;3;;;;;0;0',
    '3;6;0;2;3;1;0;14:00;14:45;;0;0',
    '3;6;1;2;2;0;20;14:12;14:45;;0;0',
    '8;16;3;5;7;0;20;14:00;14:45;hard;2;0',
    '5;10;2;3;2;0;29;14:00;14:30;great;3;1',
    '0;0;0;0;0;0;;14:00;14:45;great;4;0',
  ]);
});

test.each([';', ','] as const)(
  'split at "%s", names and notes come back as text and never as a formula',
  (delimiter) => {
    const text = csvOf(delimiter);
    const { data, errors } = Papa.parse<Record<string, string>>(text, {
      delimiter,
      header: true,
      skipEmptyLines: true,
    });
    expect([text[0], errors, Object.keys(data[0])]).toEqual(['\uFEFF', [], CSV_COLUMNS]);
    expect([...new Set(data.map(({ child }) => child))]).toEqual([
      'João',
      'Ana Lu',
      "'=1+1",
      '<b>Ana</b>',
      '🦊 Bia',
      'W'.repeat(200),
    ]);
    expect(data.flatMap(({ note }) => note || [])).toEqual(["'=Chegou tímida,\ne saiu <i>rindo</i>."]);
    expect(data.flatMap(Object.values).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  },
);

test('two children with the same name have rows of their own', () => {
  const text = csvOf(',', [
    ['Ana', 'mago'],
    ['Ana', 'bardo'],
  ]);
  const { data } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  expect([...new Set(data.map(({ child }) => child))]).toEqual(['Ana', 'Ana (2)']);
});
