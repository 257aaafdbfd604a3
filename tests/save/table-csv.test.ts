import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { TABLE } from '../../src/content/table';
import { CSV_COLUMNS, writeCsv } from '../../src/save/table-csv';
import { wholeName } from '../../src/scenes/table/names';
import { AWKWARD, pastOf } from '../support/table';

function csvOf(delimiter: ';' | ',', children = AWKWARD) {
  const { dossier } = pastOf(2, children);
  const childName = (child) => wholeName(dossier.group, child);
  return writeCsv(dossier, dossier.group.players, { delimiter, heading: String, childName, medalName: String }, TABLE);
}

test('the CSV is written as its sample is, to the byte', () => {
  expect(csvOf(';')).toBe(readFileSync(new URL('samples/table-history-v1.csv', import.meta.url), 'utf8'));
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
