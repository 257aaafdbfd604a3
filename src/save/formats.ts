import { z } from 'zod';
import { Campaign } from '../rules/campaign/campaign';
import { Tavern } from '../rules/tavern';

/** What is stored under a key. `migrations[n]` turns version n + 1 into version n + 2. */
export interface Format<Value> {
  key: string;
  schema: z.ZodType<Value>;
  migrations: readonly ((old: unknown) => unknown)[];
}

export const VOLUME_STEPS = 10;
const Volume = z.int().min(0).max(VOLUME_STEPS);

/** Every field has a default, so a new setting needs no migration. */
export const Settings = z.object({
  music: Volume.default(7),
  effects: Volume.default(8),
  /** `null` follows the browser. */
  language: z.enum(['en', 'pt']).nullable().default(null),
  battleSpeed: z.literal([1, 2, 3]).default(1),
  scaling: z.enum(['crisp', 'filled']).default('crisp'),
  /** `null` follows the system. */
  reducedMotion: z.boolean().nullable().default(null),
});
export type Settings = z.infer<typeof Settings>;

export const SETTINGS: Format<Settings> = { key: 'settings', schema: Settings, migrations: [] };
export const SLOT: Format<Campaign> = { key: 'slot-1', schema: Campaign, migrations: [] };
export const TAVERN: Format<Tavern> = { key: 'tavern', schema: Tavern, migrations: [] };

export function versionOf(format: Format<unknown>): number {
  return format.migrations.length + 1;
}
