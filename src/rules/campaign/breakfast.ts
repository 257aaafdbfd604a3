import { done, refuse } from '../common/outcome';
import { costOf, starsFor, withChoice, type Item, type Shop } from '../morning/basket';
import { meansGuillotine, recordRun } from '../morning/record';
import type { CampaignOutcome } from './actions';
import { recordOf, shopOf, type Campaign, type CampaignContext, type PhaseNamed } from './campaign';

/** Nothing is paid until the basket is delivered, so he may change his mind or walk back for more coins. */
export function chooseItem(bakery: PhaseNamed<'bakery'>, item: Item, purse: number, shop: Shop): CampaignOutcome {
  if (!shop.order.includes(item.product)) return refuse('notOrdered');
  const basket = withChoice(bakery.basket, item, shop.order);
  if (costOf(basket, shop) > purse) return refuse('tooDear');
  bakery.basket = basket;
  return done([]);
}

/** The verdict is settled here, before it is shown, so that a reload changes nothing. */
export function deliver(campaign: Campaign, basket: Item[], purse: number, context: CampaignContext): void {
  const shop = shopOf(context);
  const stars = starsFor(basket, shop.order);
  const change = purse - costOf(basket, shop);
  const ticks = campaign.road?.tick ?? 0;
  const record = recordOf(campaign);
  const banked = recordRun(record, { stars, change, ticks }, campaign.assisted);
  if (!meansGuillotine(stars)) {
    record.beaten = [];
    delete record.shared;
  }
  campaign.player.coins += banked;
  campaign.road = null;
  campaign.checkpoint = null;
  campaign.phase = { name: 'verdict', basket, stars, change, ticks, banked };
}
