import { groupOf } from '../../../game/table/records';
import { t } from '../../../platform/language';
import { type Child, MAX_CHILDREN, mayChangeClass, nextColour, LONGEST_TEXT } from '../../../rules/table';
import { cut } from '../../../ui/lettering';
import { className } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { aside, button, div, field, heading, labelled, type Part, row, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { draftLine, finished, freshDraft } from '../sheets/child-form';
import { childName, wholeName } from '../names';
import { childArt } from '../words';
import { erasing } from './attempt';

function editChild(screen: TableScreen, child?: Child): void {
  const { players } = screen.group;
  const place = child ? players.indexOf(child) : players.length;
  const others = players.map((other) => ({ ...other, classId: other.class }));
  const draft = others[place] ?? freshDraft(others, nextColour(players.map(({ colour }) => colour)));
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
function aftermath({ group, table }: TableScreen, { id }: Child): Part[] {
  const bouts = [group.currentEncounter, group.shelved].filter((bout) => bout?.children.includes(id));
  const hasOwn = bouts.some((bout) => bout?.children.length === 1);
  return [
    bouts.length > 0 && (hasOwn ? warning(t('table.ownBattleEnds')) : aside(t('table.battleGoesOn'))),
    [...table.unread.keys()].some((key) => groupOf(key) === group.id) && warning(t('table.unreadStays')),
  ];
}

function childLine(screen: TableScreen, sheet: Sheet, child: Child): Part {
  const { group, table } = screen;
  const [name, label] = [cut(wholeName(group, child), 60), childName(group, child)];
  const facts = [
    label !== name && t('table.calledAtTable', { label }),
    className(child),
    t('table.sittings', { count: child.sittings }),
  ];
  const lines = [t('table.deleteChildAsk', { name }), ...aftermath(screen, child)];
  const erase = (): void =>
    askFirst(t('table.deleteChild'), lines, t('table.delete'), () =>
      erasing(screen, sheet, () => table.archive.deleteChild(group.id, child.id)),
    );
  return div(
    'line slot',
    picture(childArt(child, 'face')),
    span('grow', name, aside(facts.filter(Boolean).join(' • '))),
    button({ id: `edit-${child.id}`, label: t('table.edit'), onPress: () => editChild(screen, child) }),
    button({ id: `delete-${child.id}`, skin: 'danger', label: t('table.delete'), onPress: erase }),
  );
}

export function childrenTab(screen: TableScreen, sheet: Sheet): Part[] {
  const { id, name, players } = screen.group;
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
        refusal: players.length >= MAX_CHILDREN && t('table.childrenFull', { count: MAX_CHILDREN }),
        onPress: () => editChild(screen),
      }),
    ),
    ...players.map((child) => childLine(screen, sheet, child)),
    heading(t('table.column.group')),
    row(
      button({ id: 'rename', label: t('table.rename'), onPress: () => renameGroup(screen) }),
      button({ id: 'delete-group', skin: 'danger', label: t('table.deleteGroup'), onPress: erase }),
    ),
  ];
}
