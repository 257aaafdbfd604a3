// What the therapist is told when the records cannot be read or written.
import { Table } from '../../game/table/table';
import { t, type TextKey } from '../../platform/language';
import { tendStore } from '../../platform/page';
import { BrowserDatabase, MemoryDatabase } from '../../save/database';
import { causeOf, type FailureCause } from '../../save/failure';
import { Journal } from '../../save/journal';
import { TABLE_SCOPE } from '../../save/scopes';
import type { StoreTrouble } from '../../save/store';
import { showMessage, showNotice } from '../../ui/html/message';
import { askToRetry } from '../../views/storage/store-trouble';

export interface OpenTable {
  table: Table;
  /** Why it has no store and lives in this page alone, if it does. */
  storeless?: FailureCause;
}

/** The cause, then what follows from it. */
export function troubleWords(cause: FailureCause, outcome: TextKey): string {
  return `${t(`storage.cause.${cause}`)} ${t(outcome)}`;
}

/** A red tag on the room and on every sheet of the Table, for as long as it is true. */
function tagUnsaved(isUnsaved: boolean): void {
  document.body.classList.toggle('table-unsaved', isUnsaved);
  document.body.style.setProperty('--unsaved', JSON.stringify(t('table.notSaved')));
}

function tellTrouble(trouble: StoreTrouble): void {
  tagUnsaved(trouble.type !== 'mended');
  if (trouble.type === 'mended') showNotice(t('storage.mended'));
  else if (trouble.type === 'failed')
    showMessage(troubleWords(trouble.cause, 'table.storeFailed'), [{ label: t('shell.ok'), cancels: true }]);
  // Whatever was done here from now on could be neither saved nor backed up.
  else showMessage(t(`table.store.${trouble.type}`), [{ label: t('shell.reload'), onPress: () => location.reload() }]);
}

/** Records that cannot be read are never shown as no records. */
export async function openTable(): Promise<OpenTable> {
  for (;;) {
    try {
      const table = await Table.open(tellTrouble, new BrowserDatabase(), new Journal(TABLE_SCOPE.name));
      tendStore(table.store);
      return { table };
    } catch (error) {
      const cause = causeOf(error);
      if (await askToRetry(troubleWords(cause, 'table.unreadable'))) continue;
      tagUnsaved(true);
      return { table: await Table.open(tellTrouble, new MemoryDatabase()), storeless: cause };
    }
  }
}
