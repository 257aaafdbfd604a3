import { BEW } from '../../../content/bew';
import { input } from '../../../platform/input/input';
import { t } from '../../../platform/language';
import { mixer } from '../../../platform/mixer';
import { byId } from '../../../rules/bew';
import { expForNextStock } from '../../../rules/tavern';
import { addBurst } from '../../../ui/art';
import { box, cell, inset, middle, type Box } from '../../../ui/box';
import { addButton } from '../../../ui/button';
import { announce } from '../../../ui/html/announce';
import { Label } from '../../../ui/label';
import { Detail } from '../parts/detail';
import { addHeader, addWallet, bands } from '../parts/layout';
import { addLarge, addPrice, hop } from '../../../views/bew/pictures';
import { collectableName, spokenCollectable, type Collectable } from '../../../views/bew/words';
import type { TavernScreen } from '../screen';

export function showShop(host: TavernScreen): void {
  const { tavern } = host;
  const { bewOffers, cardOffers, bewPrice, cardPrice } = BEW.shop;
  const layer = host.layer({ name: t('bew.shop'), onBack: () => host.go({ name: 'hall' }, 'shop') });
  const detail = new Detail(host);
  const { body } = bands();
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

  const buy = (piece: Collectable, id: string, tile: Box): void => {
    const outcome = host.act(
      piece.kind === 'bew' ? { type: 'buyBew', bewId: piece.id } : { type: 'buyCard', card: piece.id },
    );
    if (!outcome.ok) return detail.refuse(outcome.reason === 'notInShop' ? 'alreadyOwned' : outcome.reason);
    const news = t('bew.bought', { name: collectableName(piece) });
    draw(id);
    mixer.play('rewbs');
    layer.add(addBurst(host, middle(tile).x, tile.y + 36, 'bew-cards:fx/critical'));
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
      onPress: () => buy(piece, id, tile),
    });
    const picture = addLarge(host, middle(tile).x, tile.y + 58, piece);
    const name = new Label(host, box(tile.x + 3, tile.y + 60, tile.width - 6, 22), collectableName(piece), {
      align: 'centre',
      valign: 'middle',
    });
    button.face.add([picture, name]);
    addPrice(button, box(tile.x + 6, tile.y + 84, tile.width - 12, 18), isSold ? t('bew.yours') : price, tavern.rewbs);
    if (isSold) hop(picture, 2);
  };

  function draw(focusedId: string): void {
    layer.clear();
    addHeader(layer, t('bew.shop'));
    addWallet(layer, host);
    detail.note(t('bew.shop'), hint);
    shelf.forEach((piece, place) => {
      const tile = cell(box(body.x, body.y + 6, 76, 110), place, shelf.length, 3);
      if (piece) return addOffer(piece, `offer-${place}`, tile);
      layer.panel(tile, 'glass');
      layer.label(inset(tile, 6), t('bew.soldOut'), {
        size: 'small',
        outlined: true,
        align: 'centre',
        valign: 'middle',
      });
    });
    const foot = box(body.x, body.y + 124, body.width - 128, 28);
    layer.panel(foot, 'dark');
    sign = layer.label(inset(foot, 8, 3), hint, { size: 'small', outlined: true, align: 'centre', valign: 'middle' });
    addButton(layer, {
      id: 'personality',
      box: box(body.x + body.width - 124, foot.y, 124, foot.height),
      icon: 'bews:temper/ALE',
      label: t('bew.personality'),
      onFocus: () => detail.note(t('bew.personality'), t('bew.temperOffer', { price: BEW.shop.personalityPrice })),
      onPress: () => host.go({ name: 'collection', fromShop: true }),
    });
    layer.focus(focusedId);
    sign.setWords(hint);
  }
  draw(`offer-${shelf.findIndex(Boolean)}`);
}
