import { local, t } from '../../platform/language';
import type { Campaign } from '../../rules/campaign/campaign';
import { nextStop, stopsOf, type Stop } from './stops';

/** The morning that a saved game is in or, from the courtyard, the one that it will set out on. */
export function stopAhead(campaign: Campaign): Stop {
  const stops = stopsOf(campaign);
  const inHand = stops.find(({ name }) => name === campaign.morning && campaign.phase.name !== 'courtyard');
  return inHand ?? nextStop(stops, campaign);
}

export function morningAhead(campaign: Campaign): string {
  const { index, title } = stopAhead(campaign);
  return t('menu.slotMorning', { number: index + 1, title: local(title) });
}
