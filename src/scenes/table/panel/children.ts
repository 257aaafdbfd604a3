import { groupOf } from '../../../game/table/records';
import { listed, t } from '../../../platform/language';
import {
  type Child,
  enrolled,
  hasPlace,
  MAX_CHILDREN,
  MAX_ON_RECORD,
  mayChangeClass,
  nextColour,
  LONGEST_TEXT,
  recordIn,
} from '../../../rules/table';
import { cut } from '../../../ui/lettering';
import { className } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { aside, button, div, field, heading, labelled, type Part, row, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { draftLine, finished, freshDraft } from '../sheets/child-form';
import { childName } from '../names';
import { childArt } from '../words';
import { erasing } from './attempt';
import { exportChild, exportGroup } from './export';
import { archiveButton, bringBackButton, moveButton, nameOf, whereNow } from './leaving';
import './merging.css';

function editChild(screen: TableScreen, child?: Child): void {
  const { players } = screen.group;
  const place = child ? players.indexOf(child) : players.length;
  const others = players.map((other) => ({ ...other, classId: other.class }));
  const draft = others[place] ?? freshDraft(others, nextColour(enrolled(screen.group).map(({ colour }) => colour)));
  new Sheet({ id: 'edit-child' }, (sheet) => ({
    title: child ? childName(screen.group, child) : t('table.addChild'),
    body: [draftLine(draft, place, child !== undefined && !mayChangeClass(child)), aside(t('table.nicknames'))],
    foot: [
      button({
        id: 'save',
        skin: 'go',
        label: t('table.save'),
        onPress: () => screen.act({ type: 'saveChild', id: child?.id, ...finished(draft, place) }) && sheet.close(),
      }),
    ],
  }));
}

function renameGroup(screen: TableScreen): void {
  let { name } = screen.group;
  const spoken = t('table.groupName');
  new Sheet({ id: 'rename', focus: 'group-name' }, (sheet) => ({
    title: t('table.rename'),
    body: [
      labelled(
        spoken,
        field({ longest: LONGEST_TEXT, id: 'group-name', spoken, value: name, onInput: (text) => (name = text) }),
      ),
    ],
    foot: [
      button({
        id: 'save',
        skin: 'go',
        label: t('table.save'),
        onPress: () => screen.act({ type: 'renameGroup', name }) && sheet.close(),
      }),
    ],
  }));
}

/** What else goes, or stays, when a child is deleted. */
function aftermath({ group, table }: TableScreen, child: Child): Part[] {
  const { id } = child;
  const others = table.groups.filter((other) => other.id !== group.id && recordIn(other, child));
  const bouts = [group.currentEncounter, group.shelved].filter((bout) => bout?.children.includes(id));
  const hasOwn = bouts.some((bout) => bout?.children.length === 1);
  return [
    bouts.length > 0 && (hasOwn ? warning(t('table.ownBattleEnds')) : aside(t('table.battleGoesOn'))),
    others.length > 0 &&
      warning(t('merging.otherGroupsKeep', { groups: listed(others.map(({ name }) => cut(name, 40))) })),
    [...table.unread.keys()].some((key) => groupOf(key) === group.id) && warning(t('table.unreadStays')),
  ];
}

/** Moving, archiving and exporting, each with what it does. */
function openMore(screen: TableScreen, panel: Sheet, id: string): void {
  const line = (control: HTMLElement, about: string): Part => div('line slot deed', control, span('grow aside', about));
  new Sheet({ id: 'one-child' }, (sheet) => {
    const child = screen.table.hasOpenGroup ? screen.group.players.find((one) => one.id === id) : undefined;
    if (!child) return { title: t('table.children'), body: [aside(t('merging.refusal.unknownChild'))] };
    const onPress = (): void => exportChild(screen, sheet, child);
    return {
      title: nameOf(screen.group, child),
      body: [
        !child.moved?.away && line(moveButton(screen, panel, child), t('merging.moveAbout')),
        !child.archived && line(archiveButton(screen, panel, child), t('merging.archiveAbout')),
        line(
          button({ id: 'export-child', icon: 'table:chart', label: t('merging.export'), onPress }),
          t('merging.exportAbout'),
        ),
      ],
    };
  });
}

function childLine(screen: TableScreen, sheet: Sheet, child: Child): Part {
  const { group, table } = screen;
  const [name, label] = [nameOf(group, child), childName(group, child)];
  const now = whereNow(screen, child)?.group.name;
  const facts = [
    !child.archived && label !== name && t('table.calledAtTable', { label }),
    !child.moved?.away
      ? className(child)
      : now
        ? t('merging.nowIn', { group: cut(now, 40) })
        : t('merging.inAnotherGroup'),
    t('table.sittings', { count: child.sittings }),
  ];
  const lines = [t('table.deleteChildAsk', { name }), ...aftermath(screen, child)];
  const erase = (): void =>
    askFirst(t('table.deleteChild'), lines, t('table.delete'), () =>
      erasing(screen, sheet, () => table.archive.deleteChild(group.id, child.id)),
    );
  return div(
    child.archived ? 'line slot archived' : 'line slot',
    picture(childArt(child, 'face')),
    span('grow', name, aside(facts.filter(Boolean).join(' • '))),
    child.archived
      ? bringBackButton(screen, sheet, child)
      : button({ id: `edit-${child.id}`, label: t('table.edit'), onPress: () => editChild(screen, child) }),
    button({ id: `more-${child.id}`, label: t('merging.more'), onPress: () => openMore(screen, sheet, child.id) }),
    button({ id: `delete-${child.id}`, skin: 'danger', label: t('table.delete'), onPress: erase }),
  );
}

export function childrenTab(screen: TableScreen, sheet: Sheet): Part[] {
  const { group } = screen;
  const { id, name } = group;
  const archived = group.players.filter((child) => child.archived);
  const most = enrolled(group).length >= MAX_CHILDREN ? MAX_CHILDREN : MAX_ON_RECORD;
  const erase = (): void =>
    askFirst(t('table.deleteGroup'), [t('table.deleteGroupAsk', { name: cut(name, 60) })], t('table.delete'), () =>
      erasing(screen, sheet, () => screen.table.archive.deleteGroup(id)),
    );
  return [
    row(
      button({
        id: 'add-child',
        skin: 'go',
        icon: 'table:children',
        label: t('table.addChild'),
        refusal: !hasPlace(group) && t('table.childrenFull', { count: most }),
        onPress: () => editChild(screen),
      }),
    ),
    ...enrolled(group).map((child) => childLine(screen, sheet, child)),
    archived.length > 0 && heading(t('merging.archived')),
    ...archived.map((child) => childLine(screen, sheet, child)),
    heading(t('table.column.group')),
    row(
      button({ id: 'rename', label: t('table.rename'), onPress: () => renameGroup(screen) }),
      button({ id: 'export-group', label: t('merging.exportGroup'), onPress: () => exportGroup(screen, sheet) }),
      button({ id: 'delete-group', skin: 'danger', label: t('table.deleteGroup'), onPress: erase }),
    ),
  ];
}
