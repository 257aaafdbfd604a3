import type { Campaign } from '../rules/campaign/campaign';
import type { Chronicle } from '../rules/campaign/chronicle';
import type { Tavern } from '../rules/tavern';
import { CHRONICLE, SETTINGS } from '../save/formats';
import { StoredRecord, type Envelope, type StoreTrouble } from '../save/record';
import { Settings, SLOTS, type Slot } from '../save/settings';
import { openStore } from '../save/store';
import { KEPT_SLOTS, KEPT_TAVERN } from './kept';
import type { GameState } from './state';

export type SavedPart = 'campaign' | 'tavern' | 'chronicle' | 'settings';
export type Saved = { [Part in SavedPart | 'otherSlots']?: NonNullable<GameState[Part]> };

/** Where each part of the game's state is kept between visits. */
export class Saves {
  private readonly slots: Map<Slot, StoredRecord<Campaign>>;
  private readonly tavern: StoredRecord<Tavern>;
  private readonly chronicle: StoredRecord<Chronicle>;
  private readonly settings: StoredRecord<Settings>;
  private isFrozen = false;

  constructor(onTrouble: (trouble: StoreTrouble) => void, store = openStore()) {
    const tell = (trouble: StoreTrouble): void => {
      // The parts pay into each other, so a tab that has lost one must not go on with the others.
      if (trouble.type === 'stale') for (const record of this.records) record.close();
      onTrouble(trouble);
    };
    this.slots = new Map(SLOTS.map((slot) => [slot, new StoredRecord(store, KEPT_SLOTS[slot], tell)]));
    this.tavern = new StoredRecord(store, KEPT_TAVERN, tell);
    this.chronicle = new StoredRecord(store, CHRONICLE, tell);
    this.settings = new StoredRecord(store, SETTINGS, tell);
  }

  /** What this tab has saved and the store has not taken, by key. */
  get unsaved(): Record<string, Envelope> {
    return Object.fromEntries(this.records.flatMap(({ format, unsaved }) => (unsaved ? [[format.key, unsaved]] : [])));
  }

  private get records(): Pick<StoredRecord<unknown>, 'format' | 'unsaved' | 'close'>[] {
    return [...this.slots.values(), this.tavern, this.chronicle, this.settings];
  }

  async readSettings(): Promise<Settings> {
    return (await this.settings.read()) ?? Settings.parse({});
  }

  /** All but the settings, which say whose turn it was. */
  async readProgress({ slot }: Settings): Promise<Saved> {
    const slots = await Promise.all(
      [...this.slots].map(async ([each, record]) => [each, await record.read()] as const),
    );
    const { [slot]: campaign, ...otherSlots } = Object.fromEntries(slots.filter(([, saved]) => saved));
    return { campaign, otherSlots, tavern: await this.tavern.read(), chronicle: await this.chronicle.read() };
  }

  async write(part: SavedPart, state: GameState): Promise<void> {
    if (this.isFrozen) return;
    if (part === 'tavern') await this.tavern.write(state.tavern);
    else if (part === 'chronicle') await this.chronicle.write(state.chronicle);
    else if (part === 'settings') await this.settings.write(state.settings);
    else if (state.campaign) await this.slots.get(state.settings.slot)?.write(state.campaign);
  }

  /** Takes no more writes, for a state that an error may have left half changed. */
  freeze(): void {
    this.isFrozen = true;
  }
}
