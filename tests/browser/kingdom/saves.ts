import { CAMPAIGN } from '../../../src/content/campaign';
import { findStop } from '../../../src/rules/campaign/pack';
import { newRecord } from '../../../src/rules/morning/record';
import { gameInTheCourtyard, savedOf } from '../../support/games';

/** In the courtyard after the first morning's level, with this many mornings on record and the first errand found. */
export async function savedAfter(mornings: number) {
  const saved = savedOf(await gameInTheCourtyard());
  saved.campaign!.records['morning-01'].secrets.push(findStop(CAMPAIGN.pack, 'errand-01')!.foundBy!);
  CAMPAIGN.mornings.slice(1, mornings).forEach((name, index) => {
    const run = { stars: 5 - (index % 4), change: 14 + index * 13, ticks: 5000 + index * 1700, secrets: [1] };
    saved.campaign!.records[name] = { ...newRecord(), ...run };
  });
  return saved;
}
