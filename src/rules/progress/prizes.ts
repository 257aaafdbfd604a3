import type { CampaignEvent } from '../campaign/actions';
import { recordOf, type Campaign } from '../campaign/campaign';
import { markOnce } from '../morning/record';
import type { RoadEvent } from '../road/events';
import { stepTavern, type Tavern, type TavernContent } from '../tavern';

/** Puts the bew or the card of each chest just opened into the Tavern. A chest pays once, on whichever run. */
export function payPrizes(
  events: readonly CampaignEvent[],
  campaign: Campaign,
  tavern: Tavern,
  content: TavernContent,
): RoadEvent[] {
  return events.flatMap((event): RoadEvent[] => {
    if (event.type !== 'chestOpened' || event.prize === 'coins') return [];
    const { id, prize } = event;
    if (!markOnce(recordOf(campaign).prizes, id)) return [];
    const outcome = stepTavern(tavern, { type: 'findPrize', prize }, content);
    const gained = outcome.ok ? outcome.events[0] : undefined;
    const item = gained?.type === 'bewGained' ? gained.bewId : gained?.type === 'cardGained' ? gained.card : null;
    campaign.finds.push({ prize, item });
    return [{ type: 'prizeFound', id, prize, item }];
  });
}
