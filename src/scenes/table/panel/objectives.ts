import { t } from '../../../platform/language';
import {
  enrolled,
  childOf,
  goalOf,
  isBlankGoal,
  MAX_OBJECTIVES,
  type Objective,
  OBJECTIVE_ICONS,
  planOf,
  WEIGHTS,
  LONGEST_TEXT,
  withGoal,
} from '../../../rules/table';
import type { TableScreen } from '../screen';
import { aside, button, div, field, heading, type Part, row, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { childName } from '../names';
import { childArt, objectiveArt } from '../words';
import { changePlan } from './plan';

type Draft = Omit<Objective, 'id'> & { id?: string };

function ownerChoices({ group }: TableScreen, draft: Draft): Part {
  const everyone = { id: 'for-all', skin: 'card', icon: 'table:children', label: t('table.everyone') } as const;
  return row(
    button({ ...everyone, on: draft.child === null, onPress: () => (draft.child = null) }),
    ...enrolled(group).map((child) =>
      button({
        id: `for-${child.id}`,
        skin: 'card',
        icon: childArt(child, 'face'),
        label: childName(group, child),
        on: draft.child === child.id,
        onPress: () => (draft.child = child.id),
      }),
    ),
  );
}

/** New words in the middle of a sitting get a new id, and each child's baseline and target go on with them. */
function saveObjective(screen: TableScreen, draft: Draft): boolean {
  const place = screen.group.objectives.findIndex(({ id }) => id === draft.id);
  if (!screen.step({ type: 'saveObjective', ...draft })) return false;
  const objective = screen.group.objectives[place]?.id;
  if (!objective || !draft.id || objective === draft.id) return true;
  for (const child of screen.group.players) {
    const goal = goalOf(planOf(child), draft.id);
    if (!isBlankGoal(goal)) changePlan(screen, child.id, (plan) => withGoal(plan, { ...goal, objective }));
  }
  return true;
}

function editObjective(screen: TableScreen, draft: Draft): void {
  const spoken = t('table.wording');
  const iconChoice = (icon: Objective['icon']): Part =>
    button({
      id: `icon-${icon}`,
      skin: 'tile',
      icon: objectiveArt({ icon }),
      spoken: t(`table.icon.${icon}`),
      on: draft.icon === icon,
      onPress: () => (draft.icon = icon),
    });
  const weightChoice = (weight: Objective['weight']): Part =>
    button({
      id: `weight-${weight}`,
      skin: 'card',
      label: t('table.points', { count: weight }),
      on: draft.weight === weight,
      onPress: () => (draft.weight = weight),
    });
  new Sheet({ id: 'edit-objective', focus: draft.id ? undefined : 'wording' }, (sheet) => ({
    title: draft.id ? t('table.column.objective') : t('table.addObjective'),
    body: [
      field({
        longest: LONGEST_TEXT,
        id: 'wording',
        spoken,
        placeholder: spoken,
        value: draft.text,
        onInput: (text) => (draft.text = text),
      }),
      row(heading(t('table.column.weight')), ...WEIGHTS.map(weightChoice)),
      row(...OBJECTIVE_ICONS.map(iconChoice)),
      !draft.id && ownerChoices(screen, draft),
      draft.id && aside(`${t('table.marksKeepWording')} ${t('report.newWordsNewChart')}`),
      draft.child !== null && aside(t('table.privateWording')),
    ],
    foot: [
      button({
        id: 'save',
        skin: 'go',
        label: t('table.save'),
        onPress: () => saveObjective(screen, draft) && sheet.close(),
      }),
    ],
  }));
}

function objectiveLine(screen: TableScreen, objective: Objective): Part {
  const { id, text, weight, child } = objective;
  const whose = child === null ? t('table.everyone') : childName(screen.group, childOf(screen.group, child));
  const remove = (): void =>
    askFirst(t('table.remove'), [text, t('table.removeObjectiveAsk')], t('table.remove'), () => {
      screen.step({ type: 'removeObjective', id });
    });
  return div(
    'line slot',
    picture(objectiveArt(objective)),
    span('grow', text, aside(`${t('table.points', { count: weight })} • ${whose}`)),
    child !== null && picture('ui:lock'),
    button({ id: `edit-${id}`, label: t('table.edit'), onPress: () => editObjective(screen, { ...objective }) }),
    button({ id: `remove-${id}`, skin: 'danger', label: t('table.remove'), onPress: remove }),
  );
}

export function objectivesTab(screen: TableScreen): Part[] {
  const { objectives } = screen.group;
  return [
    row(
      button({
        id: 'add-objective',
        skin: 'go',
        icon: 'table:mark',
        label: t('table.addObjective'),
        refusal: objectives.length >= MAX_OBJECTIVES && t('table.objectivesFull', { count: MAX_OBJECTIVES }),
        onPress: () => editObjective(screen, { text: '', weight: 1, icon: 'smile', child: null, active: true }),
      }),
    ),
    aside(t('table.medalRule')),
    ...objectives.map((objective) => objectiveLine(screen, objective)),
  ];
}
