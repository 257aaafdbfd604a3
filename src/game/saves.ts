import type { Campaign } from '../rules/campaign/campaign';
import type { Chronicle } from '../rules/campaign/chronicle';
import type { Tavern } from '../rules/tavern';
import { CHRONICLE, SETTINGS, slotFormat, TAVERN } from '../save/formats';
import { openStore, StoredRecord, type StoreTrouble } from '../save/record';
import { Settings, SLOTS, type Slot } from '../save/settings';
import type { GameState } from './state';

export type SavedPart = 'campaign' | 'tavern' | 'chronicle' | 'settings';
export type Saved = { [Part in SavedPart | 'otherSlots']?: NonNullable<GameState[Part]> };

/** Where each part of the game's state is kept between visits. */
export class Saves {
  private readonly slots: Map<Slot, StoredRecord<Campaign>>;
  private readonly tavern: StoredRecord<Tavern>;
  private readonly chronicle: StoredRecord<Chronicle>;
  private readonly settings: StoredRecord<Settings>;

  constructor(onTrouble: (trouble: StoreTrouble) => void) {
    const store = openStore();
    this.slots = new Map(SLOTS.map((slot) => [slot, new StoredRecord(store, slotFormat(slot), onTrouble)]));
    this.tavern = new StoredRecord(store, TAVERN, onTrouble);
    this.chronicle = new StoredRecord(store, CHRONICLE, onTrouble);
    this.settings = new StoredRecord(store, SETTINGS, onTrouble);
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
    if (part === 'tavern') await this.tavern.write(state.tavern);
    else if (part === 'chronicle') await this.chronicle.write(state.chronicle);
    else if (part === 'settings') await this.settings.write(state.settings);
    else if (state.campaign) await this.slots.get(state.settings.slot)?.write(state.campaign);
  }
}
