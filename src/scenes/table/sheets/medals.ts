import { t } from '../../../platform/language';
import { at } from '../../../rules/common/lists';
import { activeMonster, childOf, type TableEvent } from '../../../rules/table';
import { button, div, element, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { poseArt } from '../../../views/battle/assets';
import { monsterName } from '../../../views/battle/words';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { childArt, medalName } from '../words';

type Won = TableEvent & { type: 'medalWon' };

const MEDAL_SOUNDS = { bronze: 'medalBronze', prata: 'medalSilver', ouro: 'medalGold' } as const;

function headline({ group }: TableScreen, { child, medal }: Won): string {
  return `${childName(group, childOf(group, child))}: ${t('shell.exclaimed', { words: medalName(medal) })}`;
}

function winner(screen: TableScreen, won: Won, isAlone: boolean): Part {
  const { medal, coins, growth } = won;
  const child = childOf(screen.group, won.child);
  const monster = activeMonster(screen.group, child);
  const hasGrown = growth.some(({ type }) => type === 'levelUp');
  const zoom = isAlone ? 2 : 1;
  return div(
    'stack',
    div(
      'line cheer',
      picture(childArt(child, 'glad'), zoom),
      picture(`table:medal/${medal}`, zoom),
      isAlone && picture(poseArt(monster, 'cheer')),
    ),
    div(
      'stack centre',
      !isAlone && element('b', '', headline(screen, won)),
      coins > 0 && span('', picture('table:coin'), ` +${t('table.afterlifeCoins', { count: coins })}`),
      hasGrown && span('good', t('table.grewTo', { name: monsterName(monster), level: monster.level })),
    ),
  );
}

/** One cheer for all the medals among the events. */
export function celebrate(screen: TableScreen, events: readonly TableEvent[], tools: () => Part[]): void {
  const medals = events.filter((event) => event.type === 'medalWon');
  if (medals.length === 0) return;
  const isAlone = medals.length === 1;
  screen.flair.sound(MEDAL_SOUNDS[at(medals, 0).medal]);
  screen.say(medals.map((won) => headline(screen, won)).join(' '));
  new Sheet({ id: 'medal', size: medals.length > 2 ? 'usual' : 'small', focus: 'ok' }, (sheet) => ({
    title: isAlone ? headline(screen, at(medals, 0)) : t('together.medals'),
    tools: tools(),
    body: [
      div(
        isAlone ? '' : medals.length > 2 ? 'columns three' : 'columns',
        ...medals.map((won) => winner(screen, won, isAlone)),
      ),
    ],
    foot: [button({ id: 'ok', skin: 'go', label: t('table.hooray'), onPress: () => sheet.close() })],
  }));
}
