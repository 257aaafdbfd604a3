import { t } from '../../../platform/language';
import { at, lookUp } from '../../../rules/common/lists';
import { type Child, present, type Stop } from '../../../rules/table';
import { artFor } from '../../../ui/art-name';
import { button, div, element, type Part, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { Sheet } from '../../../ui/html/sheet';
import { itemName } from '../../../views/battle/words';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { sittingTools } from '../sheets/marks';
import { childArt } from '../words';
import { cheerPrize } from './prize';
import { STORIES } from './stories';
import { tell } from './telling';
import { wayName } from './words';

const WAYS = [0, 1] as const;

/** Each child stands by a way. Nobody is outvoted: the group goes on only when all stand by the same one. */
export function openFork(screen: TableScreen, stop: Stop): void {
  const { ways } = stop;
  if (!ways) return;
  const choices = new Map<string, 0 | 1>();
  const side = (way: 0 | 1): Part => {
    const { id, item } = ways[way];
    const vote = (child: Child): Part =>
      button({
        id: `way${way}-${child.id}`,
        skin: 'tile',
        icon: childArt(child, 'face'),
        spoken: `${childName(screen.group, child)}: ${wayName(id)}`,
        on: choices.get(child.id) === way,
        onPress: () => choices.set(child.id, way),
      });
    return div(
      'stack centre slot',
      picture(artFor(`journey:way/${id}`), 2),
      element('b', '', wayName(id)),
      span('aside', picture(artFor(`icons:item/${item}`)), ' ', itemName(item)),
      div('row centre', ...present(screen.group).map(vote)),
    );
  };
  const go = (way: 0 | 1): void => {
    const { id, item } = ways[way];
    if (!screen.step({ type: 'chooseWay', way, agreed: [...choices.keys()] })) return;
    const pictures = [at(lookUp(STORIES, stop.id).ways ?? [], way)];
    tell(screen, stop, pictures, () => cheerPrize(screen, wayName(id), artFor(`journey:way/${id}`), item));
  };
  screen.say(t('journey.mission.choosing'));
  new Sheet({ id: 'fork' }, () => {
    const agreed = WAYS.find((way) => present(screen.group).every(({ id }) => choices.get(id) === way));
    return {
      title: t('journey.whichWay'),
      tools: sittingTools(screen),
      body: [div('columns', ...WAYS.map(side))],
      foot: [
        span('grow aside', t('journey.mission.choosing')),
        button({
          id: 'go',
          skin: 'go',
          label: t('journey.letsGo'),
          refusal: agreed === undefined && t('journey.notAgreed'),
          onPress: () => agreed !== undefined && go(agreed),
        }),
      ],
    };
  });
}
