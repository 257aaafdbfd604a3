// Section 11 at the table: a mark in two taps, the medal that it may bring, and the removal of a wrong one.
import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { medalsAt } from '../../../rules/monstrinhomon';
import {
  activeMonster,
  attendanceOf,
  type Child,
  childOf,
  type Mark,
  type Objective,
  pointsOf,
  present,
  type Sitting,
  type TableEvent,
} from '../../../rules/table';
import { COLOURS } from '../../../ui/colours';
import { cut } from '../../../ui/lettering';
import { poseArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import type { TableScreen } from '../screen';
import { nameTag } from '../name-tag';
import { aside, button, div, heading, paragraph, type Part, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { childName } from '../names';
import { childArt, leftOpen, medalName, objectiveArt, publicWording } from '../words';
import './play.css';

const MEDAL_SOUNDS = { bronze: 'medalBronze', prata: 'medalSilver', ouro: 'medalGold' } as const;
const LONGEST_WORDING = 48;
const MOST_COLUMNS_IN_USUAL_SHEET = 4;

/** Undo and Mark, for the head of a sheet that hides the toolbar. */
export function sittingTools(screen: TableScreen): Part[] {
  return [
    undoButton(screen),
    button({ id: 'mark', skin: 'go', icon: 'table:mark', spoken: t('table.mark'), onPress: () => openMarks(screen) }),
  ];
}

function undoButton(screen: TableScreen): Part {
  return button({ id: 'undo', icon: 'table:undo', spoken: t('table.undo'), sound: null, onPress: () => screen.undo() });
}

/** A battle shows no points, so it is drawn again only for a monstrinho that has grown, and never over its spoils. */
function follow(screen: TableScreen, events: readonly TableEvent[]): void {
  const battle = screen.group.currentEncounter?.battle;
  const hasGrown = events.some((event) => event.type === 'medalWon' && event.growth.length > 0);
  if (!battle || (hasGrown && !battle.result)) screen.refresh();
}

function celebrate(screen: TableScreen, { child: id, medal, coins, growth }: TableEvent & { type: 'medalWon' }): void {
  const child = childOf(screen.group, id);
  const monster = activeMonster(screen.group, child);
  const hasGrown = growth.some(({ type }) => type === 'levelUp');
  screen.flair.sound(MEDAL_SOUNDS[medal]);
  new Sheet({ id: 'medal', size: 'small', focus: 'ok' }, (sheet) => ({
    title: `${childName(screen.group, child)}: ${t('shell.exclaimed', { words: medalName(medal) })}`,
    tools: sittingTools(screen),
    body: [
      div(
        'line cheer',
        picture(childArt(child, 'glad'), 2),
        picture(`table:medal/${medal}`, 2),
        picture(poseArt(monster, 'cheer')),
      ),
      div(
        'stack centre',
        coins > 0 && span('', picture('table:coin'), ` +${t('table.afterlifeCoins', { count: coins })}`),
        hasGrown && span('good', t('table.grewTo', { name: monsterName(monster), level: monster.level })),
      ),
    ],
    foot: [button({ id: 'ok', skin: 'go', label: t('table.hooray'), onPress: () => sheet.close() })],
  }));
}

function mark(screen: TableScreen, sheet: Sheet, child: Child, objective: Objective): void {
  const events = screen.step({ type: 'mark', child: child.id, objective: objective.id });
  if (!events) return;
  sheet.close();
  follow(screen, events);
  const won = events.find((event) => event.type === 'medalWon');
  if (won) return celebrate(screen, won);
  screen.flair.sound('mark');
  toast(`${childName(screen.group, child)} +${objective.weight}`, childArt(child, 'face'), objectiveArt(objective));
}

function standing(screen: TableScreen, sitting: Sitting, child: Child): Part {
  const points = pointsOf(sitting, child.id);
  const { medal } = medalsAt(points, TABLE.monstrinhomon);
  return div(
    'stack centre who',
    span('', picture(childArt(child, 'face')), medal && picture(`table:medal/${medal}/small`)),
    nameTag(screen.group, child),
    span('name good', t('table.points', { count: points })),
  );
}

/** A row for each objective and a column for each child. One child's own objectives share the last row. */
function grid(screen: TableScreen, sitting: Sitting, sheet: Sheet): Part {
  const { group } = screen;
  // At the summary, one who left early can still be given what was forgotten.
  const children = sitting.ended ? group.players.filter(({ id }) => attendanceOf(sitting, id)) : present(group);
  const active = group.objectives.filter((objective) => objective.active);
  const ownOf = (child: Child): Objective[] => active.filter((objective) => objective.child === child.id);
  const cell = (child: Child, objective: Objective): HTMLElement => {
    const made = button({
      id: `mark-${child.id}-${objective.id}`,
      icon: objectiveArt(objective),
      label: `+${objective.weight}`,
      spoken: `${childName(group, child)}: ${publicWording(objective)}, +${objective.weight}`,
      sound: null,
      onPress: () => mark(screen, sheet, child, objective),
    });
    made.style.setProperty('--colour', `#${COLOURS[child.colour].toString(16)}`);
    return made;
  };
  const shared = active
    .filter(({ child }) => child === null)
    .flatMap((objective) => [
      div('line', span('grow', cut(objective.text, LONGEST_WORDING))),
      ...children.map((child) => cell(child, objective)),
    ]);
  const own = children.some((child) => ownOf(child).length > 0)
    ? [
        div('line', picture('ui:lock'), span('grow', t('table.ownObjectives'))),
        ...children.map((child) => div('stack', ...ownOf(child).map((objective) => cell(child, objective)))),
      ]
    : [];
  if (children.length === 0) return paragraph(t('table.nobodyHere'));
  if (shared.length + own.length === 0) return paragraph(t('table.noObjectives'));
  const made = div(
    'marks',
    div('who'),
    ...children.map((child) => standing(screen, sitting, child)),
    ...shared,
    ...own,
  );
  made.style.setProperty('--children', String(children.length));
  return made;
}

function givenLine(
  screen: TableScreen,
  sitting: Sitting,
  { id, child: childId, objective: objectiveId, points }: Mark,
): Part {
  const child = childOf(screen.group, childId);
  const objective = sitting.objectives.find((one) => one.id === objectiveId);
  const remove = (): void => {
    const events = screen.step({ type: 'unmark', mark: id });
    if (!events) return;
    screen.flair.sound('unmark');
    follow(screen, events);
  };
  return div(
    'line slot',
    picture(childArt(child, 'face')),
    objective && picture(objectiveArt(objective)),
    span('grow', `${childName(screen.group, child)} +${points}`, objective && aside(publicWording(objective))),
    button({ id: `unmark-${id}`, skin: 'danger', label: t('table.remove'), sound: null, onPress: remove }),
  );
}

function openGiven(screen: TableScreen, sitting: Sitting): void {
  new Sheet({ id: 'given' }, () => ({
    title: t('table.marksGiven'),
    body: [
      aside(t('table.unmarkRule')),
      ...sitting.marks.map((given) => givenLine(screen, sitting, given)).reverse(),
      sitting.marks.length === 0 && heading(t('table.noMarks')),
    ],
  }));
}

export function openMarks(screen: TableScreen): void {
  const sitting = screen.group.currentSession;
  if (!sitting) return;
  const overdue = leftOpen(screen.group);
  const size = screen.group.players.length > MOST_COLUMNS_IN_USUAL_SHEET ? 'wide' : 'usual';
  new Sheet({ id: 'marks', size }, (sheet) => ({
    title: t('table.mark'),
    tools: [
      button({
        id: 'given',
        label: `${t('table.marksGiven')}: ${sitting.marks.length}`,
        onPress: () => openGiven(screen, sitting),
      }),
      undoButton(screen),
    ],
    body: [overdue && warning(overdue), grid(screen, sitting, sheet)],
  }));
}
