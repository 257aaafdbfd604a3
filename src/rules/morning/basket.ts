import { z } from 'zod';
import { lookUp, sum } from '../common/lists';
import type { TextKey } from '../common/text-key';

export const QUALITIES = ['low', 'medium', 'high'] as const;
const Quality = z.enum(QUALITIES);
type Quality = z.infer<typeof Quality>;

export const Item = z.strictObject({ product: z.string(), quality: Quality });
export type Item = z.infer<typeof Item>;

export interface Product {
  name: TextKey;
  /** Its price, against the morning's usual one. */
  pricePercent: number;
  /** What the bakery calls each quality. */
  labels: Record<Quality, TextKey>;
  /** What the king says on tasting it. */
  remarks: Record<Quality, TextKey>;
}

/** One morning at the bakery. */
export interface Shop {
  order: readonly string[];
  highPrice: number;
  products: Readonly<Record<string, Product>>;
}

const POINTS: Record<Quality, number> = { low: 1, medium: 2, high: 3 };
const QUARTERS_OF_HIGH: Record<Quality, number> = { low: 1, medium: 2, high: 4 };

export function priceOf({ product, quality }: Item, { highPrice, products }: Shop): number {
  const fourHundredths = highPrice * lookUp(products, product).pricePercent * QUARTERS_OF_HIGH[quality];
  return Math.max(1, Math.floor((fourHundredths + 200) / 400));
}

export function costOf(basket: readonly Item[], shop: Shop): number {
  return sum(basket.map((item) => priceOf(item, shop)));
}

/** Only ordered items count, each once, at its best quality. */
export function starsFor(basket: readonly Item[], order: readonly string[]): number {
  const delivered = [...new Set(order)]
    .map((product) =>
      Math.max(0, ...basket.filter((item) => item.product === product).map(({ quality }) => POINTS[quality])),
    )
    .filter((points) => points > 0);
  const points = sum(delivered);
  if (delivered.length < 2) return 1;
  if (points <= 3) return 2;
  if (points <= 6) return 3;
  return points <= 8 ? 4 : 5;
}

/** The cheapest basket that earns each number of stars, fewest stars first. */
export function cheapestBaskets(shop: Shop): { stars: number; cost: number; basket: Item[] }[] {
  const baskets = [...new Set(shop.order)].reduce<Item[][]>(
    (partial, product) =>
      partial.flatMap((basket) => [basket, ...QUALITIES.map((quality) => [...basket, { product, quality }])]),
    [[]],
  );
  return baskets
    .map((basket) => ({ stars: starsFor(basket, shop.order), cost: costOf(basket, shop), basket }))
    .sort((a, b) => a.stars - b.stars || a.cost - b.cost)
    .filter(({ stars }, index, sorted) => stars !== sorted[index - 1]?.stars);
}

/** The most stars that the purse can buy, for the fewest coins. */
export function bestBasket(purse: number, shop: Shop): Item[] {
  return cheapestBaskets(shop).findLast(({ cost }) => cost <= purse)?.basket ?? [];
}

/** The basket with this item in place of any other of its product; choosing it a second time puts it back. */
export function withChoice(basket: readonly Item[], item: Item, order: readonly string[]): Item[] {
  const others = basket.filter(({ product }) => product !== item.product);
  const putBack = basket.some(({ product, quality }) => product === item.product && quality === item.quality);
  return (putBack ? others : [...others, item]).sort((a, b) => order.indexOf(a.product) - order.indexOf(b.product));
}
