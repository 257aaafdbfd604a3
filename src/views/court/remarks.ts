import { MORNINGS } from '../../content/mornings';
import { GOODS } from '../../content/road';
import { BASKET_REMARKS, JUNK_AGAIN, LAST_VERDICTS, MORNING_LINES, VERDICTS } from '../../content/court';
import type { MorningLines } from '../../content/court';
import type { Campaign } from '../../rules/campaign/campaign';
import { at, lookUp } from '../../rules/common/lists';
import type { TextKey } from '../../rules/common/text-key';
import { bestBasket, costOf, starsFor, type Item, type Shop } from '../../rules/morning/basket';
import { endingFor } from '../../rules/morning/record';

type Day = Pick<Campaign, 'morning' | 'losses'>;

/** A level from outside the campaign is spoken of as the first morning. */
function indexOf({ morning }: Day): number {
  return Math.max(
    0,
    MORNINGS.findIndex(({ name }) => name === morning),
  );
}

/** The choice follows from the save, so a reload hears the same line and the next morning another. */
function inTurn(lines: readonly TextKey[], day: Day): TextKey {
  return at(lines, (indexOf(day) + day.losses) % lines.length);
}

export function isFirstMorning(day: Day): boolean {
  return indexOf(day) === 0;
}

export function isLastMorning(day: Day): boolean {
  return indexOf(day) === MORNINGS.length - 1;
}

export function linesOf(day: Day): MorningLines {
  return at(MORNING_LINES, indexOf(day));
}

export function verdictOn(stars: number, day: Day): TextKey {
  return isLastMorning(day) ? LAST_VERDICTS[endingFor(stars)] : inTurn(at(VERDICTS, stars - 1), day);
}

export function remarkOnBasket(basket: readonly Item[], change: number, shop: Shop, day: Day): TextKey | undefined {
  const count = (wanted: Item['quality']): number => basket.filter(({ quality }) => quality === wanted).length;
  const within = starsFor(bestBasket(change + costOf(basket, shop), shop), shop.order);
  if (basket.length < 2) return undefined;
  if (within > starsFor(basket, shop.order)) return inTurn(BASKET_REMARKS.stingy, day);
  if (count('low') === basket.length) return inTurn(BASKET_REMARKS.allLow, day);
  if (count('medium') === shop.order.length) return inTurn(BASKET_REMARKS.allMedium, day);
  if (count('low') > 0 && count('high') > 0) return inTurn(BASKET_REMARKS.uneven, day);
  return change === 0 ? inTurn(BASKET_REMARKS.noChange, day) : undefined;
}

export function remarkOnJunk(good: string, day: Day & Pick<Campaign, 'junk'>): TextKey | undefined {
  const { remark } = lookUp(GOODS, good);
  if (!remark || (day.junk[good] ?? 0) < 2) return remark;
  return inTurn([remark, ...(JUNK_AGAIN[good] ?? [])], day);
}
