import { get, promisifyRequest, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { refuse } from '../rules/common/outcome';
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
  | { type: 'damaged' | 'later'; key: string; setAside: () => Promise<void> };

/** Migrates and checks one stored value. */
export function revive<Value>(format: Format<Value>, version: number, stored: unknown): Value | undefined {
  try {
    return format.schema.parse(format.migrations.slice(version - 1).reduce((value, migrate) => migrate(value), stored));
  } catch {
    return undefined;
  }
}

/** A record's value or, if that is damaged, the one before it. */
export function openEnvelope<Value>(
  format: Format<Value>,
  stored: unknown,
): { ok: true; value: Value } | { ok: false; reason: 'damaged' | 'later' } {
  // A later version may have changed the envelope too.
  const version = Envelope.pick({ version: true }).safeParse(stored).data?.version;
  if (version && version > versionOf(format)) return refuse('later');
  const envelope = Envelope.safeParse(stored).data;
  if (!envelope) return refuse('damaged');
  const value =
    revive(format, envelope.version, envelope.current) ?? revive(format, envelope.version, envelope.previous);
  return value === undefined ? refuse('damaged') : { ok: true, value };
}

export function revisionOf(stored: unknown): number | undefined {
  const revision = (stored as Partial<Envelope> | null | undefined)?.revision;
  return Number.isSafeInteger(revision) ? revision : undefined;
}

/** Where the copy of an unreadable record goes. */
export function asideKey(key: string): string {
  return `${key}-unread-${Date.now()}`;
}

/** One key of the store, with the revision that this tab last saw. */
export class StoredRecord<Value> {
  private revision: number | undefined;
  /** The last value known to be good, which becomes `previous`. */
  private lastGood: Value | undefined;
  /** The newest value, until it is in the store. */
  private waiting: Value | undefined;
  private writing = Promise.resolve();
  private state: 'open' | 'failing' | 'unread' | 'closed' = 'open';

  constructor(
    private readonly store: UseStore,
    readonly format: Format<Value>,
    private readonly onTrouble: (trouble: StoreTrouble) => void,
  ) {}

  /** What has been given to `write` and is not in the store, as it would be stored. */
  get unsaved(): Envelope | undefined {
    return this.waiting && this.envelopeOf(this.waiting);
  }

  async read(): Promise<Value | undefined> {
    let stored: unknown;
    try {
      stored = await get(this.format.key, this.store);
    } catch {
      this.fail();
    }
    if (stored === undefined) return undefined;

    this.revision = revisionOf(stored);
    const reading = openEnvelope(this.format, stored);
    if (reading.ok) return structuredClone((this.lastGood = reading.value));
    this.state = 'unread';
    this.onTrouble({ type: reading.reason, key: this.format.key, setAside: () => this.setAside() });
    return undefined;
  }

  /** Writes come one at a time, and of those that wait only the newest is made. */
  write(value: Value): Promise<void> {
    this.waiting = structuredClone(value);
    return this.flush();
  }

  /** Nothing more is stored. What is written from now on stays `unsaved`. */
  close(): void {
    this.state = 'closed';
  }

  private flush(): Promise<void> {
    return (this.writing = this.writing.then(() => this.writeWaiting()));
  }

  private async writeWaiting(): Promise<void> {
    const current = this.waiting;
    if (current === undefined || this.state === 'unread' || this.state === 'closed') return;
    const envelope = this.envelopeOf(current);
    if (!(await this.change((records) => records.put(envelope, this.format.key)))) return;
    this.revision = envelope.revision;
    this.lastGood = current;
    if (this.waiting === current) this.waiting = undefined;
  }

  private envelopeOf(current: Value): Envelope {
    const revision = (this.revision ?? 0) + 1;
    return { version: versionOf(this.format), revision, current, previous: this.lastGood ?? null };
  }

  private async setAside(): Promise<void> {
    const { key } = this.format;
    const move = (records: IDBObjectStore, stored: unknown): void => {
      if (stored !== undefined) records.put(stored, asideKey(key));
      records.delete(key);
    };
    if (await this.change(move)) await this.flush();
  }

  /** Edits the record in one transaction, unless another tab has been there. Says whether it did. */
  private async change(edit: (records: IDBObjectStore, stored: unknown) => void): Promise<boolean> {
    try {
      const isFresh = await this.store('readwrite', async (records) => {
        const stored = await promisifyRequest<unknown>(records.get(this.format.key));
        if (stored !== undefined && revisionOf(stored) !== this.revision) return false;
        edit(records, stored);
        await promisifyRequest(records.transaction);
        return true;
      });
      if (this.state === 'closed') return isFresh;
      this.state = isFresh ? 'open' : 'closed';
      if (!isFresh) this.onTrouble({ type: 'stale' });
      return isFresh;
    } catch {
      this.fail();
      return false;
    }
  }

  private fail(): void {
    if (this.state === 'open' || this.state === 'unread') this.onTrouble({ type: 'failed' });
    if (this.state === 'open') this.state = 'failing';
  }
}
