import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import { lookUp } from '../../../rules/common/lists';
import type { Monster } from '../../../rules/monstrinhomon';
import { type Child, childOf, lacksClass, present, whoCouldTrade } from '../../../rules/table';
import type { Art } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { portraitArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import { className } from '../../../views/monstrinho';
import type { TableScreen } from '../screen';
import { button, div, type Part, row, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { type BinderPage, openBinder } from '../room/binder';
import { childName } from '../names';
import { advice, childArt } from '../words';
import { openGift } from './gift';
import { sittingTools } from './marks';
import { openTrade } from './trade';

export function pickChild(screen: TableScreen, title: string, onPicked: (child: string) => void): void {
  const children = present(screen.group);
  const [first, second] = children;
  if (!first) return toast(t('table.nobodyHere'));
  if (!second) return onPicked(first.id);
  const tile = (child: Child): Part =>
    button({
      id: `pick-${child.id}`,
      skin: 'tile',
      icon: childArt(child, 'child'),
      label: childName(screen.group, child),
      onPress: () => onPicked(child.id),
    });
  new Sheet({ id: 'pick', size: 'small' }, () => ({
    title: t('table.whose', { what: title }),
    tools: sittingTools(screen),
    body: [div('columns three', ...children.map(tile))],
  }));
}

function named(art: Art, name: string): Part {
  const made = span('', picture(art));
  made.setAttribute('role', 'img');
  made.setAttribute('aria-label', (made.title = name));
  return made;
}

function teamMate(monster: Monster): Part {
  const level = t('battle.level', { level: monster.level });
  return div(
    'line slot',
    picture(portraitArt(monster)),
    span(
      'grow',
      div('name', monsterName(monster)),
      div('aside', named(`icons:class/${monster.class}`, className(monster)), ' ', level),
    ),
  );
}

function belongings(child: Child): Part {
  const keepsake = (id: string): Part => named(artFor(`table:keepsake/${id}`), t(lookUp(TABLE.keepsakes, id).name));
  return div(
    'stack grow',
    span('', picture(`icons:class/${child.class}`), ' ', className(child)),
    row(
      span('', picture('ui:coin'), ' ', t('shell.coins', { count: child.coins })),
      span('', picture('table:coin'), ' ', t('table.afterlifeCoins', { count: child.afterlifeCurrency })),
    ),
    div('columns three', ...child.team.map(teamMate)),
    child.keepsakes.length > 0 && div('row slot', ...child.keepsakes.map(keepsake)),
  );
}

/** One child's page: what they have, what stands in their way, and the doors to their things. */
export function openChild(screen: TableScreen, id: string): void {
  const door = (page: BinderPage, icon: Art, label: string): Part =>
    button({ id: page, icon, label, onPress: () => openBinder(screen, id, page) });
  new Sheet({ id: 'child' }, (sheet) => {
    const child = childOf(screen.group, id);
    const words = advice(screen.group, child);
    const canTrade = whoCouldTrade(screen.group, child).length > 0;
    const trade = (): void => {
      sheet.close();
      openTrade(screen, child);
    };
    return {
      title: childName(screen.group, child),
      tools: sittingTools(screen),
      body: [
        div('line', picture(childArt(child, words ? 'child' : 'glad'), 2), belongings(child)),
        words && warning(words),
        lacksClass(child) &&
          row(
            canTrade &&
              button({ id: 'trade', skin: 'go', icon: 'table:trade', label: t('table.trade'), onPress: trade }),
            button({
              id: 'starter',
              skin: canTrade ? 'plain' : 'go',
              icon: 'table:objective/gift',
              label: t('table.giveStarter'),
              onPress: () => screen.act({ type: 'giveStarter', child: id }),
            }),
          ),
      ],
      foot: [
        present(screen.group).length > 1 &&
          button({
            id: 'gift',
            icon: 'journey:gift',
            spoken: t('together.gift'),
            onPress: () => openGift(screen, child),
          }),
        door('team', 'icons:menu/team', t('table.team')),
        door('shop', 'icons:menu/shop', t('table.shop')),
        door('corner', 'table:coin', t('courtyard.afterlife')),
        door('album', 'icons:menu/album', t('courtyard.album')),
      ],
    };
  });
}
