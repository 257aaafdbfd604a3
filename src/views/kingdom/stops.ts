import { CAMPAIGN } from '../../content/campaign';
import { MORNINGS, type MorningSummary } from '../../content/mornings';
import { openMornings, type Campaign } from '../../rules/campaign/campaign';
import { at, lookUp } from '../../rules/common/lists';
import { newRecord, type MorningRecord } from '../../rules/morning/record';
import { STOPS } from './geography';

export interface Stop extends MorningSummary {
  index: number;
  x: number;
  y: number;
  open: boolean;
  record: MorningRecord;
  /** The species that ends the region. */
  boss: string | undefined;
}

export function stopsOf(campaign: Campaign): Stop[] {
  const open = openMornings(campaign, CAMPAIGN);
  return MORNINGS.map((morning, index) => {
    const [x, y] = at(STOPS, index);
    const endsRegion = MORNINGS[index + 1]?.region !== morning.region;
    return {
      ...morning,
      index,
      x,
      y,
      open: open.includes(morning.name),
      record: campaign.records[morning.name] ?? newRecord(),
      boss: endsRegion ? lookUp(CAMPAIGN.monstrinhomon.regions, morning.region).boss.species : undefined,
    };
  });
}

/** The first morning still to finish or, when there is none, the one just played. */
export function nextStop(stops: readonly Stop[], { morning }: Campaign): Stop {
  const unfinished = stops.find(({ open, record }) => open && record.stars === 0);
  return unfinished ?? stops.find(({ name }) => name === morning) ?? at(stops, 0);
}
