import { createStore, get, set, update, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { versionOf, type Format } from './formats';

const Envelope = z.object({
  version: z.int().positive(),
  revision: z.int(),
  current: z.unknown(),
  previous: z.unknown(),
});
export type Envelope = z.infer<typeof Envelope>;

export type StoreTrouble =
  /** The store is full or forbidden. Later writes try again. */
  | { type: 'failed' }
  /** Another tab has written since this one read. */
  | { type: 'stale' }
  /** It stays as it is, and nothing is written over it until `setAside` has kept a copy. */
  | { type: 'damaged' | 'later'; key: string; stored: unknown; setAside: () => Promise<void> };

class StaleRevision extends Error {}

export function openStore(): UseStore {
  return createStore('beggars-and-bakers', 'records');
}

/** Migrates and checks one stored value. */
export function revive<Value>(format: Format<Value>, version: number, stored: unknown): Value | undefined {
  try {
    return format.schema.parse(format.migrations.slice(version - 1).reduce((value, migrate) => migrate(value), stored));
  } catch {
    return undefined;
  }
}

/** One key of the store, with the revision that this tab last saw. */
export class StoredRecord<Value> {
  private revision = 0;
  /** The last value known to be good, which becomes `previous`. */
  private lastGood: Value | undefined;
  private waiting: Value | undefined;
  private writing: Promise<void> | undefined;
  private state: 'open' | 'failing' | 'closed' = 'open';

  constructor(
    private readonly store: UseStore,
    private readonly format: Format<Value>,
    private readonly onTrouble: (trouble: StoreTrouble) => void,
  ) {}

  async read(): Promise<Value | undefined> {
    let stored: unknown;
    try {
      stored = await get(this.format.key, this.store);
    } catch {
      this.fail();
    }
    if (stored === undefined) return undefined;

    const envelope = Envelope.safeParse(stored).data;
    const isLater = envelope !== undefined && envelope.version > versionOf(this.format);
    if (envelope && !isLater) {
      this.revision = envelope.revision;
      const { version, current, previous } = envelope;
      this.lastGood = revive(this.format, version, current) ?? revive(this.format, version, previous);
    }
    if (this.lastGood !== undefined) return structuredClone(this.lastGood);

    this.state = 'closed';
    const setAside = (): Promise<void> => this.setAside(stored);
    this.onTrouble({ type: isLater ? 'later' : 'damaged', key: this.format.key, stored, setAside });
    return undefined;
  }

  /** Writes come one at a time, and of those that wait only the newest is made. */
  write(value: Value): Promise<void> {
    this.waiting = structuredClone(value);
    return (this.writing ??= this.drain().finally(() => (this.writing = undefined)));
  }

  private async drain(): Promise<void> {
    while (this.waiting !== undefined && this.state !== 'closed') {
      const current = this.waiting;
      this.waiting = undefined;
      try {
        await update<Envelope>(this.format.key, (stored) => this.nextEnvelope(stored, current), this.store);
        this.revision++;
        this.lastGood = current;
        this.state = 'open';
      } catch (error) {
        if (!(error instanceof StaleRevision)) this.fail();
        else {
          this.state = 'closed';
          this.onTrouble({ type: 'stale' });
        }
      }
    }
  }

  private nextEnvelope(stored: Envelope | undefined, current: Value): Envelope {
    if (stored && stored.revision !== this.revision) throw new StaleRevision();
    return { version: versionOf(this.format), revision: this.revision + 1, current, previous: this.lastGood ?? null };
  }

  private async setAside(stored: unknown): Promise<void> {
    try {
      await set(`${this.format.key}-unread-${Date.now()}`, stored, this.store);
      await set(this.format.key, undefined, this.store);
      this.state = 'open';
    } catch {
      this.onTrouble({ type: 'failed' });
    }
  }

  private fail(): void {
    if (this.state === 'open') this.onTrouble({ type: 'failed' });
    this.state = 'failing';
  }
}
