// One child's history, the same on the screen and on paper.
import { t } from '../../../platform/language';
import { sum } from '../../../rules/common/lists';
import { chartOf, type Child, type Group, type NotedVisit, type Visit } from '../../../rules/table';
import { monsterName } from '../../../views/battle/words';
import { aside, div, element, heading, paragraph, type Part } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { childName, wholeName } from '../names';
import { childArt, dayWords, medalName, objectiveArt, today, visitWords } from '../words';

export const SITTINGS_A_CHART = 10;

function header(scope: 'row' | 'col', ...parts: Part[]): HTMLElement {
  return Object.assign(element('th', '', ...parts), { scope });
}

/** Empty, with a dash, where the objective was not set that day: that is not the same as no points. */
function bar(points: number | null, most: number): HTMLElement {
  if (points === null) return element('td', 'unset', '–');
  const column = div('bar');
  column.style.setProperty('--share', String(points / most));
  return element('td', '', String(points), column);
}

/** A row of bars for each objective, all on one scale. It is a real table, so it reads aloud and prints in grey. */
function chart(visits: readonly Visit[], most: number, whose?: string): HTMLElement {
  const days = visits.map(({ date }) => {
    const [day, month] = dayWords(date).split(' ');
    return header('col', element('b', '', day), ' ', div('', month));
  });
  const rows = chartOf(visits).map(({ objective, points }) =>
    element(
      'tr',
      '',
      header('row', picture(objectiveArt(objective)), ' ', objective.text),
      ...points.map((cell) => bar(cell, most)),
    ),
  );
  const totals = visits.map(({ points, medal }) =>
    element(
      'td',
      '',
      element('b', '', String(points)),
      medal && div('', picture(`table:medal/${medal}/small`), div('', medalName(medal))),
    ),
  );
  return element(
    'table',
    'chart',
    element('thead', '', element('tr', '', header('col', whose ?? t('table.column.objective')), ...days)),
    element('tbody', '', ...rows, element('tr', 'totals', header('row', t('table.column.total')), ...totals)),
  );
}

export function charts(visits: readonly Visit[], whose?: string): Part[] {
  const most = Math.max(1, ...chartOf(visits).flatMap(({ points }) => points.map((cell) => cell ?? 0)));
  const count = Math.ceil(visits.length / SITTINGS_A_CHART);
  const size = Math.ceil(visits.length / count);
  const pages = Array.from({ length: count }, (_, page) => visits.slice(page * size, (page + 1) * size));
  return [heading(t('table.chart')), ...pages.map((page) => chart(page, most, whose))];
}

export function overview(visits: readonly Visit[]): string {
  const points = t('table.points', { count: sum(visits.map((visit) => visit.points)) });
  const period = [...new Set([visits[0], visits.at(-1)].flatMap((visit) => (visit ? dayWords(visit.date) : [])))];
  return [t('table.sittings', { count: visits.length }), period.join(' – '), points].filter(Boolean).join(' • ');
}

export function visitEntry(visit: Visit, note: Part, tool?: Part): HTMLElement {
  const caught = visit.catches.map((look) => monsterName({ ...look, name: '' })).join(', ');
  return div(
    'visit slot stack',
    div(
      'line',
      div(
        'grow',
        element('b', '', `${t('table.sitting', { number: visit.sitting })} • ${dayWords(visit.date)}`),
        aside(caught ? `${visitWords(visit)}. ${t('table.caught', { names: caught })}` : `${visitWords(visit)}.`),
      ),
      tool,
    ),
    note,
  );
}

/**
 * Shows only on paper, where it takes the place of the whole page. A table's head is repeated on every page, so the
 * report lies in one. Safari repeats none, so each chart and sitting carries the child's label too.
 */
export function printedReport(group: Group, child: Child, visits: readonly NotedVisit[]): HTMLElement {
  const [name, label] = [wholeName(group, child), childName(group, child)];
  const head = element(
    'header',
    '',
    div('', element('h1', '', name), paragraph(group.name), aside(overview(visits))),
    picture(childArt(child, 'child')),
  );
  const body = div(
    'pages',
    ...charts(visits, label),
    heading(t('table.bySitting')),
    ...visits.map((visit) => visitEntry(visit, visit.note && element('p', 'note', visit.note), aside(label))),
    aside(`${t('table.medalRule')} ${t('table.noClaim')} ${t('table.printedOn', { date: dayWords(today()) })}`),
  );
  return element('article', 'paper report', div('sheaf', div('running-head', head), body));
}
