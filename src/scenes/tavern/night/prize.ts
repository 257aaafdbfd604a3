import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { prizesOf } from '../../../rules/tavern';
import { box, inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { atMost } from '../../../ui/layout';
import { addLarge, badge } from '../../../views/bew/pictures';
import { collectableName, collectableOf, spokenCollectable } from '../../../views/bew/words';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, wholeBands } from '../parts/layout';
import type { TavernScreen } from '../screen';

const TILE = { width: 62, height: 72 };
// prettier-ignore
const PILE = [[-12, 0], [0, 0], [12, 0], [-6, -9], [6, -9], [0, -18]] as const;

/** The pieces of the team that finished the night which the collection lacks, and rewbs for whoever wants none. */
export function showPrize(screen: TavernScreen): void {
  const title = t('bew.night.choose');
  const layer = screen.layer({ name: title, guardMs: 500, onBack: () => screen.go({ name: 'hall' }, 'night') });
  const detail = new Detail(screen);
  const rewbs = t('bew.price', { price: BEW.night.prizeRewbs });
  const addChoice = (id: string | null, tile: Box): void => {
    const piece = id === null ? null : collectableOf(id);
    const button = addButton(layer, {
      id: `prize-${id ?? 'rewbs'}`,
      box: tile,
      skin: 'card',
      spoken: piece ? spokenCollectable(piece) : rewbs,
      previewFirst: true,
      sound: 'rewbs',
      onFocus: () => (piece ? detail.piece(piece) : detail.note(rewbs, t('bew.night.rewbsInstead'))),
      onPress: () => screen.act({ type: 'takePrize', id }),
    });
    const [{ x }, { y }] = [middle(tile), atMost(tile, TILE)];
    if (piece) button.face.add(addLarge(screen, x, y + 53, piece));
    else for (const [across, down] of PILE) badge(button, x + across, y + 40 + down, 'bew-cards:rewb');
    const name = piece ? collectableName(piece) : rewbs;
    button.face.add(new Label(screen, box(tile.x + 2, y + 54, tile.width - 4, 14), name, { align: 'centre' }));
  };
  addHeader(layer, title);
  addWallet(layer, screen);
  addGrid(layer, {
    id: 'prizes',
    area: inset(wholeBands().body, 0, 2),
    cell: TILE,
    most: { width: 92, height: 92 },
    gap: 3,
    items: [...prizesOf(screen.tavern, screen.night), null].map((id) => ({ id })),
    idOf: ({ id }) => `prize-${id ?? 'rewbs'}`,
    draw: ({ id }, tile) => addChoice(id, tile),
  }).focus();
}
