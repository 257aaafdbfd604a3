import {
  allFit,
  type Change,
  type Changes,
  type Envelope,
  fits,
  hasLanded,
  NO_RECORD,
  recordAfter,
  stampOf,
} from './change';
import type { Database, Records } from './database';
import { causeOf, type FailureCause, StoreFailure } from './failure';
import { type Format, versionOf } from './formats';
import { randomId } from './ids';
import type { Journal, LeftBehind } from './journal';
import type { Scope } from './scopes';
import { Draft, Snapshot } from './snapshot';

export type StoreTrouble =
  /** Said once, until it is `mended` or the cause changes. What is unsaved is kept, and tried again. */
  | { type: 'failed'; cause: Exclude<FailureCause, 'stale'> }
  | { type: 'mended' }
  /** The store holds what another tab wrote, or what this one failed to see. Nothing more is written. */
  | { type: 'stale' | 'missed' };

export interface StoreOptions {
  scope: Scope;
  database: Database;
  /** Without one, nothing is left behind by a closing page or taken from one. */
  journal?: Journal;
  /** The prefixes of the records that the owner keeps in memory. They are part of every read. */
  live: readonly string[];
  /** The owner must take these keys' values in place of its own: what it puts from now on is written over them. */
  adopt(snapshot: Snapshot, keys: readonly string[]): void;
  onTrouble(trouble: StoreTrouble): void;
}

/** What this tab last saw of a record. `json` is its value, if it opened. */
interface Known {
  stamp: string;
  json?: string;
  isUnreadable?: boolean;
}

/**
 * The one way to the database. What is put before the next transaction starts is written in it together, and only
 * over the records that it was made from.
 */
export class Store {
  private readonly known = new Map<string, Known>();
  private readonly waiting: Changes = new Map();
  /** Unreadable records, over which nothing is written until `setAside`. */
  private readonly held = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private nextFlush: Promise<boolean> | undefined;
  private cause: FailureCause | undefined;
  private hasRead = false;
  /** A rewrite got no answer, and may have been made. */
  private isInDoubt = false;
  private isInJournal = false;

  constructor(private readonly options: StoreOptions) {}

  /** Why the last write did not happen, if it did not. */
  get failure(): FailureCause | undefined {
    return this.cause;
  }

  /** What has been put and is not in the database, as it would be stored. */
  get unsaved(): Record<string, Envelope> {
    return Object.fromEntries(
      [...this.waiting].flatMap(([key, change]) => {
        const record = recordAfter(change, undefined, this.known.get(key)?.json);
        return record ? [[key, record]] : [];
      }),
    );
  }

  private get writable(): Changes {
    return new Map([...this.waiting].filter(([key]) => !this.held.has(key)));
  }

  /** The live records and these, with what is unsaved laid over them. It gives all of them, or throws. */
  read(prefixes: readonly string[] = []): Promise<Snapshot> {
    return this.inTurn(async () => {
      const { database, journal, live } = this.options;
      const left = journal?.leftByOthers() ?? [];
      const unsaved = [this.waiting, ...left.map(({ changes }) => changes)].flatMap((changes) => [...changes.keys()]);
      const stored = await database.read([...live, ...prefixes, ...unsaved]);
      const recovered = this.recover(left, stored);
      const records = this.overlaid(stored, this.writable);
      this.follow(stored, records, recovered);
      if (this.writable.size > 0) void this.saved();
      return new Snapshot(records);
    });
  }

  /** A record that is not live can only be put where there is none. */
  put<Value>(format: Format<Value>, place: string, value: Value): void {
    const [key, json] = [format.key + place, JSON.stringify(value)];
    // Writing the same again would only put another tab behind.
    if (json !== (this.waiting.get(key) ?? this.known.get(key))?.json)
      this.waiting.set(key, { stamp: randomId(), version: versionOf(format), json, over: this.lineageOf(key) });
    void this.saved();
  }

  /** Removes a live record. Of an unreadable one, a copy is kept. */
  erase(key: string): Promise<boolean> {
    this.held.delete(key);
    this.waiting.set(key, { stamp: NO_RECORD, version: 0, json: null, over: this.lineageOf(key) });
    return this.saved();
  }

  /** Keeps a copy of an unreadable record under another key, and frees its place. */
  setAside(key: string): Promise<boolean> {
    if (this.held.delete(key) && !this.waiting.has(key)) return this.erase(key);
    return this.saved();
  }

  /** Settles when all that has been put so far is written, or has failed. Says which. */
  saved(): Promise<boolean> {
    return (this.nextFlush ??= this.inTurn(async () => {
      this.nextFlush = undefined;
      const batch = this.writable;
      const isAll = batch.size === this.waiting.size;
      return (batch.size === 0 || (await this.flush(batch))) && isAll;
    }));
  }

