// A closing page gets no answer from IndexedDB, so what it has not yet stored is left in `localStorage`, which asks
// for none. The next page to read the store takes it from there.
import type { Change, Changes } from './change';
import { randomId } from './ids';
import { parseJson } from './json';

type Shelf = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

function isEntry(entry: unknown): entry is [string, Change] {
  if (!Array.isArray(entry) || typeof entry[0] !== 'string') return false;
  const { stamp, version, json, over } = (entry[1] ?? {}) as Partial<Change>;
  const hasValue = json === null || (typeof json === 'string' && parseJson(json) !== undefined);
  return typeof stamp === 'string' && Number.isInteger(version) && Array.isArray(over) && hasValue;
}

export interface LeftBehind {
  changes: Changes;
  discard: () => void;
}

/** One page's unsaved changes, and those that other pages have left. */
export class Journal {
  private readonly prefix: string;
  private readonly name: string;

  constructor(
    scope: string,
    private readonly shelf: () => Shelf = () => localStorage,
  ) {
    this.prefix = `beggars-and-bakers-unsaved-${scope}-`;
    this.name = this.prefix + randomId();
  }

  /** Takes the place of what this page left before. False if the browser will not hold it. */
  leave(changes: Changes): boolean {
    try {
      if (changes.size === 0) this.shelf().removeItem(this.name);
      else this.shelf().setItem(this.name, JSON.stringify([...changes]));
      return true;
    } catch {
      return false;
    }
  }

  /** What is not whole comes as no changes. */
  leftByOthers(): LeftBehind[] {
    try {
      const shelf = this.shelf();
      return Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '')
        .filter((name) => name.startsWith(this.prefix) && name !== this.name)
        .map((name) => {
          const text = shelf.getItem(name);
          const entries = parseJson(text ?? '');
          const changes = new Map(Array.isArray(entries) && entries.every(isEntry) ? entries : []);
          // A page that was only hidden may have left more since.
          return { changes, discard: () => shelf.getItem(name) === text && shelf.removeItem(name) };
        });
    } catch {
      // A browser that forbids it has been left nothing.
      return [];
    }
  }
}
