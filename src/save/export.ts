// This knows no schema and no rule, so that it works when the rest of the game does not.
import { allFit, recordAfter } from './change';
import type { Database } from './database';
import type { Journal } from './journal';
import { TABLE_PREFIX } from './scopes';

export const PROGRESS_FILE = { format: 'beggars-and-bakers-progress', version: 1 } as const;

/** By key: the records as they are stored, and those that are newer and not stored. */
export interface Holdings {
  records: Record<string, unknown>;
  unsaved: Record<string, unknown>;
}

/** Every record but the Table's, readable or not, and what closed pages have left. It gives all of them, or throws. */
export async function readHoldings(database: Database, journal: Journal): Promise<Holdings> {
  const left = journal.leftByOthers();
  const stored = await database.read(['']);
  const changes = left.flatMap(({ changes }) => (allFit(changes, stored) ? [...changes] : []));
  return {
    records: Object.fromEntries([...stored].filter(([key]) => !key.startsWith(TABLE_PREFIX))),
    unsaved: Object.fromEntries(changes.map(([key, change]) => [key, recordAfter(change)])),
  };
}

/** The text of a progress file, or nothing if it would be empty. */
export function writeProgress({ records, unsaved }: Holdings, date: Date): string | undefined {
  if (Object.keys({ ...records, ...unsaved }).length === 0) return undefined;
  return JSON.stringify({ ...PROGRESS_FILE, date: date.toISOString(), records, unsaved });
}
