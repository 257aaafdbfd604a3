// This knows no schema and no rule, so that it works when the rest of the game does not.
import { entries, type UseStore } from 'idb-keyval';
import { TABLE_PREFIX } from './store';

export const PROGRESS_FILE = { format: 'beggars-and-bakers-progress', version: 1 } as const;

/**
 * The text of a progress file: every record but the Table's as it is stored, readable or not, and what this tab could
 * not store. Gives nothing when there is none of either.
 */
export async function exportProgress(
  store: UseStore,
  unsaved: Record<string, unknown>,
  date: Date,
): Promise<string | undefined> {
  const stored = await storedEntries(store);
  const records = Object.fromEntries(stored.filter(([key]) => !String(key).startsWith(TABLE_PREFIX)));
  if (Object.keys({ ...records, ...unsaved }).length === 0) return undefined;
  return JSON.stringify({ ...PROGRESS_FILE, date: date.toISOString(), records, unsaved });
}

/** A forbidden store holds nothing, and must not keep the unsaved from being exported. */
async function storedEntries(store: UseStore): Promise<[IDBValidKey, unknown][]> {
  try {
    return await entries(store);
  } catch {
    return [];
  }
}
