import { BEW } from '../../../content/bew';
import { t } from '../../../platform/language';
import { arrowsAgainst, raceOf } from '../../../rules/bew';
import { coinsLeft, priceOf, roundOf, type Night } from '../../../rules/tavern';
import { box, middle, type Box } from '../../../ui/box';
import type { Layer } from '../../../ui/layer';
import { across } from '../../../ui/layout';
import { addArrows, addLarge, addPrice, badge } from '../../../views/bew/pictures';
import { arrowWords, collectableOf } from '../../../views/bew/words';
import type { AddSpot } from '../builder/spots';
import type { Detail } from '../parts/detail';

const PRICE_HEIGHT = 16;

/** The round's offers, each bew with its arrows against the rival. What is bought leaves a gap. */
export function addShelf(layer: Layer, area: Box, night: Night, addSpot: AddSpot, detail: Detail): void {
  const { bews, cards, rival } = roundOf(night);
  const coins = coinsLeft(night, BEW);
  across(area, [...bews, ...cards], 2).forEach(([id, tile], place) => {
    const { x, y } = middle(tile);
    if (night.bought.includes(id)) {
      layer.panel(tile, 'glass');
      return void layer.icon(x, y, 'ui:tick');
    }
    const piece = collectableOf(id);
    const price = priceOf(night, id, BEW);
    const arrows = piece.kind === 'bew' ? arrowsAgainst(id, rival, BEW) : 0;
    const button = addSpot(
      { controlId: `offer-${place}`, box: tile, ...piece, slot: null },
      { skin: 'card', disabled: price > coins, onRefused: () => detail.refuse('tooFewCoins') },
      `${t('shell.coins', { count: price })}. ${arrowWords(arrows)}`,
    );
    const tag = box(x - 24, tile.y + tile.height - PRICE_HEIGHT - 4, 48, PRICE_HEIGHT);
    button.face.add(addLarge(layer.scene, x, tag.y - 1, piece));
    addPrice(button, tag, price, coins, 'ui:coin');
    if (piece.kind !== 'bew') return;
    addArrows(button, tile.x + 8, tile.y + 8, arrows);
    raceOf(id, BEW).types.forEach((type, row) =>
      badge(button, tile.x + tile.width - 9, tile.y + 9 + row * 11, `bew-cards:type/${type}`),
    );
  });
}
