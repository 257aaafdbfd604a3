// This knows no schema and no rule, so that an export works when the rest of the game does not.
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { type FailureCause, StoreFailure } from './failure';

/** By key. Among records to write, `undefined` deletes. */
export type Records = Map<string, unknown>;

/** Each call is one transaction over the keys that start with any of `prefixes`, and fails with a `StoreFailure`. */
export interface Database {
  read(prefixes: readonly string[]): Promise<Records>;
  /** Writes all that `decide` gives, or none. It is asked again for each new try. */
  change(prefixes: readonly string[], decide: (stored: Records) => Records): Promise<void>;
}

interface Patience {
  /** Before each new try. */
  pausesMs: readonly number[];
  /** A transaction that says nothing for this long is given up. */
  silenceMs: number;
}

/** A cause that a new connection would not mend. */
function lastingCause(error: unknown): FailureCause | undefined {
  const { name, message = '' } = (error ?? {}) as Partial<Error>;
  if (name === 'QuotaExceededError') return 'full';
  // Chromium calls it an `UnknownError` when a site's data is blocked.
  return name === 'SecurityError' || message.includes('denied permission') ? 'forbidden' : undefined;
}

async function recordsIn(records: IDBObjectStore, prefixes: readonly string[]): Promise<Records> {
  const found = prefixes.map(async (prefix) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = [records.getAllKeys(range), records.getAll(range)];
    await Promise.all([promisifyRequest(keys), promisifyRequest(values)]);
    return keys.result.map((key, index): [string, unknown] => [key as string, values.result[index]]);
  });
  return new Map((await Promise.all(found)).flat());
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}

/** IndexedDB. An iPad may drop a connection without a word, so whatever fails is tried again on a new one. */
export class BrowserDatabase implements Database {
  private connection: UseStore | undefined;

  constructor(
    private readonly connect: () => UseStore = () => createStore('beggars-and-bakers', 'records'),
    private readonly patience: Patience = { pausesMs: [0, 400], silenceMs: 5000 },
  ) {}

  read(prefixes: readonly string[]): Promise<Records> {
    return this.transact('readonly', (records) => recordsIn(records, prefixes));
  }

  async change(prefixes: readonly string[], decide: (stored: Records) => Records): Promise<void> {
    const rethrow = await this.transact('readwrite', async (records, heard) => {
      const stored = await recordsIn(records, prefixes);
      let writes: Records;
      try {
        writes = decide(stored);
      } catch (error) {
        // The caller's own error is no fault of the connection.
        return (): never => {
          throw error;
        };
      }
      for (const [key, value] of writes) {
        if (value === undefined) records.delete(key);
        else records.put(value, key);
      }
      heard();
      await new Promise((resolve, reject) => {
        const { transaction } = records;
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new DOMException('', 'AbortError'));
      });
    });
    rethrow?.();
  }

  private async transact<Result>(
    mode: IDBTransactionMode,
    work: (records: IDBObjectStore, heard: () => void) => Promise<Result>,
  ): Promise<Result> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.tryOnce(mode, work);
      } catch (cause) {
        this.connection = undefined;
        const reason = lastingCause(cause);
        const pauseMs = this.patience.pausesMs[tries];
        if (reason || pauseMs === undefined) throw new StoreFailure(reason ?? 'lost', { cause });
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
    }
  }

  private async tryOnce<Result>(
    mode: IDBTransactionMode,
    work: (records: IDBObjectStore, heard: () => void) => Promise<Result>,
  ): Promise<Result> {
    let transaction: IDBTransaction | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    try {
      return await new Promise<Result>((resolve, reject) => {
        const heard = (): void => {
          clearTimeout(timer);
          if (!isOver) timer = setTimeout(() => reject(new Error('No answer')), this.patience.silenceMs);
        };
        heard();
        (this.connection ??= this.connect())(mode, (records) => {
          if (isOver) throw new Error('Too late');
          transaction = records.transaction;
          transaction.addEventListener('success', heard, true);
          return work(records, heard);
        }).then(resolve, reject);
      });
    } catch (error) {
      abort(transaction);
      transaction?.db.close();
      throw error;
    } finally {
      isOver = true;
      clearTimeout(timer);
    }
  }
}

/** For playing where the browser stores nothing. */
export class MemoryDatabase implements Database {
  private readonly records: Records = new Map();

  read(prefixes: readonly string[]): Promise<Records> {
    const wanted = [...this.records].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix)));
    return Promise.resolve(new Map(structuredClone(wanted)));
  }

  async change(prefixes: readonly string[], decide: (stored: Records) => Records): Promise<void> {
    for (const [key, value] of decide(await this.read(prefixes))) {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, structuredClone(value));
    }
  }
}
