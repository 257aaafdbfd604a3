import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { byId } from '../../../rules/bew';
import { addFooter, addHeader, addNews, addWallet } from '../parts/layout';
import { addLineUp } from '../../../views/bew/pictures';
import { addSpeaker } from '../parts/speech';
import type { TavernScreen, RoomNamed } from '../screen';

function stakesOf({ door, tavern }: TavernScreen, id: string, name: string): string {
  if (door?.keeper === id) return t(door.prize === 0 ? 'bew.roadPaid' : 'bew.roadPrize', { name, coins: door.prize });
  const { firstWinRewbs: rewbs, rematchPercent: percent } = BEW.ladder;
  return tavern.beaten.includes(id) ? t('bew.rematchPrize', { percent }) : t('bew.firstPrize', { rewbs });
}

/** A keeper at the table with his team, and what is at stake. */
export function showGreeting(screen: TavernScreen, { keeper: id }: RoomNamed<'greeting'>): void {
  const keeper = byId(BEW.keepers, id);
  const name = t(keeper.name);
  const atDoor = screen.door?.keeper === id;
  const onBack = (): void => (atDoor ? screen.leave() : screen.go({ name: 'ladder' }, `keeper-${id}`));
  const layer = screen.layer({ name, guardMs: 300, onBack });
  addHeader(layer, name);
  addWallet(layer, screen);
  addSpeaker(layer, id, 'idle', t(keeper.lines.greeting));
  addLineUp(
    layer,
    keeper.team.bews.map(({ bewId }) => bewId),
    234,
    -1,
  );

  addNews(layer, atDoor ? 'ui:purse' : 'bew-cards:rewb', stakesOf(screen, id, name));

  const fromDoor = [
    { id: 'leave', label: t('bew.toRoad'), onPress: () => screen.leave() },
    { id: 'hall', label: t('shell.tavern'), onPress: () => screen.go({ name: 'hall' }) },
  ];
  const onPress = (): void => screen.go({ name: 'builder', bench: { kind: 'keeper', keeper: id } });
  addFooter(layer, [
    ...(atDoor ? fromDoor : []),
    { id: 'next', skin: 'go', icon: 'bew-cards:tool/team', label: t('bew.sitDown'), onPress },
  ]);
  layer.focus('next');
}
