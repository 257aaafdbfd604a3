// Section 11 at the table: a mark in two taps, the medal that it may bring, and the removal of a wrong one.
import { TABLE } from '../../../content/table';
import { listed, t } from '../../../platform/language';
import {
  awaitingMedals,
  type Child,
  childOf,
  type How,
  HOWS,
  type Mark,
  type Objective,
  present,
  type Sitting,
  type TableEvent,
  worthOf,
} from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { announce } from '../../../ui/html/announce';
import { aside, button, div, heading, type Part, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { sentences } from '../../../views/battle/words';
import { jarArt } from '../journey/jar';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { childArt, leftOpen, objectiveArt, publicWording } from '../words';
import { markGrid } from './mark-grid';
import { celebrate } from './medals';
import './play.css';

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

/** A story shows no points. Nor does a battle, so it is drawn again only for a monstrinho that has grown, and never over its spoils. */
function follow(screen: TableScreen, events: readonly TableEvent[]): void {
  const battle = screen.group.currentEncounter?.battle;
  const hasGrown = events.some((event) => event.type === 'medalWon' && event.growth.length > 0);
  if (battle ? hasGrown && !battle.result : screen.room !== 'story') screen.refresh();
}

/** Several objectives at once are praised by names alone, and one child's own without its words. */
function praise(screen: TableScreen, children: readonly Child[], objective: Objective | undefined): void {
  const { group } = screen;
  const names = listed(children.map((child) => childName(group, child)));
  const faces = children.map((child) => childArt(child, 'face'));
  const worth = objective && !group.config.hidesScores && `+${objective.weight}`;
  screen.say(sentences(t('together.wellDone', { names }), objective?.child === null && objective.text), true);
  toast(
    sentences(names, worth),
    ...faces,
    objective ? objectiveArt(objective) : 'table:mark',
    ...(group.config.journey ? [jarArt(group)] : []),
  );
}

/** A quiet mark, and “not yet”, make no sound and show nothing. With the scores hidden, a medal is paid unseen. */
function give(screen: TableScreen, marks: ReadonlyMap<Objective, readonly Child[]>, how: How | undefined): void {
  const quiet = screen.marksQuietly;
  const events = [...marks].flatMap(
    ([{ id: objective }, children]) =>
      screen.step({ type: 'markSeveral', children: children.map(({ id }) => id), objective, how, quiet }) ?? [],
  );
  if (events.length === 0) return;
  follow(screen, events);
  const medals = screen.group.config.hidesScores ? [] : events.filter((event) => event.type === 'medalWon');
  celebrate(screen, medals, () => sittingTools(screen));
  if (quiet || how === 'notYet') return announce(t('together.noted'));
  const others = [...new Set([...marks.values()].flat())].filter(({ id }) => !medals.some(({ child }) => child === id));
  if (medals.length === 0) screen.flair.sound('mark');
  if (others.length > 0) praise(screen, others, marks.size === 1 ? [...marks.keys()][0] : undefined);
}

function award(screen: TableScreen): void {
  const events = screen.step({ type: 'award' }) ?? [];
  follow(screen, events);
  celebrate(screen, events, () => sittingTools(screen));
}

function givenLine(screen: TableScreen, sitting: Sitting, given: Mark): Part {
  const { id, child: childId, objective: objectiveId, how } = given;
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
    how && picture(`journey:how/${how}`),
    span(
      'grow',
      sentences(
        childName(screen.group, child),
        worthOf(given) > 0 && !screen.group.config.hidesScores && `+${worthOf(given)}`,
        how && `• ${t(`together.how.${how}`)}`,
      ),
      objective && aside(publicWording(objective)),
    ),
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
  const { group } = screen;
  const sitting = group.currentSession;
  if (!sitting) return;
  const overdue = leftOpen(group);
  let how: How | undefined = group.config.asksHow ? 'alone' : undefined;
  /** While several are being picked. */
  let ticked: Map<Objective, readonly Child[]> | undefined;
  const closing = (sheet: Sheet, then: () => void): void => {
    sheet.close();
    then();
  };
  const tap = (sheet: Sheet, children: readonly Child[], objective: Objective): void => {
    if (!ticked) return closing(sheet, () => give(screen, new Map([[objective, children]]), how));
    const before = ticked.get(objective) ?? [];
    const others = before.filter((child) => !children.includes(child));
    const now = before.length - others.length === children.length ? others : [...others, ...children];
    if (now.length > 0) ticked.set(objective, now);
    else ticked.delete(objective);
  };
  const mode = (id: string, icon: Art, label: string, on: boolean, onPress: () => void): Part =>
    button({ id, skin: 'card', icon, label, on, onPress });
  const size = group.config.asksHow || present(group).length > MOST_COLUMNS_IN_USUAL_SHEET ? 'wide' : 'usual';
  // Keys and pads start on one child, lest a second press mark everyone.
  const focus = `mark-${present(group)[0]?.id}-${group.objectives.find(({ active, child }) => active && !child)?.id}`;
  new Sheet({ id: 'marks', size, focus }, (sheet) => {
    const picked = ticked;
    const isTicked = (child: Child, objective: Objective): boolean | undefined =>
      picked && (picked.get(objective)?.includes(child) ?? false);
    return {
      title: t('table.mark'),
      tools: [
        !sitting.ended &&
          awaitingMedals(sitting, TABLE).length > 0 &&
          button({
            id: 'award',
            skin: 'go',
            icon: 'table:medal/ouro/small',
            label: t('together.giveMedals'),
            onPress: () => closing(sheet, () => award(screen)),
          }),
        button({
          id: 'given',
          label: `${t('table.marksGiven')}: ${sitting.marks.length}`,
          onPress: () => openGiven(screen, sitting),
        }),
        undoButton(screen),
      ],
      body: [
        overdue && warning(overdue),
        markGrid(group, sitting, { how, isTicked, onTap: (...tapped) => tap(sheet, ...tapped) }),
      ],
      foot: [
        div(
          'row grow',
          ...(how ? HOWS : []).map((one) =>
            mode(`how-${one}`, `journey:how/${one}`, t(`together.how.${one}`), one === how, () => (how = one)),
          ),
        ),
        mode(
          'quiet',
          'journey:quiet',
          t('together.quiet'),
          screen.marksQuietly,
          () => (screen.marksQuietly = !screen.marksQuietly),
        ),
        div(
          'row',
          picked?.size
            ? button({
                id: 'give',
                skin: 'go',
                icon: 'table:mark',
                label: t('table.mark'),
                sound: null,
                onPress: () => closing(sheet, () => give(screen, picked, how)),
              })
            : mode(
                'several',
                'table:children',
                t('together.several'),
                picked !== undefined,
                () => (ticked = picked ? undefined : new Map()),
              ),
        ),
      ],
    };
  });
}
