import { readAddress } from '../../../platform/address';
import { t } from '../../../platform/language';
import { MAX_SEATS } from '../../../rules/monstrinhomon';
import { enrolled, type Group, MAX_CHILDREN, nextColour, LONGEST_TEXT } from '../../../rules/table';
import { cut } from '../../../ui/lettering';
import type { TableScreen } from '../screen';
import {
  aside,
  button,
  div,
  element,
  field,
  labelled,
  paragraph,
  type Part,
  span,
  warning,
} from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { openPanel } from '../panel/panel';
import { troubleWords } from '../trouble';
import { childArt, dayWords, refusalWords } from '../words';
import { type Draft, draftLine, finished, freshDraft } from './child-form';
import { openToday } from './today';

const FIRST_DRAFTS = 2;
/** Outlives its sheet, so that closing it by mistake loses no names. */
const unmade = { name: '', drafts: [] as Draft[] };

function enter(screen: TableScreen): void {
  Sheet.closeAll();
  screen.binderPage = undefined;
  screen.refresh();
}

function makeGroup(screen: TableScreen, name: string, drafts: readonly Draft[]): void {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  const outcome = screen.table.addGroup({
    seed: readAddress(location.search).seed ?? bits >>> 1,
    name,
    wordsOf: t,
    children: drafts.map(finished),
  });
  if (!outcome.ok) return toast(refusalWords(outcome.reason));
  Object.assign(unmade, { name: '', drafts: [] });
  enter(screen);
  openToday(screen);
}

function openNewGroup(screen: TableScreen): void {
  const placeholder = t('table.groupNumber', { number: screen.table.groups.length + 1 });
  const { drafts } = unmade;
  const add = (): number => drafts.push(freshDraft(drafts, 'gold'));
  if (drafts.length === 0) while (drafts.length < FIRST_DRAFTS) add();
  const remover = (place: number): Part =>
    drafts.length > 1 &&
    button({
      id: `remove-${place}`,
      icon: 'ui:cross',
      spoken: t('table.remove'),
      onPress: () => drafts.splice(place, 1),
    });

  new Sheet({ id: 'new-group' }, (sheet) => {
    // The colours that the rules will give, in this order.
    drafts.forEach((draft, place) => (draft.colour = nextColour(drafts.slice(0, place).map(({ colour }) => colour))));
    const spoken = t('table.groupName');
    return {
      title: t('table.newGroup'),
      body: [
        labelled(
          spoken,
          field({
            longest: LONGEST_TEXT,
            id: 'group-name',
            spoken,
            value: unmade.name,
            placeholder,
            onInput: (text) => (unmade.name = text),
          }),
        ),
        ...drafts.map((draft, place) => draftLine(draft, place, false, remover(place))),
        aside(t('table.nicknames')),
      ],
      foot: [
        button({
          id: 'add-child',
          icon: 'table:children',
          label: t('table.addChild'),
          refusal: drafts.length >= MAX_CHILDREN && t('table.childrenFull', { count: MAX_CHILDREN }),
          onPress: () => {
            sheet.redraw(`name-${add() - 1}`);
            document.activeElement?.scrollIntoView({ block: 'nearest' });
          },
        }),
        button({
          id: 'make',
          skin: 'go',
          label: t('table.makeGroup'),
          onPress: () => makeGroup(screen, unmade.name.trim() || placeholder, drafts),
        }),
      ],
    };
  });
}

function groupCard(screen: TableScreen, group: Group, place: number): HTMLElement {
  const { id, name, sessions, lastDate, currentSession } = group;
  const past = [t('table.sittings', { count: sessions }), lastDate && dayWords(lastDate)].filter(Boolean).join(' • ');
  const onPress = (): void => {
    screen.table.setDesk({ openGroup: id });
    enter(screen);
  };
  return button(
    { id: `group-${place}`, skin: 'card', onPress },
    span('stack grow', element('b', '', cut(name, 40)), span('aside', currentSession ? t('table.underWay') : past)),
    ...enrolled(group)
      .slice(0, MAX_SEATS)
      .map((child) => picture(childArt(child, 'face'))),
  );
}

function welcome(): Part[] {
  const faces = (['puffs/gold', 'cap/blue', 'pigtails/rose', 'scarf/lime'] as const).map((look) =>
    picture(`table:glad/${look}`),
  );
  return [div('row centre', ...faces), paragraph(t('table.welcome')), aside(t('table.privacy'))];
}

export function openGroups(screen: TableScreen): void {
  const { groups } = screen.table;
  new Sheet({ id: 'groups', focus: groups.length > 0 ? undefined : 'new-group' }, () => ({
    title: groups.length > 0 ? t('table.groups') : t('table.title'),
    body: [
      screen.storeless && warning(troubleWords(screen.storeless, 'table.storeless')),
      screen.table.unread.size > 0 && warning(t('table.unread', { count: screen.table.unread.size })),
      ...(groups.length > 0 ? screen.table.groups.map((group, place) => groupCard(screen, group, place)) : welcome()),
    ],
    foot: [
      button({
        id: 'records',
        icon: 'table:shelf',
        label: t('table.records'),
        onPress: () => openPanel(screen, 'records'),
      }),
      button({
        id: 'new-group',
        skin: 'go',
        icon: 'table:children',
        label: t('table.newGroup'),
        onPress: () => openNewGroup(screen),
      }),
    ],
  }));
}
