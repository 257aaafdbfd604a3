import { createStore, type UseStore } from 'idb-keyval';

/** Every key of the Table starts so, which keeps it out of the game's own export. */
export const TABLE_PREFIX = 'table';

export function openStore(): UseStore {
  return createStore('beggars-and-bakers', 'records');
}
