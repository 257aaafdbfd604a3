import { GOODS } from '../../content/road';
import { ANY_ERRAND, ANY_MORNING, BASKET_REMARKS, JUNK_AGAIN, LAST_VERDICTS, VERDICTS } from '../../content/court';
import type { MorningLines } from '../../content/court';
import type { Game } from '../../game/game';
import { hasText, local, t } from '../../platform/language';
import { findStop, firstMorning, type Stop } from '../../rules/campaign/pack';
import { at, lookUp } from '../../rules/common/lists';
import type { TextKey } from '../../rules/common/text-key';
import { bestBasket, costOf, starsFor, type Item, type Shop } from '../../rules/morning/basket';
import { endingFor, meansGuillotine } from '../../rules/morning/record';

type Day = Pick<Game, 'campaign' | 'content'>;

/** A level from outside the campaign is spoken of as the first morning. */
function stopOf({ campaign, content: { pack } }: Day): Stop {
  return findStop(pack, campaign.morning) ?? firstMorning(pack);
}

/** The choice follows from the save, so a reload hears the same line and the next morning another. */
function inTurn(lines: readonly TextKey[], day: Day): TextKey {
  return at(lines, (Math.max(0, stopOf(day).number - 1) + day.campaign.losses) % lines.length);
}

export function isFirstMorning(day: Day): boolean {
  return stopOf(day) === firstMorning(day.content.pack);
}

export function isLastMorning(day: Day): boolean {
  return findStop(day.content.pack, day.campaign.morning)?.ending ?? false;
}

/** The pack's own words for the stop, or else the game's. */
export function lineOf(line: keyof MorningLines, day: Day): string {
  const { id, errand, number, lines } = stopOf(day);
  if (lines?.[line]) return local(lines[line]);
  const usual = errand ? ANY_ERRAND : at(ANY_MORNING, (number - 1) % ANY_MORNING.length);
  const key = `court.${day.content.pack.id}.${id}.${line}`;
  return t(hasText(key) ? key : usual[line]);
}

export function verdictOn(stars: number, day: Day): string {
  const own = stopOf(day).lines?.verdict;
  if (own && !meansGuillotine(stars)) return local(own);
  return t(isLastMorning(day) ? LAST_VERDICTS[endingFor(stars)] : inTurn(at(VERDICTS, stars - 1), day));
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

export function remarkOnJunk(good: string, day: Day): TextKey | undefined {
  const { remark } = lookUp(GOODS, good);
  if (!remark || (day.campaign.junk[good] ?? 0) < 2) return remark;
  return inTurn([remark, ...(JUNK_AGAIN[good] ?? [])], day);
}
