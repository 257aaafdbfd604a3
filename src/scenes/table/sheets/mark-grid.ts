import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { medalsAt } from '../../../rules/monstrinhomon';
import {
  attendanceOf,
  type Child,
  type Group,
  type How,
  type Objective,
  pointsOf,
  present,
  type Sitting,
} from '../../../rules/table';
import { COLOURS } from '../../../ui/colours';
import { button, div, paragraph, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { cut } from '../../../ui/lettering';
import { nameTag } from '../name-tag';
import { childName } from '../names';
import { childArt, objectiveArt, publicWording } from '../words';

export interface Marker {
  how: How | undefined;
  /** Nothing while a tap marks at once. */
  isTicked(child: Child, objective: Objective): boolean | undefined;
  onTap(children: readonly Child[], objective: Objective): void;
}

const LONGEST_WORDING = 48;

function standing(group: Group, sitting: Sitting, child: Child): Part {
  const points = pointsOf(sitting, child.id);
  const { medal } = medalsAt(points, TABLE.monstrinhomon);
  const showsScores = !group.config.hidesScores;
  return div(
    'stack centre who',
    span('', picture(childArt(child, 'face')), showsScores && medal && picture(`table:medal/${medal}/small`)),
    nameTag(group, child),
    showsScores && span('name good', t('table.points', { count: points })),
  );
}

/** A row for each objective, whose words mark everyone, and a column for each child. One child's own objectives share the last row. */
export function markGrid(group: Group, sitting: Sitting, marker: Marker): Part {
  // At the summary, one who left early can still be given what was forgotten.
  const children = sitting.ended ? group.players.filter(({ id }) => attendanceOf(sitting, id)) : present(group);
  const active = group.objectives.filter((objective) => objective.active);
  const ownOf = (child: Child): Objective[] => active.filter((objective) => objective.child === child.id);
  const cell = (child: Child, objective: Objective): HTMLElement => {
    const worth = marker.how === 'notYet' || group.config.hidesScores ? undefined : `+${objective.weight}`;
    const made = button({
      id: `mark-${child.id}-${objective.id}`,
      icon: objectiveArt(objective),
      label: worth,
      spoken: `${childName(group, child)}: ${[publicWording(objective), worth].filter(Boolean).join(', ')}`,
      on: marker.isTicked(child, objective),
      sound: null,
      onPress: () => marker.onTap([child], objective),
    });
    made.style.setProperty('--colour', `#${COLOURS[child.colour].toString(16)}`);
    return made;
  };
  const everyone = (objective: Objective): HTMLElement => {
    const made = button(
      {
        id: `mark-all-${objective.id}`,
        spoken: `${t('table.everyone')}: ${objective.text}`,
        sound: null,
        onPress: () => marker.onTap(children, objective),
      },
      span('grow', cut(objective.text, LONGEST_WORDING)),
      picture('table:children'),
    );
    made.classList.add('everyone');
    return made;
  };
  const shared = active
    .filter(({ child }) => child === null)
    .flatMap((objective) => [everyone(objective), ...children.map((child) => cell(child, objective))]);
  const own = children.some((child) => ownOf(child).length > 0)
    ? [
        div('line', picture('ui:lock'), span('grow', t('table.ownObjectives'))),
        ...children.map((child) => div('stack', ...ownOf(child).map((objective) => cell(child, objective)))),
      ]
    : [];
  if (children.length === 0) return paragraph(t('table.nobodyHere'));
  if (shared.length + own.length === 0) return paragraph(t('table.noObjectives'));
  const made = div('marks', div('who'), ...children.map((child) => standing(group, sitting, child)), ...shared, ...own);
  made.style.setProperty('--children', String(children.length));
  return made;
}
