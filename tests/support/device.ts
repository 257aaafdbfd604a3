import 'fake-indexeddb/auto';
import { createStore, entries, setMany, type UseStore } from 'idb-keyval';
import { Game } from '../../src/game/game';
import { Saves } from '../../src/game/saves';
import { Table } from '../../src/game/table/table';
import { BrowserDatabase } from '../../src/save/database';
import { readHoldings } from '../../src/save/export';
import { Journal } from '../../src/save/journal';

/**
 * `refused`: no connection opens. `dropped`: the connection is closed, with no event. `aborted`: the transaction's
 * requests fail. `full`: its second write is one too many. `unanswered`: it is made, and reported as failed.
 */
export const FAULTS = ['refused', 'dropped', 'aborted', 'full', 'unanswered', 'silent'] as const;
export type Fault = (typeof FAULTS)[number] | 'forbidden';

let devices = 0;

function withFault(real: UseStore, fault: Fault | undefined, mode, use) {
  const fail = (name: string) => Promise.reject(new DOMException('It went wrong', name));
  switch (fault) {
    case 'forbidden':
      return fail('SecurityError');
    case 'refused':
      return fail('UnknownError');
    case 'silent':
      return new Promise(() => undefined);
    case 'dropped':
      return real(mode, (records) => records.transaction.db.close()).then(() => real(mode, use));
    case 'unanswered':
      return real(mode, use).then(() => fail('UnknownError'));
    case 'aborted':
      return real(mode, (records) => {
        const result = use(records);
        records.transaction.abort();
        return result;
      });
    case 'full':
      return real(mode, (records) => {
        const put = records.put.bind(records);
        records.put = (value, key) => {
          put(value, key);
          throw new DOMException('No room', 'QuotaExceededError');
        };
        return use(records);
      });
    default:
      return real(mode, use);
  }
}

/** A browser with its IndexedDB and `localStorage`, in which tabs are opened. */
export class Device {
  readonly name = `device-${devices++}`;
  readonly records = createStore(this.name, 'records');
  readonly shelf = new Map<string, string>();

  open(silenceMs = 60_000) {
    return new Tab(this, silenceMs);
  }

  async holding(records: [string, unknown][]) {
    await setMany(records, this.records);
    return this;
  }

  async stored() {
    return Object.fromEntries(await entries(this.records));
  }

  /** All that is on the device, as text. */
  async dump() {
    return JSON.stringify([await this.stored(), [...this.shelf]]);
  }
}

export class Tab {
  /** Asked for each try of each transaction. */
  fault: (mode: IDBTransactionMode) => Fault | undefined | false = () => undefined;
  readonly troubles = [];
  readonly database: BrowserDatabase;
  readonly tell = (trouble) => void this.troubles.push(trouble);
  private readonly underWay = new Set<IDBTransaction>();
  private isClosed = false;

  constructor(
    private readonly device: Device,
    silenceMs: number,
  ) {
    const connect = (): UseStore => {
      const real = createStore(device.name, 'records');
      const watched: UseStore = (mode, use) =>
        real(mode, (records) => {
          if (this.isClosed) throw new Error('The page has gone');
          const { transaction } = records;
          this.underWay.add(transaction);
          for (const end of ['complete', 'abort'])
            transaction.addEventListener(end, () => this.underWay.delete(transaction));
          return use(records);
        });
      return (mode, use) => withFault(watched, this.fault(mode) || undefined, mode, use);
    };
    this.database = new BrowserDatabase(connect, { pausesMs: [0, 0], silenceMs });
  }

  /** The next tries meet these faults, in turn. */
  failNext(...faults: (Fault | undefined)[]) {
    this.fault = () => faults.shift();
  }

  journal(scope: string) {
    const { shelf } = this.device;
    return new Journal(scope, () => {
      if (this.isClosed) throw new Error('The page has gone');
      return {
        length: shelf.size,
        key: (index) => [...shelf.keys()][index],
        getItem: (name) => shelf.get(name) ?? null,
        setItem: (name, text) => void shelf.set(name, text),
        removeItem: (name) => void shelf.delete(name),
      };
    });
  }

  table() {
    return Table.open(this.tell, this.database, this.journal('table'));
  }

  async game() {
    const saves = new Saves(this.tell, this.database, this.journal('game'));
    const saved = await saves.read();
    saves.tellUnread();
    return { saves, game: new Game({ seed: () => 1, saved, saves }) };
  }

  holdings() {
    return readHoldings(this.database, this.journal('game'));
  }

  /** The page runs no more. A transaction that is under way is dropped, or has been lucky. */
  close(dropsTransactions = true) {
    this.isClosed = true;
    for (const transaction of dropsTransactions ? this.underWay : [])
      try {
        transaction.abort();
      } catch {
        // It was already committing.
      }
  }
}
