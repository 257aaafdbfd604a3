import Papa from 'papaparse';
import type { Medal } from '../rules/monstrinhomon';
import { type Child, type Dossier, historyOf, type TableContent } from '../rules/table';

export const CSV_COLUMNS = [
  'group',
  'child',
  'date',
  'sitting',
  'objective',
  'weight',
  'marks',
  'points',
  'total',
  'medal',
  'note',
] as const;

export interface CsvStyle {
  /** A spreadsheet set to Brazil splits at semicolons, and an English one at commas. */
  delimiter: ';' | ',';
  heading(column: (typeof CSV_COLUMNS)[number]): string;
  /** Whole, and not the same for any two. */
  childName(child: Child): string;
  medalName(medal: Medal): string;
}

/** Without it Excel reads João as JoÃ£o. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

/** A row for each child, sitting and objective. Dates are ISO and numbers are whole, so no locale can misread them. */
export function writeCsv(dossier: Dossier, children: readonly Child[], style: CsvStyle, content: TableContent): string {
  const { group } = dossier;
  const rows = children.flatMap((child) =>
    historyOf(dossier, child.id, content).flatMap(({ date, sitting, scores, points, medal, note }) => {
      const cells = scores.map((score) => [score.objective.text, score.weight, score.marks, score.points]);
      return (cells.length > 0 ? cells : [['', '', 0, 0]]).map((middle, index) => [
        ...[group.name, style.childName(child), date, sitting],
        ...middle,
        ...[points, medal ? style.medalName(medal) : '', index === 0 ? note : ''],
      ]);
    }),
  );
  const table = [CSV_COLUMNS.map((column) => style.heading(column)), ...rows];
  // Either mark is quoted, for a spreadsheet that splits at both.
  const quotes = (cell: unknown): boolean => /[;,\t]/.test(String(cell));
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter: style.delimiter, escapeFormulae: FORMULA, quotes })}\r\n`;
}
