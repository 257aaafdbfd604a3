import { at, sum } from '../../rules/common/lists';
import { cheapestBaskets, type Shop } from '../../rules/morning/basket';
import type { Level } from '../../rules/road/level';
import { error, warning, type Finding } from './finding';
import type { Route } from './route';
import type { Treasure } from './treasure';

export function starsInWords(stars: number): string {
  return at(['one star', 'two stars', 'three stars', 'four stars', 'five stars'], stars - 1);
}

export function starsBought(purse: number, shop: Shop): number {
  return cheapestBaskets(shop).findLast(({ cost }) => cost <= purse)?.stars ?? 0;
}

/** Of the map's `stars`, or of as many as its order can earn. */
export function priceOfStars({ morning }: Level, shop: Shop): number {
  const baskets = cheapestBaskets(shop);
  return (baskets.find(({ stars }) => stars >= morning.stars) ?? at(baskets, baskets.length - 1)).cost;
}

export function checkOrder({ morning }: Level, shop: Shop): Finding[] {
  const most = starsBought(Infinity, shop);
  if (most >= morning.stars) return [];
  const why = `the order repeats an item, so it can earn only ${starsInWords(most)}.`;
  return [error({}, `${why} Order three different items, or set the map's \`stars\` to ${most}.`)];
}

export function checkPurse(level: Level, shop: Shop, treasure: readonly Treasure[], { road, goals }: Route): Finding[] {
  const { purse } = road.knight;
  const [price, stars] = [priceOfStars(level, shop), starsInWords(level.morning.stars)];
  const free = treasure.filter(({ needs }) => needs === 'none');
  if (purse < price) {
    const held = sum(free.map(({ coins }) => coins));
    const found = `the richest route found arrives with ${purse}; ${held} lie within reach without a talent`;
    const mend = `Add coins, or set the map's \`stars\` to ${starsBought(purse, shop)}, which allows it.`;
    return [error({}, `coins lacking for ${stars}: ${price - purse}. They cost ${price}, and ${found}. ${mend}`)];
  }
  const inSecrets = sum(
    free.filter(({ place, inSecret }) => inSecret && goals.includes(place)).map(({ coins }) => coins),
  );
  if (purse - inSecrets >= price) return [];
  return [warning({}, `the route buys ${stars} only with ${inSecrets} coins from secrets.`)];
}
