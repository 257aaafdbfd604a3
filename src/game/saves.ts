import type { Envelope } from '../save/change';
import type { Database } from '../save/database';
import type { Unreadable } from '../save/envelope';
import { CHRONICLE, SETTINGS } from '../save/formats';
import type { Journal } from '../save/journal';
import { GAME_SCOPE } from '../save/scopes';
import { Settings, SLOTS } from '../save/settings';
import type { Snapshot, Unread } from '../save/snapshot';
import { Store, type StoreTrouble } from '../save/store';
import { PACK_PREFIX, packFormats, packsAmong, STORED_FORMATS, STORED_SLOTS, STORED_TAVERN } from './stored-formats';
import type { GameState } from './state';

export type SavedPart = 'campaign' | 'tavern' | 'chronicle' | 'settings';
export type Saved = { [Part in SavedPart | 'otherSlots']?: NonNullable<GameState[Part]> };

export type PackProgress = Pick<Saved, 'campaign' | 'tavern' | 'chronicle'>;

/** What one game writes to. */
export type GameSaves = Pick<Saves, 'write' | 'unsaved'>;

export type SavesTrouble =
  | StoreTrouble
  /** It stays as it is, and nothing is written over it until `setAside` has kept a copy. */
  | { type: Unreadable; key: string; setAside: () => Promise<boolean> };

function savedIn(snapshot: Snapshot): Saved {
  const settings = snapshot.get(SETTINGS) ?? Settings.parse({});
  const slots = SLOTS.map((slot) => [slot, snapshot.get(STORED_SLOTS[slot])] as const).filter(([, saved]) => saved);
  const { [settings.slot]: campaign, ...otherSlots } = Object.fromEntries(slots);
  return { settings, campaign, otherSlots, tavern: snapshot.get(STORED_TAVERN), chronicle: snapshot.get(CHRONICLE) };
}

function packsIn(snapshot: Snapshot): [id: string, PackProgress][] {
  return packsAmong(snapshot.keys(PACK_PREFIX)).map((id) => {
    const { campaign, tavern, chronicle } = packFormats(id);
    return [id, { campaign: snapshot.get(campaign), tavern: snapshot.get(tavern), chronicle: snapshot.get(chronicle) }];
  });
}

/** Where each part of the game's state is kept between visits. */
export class Saves {
  readonly store: Store;
  /** Each pack's game as it was last saved, by the pack's id. */
  packs = new Map<string, PackProgress>();
  private found: Saved = {};
  private unread: Unread[] = [];
  private isFrozen = false;

  constructor(
    private readonly onTrouble: (trouble: SavesTrouble) => void,
    database: Database,
    journal?: Journal,
  ) {
    const live = [...STORED_FORMATS.map(({ key }) => key), PACK_PREFIX];
    this.store = new Store({ scope: GAME_SCOPE, database, journal, live, onTrouble, adopt: (all) => this.adopt(all) });
  }

  /** What this tab has saved and the store has not taken, by key. */
  get unsaved(): Record<string, Envelope> {
    return this.store.unsaved;
  }

  /** Once, before the game begins. It gives every part that can be opened, or throws a `StoreFailure`. */
  async read(): Promise<Saved> {
    await this.store.read();
    return this.found;
  }

  /** Names the parts that did not open. It is apart from `read`, since the settings say in which language. */
  tellUnread(): void {
    for (const { key, reason } of this.unread)
      this.onTrouble({ type: reason, key, setAside: () => this.store.setAside(key) });
  }

  /** The parts that one action changes go into one transaction. */
  async write(part: SavedPart, state: GameState): Promise<void> {
    if (this.isFrozen) return;
    const { store } = this;
    if (part === 'tavern') store.put(STORED_TAVERN, '', state.tavern);
    else if (part === 'chronicle') store.put(CHRONICLE, '', state.chronicle);
    else if (part === 'settings') store.put(SETTINGS, '', state.settings);
    else if (state.campaign) store.put(STORED_SLOTS[state.settings.slot], '', state.campaign);
    await store.saved();
  }

  /** For a pack's game, which can write nothing but its own three records. */
  ofPack(id: string): GameSaves {
    const { store } = this;
    const formats = packFormats(id);
    return {
      write: async (part, state) => {
        if (this.isFrozen || part === 'settings' || !state[part]) return;
        this.packs.set(id, { ...this.packs.get(id), [part]: state[part] });
        store.put<unknown>(formats[part], '', state[part]);
        await store.saved();
      },
      get unsaved() {
        return store.unsaved;
      },
    };
  }

  async forgetPack(id: string): Promise<void> {
    this.packs.delete(id);
    await Promise.all(Object.values({ ...packFormats(id) }).map(({ key }) => this.store.erase(key)));
  }

  /** Takes no more writes, for a state that an error may have left half changed. */
  freeze(): void {
    this.isFrozen = true;
  }

  private adopt(snapshot: Snapshot): void {
    this.found = savedIn(snapshot);
    this.packs = new Map(packsIn(snapshot));
    this.unread = [...snapshot.unread.values()];
  }
}
