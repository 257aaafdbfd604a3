import { BEW } from '../../../content/bew';
import { local, t } from '../../../platform/language';
import { ladderOf } from '../../../rules/tavern';
import { flood } from '../../../ui/art';
import { artFor } from '../../../ui/art-name';
import { box, cell } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import { Label } from '../../../ui/label';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, bands } from '../parts/layout';
import { badge } from '../../../views/bew/pictures';
import { refusal } from '../../../views/bew/words';
import type { TavernScreen } from '../screen';

const COLUMNS = 6;

/** The twelve keepers. One who is still locked is a silhouette, unless it is his door that the player came in by. */
export function showLadder(host: TavernScreen): void {
  const layer = host.layer({ name: t('bew.ladder'), onBack: () => host.go({ name: 'hall' }, 'ladder') });
  const detail = new Detail(host);
  const { body } = bands();
  const rungs = ladderOf(host.tavern, BEW);
  addHeader(layer, t('bew.ladder'));
  addWallet(layer, host);
  rungs.forEach(({ keeper, status: rung }, index) => {
    const status = rung === 'locked' && keeper.id === host.door?.keeper ? 'open' : rung;
    const isLocked = status === 'locked';
    const tile = cell(box(body.x, body.y + 1, 62, 75), index, COLUMNS, 4);
    const title = `${local(keeper.name)} • ${local(keeper.idea)} • ${t(`bew.rung.${status}`)}`;
    const words = isLocked ? refusal('keeperLocked') : local(keeper.hint);
    const button = addButton(layer, {
      id: `keeper-${keeper.id}`,
      box: tile,
      skin: 'card',
      spoken: `${title}. ${words}`,
      disabled: isLocked,
      onFocus: () => detail.note(title, words),
      onPress: () => host.go({ name: 'greeting', keeper: keeper.id }),
    });
    const portrait = badge(
      button,
      tile.x + 31,
      tile.y + 28,
      artFor(`keepers:${keeper.id}/${status === 'beaten' ? 'glum' : 'idle'}`),
    );
    if (isLocked) flood(portrait, COLOURS.brown).stop();
    const mark = ({ beaten: 'ui:star/full', open: 'bew-cards:tool/duel', locked: 'ui:lock' } as const)[status];
    badge(button, tile.x + 52, tile.y + 10, mark);
    button.face.add([
      new Label(host, box(tile.x + 4, tile.y + 3, 14, 10), String(index + 1), { size: 'small' }),
      new Label(host, box(tile.x + 3, tile.y + 49, 56, 22), local(keeper.name), { align: 'centre', valign: 'middle' }),
    ]);
  });
  const next = rungs.find(({ status }) => status === 'open') ?? rungs.at(-1);
  layer.focus(`keeper-${next?.keeper.id}`);
}
