// A child who stops coming, comes back, or goes on in another group.
import { t } from '../../../platform/language';
import {
  type Child,
  enrolled,
  type Group,
  leavingRefusal,
  MAX_CHILDREN,
  moveRefusal,
  recordIn,
  type Stepped,
  type TableRefusal,
} from '../../../rules/table';
import { aside, button, element, paragraph, type Part, span } from '../../../ui/html/parts';
import { askFirst, Sheet, tell } from '../../../ui/html/sheet';
import { cut } from '../../../ui/lettering';
import { wholeName } from '../names';
import type { TableScreen } from '../screen';
import { rewrite, startAfresh } from './attempt';

const WORDED = ['sittingOpen', 'groupFull', 'sameChild'] as const;

export function nameOf(group: Group, child: Child): string {
  return cut(wholeName(group, child), 60);
}

/** Any other refusal means that another tab has changed the records. */
function whyNot(reason: TableRefusal | null): string | null {
  return reason && t(`merging.refusal.${WORDED.find((worded) => worded === reason) ?? 'unknownChild'}`);
}

function change(screen: TableScreen, panel: Sheet, work: () => Promise<Stepped>, news: string): void {
  panel.closeAbove();
  rewrite(screen, panel, work, (outcome) =>
    outcome.ok ? startAfresh(screen, panel, news) : tell(t('table.notDone'), whyNot(outcome.reason) ?? ''),
  );
}

function undoEnds(...groups: Group[]): Part {
  return groups.some(({ currentSession }) => currentSession) && aside(t('table.endsUndo'));
}

/** Asks before what can be taken back. */
function confirm(title: string, lines: Part[], yes: string, onYes: () => void): void {
  new Sheet({ id: 'confirm', focus: 'no' }, (sheet) => ({
    title,
    body: lines,
    foot: [
      button({ id: 'no', label: t('shell.no'), onPress: () => sheet.close() }),
      button({ id: 'yes', skin: 'go', label: yes, onPress: onYes }),
    ],
  }));
}

function askToMove(screen: TableScreen, panel: Sheet, from: Group, to: Group, child: Child): void {
  const values = { name: nameOf(from, child), from: cut(from.name, 40), to: cut(to.name, 40) };
  const losesBattle = from.retry?.child === child.id || from.shelved?.children.every((id) => id === child.id);
  const lines = [
    paragraph(t('merging.moveTakes', values)),
    paragraph(t('merging.moveLeaves', values)),
    losesBattle && aside(t('merging.moveDropsBattle')),
    undoEnds(from, to),
  ];
  const move = (): Promise<Stepped> => screen.table.archive.moveChild(from.id, to.id, child.id);
  confirm(t('merging.move'), lines, t('merging.moveNow'), () =>
    change(screen, panel, move, t('merging.moved', values)),
  );
}

function chooseGroup(screen: TableScreen, panel: Sheet, child: Child): void {
  const { group } = screen;
  const card = (to: Group, place: number): Part =>
    button(
      {
        id: `to-${place}`,
        skin: 'card',
        refusal: whyNot(moveRefusal(group, to, child)),
        onPress: () => askToMove(screen, panel, group, to, child),
      },
      span(
        'stack grow',
        element('b', '', cut(to.name, 40)),
        span('aside', t('table.childCount', { count: enrolled(to).length })),
      ),
    );
  new Sheet({ id: 'move', size: 'small' }, () => ({
    title: t('merging.whichGroup'),
    body: screen.table.groups.filter(({ id }) => id !== group.id).map(card),
  }));
}

/** The group on this device that has the game of a child who has moved away, and her record there. */
export function whereNow({ table }: TableScreen, child: Child): { group: Group; child: Child } | undefined {
  const records = table.groups.flatMap((group) => {
    const there = recordIn(group, child);
    return there && !there.moved?.away ? [{ group, child: there }] : [];
  });
  return child.moved?.away && records[0];
}

export function bringBackButton(screen: TableScreen, panel: Sheet, child: Child): Part {
  const { group, table } = screen;
  const name = nameOf(group, child);
  const now = whereNow(screen, child);
  const bringBack = (): void =>
    change(screen, panel, () => table.archive.bringBack(group.id, child.id), t('merging.broughtBack', { name }));
  const onPress = (): void => {
    if (now) askToMove(screen, panel, now.group, group, now.child);
    else if (!child.moved?.away) bringBack();
    else askFirst(t('merging.bringBack'), [t('merging.gameIsElsewhere', { name })], t('merging.beginAgain'), bringBack);
  };
  const isFull = enrolled(group).length >= MAX_CHILDREN;
  const refusal = isFull
    ? t('table.childrenFull', { count: MAX_CHILDREN })
    : now && whyNot(moveRefusal(now.group, group, now.child));
  return button({ id: `back-${child.id}`, label: t('merging.bringBack'), refusal, onPress });
}

export function moveButton(screen: TableScreen, panel: Sheet, child: Child): HTMLElement {
  const refusal =
    screen.table.groups.length < 2 ? t('merging.noOtherGroup') : whyNot(leavingRefusal(screen.group, child));
  return button({
    id: 'move',
    icon: 'table:door',
    label: t('merging.move'),
    refusal,
    onPress: () => chooseGroup(screen, panel, child),
  });
}

export function archiveButton(screen: TableScreen, panel: Sheet, child: Child): HTMLElement {
  const { group, table } = screen;
  const archive = (): void =>
    change(
      screen,
      panel,
      () => table.archive.archiveChild(group.id, child.id),
      t('merging.archivedNow', { name: nameOf(group, child) }),
    );
  const onPress = (): void =>
    group.currentSession
      ? confirm(
          t('merging.archive'),
          [paragraph(t('merging.archiveAbout')), undoEnds(group)],
          t('merging.archive'),
          archive,
        )
      : archive();
  return button({
    id: 'archive',
    icon: 'table:shelf',
    label: t('merging.archive'),
    refusal: whyNot(leavingRefusal(group, child)),
    onPress,
  });
}
