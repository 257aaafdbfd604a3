// The error screen offers this export, so it may use nothing of the game but its types.
import type { Saves } from '../../game/saves';
import { t } from '../../platform/language';
import { BrowserDatabase } from '../../save/database';
import { type Holdings, readHoldings, writeProgress } from '../../save/export';
import { causeOf } from '../../save/failure';
import { Journal } from '../../save/journal';
import { GAME_SCOPE } from '../../save/scopes';
import { handOver } from '../../ui/html/hand-over';
import { showMessage, type Choice } from '../../ui/html/message';

let running: Saves | undefined;

/** From now on an export also holds what these saves could not store. */
export function exportWith(saves: Saves): void {
  running = saves;
}

export function offerDated(kind: string, text: string): void {
  // Swedish writes the local date as 2026-12-25.
  void handOver(`beggars-and-bakers-${kind}-${new Date().toLocaleDateString('sv')}.json`, text);
}

/** The store as it is now, with what this tab could not put there. It throws a `StoreFailure`. */
export async function holdings(): Promise<Holdings> {
  const { records, unsaved } = await readHoldings(new BrowserDatabase(), new Journal(GAME_SCOPE.name));
  return { records, unsaved: { ...unsaved, ...running?.unsaved } };
}

/** For when the store no longer holds the game that this tab is playing. */
export function stopSaving(): void {
  running?.freeze();
  running?.store.close();
}

function offerProgress(held: Holdings): void {
  const text = writeProgress(held, new Date());
  if (text) offerDated('progress', text);
  else showMessage(t('storage.nothingToExport'), [{ label: t('shell.ok'), cancels: true }]);
}

/** A file that lacks the stored games is made only if the player asks for it, or if there can be none. */
export async function downloadProgress(): Promise<void> {
  try {
    offerProgress(await holdings());
  } catch (error) {
    const cause = causeOf(error);
    const own = { records: {}, unsaved: running?.unsaved ?? {} };
    if (cause === 'forbidden') return offerProgress(own);
    const hasOwn = Object.keys(own.unsaved).length > 0;
    showMessage(`${t(`storage.cause.${cause}`)} ${t('storage.notExported')}`, [
      { label: t('shell.retry'), onPress: () => void downloadProgress() },
      ...(hasOwn ? [{ label: t('storage.exportUnsaved'), onPress: () => offerProgress(own) }] : []),
      { label: t('storage.cancel'), cancels: true },
    ]);
  }
}

export function exportChoice(): Choice {
  return { label: t('storage.export'), stays: true, onPress: () => void downloadProgress() };
}
