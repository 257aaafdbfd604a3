import { type Envelope, nextRevision, stampOf } from './change';
import type { Records } from './database';
import { openEnvelope, type Unreadable } from './envelope';
import { type Format, versionOf } from './formats';
import type { Scope } from './scopes';

/** A record that is damaged, or from a later version. It stays in the store as it is. */
export interface Unread {
  key: string;
  stored: unknown;
  reason: Unreadable;
}

/** Records as one transaction found them. A record's key is its format's, followed by its place. */
export class Snapshot {
  /** Of the records asked for so far, those that opened and those that did not. */
  readonly opened = new Map<string, unknown>();
  readonly unread = new Map<string, Unread>();

  constructor(readonly records: Records) {}

  keys(prefix: string): string[] {
    return [...this.records.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Nothing if there is no such record, or if it cannot be read. */
  get<Value>(format: Format<Value>, place = ''): Value | undefined {
    const key = format.key + place;
    const stored = this.records.get(key);
    if (stored === undefined) return undefined;
    const reading = openEnvelope(format, stored);
    if (!reading.ok) return void this.unread.set(key, { key, stored, reason: reading.reason });
    this.opened.set(key, reading.value);
    return reading.value;
  }

  /** The readable records whose place starts so. */
  all<Value>(format: Format<Value>, place = ''): Value[] {
    return this.keys(format.key + place).flatMap((key) => {
      const value = this.get(format, key.slice(format.key.length));
      return value === undefined ? [] : [value];
    });
  }
}

/** A snapshot that is being changed, inside its transaction. What it writes keeps no earlier value. */
export class Draft extends Snapshot {
  readonly writes: Records = new Map();

  constructor(
    records: Records,
    private readonly scope: Scope,
    private readonly stamp: string,
  ) {
    super(records);
  }

  /** An unreadable record that is in the way is set aside. */
  put<Value>(format: Format<Value>, place: string, value: Value): void {
    const key = format.key + place;
    const old = this.records.get(key);
    if (old !== undefined && !this.opened.has(key) && !openEnvelope(format, old).ok) this.setAside(key);
    const [version, revision, { stamp }] = [versionOf(format), nextRevision(old), this];
    this.write(key, { version, revision, stamp, current: value, previous: null } satisfies Envelope);
  }

  erase(key: string): void {
    this.write(key, undefined);
  }

  setAside(key: string): void {
    this.write(this.scope.asideKey(key), this.records.get(key));
    this.erase(key);
  }

  /** A transaction that was reported as failed may have been made all the same, and must not be made twice. */
  hasLandedIn(stored: Records): boolean {
    const isErased = ([key, record]: [string, unknown]): boolean => record === undefined && !stored.has(key);
    const erasedAll = this.writes.size > 0 && [...this.writes].every(isErased);
    return erasedAll || [...stored.values()].some((record) => stampOf(record) === this.stamp);
  }

  private write(key: string, stored: unknown): void {
    this.writes.set(key, stored);
    this.unread.delete(key);
    if (stored === undefined) this.records.delete(key);
    else this.records.set(key, stored);
  }
}
