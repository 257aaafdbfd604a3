import { local, t } from '../../platform/language';
import type { Campaign } from '../../rules/campaign/campaign';
import { nextStop, stopsOf } from '../kingdom/stops';

/** The morning that a saved game is in or, from the courtyard, the one that it will set out on. */
export function morningAhead(campaign: Campaign): string {
  const stops = stopsOf(campaign);
  const inHand = stops.find(({ name }) => name === campaign.morning && campaign.phase.name !== 'courtyard');
  const {
    index,
    title: [en, pt],
  } = inHand ?? nextStop(stops, campaign);
  return t('menu.slotMorning', { number: index + 1, title: local({ en, pt }) });
}