  /**
   * Reads, edits and writes in one transaction, along with what is unsaved, so that nothing is deleted or replaced
   * unseen. If it throws, it leaves nothing to be written later.
   */
  async rewrite<Result>(prefixes: readonly string[], edit: (draft: Draft) => Result): Promise<Result> {
    await this.read();
    return this.inTurn(async () => {
      const [batch, stamp, { database, live, scope }] = [this.writable, randomId(), this.options];
      let made: { draft: Draft; result: Result } | undefined;
      const changing = database.change([...live, ...prefixes, ...batch.keys()], (stored) => {
        const tried = made?.draft;
        if (tried?.hasLandedIn(stored))
          return this.writesOf(new Map([...batch].filter(([key]) => !tried.writes.has(key))), stored);
        const draft = new Draft(this.overlaid(stored, batch), scope, stamp);
        made = { draft, result: edit(draft) };
        return new Map([...this.writesOf(batch, stored), ...draft.writes]);
      });
      await changing.catch((error: unknown) => {
        this.isInDoubt = made !== undefined && causeOf(error) === 'lost';
        throw error;
      });
      const { draft, result } = made as NonNullable<typeof made>;
      for (const key of draft.writes.keys()) this.waiting.delete(key);
      this.settle(batch);
      this.follow(draft.records, draft.records, []);
      return result;
    });
  }

  /** For a page that is hidden or closing. It needs no answer from the database. */
  leaveUnsaved(): boolean {
    const isOurs = (this.hasRead || this.known.size > 0) && this.cause !== 'stale';
    const changes = isOurs ? this.writable : (new Map() as Changes);
    this.isInJournal = changes.size > 0;
    return this.options.journal?.leave(changes) ?? false;
  }

  /** Nothing more is written. What is put from now on stays `unsaved`. */
  close(): void {
    this.cause = 'stale';
    this.leaveUnsaved();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private isLive(key: string): boolean {
    return this.options.live.some((prefix) => key.startsWith(prefix));
  }

  private lineageOf(key: string): string[] {
    const earlier = this.waiting.get(key);
    if (earlier) return [...earlier.over, earlier.stamp];
    const stamp = this.known.get(key)?.stamp ?? NO_RECORD;
    return this.options.scope.recordsStandAlone ? [stamp, NO_RECORD] : [stamp];
  }

  private async flush(batch: Changes): Promise<boolean> {
    try {
      if (this.cause === 'stale') return false;
      await this.options.database.change([...batch.keys()], (stored) => this.writesOf(batch, stored));
    } catch (error) {
      const cause = causeOf(error);
      if (cause === 'stale' || cause === this.cause || this.cause === 'stale') return false;
      this.cause = cause;
      this.options.onTrouble({ type: 'failed', cause });
      return false;
    }
    this.settle(batch);
    return true;
  }

  /** Throws, and closes the store, if another tab has been at any of the records. */
  private writesOf(changes: Changes, stored: Records): Records {
    if (this.cause !== 'stale' && !allFit(changes, stored)) {
      this.close();
      this.options.onTrouble({ type: this.hasRead && !this.isInDoubt ? 'stale' : 'missed' });
    }
    if (this.cause === 'stale') throw new StoreFailure('stale');
    const writes: Records = new Map();
    for (const [key, change] of changes) {
      const [old, known] = [stored.get(key), this.known.get(key)];
      if (hasLanded(change, old)) continue;
      if (known?.isUnreadable && known.stamp === stampOf(old)) writes.set(this.options.scope.asideKey(key), old);
      writes.set(key, recordAfter(change, old, known?.json));
    }
    return writes;
  }

  private overlaid(stored: Records, changes: Changes): Records {
    return new Map([...new Map([...stored, ...this.writesOf(changes, stored)])].filter(([, one]) => one !== undefined));
  }

  private settle(batch: Changes): void {
    for (const [key, { stamp, json }] of batch) {
      if (this.isLive(key)) this.known.set(key, { stamp, json: json ?? undefined });
      if (this.waiting.get(key)?.stamp === stamp) this.waiting.delete(key);
    }
    if (this.isInJournal) this.leaveUnsaved();
    if (!this.cause || this.cause === 'stale') return;
    this.cause = undefined;
    this.options.onTrouble({ type: 'mended' });
  }

  /** Takes over what closed pages have left, unless the records have moved on without it. Gives the keys taken. */
  private recover(left: readonly LeftBehind[], stored: Records): string[] {
    if (left.length === 0 || this.cause === 'stale') return [];
    const follows = ([key, change]: [string, Change]): boolean => {
      const own = this.waiting.get(key);
      return fits(change, stored.get(key)) && (!own || change.over.includes(own.stamp));
    };
    const recovered: string[] = [];
    for (const { changes } of left) {
      for (const [key, change] of [...changes].every(follows) ? changes : []) {
        this.waiting.set(key, change);
        recovered.push(key);
      }
    }
    this.hasRead = true;
    if (this.leaveUnsaved()) for (const { discard } of left) discard();
    return recovered;
  }

  /** Has the owner take the live records that are not as it last saw them. */
  private follow(stored: Records, records: Records, recovered: readonly string[]): void {
    const isNews = (key: string): boolean =>
      !this.waiting.has(key) && stampOf(stored.get(key)) !== (this.known.get(key)?.stamp ?? NO_RECORD);
    const keys = [...new Set([...records.keys(), ...this.known.keys()])].filter(
      (key) => this.isLive(key) && (recovered.includes(key) || isNews(key)),
    );
    const snapshot = new Snapshot(records);
    [this.hasRead, this.isInDoubt] = [true, false];
    this.options.adopt(snapshot, keys);
    for (const key of keys) {
      const json = this.waiting.has(key) ? undefined : JSON.stringify(snapshot.opened.get(key));
      const isUnreadable = snapshot.unread.has(key);
      this.known.set(key, { stamp: stampOf(stored.get(key)), json, isUnreadable });
      if (isUnreadable && this.options.scope.recordsStandAlone) this.held.add(key);
    }
  }
}
