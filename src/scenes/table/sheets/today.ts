import { t } from '../../../platform/language';
import { MAX_SEATS } from '../../../rules/monstrinhomon';
import { attendanceOf, type Child, childOf, enrolled, type Objective, present } from '../../../rules/table';
import type { TableScreen } from '../screen';
import { nameTag } from '../name-tag';
import { button, div, heading, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { openPanel } from '../panel/panel';
import { childName } from '../names';
import { childArt, objectiveArt, publicWording, refusalWords, today } from '../words';
import { sittingTools } from './marks';
import { openProgramme } from './programme';

function objectiveSwitch(screen: TableScreen, objective: Objective): HTMLElement {
  const { id, child, active, weight } = objective;
  const owner = child && childOf(screen.group, child);
  return button(
    {
      id: `objective-${id}`,
      skin: 'card',
      icon: objectiveArt(objective),
      on: active,
      onPress: () => screen.step({ type: 'tickObjective', id, active: !active }),
    },
    span('grow', owner && `${childName(screen.group, owner)}: `, publicWording(objective)),
    !screen.group.config.hidesScores && span('good fixed', `+${weight}`),
  );
}

/** Who is here and what is being worked on. Before a sitting it begins one; in a sitting each tick counts at once. */
export function openToday(screen: TableScreen): void {
  const { inSitting } = screen;
  const absent = new Set(
    enrolled(screen.group)
      .slice(MAX_SEATS)
      .map(({ id }) => id),
  );
  const here = (): Child[] =>
    inSitting ? present(screen.group) : enrolled(screen.group).filter(({ id }) => !absent.has(id));

  const childSwitch = (child: Child): HTMLElement => {
    const on = here().includes(child);
    const sitting = screen.group.currentSession;
    const onPress = (): void => {
      if (inSitting) screen.act({ type: 'attend', child: child.id, here: !on });
      else if (!absent.delete(child.id)) absent.add(child.id);
    };
    const refusal = !on && here().length >= MAX_SEATS && refusalWords('tableFull');
    return button(
      { id: `here-${child.id}`, skin: 'tile', on, refusal, onPress },
      picture(childArt(child, on ? 'glad' : 'child')),
      nameTag(screen.group, child),
      !on && sitting && attendanceOf(sitting, child.id) && span('aside', t('table.leftEarly')),
    );
  };
  const go = (): void => {
    if (inSitting || screen.act({ type: 'begin', date: today(), children: here().map(({ id }) => id) }))
      Sheet.closeAll();
  };

  new Sheet({ id: 'today', focus: 'go' }, () => ({
    title: t('table.whoIsHere'),
    tools: inSitting ? sittingTools(screen) : [],
    body: [
      div('columns six', ...enrolled(screen.group).map(childSwitch)),
      heading(t('table.todaysObjectives')),
      div(
        'columns',
        ...screen.group.objectives
          .filter(({ child }) => !child || !childOf(screen.group, child).archived)
          .map((objective) => objectiveSwitch(screen, objective)),
      ),
    ],
    foot: [
      button({
        id: 'edit-children',
        icon: 'table:children',
        label: t('table.children'),
        onPress: () => openPanel(screen, 'children'),
      }),
      button({
        id: 'edit-objectives',
        icon: 'table:mark',
        label: t('table.objectives'),
        onPress: () => openPanel(screen, 'objectives'),
      }),
      button({
        id: 'programme',
        icon: 'journey:map',
        label: t('together.programme'),
        onPress: () => openProgramme(screen),
      }),
      button({
        id: 'go',
        skin: 'go',
        label: t(inSitting ? 'table.done' : 'table.start'),
        refusal: !inSitting && here().length === 0 && t('table.nobodyHere'),
        onPress: go,
      }),
    ],
  }));
}
