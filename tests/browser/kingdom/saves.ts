import { CAMPAIGN } from '../../../src/content/campaign';
import { newRecord } from '../../../src/rules/morning/record';
import { gameInTheCourtyard, savedOf } from '../../support/games';

/** In the courtyard after the first morning's level, with this many mornings on record. */
export async function savedAfter(mornings: number) {
  const saved = savedOf(await gameInTheCourtyard());
  CAMPAIGN.mornings.slice(1, mornings).forEach((name, index) => {
    const run = { stars: 5 - (index % 4), change: 14 + index * 13, ticks: 5000 + index * 1700, secrets: [1] };
    saved.campaign!.records[name] = { ...newRecord(), ...run };
  });
  return saved;
}
