// One objective's chart, the same on the screen and on paper.
import { t } from '../../../platform/language';
import { type Chart, kindsIn, saysHow, type Stretch } from '../../../rules/table';
import { div, element, type Part, span } from '../../../ui/html/parts';
import { dayWords } from '../words';
import { COLUMNS_A_TABLE, figures } from './figures';
import { kindName, stretchWords } from './history-words';
import { isCrowded, lineLetter, plot, swatch } from './plot';
import './chart.css';

function fact(key: Part, ...words: Part[]): HTMLElement {
  return element('li', '', span('key', key), span('', ...words));
}

function stretchFact(chart: Chart, key: Part, name: string, stretch: Stretch): HTMLElement {
  const { when, figure } = stretchWords(stretch, saysHow(chart));
  return fact(key, `${name} (${when}): `, element('b', '', figure));
}

function baselineFact(chart: Chart): Part {
  const { baseline, goal } = chart;
  if (baseline) return stretchFact(chart, swatch('baseline'), t('report.baseline'), baseline);
  return goal.baselineUntil && fact(null, t('report.emptyBaseline', { date: dayWords(goal.baselineUntil) }));
}

function targetFact({ goal: { target, targetPercent: percent } }: Chart): Part {
  const share = percent !== null && t('report.targetShare', { percent });
  const words = target && share ? `${target} (${share})` : target || share;
  return words && fact(share && swatch('target'), `${t('report.target')}: ${words}`);
}

/** What the drawing's shading and lines stand for, in words and figures. */
function facts(chart: Chart): HTMLElement {
  const { baseline, rest, lines, rewordedAs } = chart;
  return element(
    'ul',
    'facts',
    baselineFact(chart),
    rest && stretchFact(chart, null, t(baseline ? 'report.afterBaseline' : 'report.inAll'), rest),
    targetFact(chart),
    ...lines.map(({ date, text }, index) => fact(element('b', '', lineLetter(index)), `${dayWords(date)}: ${text}`)),
    rewordedAs && fact(null, t('report.rewordedAs', { text: rewordedAs })),
  );
}

/** Too long for its figures to line up under the drawing. */
export function isLong({ columns }: Chart): boolean {
  return columns.length > COLUMNS_A_TABLE;
}

function key(chart: Chart): Part {
  const has = (gap: string): boolean => chart.columns.some(({ tries }) => tries === gap);
  const kinds = isLong(chart)
    ? kindsIn(chart).map((kind) => span('', swatch(kind), kindName(kind, saysHow(chart))))
    : [];
  const absent = isLong(chart) && has('absent') && span('', `× ${t('report.absent')}`);
  const parts = [...kinds, absent, has('unset') && span('', `– ${t('report.unset')}`)];
  return parts.some(Boolean) && div('chart-key', ...parts);
}

/** A long chart has its figures only `withFigures`. */
export function chartFigure(chart: Chart, caption: Part[], withFigures: boolean): HTMLElement {
  const hasMarks = kindsIn(chart).length > 0;
  const long = isLong(chart);
  const drawing = hasMarks ? [plot(chart, long), ...(long ? [] : figures(chart)), key(chart)] : [];
  return element(
    'section',
    ['chart', isCrowded(chart) && 'crowded', !saysHow(chart) && 'plain-marks'].filter(Boolean).join(' '),
    div('chart-top', div('chart-caption', ...caption), ...drawing, facts(chart)),
    ...(hasMarks && long && withFigures ? figures(chart) : []),
  );
}
