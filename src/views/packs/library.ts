// The packs that this browser keeps.
import { CATALOGUES } from '../../content/catalogues';
import { local, t } from '../../platform/language';
import { Listeners } from '../../platform/listeners';
import { KINGDOM, type Pack } from '../../rules/campaign/pack';
import { causeOf } from '../../save/failure';
import { PackShelf, type Card, type Shelved } from '../../save/pack-shelf';
import { openZipped, vetZip, type Vetted, type Zip } from '../../tiled/pack/zipped-pack';
import { Refusal } from '../../tiled/problem';
import { showMessage, withRetry } from '../../ui/html/message';
import type { App } from '../scene/game-scene';
import { kit } from './kit';

/** Every card is read whenever the library opens. */
const LARGEST_CARD_PICTURE = 1024 * 1024;

export const shelf = new PackShelf();
/** A pack has been added, with this id, or removed. */
export const shelfChanged = new Listeners<[added?: string]>();

export function packTitle({ title, id }: Pack): string {
  return local(title).trim() || id;
}

export function tellPlainly(text: string): void {
  showMessage(text, [{ label: t('shell.ok'), cancels: true }]);
}

/** Says why the store failed, and what came of it. Any other error is thrown on. */
export function tellFailure(error: unknown, outcome: string): void {
  tellPlainly(`${t(`storage.cause.${causeOf(error)}`)} ${outcome}`);
}

/** It throws only when the game's own tilesets do not come. */
export async function cardOf(
  zip: Zip,
  onProgress?: (share: number) => Promise<void>,
): Promise<Vetted & { card?: Card }> {
  const vetted = await vetZip(zip, kit(), CATALOGUES, onProgress);
  const { pack, files } = vetted;
  if (!pack || !files) return vetted;
  const bytes = pack.picture && pack.picture !== KINGDOM ? await files.readFile(pack.picture) : undefined;
  const picture = bytes && bytes.length <= LARGEST_CARD_PICTURE ? bytes : undefined;
  return { ...vetted, card: { pack, name: zip.name, picture } };
}

/** The zip is what counts. A card that another version of the game wrote is made again from it. */
async function renew(id: string): Promise<Card | undefined> {
  const bytes = (await shelf.take(id))?.zip;
  const read = bytes && (await withRetry(() => cardOf({ name: `${id}.zip`, bytes })));
  if (!read?.card) return undefined;
  // Its game is kept under the id, which may have come from the name of a file.
  const card = { ...read.card, pack: { ...read.card.pack, id } };
  await shelf.put(card, bytes as Uint8Array);
  return card;
}

/** It throws a `StoreFailure`. */
export async function listKept(): Promise<Shelved[]> {
  const kept = await shelf.list();
  for (const one of kept) one.card ??= await renew(one.id);
  return kept;
}

/** Opens a kept pack's game, or says why it cannot. */
export async function playKept(id: string, app: App, startsOver = false): Promise<void> {
  try {
    const { card, zip } = (await shelf.take(id)) ?? {};
    if (!card || !zip) throw new Refusal('it has been removed.');
    const { readFile } = await openZipped({ name: card.name, bytes: zip }, kit());
    await app.playPack({ pack: card.pack, readFile }, startsOver);
  } catch (error) {
    if (!(error instanceof Refusal)) return tellFailure(error, t('roads.notOpened'));
    tellPlainly(t('roads.gone'));
    shelfChanged.tell();
  }
}
