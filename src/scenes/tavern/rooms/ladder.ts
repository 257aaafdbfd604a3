import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { ladderOf } from '../../../rules/tavern';
import { flood } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { atMost } from '../../../ui/layout';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, wholeBands } from '../parts/layout';
import { badge } from '../../../views/bew/pictures';
import { refusal } from '../../../views/bew/words';
import type { TavernScreen } from '../screen';

const TILE = { width: 62, height: 75 };
const LARGE_TILE = { width: 104, height: 104 };

/** The keepers. One who is still locked is a silhouette, unless it is his door that the player came in by. */
export function showLadder(screen: TavernScreen): void {
  const layer = screen.layer({ name: t('bew.ladder'), onBack: () => screen.go({ name: 'hall' }, 'ladder') });
  const detail = new Detail(screen);
  const rungs = ladderOf(screen.tavern, BEW);
  addHeader(layer, t('bew.ladder'));
  addWallet(layer, screen);
  const addRung = ({ keeper, status: rung }: (typeof rungs)[number], tile: Box, index: number): void => {
    const status = rung === 'locked' && keeper.id === screen.door?.keeper ? 'open' : rung;
    const isLocked = status === 'locked';
    const { y } = atMost(tile, TILE);
    const title = `${t(keeper.name)} • ${t(keeper.idea)} • ${t(`bew.rung.${status}`)}`;
    const words = isLocked ? refusal('keeperLocked') : t(keeper.hint);
    const button = addButton(layer, {
      id: `keeper-${keeper.id}`,
      box: tile,
      skin: 'card',
      spoken: `${title}. ${words}`,
      disabled: isLocked,
      onFocus: () => detail.note(title, words),
      onPress: () => screen.go({ name: 'greeting', keeper: keeper.id }),
    });
    const portrait = badge(
      button,
      middle(tile).x,
      y + 28,
      artFor(`keepers:${keeper.id}/${status === 'beaten' ? 'glum' : 'idle'}`),
    );
    if (isLocked) flood(portrait, COLOURS.brown).stop();
    const mark = ({ beaten: 'ui:star/full', open: 'bew-cards:tool/duel', locked: 'ui:lock' } as const)[status];
    badge(button, tile.x + tile.width - 10, tile.y + 10, mark);
    button.face.add([
      new Label(screen, box(tile.x + 4, tile.y + 3, 14, 10), String(index + 1), { size: 'small' }),
      new Label(screen, box(tile.x + 3, y + 49, tile.width - 6, 22), t(keeper.name), {
        align: 'centre',
        valign: 'middle',
      }),
    ]);
  };
  const next = rungs.findIndex(({ status }) => status === 'open');
  addGrid(layer, {
    id: 'keepers',
    area: wholeBands().body,
    cell: TILE,
    most: LARGE_TILE,
    gap: 4,
    items: rungs,
    idOf: ({ keeper }) => `keeper-${keeper.id}`,
    startAt: next < 0 ? rungs.length - 1 : next,
    draw: addRung,
  }).focus();
}
