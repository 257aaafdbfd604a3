import { CAMPAIGN } from '../../content/campaign';
import { mayBegin, type Campaign } from '../../rules/campaign/campaign';
import { morningsOf } from '../../rules/campaign/pack';
import { at } from '../../rules/common/lists';
import { newRecord, type MorningRecord } from '../../rules/morning/record';

export interface Stop {
  name: string;
  title: Readonly<Record<'en' | 'pt', string>>;
  secrets: number;
  index: number;
  x: number;
  y: number;
  open: boolean;
  record: MorningRecord;
  /** The species that ends the region. */
  boss: string | undefined;
}

export function stopsOf(campaign: Campaign): Stop[] {
  return morningsOf(CAMPAIGN.pack).map(({ id, title, secrets, boss, at: [x, y] = [0, 0] }, index) => ({
    name: id,
    title,
    secrets: secrets.length,
    index,
    x,
    y,
    boss,
    open: mayBegin(campaign, id, CAMPAIGN.pack),
    record: campaign.records[id] ?? newRecord(),
  }));
}

/** The first morning still to finish or, when there is none, the one just played. */
export function nextStop(stops: readonly Stop[], { morning }: Campaign): Stop {
  const unfinished = stops.find(({ open, record }) => open && record.stars === 0);
  return unfinished ?? stops.find(({ name }) => name === morning) ?? at(stops, 0);
}
