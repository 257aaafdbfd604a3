import Papa from 'papaparse';
import type { Medal } from '../rules/monstrinhomon';
import {
  type Child,
  type Dossier,
  type Feeling,
  historyOf,
  MARK_KINDS,
  type Score,
  shareAlone,
  type TableContent,
  triesOf,
} from '../rules/table';

/** These keep their places and their meaning, since a therapist's spreadsheet may count on them. */
const FIRST_COLUMNS = [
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
const LATER_COLUMNS = [...MARK_KINDS, 'shareAlone', 'start', 'end', 'feeling', 'helps', 'gifts'] as const;
export const CSV_COLUMNS = [...FIRST_COLUMNS, ...LATER_COLUMNS];
type CsvColumn = (typeof CSV_COLUMNS)[number];

export function isFirstColumn(column: CsvColumn): column is (typeof FIRST_COLUMNS)[number] {
  return FIRST_COLUMNS.some((first) => first === column);
}

export interface CsvStyle {
  /** A spreadsheet set to Brazil splits at semicolons, and an English one at commas. */
  delimiter: ';' | ',';
  heading(column: CsvColumn): string;
  /** Whole, and not the same for any two. */
  childName(child: Child): string;
  medalName(medal: Medal): string;
  feelingName(feeling: Feeling): string;
}

/** Without it Excel reads João as JoÃ£o. */
const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function triesCells(score: Score | null): (number | '')[] {
  const tries = score?.tries ?? triesOf([]);
  return [...MARK_KINDS.map((kind) => tries[kind]), shareAlone(tries) ?? ''];
}

/** A row for each child, sitting and objective. Dates are ISO and numbers are whole, so no locale can misread them. */
export function writeCsv(dossier: Dossier, children: readonly Child[], style: CsvStyle, content: TableContent): string {
  const { group } = dossier;
  const rows = children.flatMap((child) =>
    historyOf(dossier, child.id, content).flatMap((visit) => {
      const { date, sitting, scores, points, medal, note, stay, feeling, helps, gifts } = visit;
      return (scores.length > 0 ? scores : [null]).map((score, index) => [
        ...[group.name, style.childName(child), date, sitting],
        ...(score ? [score.objective.text, score.weight, score.marks, score.points] : ['', '', 0, 0]),
        ...[points, medal ? style.medalName(medal) : '', index === 0 ? note : ''],
        ...triesCells(score),
        ...[stay.from ?? '', stay.until ?? '', feeling ? style.feelingName(feeling) : '', helps, gifts],
      ]);
    }),
  );
  const table = [CSV_COLUMNS.map((column) => style.heading(column)), ...rows];
  // Either mark is quoted, for a spreadsheet that splits at both.
  const quotes = (cell: unknown): boolean => /[;,\t]/.test(String(cell));
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter: style.delimiter, escapeFormulae: FORMULA, quotes })}\r\n`;
}
