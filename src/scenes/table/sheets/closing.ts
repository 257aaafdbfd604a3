import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { attendanceOf, type Child, FEELINGS, OTHER_HELPERS, present } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { button, div, heading, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { childArt } from '../words';
import { sittingTools } from './marks';

/** The two questions, for one child after another. Any may be left unanswered. */
function openClosing(screen: TableScreen, end: () => void): void {
  const { group } = screen;
  const children = present(group);
  let place = 0;
  const turnTo = (next: number): void => {
    place = next;
    screen.say(`${childName(group, at(children, place))}. ${t('together.howWasIt')}`);
  };
  const card = (id: string, art: Art, zoom: number, name: string, on: boolean, onPress: () => void): Part =>
    button({ id, skin: 'tile', on, onPress }, picture(art, zoom), span('name', name));
  turnTo(0);
  new Sheet({ id: 'closing' }, (sheet) => {
    const child = at(children, place);
    const answers = group.currentSession && attendanceOf(group.currentSession, child.id);
    const feelings = FEELINGS.map((feeling) =>
      card(
        `feeling-${feeling}`,
        `journey:feeling/${feeling}`,
        2,
        t(`together.feeling.${feeling}`),
        answers?.feeling === feeling,
        () => {
          screen.step({ type: 'answer', child: child.id, feeling });
          screen.say(`${t(`together.feeling.${feeling}`)}. ${t('together.whoHelped')}`);
        },
      ),
    );
    const helper = (id: string, art: Art, name: string): Part =>
      card(`helper-${id}`, art, 1, name, answers?.helper === id, () =>
        screen.step({ type: 'answer', child: child.id, helper: id }),
      );
    const friends = children.filter((other) => other !== child);
    const tab = (other: Child, index: number): Part =>
      button({
        id: `closing-${other.id}`,
        skin: 'tile',
        icon: childArt(other, 'face'),
        spoken: childName(group, other),
        on: other === child,
        onPress: () => turnTo(index),
      });
    const isLast = place === children.length - 1;
    const finish = (): void => {
      sheet.close();
      end();
    };
    return {
      title: `${childName(group, child)}: ${t('together.howWasIt')}`,
      tools: sittingTools(screen),
      body: [
        div('row cards', ...feelings),
        heading(t('together.whoHelped')),
        div(
          'row cards',
          ...friends.map((friend) => helper(friend.id, childArt(friend, 'face'), childName(group, friend))),
          ...OTHER_HELPERS.map((id) => helper(id, `journey:helper/${id}`, t(`together.helper.${id}`))),
        ),
      ],
      foot: [
        div('row grow', ...children.map(tab)),
        button({
          id: 'end',
          skin: isLast ? 'go' : 'plain',
          icon: 'table:flag',
          label: t('table.end'),
          onPress: finish,
        }),
        !isLast && button({ id: 'next', skin: 'go', label: t('shell.next'), onPress: () => turnTo(place + 1) }),
      ],
    };
  });
}

/** Ends the sitting, after the closing questions if the group has them. */
export function closeWith(screen: TableScreen, end: () => void): void {
  if (screen.group.config.closing && present(screen.group).length > 0) openClosing(screen, end);
  else end();
}
