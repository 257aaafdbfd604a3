import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { bewIdOf, rowOf } from '../../../rules/bew';
import { flood } from '../../../ui/art';
import { box, cell } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, bands } from '../parts/layout';
import { tokenOf } from '../../../views/bew/art-names';
import { addLarge, addTypeGuide, badge } from '../../../views/bew/pictures';
import { collectableName, spokenCollectable, type Collectable } from '../../../views/bew/words';
import type { TavernScreen, RoomNamed } from '../screen';

const COLUMNS = 8;
const TILE = 24;

/** Every race and card, as a silhouette until it is owned. A press on a bew leads to its personality. */
export function showCollection(host: TavernScreen, { fromShop }: RoomNamed<'collection'>): void {
  const { tavern } = host;
  const onBack = (): void =>
    fromShop ? host.go({ name: 'shop' }, 'personality') : host.go({ name: 'hall' }, 'collection');
  const layer = host.layer({ name: t('bew.collection'), onBack });
  const [detail, stand] = [new Detail(host), host.layer({ passive: true })];
  const { body } = bands();
  const showcase = box(body.x, body.y + 90, body.width, 66);
  addHeader(layer, t('bew.collection'));
  addWallet(layer, host);
  layer.panel(showcase, 'dark');

  const present = (piece: Collectable | null): void => {
    stand.clear();
    const name = piece ? collectableName(piece) : '?';
    stand.label(box(showcase.x + 72, showcase.y + 12, 200, 18), name, {
      size: 'title',
      outlined: true,
      colour: 'gold',
    });
    if (!piece) {
      stand.icon(showcase.x + 40, showcase.y + 33, 'ui:lock');
      return detail.note(t('bew.notFound'), t('bew.notFoundHint'));
    }
    detail.piece(piece);
    stand.add(addLarge(host, showcase.x + 40, showcase.y + 58, piece));
    if (piece.kind !== 'bew') return;
    stand.label(box(showcase.x + 72, showcase.y + 30, 80, 32), t('bew.pressForTemper'), {
      size: 'small',
      outlined: true,
    });
    addTypeGuide(stand, box(showcase.x + 156, showcase.y + 6, 232, 54), piece.id);
  };

  const shelves = {
    bews: BEW.races.map((race): [string, Collectable] => {
      const id = tavern.bews.find((bewId) => rowOf(bewId) === race.number) ?? bewIdOf('COR', race);
      return [race.id, { kind: 'bew', id }];
    }),
    cards: BEW.cards.map(({ kind, id }): [string, Collectable] => [id, { kind, id }]),
  };
  (['bews', 'cards'] as const).forEach((shelf, side) => {
    const left = body.x + side * (body.width - COLUMNS * TILE);
    const count = { name: t(`bew.${shelf}`), owned: tavern[shelf].length, all: shelves[shelf].length };
    layer.label(box(left + 2, body.y, COLUMNS * TILE, 14), t('bew.owned', count), { outlined: true });
    shelves[shelf].forEach(([name, piece], index) => {
      const tile = cell(box(left, body.y + 15, TILE, TILE), index, COLUMNS, 0);
      const isOwned = tavern[shelf].includes(piece.id);
      const button = addButton(layer, {
        id: `own-${name}`,
        box: tile,
        skin: 'card',
        spoken: isOwned ? spokenCollectable(piece) : t('bew.notFound'),
        disabled: !isOwned,
        previewFirst: piece.kind === 'bew',
        onFocus: () => present(isOwned ? piece : null),
        onPress: () => piece.kind === 'bew' && host.go({ name: 'temper', bewId: piece.id, bench: null, fromShop }),
      });
      const token = badge(button, tile.x + TILE / 2, tile.y + TILE / 2 - 1, tokenOf(piece));
      if (!isOwned) flood(token, COLOURS.brown);
    });
  });
  layer.focus(`own-${BEW.races[0]?.id}`);
}
