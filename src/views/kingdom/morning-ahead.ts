import { t } from '../../platform/language';
import type { Campaign } from '../../rules/campaign/campaign';
import { findStop, type Pack, type Stop } from '../../rules/campaign/pack';
import { nextStop, titleOf } from './stops';

/** The stop that a saved game is in or, from the courtyard, the one that it will set out on. */
function stopAhead(campaign: Campaign, pack: Pack): Stop {
  const inHand = campaign.phase.name === 'courtyard' ? undefined : findStop(pack, campaign.morning);
  return inHand ?? nextStop(campaign, pack);
}

export function morningAhead(campaign: Campaign, pack: Pack): string {
  const stop = stopAhead(campaign, pack);
  return t(stop.errand ? 'menu.slotErrand' : 'menu.slotMorning', { number: stop.number, title: titleOf(stop) });
}
