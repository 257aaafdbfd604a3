import { SETTINGS, SLOT, TAVERN } from '../save/formats';
import { openStore, StoredRecord, type StoreTrouble } from '../save/record';
import type { GameState } from './state';

export type SavedPart = 'campaign' | 'tavern' | 'settings';
export type Saved = { [Part in SavedPart]?: NonNullable<GameState[Part]> };

/** Where each part of the game's state is kept between visits. */
export class Saves {
  private readonly records: { [Part in SavedPart]: StoredRecord<NonNullable<GameState[Part]>> };

  constructor(onTrouble: (trouble: StoreTrouble) => void) {
    const store = openStore();
    this.records = {
      campaign: new StoredRecord(store, SLOT, onTrouble),
      tavern: new StoredRecord(store, TAVERN, onTrouble),
      settings: new StoredRecord(store, SETTINGS, onTrouble),
    };
  }

  async read<Part extends SavedPart>(part: Part): Promise<NonNullable<GameState[Part]> | undefined> {
    return this.records[part].read();
  }

  async write<Part extends SavedPart>(part: Part, value: GameState[Part]): Promise<void> {
    if (value) await this.records[part].write(value);
  }
}
