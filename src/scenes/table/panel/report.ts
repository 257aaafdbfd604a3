// The report and the attendance statement, as they are on paper.
import { locale, t } from '../../../platform/language';
import { kindsIn, type Report, type ReportDay, saysHow, type Statement } from '../../../rules/table';
import type { Desk } from '../../../save/table-formats';
import { aside, div, element, heading, paragraph, type Part, span } from '../../../ui/html/parts';
import { dayWords, today } from '../words';
import { chartFigure } from './chart';
import { header } from './figures';
import { bulleted, cameWords, feelingName, spanWords, timeWords } from './history-words';

type Signer = Pick<Desk, 'therapist' | 'registration'>;

interface DayColumn {
  name: string;
  cellOf: (day: ReportDay) => string | null | undefined;
}

/** Safari repeats no table's head, so each chart and note carries the child's name too. */
function titled(title: Part, name: string): HTMLElement {
  return div('titled', title, span('whose', name));
}

function dayTable(days: readonly ReportDay[]): Part[] {
  const times: DayColumn[] = [
    { name: t('report.column.start'), cellOf: ({ stay }) => stay?.from && timeWords(stay.from) },
    { name: t('report.column.end'), cellOf: ({ stay }) => stay?.until && timeWords(stay.until) },
  ];
  const answers: DayColumn[] = [
    { name: t('report.column.feeling'), cellOf: ({ feeling }) => feeling && feelingName(feeling) },
    { name: t('report.whoHelped'), cellOf: ({ helper }) => helper && t(`report.helper.${helper}`) },
  ];
  const columns = [...times, ...answers.filter(({ cellOf }) => days.some(cellOf))];
  const weekdays = new Intl.DateTimeFormat(locale(), { timeZone: 'UTC', weekday: 'long' });
  const line = (day: ReportDay): HTMLElement => {
    const cells = day.stay
      ? columns.map(({ cellOf }) => element('td', '', cellOf(day) ?? '–'))
      : [Object.assign(element('td', 'absence', t('table.absent')), { colSpan: columns.length })];
    const weekday = element('td', '', weekdays.format(new Date(day.date)));
    return element('tr', '', header('row', dayWords(day.date)), weekday, ...cells);
  };
  const names = [t('table.column.date'), t('report.weekday'), ...columns.map(({ name }) => name)];
  const head = element('thead', '', element('tr', '', ...names.map((name) => header('col', name))));
  const hasGaps = days.some((day) => day.stay && columns.some(({ cellOf }) => !cellOf(day)));
  return [
    element('table', 'days', head, element('tbody', '', ...days.map(line))),
    hasGaps && aside(t('report.notRecorded')),
  ];
}

function signing({ therapist, registration }: Signer, child: string): HTMLElement {
  const signer = div('', element('b', '', therapist.trim() || t('report.signature')), div('', registration));
  const printedOn = t('table.printedOn', { date: dayWords(today()) });
  return div('signing', div('signature', div('', t('report.placeAndDate')), signer), aside(bulleted(child, printedOn)));
}

/** A table's head is repeated on every page, so the pages lie in one. */
function sheaf(title: string, { name, period }: Statement, ...parts: Part[]): HTMLElement {
  const dates = spanWords(period.from, period.until);
  const head = element('header', '', element('h1', '', name), paragraph(bulleted(title, dates)));
  return div('sheaf', div('running-head', head), div('pages', ...parts));
}

export function reportPages(report: Report, signer: Signer): HTMLElement {
  const { name, days, charts, notes, conclusion } = report;
  const kinds = new Set(charts.filter(saysHow).flatMap(kindsIn));
  const howToRead = [kinds.has('alone') && t('report.howToRead'), kinds.has('unsaid') && t('report.aboutUnsaid')];
  return sheaf(
    t('report.title'),
    report,
    heading(t('report.attendance')),
    paragraph(`${cameWords(days.filter(({ stay }) => stay).length, days.length)}.`),
    ...dayTable(days),
    charts.length > 0 &&
      div('lead', heading(t('table.objectives')), aside([...howToRead, t('report.noClaim')].filter(Boolean).join(' '))),
    ...charts.map((chart) => chartFigure(chart, [titled(element('h4', '', chart.objective.text), name)], true)),
    notes.length > 0 && heading(t('table.notes')),
    ...notes.map(({ date, text }) =>
      div('written', titled(element('h4', '', dayWords(date)), name), element('p', 'note', text)),
    ),
    div(
      'closing',
      conclusion && titled(heading(t('report.conclusion')), name),
      conclusion && element('p', 'conclusion', conclusion),
      signing(signer, name),
    ),
  );
}

export function statementPages(statement: Statement, signer: Signer): HTMLElement {
  const { name, days } = statement;
  return sheaf(
    t('report.statement'),
    statement,
    element('h2', '', t('report.statement')),
    paragraph(t('report.declares', { name, count: days.length })),
    ...dayTable(days),
    signing(signer, name),
  );
}
