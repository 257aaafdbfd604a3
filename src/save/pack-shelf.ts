// The packs' own files. They have a database to themselves, so that no export or read of the saves meets them.
import { createStore } from 'idb-keyval';
import { z } from 'zod';
import type { Pack } from '../rules/campaign/pack';
import { BrowserDatabase, type Database } from './database';

/** Raise it when `Pack` changes. A card of any other version is made again from its zip. */
export const CARD_VERSION = 1;

/** What the library shows of a pack, and what its game needs before any level, so that neither reads a map. */
export interface Card {
  pack: Pack;
  /** Of the file that it came as. */
  name: string;
  /** The bytes of its own picture, unless that is large. */
  picture?: Uint8Array;
}

export interface Shelved {
  id: string;
  /** Nothing if it is damaged, or from another version. */
  card?: Card;
}

const StoredCard = z.looseObject({
  version: z.literal(CARD_VERSION),
  name: z.string(),
  pack: z.looseObject({
    id: z.string(),
    title: z.record(z.string(), z.string()),
    stops: z.array(z.looseObject({ id: z.string(), file: z.string(), after: z.array(z.string()) })).min(1),
  }),
});

const CARDS = 'card/';
const cardKey = (id: string): string => `${CARDS}${id}/`;
const zipKey = (id: string): string => `zip/${id}/`;

function cardIn(stored: unknown): Card | undefined {
  return StoredCard.safeParse(stored).success ? (stored as Card) : undefined;
}

/** A tablet may take long over 50 MB, and says nothing meanwhile. */
function browserShelf(): Database {
  return new BrowserDatabase(() => createStore('beggars-and-bakers-packs', 'packs'), {
    pausesMs: [0],
    silenceMs: 20_000,
  });
}

/** Each call is one transaction, and fails with a `StoreFailure`. */
export class PackShelf {
  constructor(private readonly database: Database = browserShelf()) {}

  async list(): Promise<Shelved[]> {
    const stored = await this.database.read([CARDS]);
    return [...stored].map(([key, card]) => ({ id: key.slice(CARDS.length, -1), card: cardIn(card) }));
  }

  /** Nothing if it has been removed. */
  async take(id: string): Promise<{ card?: Card; zip: Uint8Array } | undefined> {
    const stored = await this.database.read([cardKey(id), zipKey(id)]);
    const zip = stored.get(zipKey(id));
    return zip instanceof Uint8Array ? { card: cardIn(stored.get(cardKey(id))), zip } : undefined;
  }

  /** It takes the place of any pack of the same id. */
  put(card: Card, zip: Uint8Array): Promise<void> {
    return this.write(card.pack.id, { version: CARD_VERSION, ...card }, zip);
  }

  remove(id: string): Promise<void> {
    return this.write(id, undefined, undefined);
  }

  private write(id: string, card: unknown, zip: unknown): Promise<void> {
    return this.database.change([], () => new Map(Object.entries({ [cardKey(id)]: card, [zipKey(id)]: zip })));
  }
}
