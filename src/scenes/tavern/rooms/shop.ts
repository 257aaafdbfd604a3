import { BEW } from '../../../content/bew';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { byId } from '../../../rules/bew';
import { expForNextStock } from '../../../rules/tavern';
import { addBurst } from '../../../ui/art';
import { box, inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { addGrid } from '../../../ui/grid';
import { Label } from '../../../ui/label';
import { atMost, columns, REST, rows } from '../../../ui/layout';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, wholeBands } from '../parts/layout';
import { addLarge, addPrice, hop } from '../../../views/bew/pictures';
import { collectableName, spokenCollectable, type Collectable } from '../../../views/bew/words';
import type { TavernScreen } from '../screen';

const OFFER = { width: 76, height: 110 };

export function showShop(screen: TavernScreen): void {
  const { tavern } = screen;
  const { bewOffers, cardOffers, bewPrice, cardPrice } = BEW.shop;
  const layer = screen.layer({ name: t('bew.shop'), onBack: () => screen.go({ name: 'hall' }, 'shop') });
  const detail = new Detail(screen);
  const [counter, foot] = rows(inset(wholeBands().body, 0, 4), [REST, 28], 6);
  const [board, door] = columns(foot, [REST, 124], 4);
  const exp = expForNextStock(tavern, BEW);
  const hint = [t('bew.shopHint'), ...(exp === null ? [] : [t('bew.nextStock', { exp })])].join(' ');
  // What is bought keeps its place until the player leaves, so that a second tap buys nothing else.
  const shelf: (Collectable | undefined)[] = [
    ...Array.from({ length: bewOffers }, (_, place) => tavern.shop.bews[place]).map((id) =>
      id ? { kind: 'bew' as const, id } : undefined,
    ),
    ...Array.from({ length: cardOffers }, (_, place) => tavern.shop.cards[place]).map((id) =>
      id ? { kind: byId(BEW.cards, id).kind, id } : undefined,
    ),
  ];

  let sign: Label;

  const buy = (piece: Collectable, tile: Box): void => {
    const outcome = screen.act(
      piece.kind === 'bew' ? { type: 'buyBew', bewId: piece.id } : { type: 'buyCard', card: piece.id },
    );
    if (!outcome.ok) return detail.refuse(outcome.reason === 'notInShop' ? 'alreadyOwned' : outcome.reason);
    const news = t('bew.bought', { name: collectableName(piece) });
    draw();
    mixer.play('rewbs');
    layer.add(addBurst(screen, middle(tile).x, middle(tile).y - 19, 'bew-cards:fx/critical'));
    detail.note(news, t('bew.boughtHint'));
    announce(news);
  };

  const addOffer = (piece: Collectable, id: string, tile: Box): void => {
    const price = piece.kind === 'bew' ? bewPrice : cardPrice;
    const isSold = ![...tavern.shop.bews, ...tavern.shop.cards].includes(piece.id);
    const button = addButton(layer, {
      id,
      box: tile,
      skin: 'card',
      spoken: `${isSold ? t('bew.yours') : t('bew.price', { price })}: ${spokenCollectable(piece)}`,
      previewFirst: !isSold,
      sound: null,
      onFocus: () => {
        detail.piece(piece);
        const asksTwice = input.device === 'touch' && !isSold && price <= tavern.rewbs;
        sign.setWords(asksTwice ? t('bew.tapAgain', { name: collectableName(piece) }) : hint);
      },
      onPress: () => buy(piece, tile),
    });
    const { y } = atMost(tile, OFFER);
    const picture = addLarge(screen, middle(tile).x, y + 58, piece);
    const name = new Label(screen, box(tile.x + 3, y + 60, tile.width - 6, 22), collectableName(piece), {
      align: 'centre',
      valign: 'middle',
    });
    button.face.add([picture, name]);
    addPrice(button, box(tile.x + 6, y + 84, tile.width - 12, 18), isSold ? t('bew.yours') : price, tavern.rewbs);
    if (isSold) hop(picture, 2);
  };

  const addSoldOut = (tile: Box): void => {
    layer.panel(tile, 'glass');
    layer.label(inset(tile, 6), t('bew.soldOut'), { size: 'small', outlined: true, align: 'centre', valign: 'middle' });
  };

  function draw(): void {
    layer.clear();
    addHeader(layer, t('bew.shop'));
    addWallet(layer, screen);
    detail.note(t('bew.shop'), hint);
    layer.panel(board, 'dark');
    sign = layer.label(inset(board, 8, 3), hint, {
      size: board.width > 400 ? 'body' : 'small',
      outlined: true,
      align: 'centre',
      valign: 'middle',
    });
    const offers = addGrid(layer, {
      id: 'offers',
      area: counter,
      cell: OFFER,
      most: { width: 112, height: 132 },
      gap: 3,
      items: shelf.map((piece, place) => ({ piece, id: `offer-${place}` })),
      idOf: ({ id }) => id,
      startAt: shelf.findIndex(Boolean),
      draw: ({ piece, id }, tile) => (piece ? addOffer(piece, id, tile) : addSoldOut(tile)),
    });
    addButton(layer, {
      id: 'personality',
      box: door,
      icon: 'bews:temper/ALE',
      label: t('bew.personality'),
      onFocus: () => detail.note(t('bew.personality'), t('bew.temperOffer', { price: BEW.shop.personalityPrice })),
      onPress: () => screen.go({ name: 'collection', fromShop: true }),
    });
    offers.focus();
    sign.setWords(hint);
  }
  draw();
}
