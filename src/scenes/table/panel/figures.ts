// A chart's figures, as real tables: they read aloud, and one of them lines up under the drawing.
import { t } from '../../../platform/language';
import {
  type Chart,
  type Column,
  HOWS,
  kindsIn,
  type MarkKind,
  saysHow,
  shareAlone,
  type Tries,
  triesMade,
} from '../../../rules/table';
import { div, element, type Part, span } from '../../../ui/html/parts';
import { dayWords } from '../words';
import { kindName, percentWords } from './history-words';
import { swatch } from './plot';

export const COLUMNS_A_TABLE = 12;

interface Row {
  kind: MarkKind | 'share';
  name: string;
  figureOf: (tries: Tries) => Part;
}

export function header(scope: 'row' | 'col', ...parts: Part[]): HTMLElement {
  return Object.assign(element('th', '', ...parts), { scope });
}

/** A sign for the eye, and its words for a screen reader. */
function sign(seen: string, spoken: string): HTMLElement {
  const made = span('', seen);
  made.setAttribute('role', 'img');
  made.setAttribute('aria-label', spoken);
  return made;
}

/** A day whose marks do not say how has no nought under “alone”, since nobody knows. */
function countOf(tries: Tries, kind: MarkKind): Part {
  const isUnknown = kind !== 'unsaid' && tries.unsaid > 0 && triesMade(tries) === 0;
  return isUnknown ? sign('', t('report.noShare')) : String(tries[kind]);
}

function shareOf(tries: Tries): Part {
  const percent = shareAlone(tries);
  return percent === null ? sign('', t('report.noShare')) : percentWords(percent);
}

function rowsOf(chart: Chart): Row[] {
  const hasShare = saysHow(chart);
  const counts = kindsIn(chart).map((kind): Row => ({
    kind,
    name: kindName(kind, hasShare),
    figureOf: (tries) => countOf(tries, kind),
  }));
  const share: Row = { kind: 'share', name: t('report.doneAlone'), figureOf: shareOf };
  return hasShare ? counts.toSpliced(HOWS.length, 0, share) : counts;
}

function dayHeader({ date }: Column, isBaseline: boolean): HTMLElement {
  const [day, month] = dayWords(date).split(' ');
  const made = header('col', element('b', '', day), ' ', div('', month));
  made.classList.toggle('baseline', isBaseline);
  made.setAttribute('aria-label', isBaseline ? `${dayWords(date)}, ${t('report.baseline')}` : dayWords(date));
  return made;
}

/** `shaded` is how many of these columns are in the baseline. */
function table(name: string, rows: readonly Row[], columns: readonly Column[], shaded: number): HTMLElement {
  const cell = ({ figureOf }: Row, isFirst: boolean, { tries }: Column, place: number): Part => {
    const tone = place < shaded ? 'baseline' : '';
    if (typeof tries !== 'string') return element('td', tone, figureOf(tries));
    const words = tries === 'absent' ? t('report.absent') : sign('–', t('report.unset'));
    return isFirst && Object.assign(element('td', `gap ${tone}`, words), { rowSpan: rows.length });
  };
  const years = [...new Set(columns.map(({ date }) => date.slice(0, 4)))].join('–');
  const days = columns.map((column, place) => dayHeader(column, place < shaded));
  const body = rows.map((row, index) =>
    element(
      'tr',
      row.kind,
      header('row', swatch(row.kind), row.name),
      ...columns.map((column, place) => cell(row, index === 0, column, place)),
    ),
  );
  const head = element('thead', '', element('tr', '', header('col', years), ...days));
  const made = element('table', 'figures', head, element('tbody', '', ...body));
  made.setAttribute('aria-label', name);
  return made;
}

export function figures(chart: Chart): HTMLElement[] {
  const { objective, columns, shaded } = chart;
  const rows = rowsOf(chart);
  const count = Math.ceil(columns.length / COLUMNS_A_TABLE);
  return Array.from({ length: count }, (_, index) => {
    const [start, end] = [
      Math.ceil((index * columns.length) / count),
      Math.ceil(((index + 1) * columns.length) / count),
    ];
    const made = table(objective.text, rows, columns.slice(start, end), shaded - start);
    // One of several may be on another page than the drawing.
    if (count > 1) made.prepend(element('caption', '', objective.text));
    return made;
  });
}
