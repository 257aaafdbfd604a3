import { promisifyRequest, type UseStore } from 'idb-keyval';
import { type Format, versionOf } from './formats';
import { type Envelope, revive } from './record';

export type TableTrouble = { type: 'failed' } | { type: 'stale' };

/** A record that is damaged, or from a later version. It stays in the store as it is. */
export interface Unread {
  key: string;
  stored: unknown;
}

/** Null deletes the record. */
type Change = Omit<Envelope, 'revision'> | null;

const ASIDE = 'table-unread-';

function revisionOf(stored: unknown): unknown {
  return (stored as Partial<Envelope> | undefined)?.revision;
}

/**
 * The Table's records. Unlike a `StoredRecord`, it writes all that has changed in one transaction, so that closing a
 * sitting, an import or a deletion happens whole or not at all. What cannot be written is held, read back and tried again.
 */
export class TableStore {
  private readonly revisions = new Map<string, unknown>();
  private readonly lastGood = new Map<string, unknown>();
  private readonly unreadable = new Map<string, unknown>();
  private readonly waiting = new Map<string, Change>();
  private writing: Promise<void> | undefined;
  private state: 'open' | 'failing' | 'stale' = 'open';

  constructor(
    private readonly store: UseStore,
    private readonly onTrouble: (trouble: TableTrouble) => void,
  ) {}

  /** Those met so far. */
  get unread(): Unread[] {
    return [...this.unreadable].map(([key, stored]) => ({ key, stored }));
  }

  /** The records of a format whose place starts so, in the order of their keys. */
  async read<Value>(
    format: Format<Value>,
    place = '',
    accepts: (value: Value) => boolean = () => true,
  ): Promise<Value[]> {
    const prefix = format.key + place;
    const values = new Map<string, Value>();
    for (const [key, stored] of await this.entries(prefix)) {
      const { version = 0, current, previous } = (stored ?? {}) as Partial<Envelope>;
      const opened = (candidate: unknown): Value | undefined => {
        const value = version >= 1 && version <= versionOf(format) ? revive(format, version, candidate) : undefined;
        return value !== undefined && accepts(value) ? value : undefined;
      };
      const value = opened(current) ?? opened(previous);
      if (value === undefined) this.unreadable.set(key, stored);
      else values.set(key, value);
      if (value !== undefined && !this.lastGood.has(key)) this.lastGood.set(key, structuredClone(value));
    }
    for (const [key, change] of this.waiting) {
      if (!key.startsWith(prefix)) continue;
      if (change) values.set(key, structuredClone(change.current) as Value);
      else values.delete(key);
    }
    return [...values].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
  }

  /** Lists the unreadable records that an import has moved out of its way. */
  async readAside(): Promise<void> {
    for (const [key, stored] of await this.entries(ASIDE)) this.unreadable.set(key, stored);
  }

  /** Learns which records start so, as `erase` needs to. */
  async meet(prefix: string): Promise<void> {
    await this.entries(prefix);
  }

  put<Value>(format: Format<Value>, place: string, value: Value): void {
    const key = format.key + place;
    const previous = this.lastGood.get(key) ?? null;
    this.waiting.set(key, { version: versionOf(format), current: structuredClone(value), previous });
  }

  /** Deletes the records, of those met, read or written, whose key starts so. A `put` after it keeps no earlier copy. */
  erase(prefix: string): void {
    for (const key of [...this.revisions.keys(), ...this.waiting.keys()]) {
      if (!key.startsWith(prefix)) continue;
      this.waiting.set(key, null);
      this.lastGood.delete(key);
    }
  }

  /** Settles when all changes so far are written, or have failed. Says which. */
  async flush(): Promise<boolean> {
    await (this.writing ??= this.drain().finally(() => (this.writing = undefined)));
    if (this.waiting.size > 0 && this.state === 'open') return this.flush();
    return this.state === 'open';
  }

  private async entries(prefix: string): Promise<[string, unknown][]> {
    await this.writing;
    try {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await this.store('readonly', (records) =>
        Promise.all([promisifyRequest(records.getAllKeys(range)), promisifyRequest<unknown[]>(records.getAll(range))]),
      );
      const entries = keys.map((key, index): [string, unknown] => [String(key), values[index]]);
      for (const [key, stored] of entries) if (!this.revisions.has(key)) this.revisions.set(key, revisionOf(stored));
      return entries;
    } catch {
      this.trouble('failing');
      return [];
    }
  }

  private async drain(): Promise<void> {
    if (this.waiting.size === 0 || this.state === 'stale') return;
    const batch = new Map(this.waiting);
    try {
      if (!(await this.store('readwrite', (records) => this.write(records, batch)))) return this.trouble('stale');
    } catch {
      return this.trouble('failing');
    }
    this.state = 'open';
    for (const [key, change] of batch) {
      this.revisions.set(key, change ? this.nextRevision(key) : undefined);
      if (change && this.unreadable.has(key)) this.unreadable.set(ASIDE + key, this.unreadable.get(key));
      this.unreadable.delete(key);
      // A change that came meanwhile may have been an erasure, after which this value must not be kept.
      if (this.waiting.get(key) !== change) continue;
      this.waiting.delete(key);
      if (change) this.lastGood.set(key, change.current);
    }
  }

  /** False, with nothing written, if another tab has changed one of the records. */
  private async write(records: IDBObjectStore, batch: ReadonlyMap<string, Change>): Promise<boolean> {
    const keys = [...batch.keys()];
    const stored = await Promise.all(keys.map((key) => promisifyRequest<unknown>(records.get(key))));
    if (keys.some((key, index) => revisionOf(stored[index]) !== this.revisions.get(key))) return false;
    try {
      for (const [key, change] of batch) {
        if (change && this.unreadable.has(key)) records.put(this.unreadable.get(key), ASIDE + key);
        if (change) records.put({ ...change, revision: this.nextRevision(key) }, key);
        else records.delete(key);
      }
    } catch {
      records.transaction.abort();
    }
    await promisifyRequest(records.transaction);
    return true;
  }

  private nextRevision(key: string): number {
    return (Number(this.revisions.get(key)) || 0) + 1;
  }

  private trouble(state: 'failing' | 'stale'): void {
    if (this.state === state || this.state === 'stale') return;
    this.state = state;
    this.onTrouble({ type: state === 'stale' ? 'stale' : 'failed' });
  }
}
