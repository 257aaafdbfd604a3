import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { bewIdOf, rowOf } from '../../../rules/bew';
import { flood } from '../../../ui/art';
import { box, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { COLOURS } from '../../../ui/colours';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { across, REST, rows } from '../../../ui/layout';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, wholeBands } from '../parts/layout';
import { tokenOf } from '../../../views/bew/art-names';
import { addCard, addLarge, addTypeGuide, badge } from '../../../views/bew/pictures';
import { collectableName, spokenCollectable, type Collectable } from '../../../views/bew/words';
import type { TavernScreen, RoomNamed } from '../screen';

const TILE = { width: 24, height: 24 };
/** From this size a card is shown whole, and a bew with its name. */
const ROOMY_TILE = { width: 48, height: 42 };
const LARGE_TILE = { width: 52, height: 52 };

/** Every race and card, as a silhouette until it is owned. A press on a bew leads to its personality. */
export function showCollection(screen: TavernScreen, { fromShop }: RoomNamed<'collection'>): void {
  const { tavern } = screen;
  const onBack = (): void =>
    fromShop ? screen.go({ name: 'shop' }, 'personality') : screen.go({ name: 'hall' }, 'collection');
  const layer = screen.layer({ name: t('bew.collection'), onBack });
  const [detail, stand] = [new Detail(screen), screen.layer({ passive: true })];
  const [top, showcase] = rows(wholeBands().body, [REST, 66], 3);
  addHeader(layer, t('bew.collection'));
  addWallet(layer, screen);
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
    stand.add(addLarge(screen, showcase.x + 40, showcase.y + 58, piece));
    if (piece.kind !== 'bew') return;
    stand.label(box(showcase.x + 72, showcase.y + 30, 80, 32), t('bew.pressForTemper'), {
      size: 'small',
      outlined: true,
    });
    addTypeGuide(stand, box(showcase.x + 156, showcase.y + 6, showcase.width - 160, 54), piece.id);
  };

  const shelves = {
    bews: BEW.races.map((race): [string, Collectable] => {
      const id = tavern.bews.find((bewId) => rowOf(bewId) === race.number) ?? bewIdOf('COR', race);
      return [race.id, { kind: 'bew', id }];
    }),
    cards: BEW.cards.map(({ kind, id }): [string, Collectable] => [id, { kind, id }]),
  };
  const addPiece = (id: string, piece: Collectable, isOwned: boolean, tile: Box): void => {
    const button = addButton(layer, {
      id,
      box: tile,
      skin: 'card',
      spoken: isOwned ? spokenCollectable(piece) : t('bew.notFound'),
      disabled: !isOwned,
      previewFirst: piece.kind === 'bew',
      onFocus: () => present(isOwned ? piece : null),
      onPress: () => piece.kind === 'bew' && screen.go({ name: 'temper', bewId: piece.id, bench: null, fromShop }),
    });
    const { x, y } = middle(tile);
    const isRoomy = isOwned && tile.width >= ROOMY_TILE.width && tile.height >= ROOMY_TILE.height;
    if (isRoomy && piece.kind !== 'bew') return void button.face.add(addCard(screen, x, y - 1, piece.id));
    const token = badge(button, x, y - (isRoomy ? 6 : 1), tokenOf(piece));
    const plate = box(tile.x + 2, y + 5, tile.width - 4, 11);
    if (isRoomy) button.face.add(new Label(screen, plate, collectableName(piece), { size: 'small', align: 'centre' }));
    if (!isOwned) flood(token, COLOURS.brown);
  };
  const [bews] = across(top, ['bews', 'cards'] as const, 8).map(([shelf, half]) => {
    const [heading, area] = rows(half, [15, REST]);
    const count = { name: t(`bew.${shelf}`), owned: tavern[shelf].length, all: shelves[shelf].length };
    layer.label({ ...heading, x: heading.x + 2 }, t('bew.owned', count), { outlined: true });
    return addGrid(layer, {
      id: shelf,
      area,
      cell: TILE,
      most: LARGE_TILE,
      gap: 0,
      items: shelves[shelf],
      idOf: ([name]) => `own-${name}`,
      draw: ([name, piece], tile) => addPiece(`own-${name}`, piece, tavern[shelf].includes(piece.id), tile),
      drawEmpty: (tile) => layer.panel(tile, 'glass'),
    });
  });
  bews?.focus();
}
