import { t } from '../../platform/language';
import { lookUp } from '../../rules/common/lists';
import { costOf, priceOf, QUALITIES, withChoice, type Item, type Shop } from '../../rules/morning/basket';
import { addIcon } from '../../ui/art';
import { artFor } from '../../ui/art-name';
import { box, cell } from '../../ui/box';
import { addButton } from '../../ui/button';
import { Label } from '../../ui/label';
import type { Layer } from '../../ui/layer';

export interface Counter {
  shop: Shop;
  basket: readonly Item[];
  purse: number;
  onLook: (item: Item) => void;
  onChoose: (item: Item) => void;
  onTooDear: (lacking: number) => void;
}

const FIRST = box(196, 101, 62, 37);
const GAP = 4;
const NAMES_X = 137;

/** A row for each thing ordered, and a column for each quality. */
export function addShelves(layer: Layer, counter: Counter): void {
  const { scene } = layer;
  const { shop, basket, purse } = counter;
  layer.label(box(NAMES_X, FIRST.y - 15, 56, 13), t('morning.quality'), { colour: 'faded' });
  QUALITIES.forEach((quality, column) => {
    layer.label({ ...cell(FIRST, column, 3, GAP), y: FIRST.y - 15, height: 13 }, t(`morning.${quality}`), {
      align: 'centre',
      colour: 'faded',
    });
  });
  shop.order.forEach((product, row) => {
    const { name, labels } = lookUp(shop.products, product);
    layer.label({ ...cell(FIRST, row * 3, 3, GAP), x: NAMES_X, width: 56 }, t(name), {
      valign: 'middle',
      colour: 'ink',
    });
    QUALITIES.forEach((quality, column) => {
      const item = { product, quality };
      const tile = cell(FIRST, row * 3 + column, 3, GAP);
      const price = priceOf(item, shop);
      const chosen = basket.some((other) => other.product === product && other.quality === quality);
      const lacking = costOf(withChoice(basket, item, shop.order), shop) - purse;
      const offer = {
        product: t(name),
        label: t(labels[quality]),
        quality: t(`morning.${quality}`),
        price: t('shell.coins', { count: price }),
      };
      const { face } = addButton(layer, {
        id: `${product}-${quality}`,
        box: tile,
        skin: chosen ? 'go' : 'card',
        spoken: `${t('morning.offer', offer)}${chosen ? `, ${t('morning.inBasket')}` : ''}`,
        disabled: lacking > 0,
        sound: chosen ? 'unbuy' : 'buy',
        onFocus: () => counter.onLook(item),
        onPress: () => counter.onChoose(item),
        onRefused: () => counter.onTooDear(lacking),
      });
      face.add([
        addIcon(scene, tile.x + 18, tile.y + 17, artFor(`food:food/${product}/${quality}`)),
        addIcon(scene, tile.x + 45, tile.y + 11, chosen ? 'ui:tick' : 'ui:coin'),
        new Label(scene, box(tile.x + 31, tile.y + 16, 28, 16), String(price), {
          size: 'title',
          outlined: chosen,
          align: 'centre',
        }),
      ]);
    });
  });
}
