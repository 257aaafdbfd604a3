/** Records that pay into each other, and so are written together. A tab that has fallen behind in one scope saves on in the other. */
export interface Scope {
  name: string;
  /** Where the copy of an unreadable record goes. */
  asideKey(key: string): string;
  /**
   * Each record makes sense alone. One that has gone from the store can be written again, and one that cannot be read
   * is not written over until the player says so.
   */
  recordsStandAlone: boolean;
}

/** Every key of the Table starts so, which keeps it out of the game's own export. */
export const TABLE_PREFIX = 'table';
export const TABLE_ASIDE = 'table-unread-';

export const GAME_SCOPE: Scope = {
  name: 'game',
  asideKey: (key) => `${key}-unread-${Date.now()}`,
  recordsStandAlone: true,
};

export const TABLE_SCOPE: Scope = {
  name: 'table',
  asideKey: (key) => `${TABLE_ASIDE}${key}-${Date.now()}`,
  recordsStandAlone: false,
};
