import type { z } from 'zod';
import { Campaign } from '../rules/campaign/campaign';
import { Chronicle } from '../rules/campaign/chronicle';
import { Tavern } from '../rules/tavern';
import { withGhostsMaps } from './chronicle-migrations';
import { Settings, type Slot } from './settings';
import { slotToVersion2 } from './slot-migrations';
import { withMatchNews, withNightsAndParts } from './tavern-migrations';

/** What is stored under a key. `migrations[n]` turns version n + 1 into version n + 2. */
export interface Format<Value> {
  key: string;
  schema: z.ZodType<Value>;
  migrations: readonly ((old: unknown) => unknown)[];
}

export const SETTINGS: Format<Settings> = { key: 'settings', schema: Settings, migrations: [] };
export const SLOT: Format<Campaign> = { key: 'slot-1', schema: Campaign, migrations: [slotToVersion2] };
export const TAVERN: Format<Tavern> = {
  key: 'tavern',
  schema: Tavern,
  migrations: [withMatchNews, withNightsAndParts],
};

export const CHRONICLE: Format<Chronicle> = { key: 'chronicle', schema: Chronicle, migrations: [withGhostsMaps] };

export function slotFormat(slot: Slot): Format<Campaign> {
  return { ...SLOT, key: `slot-${slot}` };
}

export function versionOf(format: Format<unknown>): number {
  return format.migrations.length + 1;
}
