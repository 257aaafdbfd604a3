// Where the therapist writes a child's baselines, targets and dated lines.
import { t } from '../../../platform/language';
import {
  type Chart,
  childOf,
  type DatedLine,
  goalOf,
  linesByDate,
  LONGEST_PHRASE,
  type Plan,
  planOf,
  withGoal,
  withLine,
  withoutLine,
} from '../../../rules/table';
import { randomId } from '../../../save/ids';
import { aside, button, div, element, field, heading, labelled, type Part, row, span } from '../../../ui/html/parts';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import type { TableScreen } from '../screen';
import { dayWords, today } from '../words';
import { captioned, clockField } from './fields';

/** It starts from the plan as it is now, and says whether the change was taken. */
export function changePlan(screen: TableScreen, child: string, change: (plan: Plan) => Plan): boolean {
  return screen.step({ type: 'savePlan', child, plan: change(planOf(childOf(screen.group, child))) }) !== null;
}

function saveButton(onPress: () => void): Part {
  return button({ id: 'save', skin: 'go', label: t('table.save'), onPress });
}

/** Null for none, and undefined for what is no percentage. */
function percentIn(typed: string): number | null | undefined {
  if (typed.trim() === '') return null;
  const percent = Number(/^\s*(\d{1,3})\s*%?\s*$/.exec(typed)?.[1]);
  return percent >= 1 && percent <= 100 ? percent : undefined;
}

/** `others` are the child's other charts, which may be given the same baseline. */
export function editGoal(
  screen: TableScreen,
  child: string,
  { objective, goal }: Chart,
  others: readonly Chart[],
): void {
  const day = clockField('date', 'baseline', goal.baselineUntil);
  const words = field({
    id: 'target',
    spoken: t('report.target'),
    placeholder: t('report.targetPlaceholder'),
    value: goal.target,
    longest: LONGEST_PHRASE,
  });
  const share = field({ id: 'percent', spoken: t('report.targetLine'), value: String(goal.targetPercent ?? '') });
  Object.assign(share, { inputMode: 'numeric', className: 'short' });
  let isForAll = false;
  const save = (sheet: Sheet): void => {
    const [baselineUntil, targetPercent] = [day.value || null, percentIn(share.value)];
    if (!day.validity.valid) return toast(t('report.badDay'));
    if (targetPercent === undefined) return toast(t('report.badPercent'));
    const own = { ...goal, baselineUntil, target: words.value.trim(), targetPercent };
    const change = (plan: Plan): Plan => {
      const shared = isForAll ? others.map((other) => ({ ...goalOf(plan, other.goal.objective), baselineUntil })) : [];
      return [...shared, own].reduce(withGoal, plan);
    };
    if (changePlan(screen, child, change)) sheet.close();
  };
  new Sheet({ id: 'goal', focus: 'save' }, (sheet) => ({
    title: objective.text,
    body: [
      heading(t('report.baseline')),
      labelled(t('report.baselineUntil'), day),
      row(
        button({ id: 'no-baseline', label: t('report.noBaseline'), onPress: () => (day.value = '') }),
        others.length > 0 &&
          button({
            id: 'for-all',
            skin: 'card',
            label: t('report.baselineForAll'),
            on: isForAll,
            onPress: () => (isForAll = !isForAll),
          }),
      ),
      heading(t('report.target')),
      words,
      labelled(t('report.targetLine'), share),
    ],
    foot: [saveButton(() => save(sheet))],
  }));
}

function editLine(screen: TableScreen, child: string, line: DatedLine): void {
  const day = clockField('date', 'line-date', line.date);
  const words = field({
    id: 'line-text',
    spoken: t('report.whatChanged'),
    placeholder: t('report.linePlaceholder'),
    value: line.text,
    longest: LONGEST_PHRASE,
  });
  const save = (sheet: Sheet): void => {
    const [date, text] = [day.value, words.value.trim()];
    if (!date || !day.validity.valid) return toast(t('report.badDay'));
    if (!text) return toast(t('report.badLine'));
    if (changePlan(screen, child, (plan) => withLine(plan, { id: line.id, date, text }))) sheet.close();
  };
  new Sheet({ id: 'line', focus: line.text ? 'save' : 'line-text' }, (sheet) => ({
    title: t('report.line'),
    body: [captioned(t('report.whatChanged'), words), labelled(t('report.since'), day)],
    foot: [saveButton(() => save(sheet))],
  }));
}

export function editLines(screen: TableScreen, child: string): void {
  const entry = (line: DatedLine, place: number): Part => {
    const remove = (): void =>
      askFirst(t('table.remove'), [`${dayWords(line.date)}: ${line.text}`], t('table.remove'), () =>
        changePlan(screen, child, (plan) => withoutLine(plan, line.id)),
      );
    return div(
      'line slot',
      span('grow', element('b', '', dayWords(line.date)), ' ', line.text),
      button({ id: `edit-line-${place}`, label: t('table.edit'), onPress: () => editLine(screen, child, line) }),
      button({ id: `remove-line-${place}`, skin: 'danger', label: t('table.remove'), onPress: remove }),
    );
  };
  const add = (): void => editLine(screen, child, { id: randomId(), date: today(), text: '' });
  new Sheet({ id: 'lines', focus: 'add-line' }, (sheet) => ({
    title: t('report.lines'),
    body: [aside(t('report.linesAbout')), ...linesByDate(planOf(childOf(screen.group, child))).map(entry)],
    foot: [
      button({ id: 'add-line', label: t('report.addLine'), onPress: add }),
      button({ id: 'done', skin: 'go', label: t('table.done'), onPress: () => sheet.close() }),
    ],
  }));
}
