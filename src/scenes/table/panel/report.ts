// One child's history, the same on the screen and on paper.
import { t } from '../../../platform/language';
import { sum } from '../../../rules/common/lists';
import { type Child, distinctName, type Group, type Objective, type Visit } from '../../../rules/table';
import { monsterName } from '../../battle/words';
import { aside, div, element, heading, paragraph, type Part } from '../html/parts';
import { picture } from '../html/pictures';
import { childArt, dayWords, medalName, objectiveArt, today, visitWords } from '../words';

export type NotedVisit = Visit & { note: string };

export const SITTINGS_A_CHART = 10;

function header(scope: 'row' | 'col', ...parts: Part[]): HTMLElement {
  return Object.assign(element('th', '', ...parts), { scope });
}

/** Empty, with a dash, where the objective was not set that day: that is not the same as no points. */
function bar(points: number | undefined, most: number): HTMLElement {
  if (points === undefined) return element('td', 'unset', '–');
  const column = div('bar');
  column.style.setProperty('--share', String(points / most));
  return element('td', '', String(points), column);
}

/** A row of bars for each objective, all on one scale. It is a real table, so it reads aloud and prints in grey. */
function chart(visits: readonly Visit[], most: number): HTMLElement {
  const latest = new Map<string, Objective>(
    visits.flatMap(({ scores }) => scores.map(({ objective }) => [objective.id, objective])),
  );
  const days = visits.map(({ date }) => {
    const [day, month] = dayWords(date).split(' ');
    return header('col', element('b', '', day), ' ', div('', month));
  });
  const rows = [...latest.values()].map((objective) =>
    element(
      'tr',
      '',
      header('row', picture(objectiveArt(objective)), ' ', objective.text),
      ...visits.map(({ scores }) => bar(scores.find((score) => score.objective.id === objective.id)?.points, most)),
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
    element('thead', '', element('tr', '', header('col', t('table.column.objective')), ...days)),
    element('tbody', '', ...rows, element('tr', 'totals', header('row', t('table.column.total')), ...totals)),
  );
}

export function charts(visits: readonly Visit[]): Part[] {
  const most = Math.max(1, ...visits.flatMap(({ scores }) => scores.map(({ points }) => points)));
  const count = Math.ceil(visits.length / SITTINGS_A_CHART);
  const size = Math.ceil(visits.length / count);
  const pages = Array.from({ length: count }, (_, page) => visits.slice(page * size, (page + 1) * size));
  return [heading(t('table.chart')), ...pages.map((page) => chart(page, most))];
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

/** Shows only on paper, where it takes the place of the whole page. */
export function printedReport(group: Group, child: Child, visits: readonly NotedVisit[]): HTMLElement {
  const name = distinctName(group, child);
  return element(
    'article',
    'table-page report',
    element(
      'header',
      '',
      picture(childArt(child, 'child')),
      div('', element('h1', '', name), paragraph(group.name), aside(overview(visits))),
    ),
    ...charts(visits),
    heading(t('table.bySitting')),
    ...visits.map((visit) => visitEntry(visit, visit.note && element('p', 'note', visit.note))),
    aside(`${t('table.medalRule')} ${t('table.noClaim')} ${t('table.printedOn', { date: dayWords(today()) })}`),
  );
}
