// Saving a backup: from the panel, and when a sitting is finished.
import { t } from '../../../platform/language';
import { isInstalled } from '../../../platform/page';
import { sum } from '../../../rules/common/lists';
import { type Dossier, missingSittings } from '../../../rules/table';
import { causeOf } from '../../../save/failure';
import { writeBackup } from '../../../save/table-backup';
import { handOver } from '../../../ui/html/hand-over';
import type { TableScreen } from '../screen';
import { aside, button, paragraph, type Part, warning } from '../../../ui/html/parts';
import { askFirst, Sheet, tell } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { troubleWords } from '../trouble';
import { dayWords, today } from '../words';
import { expectSystemWindow } from './lock';
import { behindPin } from './pin';

async function handOverBackup({ table }: TableScreen, dossiers: Dossier[]): Promise<void> {
  const date = today();
  expectSystemWindow();
  const handover = await handOver(`monstrinhomon-table-${date}.json`, writeBackup(dossiers, date));
  if (handover === 'notTaken') return toast(t('table.noBackupMade'), 'icons:warning');
  table.setDesk({ lastBackup: date });
  Sheet.redrawTop();
  const groups = t('table.groupCount', { count: dossiers.length });
  const sittings = t('table.sittings', { count: sum(dossiers.map((dossier) => dossier.sittings.length)) });
  toast(t(`table.backup.${handover}`, { groups, sittings }), 'table:shelf');
}

/** It reads the store anew, and so holds what other tabs have filed and what this one could not store. */
export async function saveBackup(screen: TableScreen): Promise<void> {
  try {
    const { dossiers, unread } = await screen.consult(() => screen.table.archive.everything());
    const missing = sum(dossiers.map((dossier) => missingSittings(dossier).length));
    if (dossiers.length === 0) return tell(t('table.noBackupMade'), t('table.noGroups'));
    if (unread.length + missing === 0) return await handOverBackup(screen, dossiers);
    const gaps = [
      unread.length > 0 && warning(t('table.unread', { count: unread.length })),
      missing > 0 && warning(t('table.missingHere', { count: missing })),
      t('table.backupWouldLack'),
    ];
    askFirst(t('table.export'), gaps, t('table.saveTheRest'), () => void handOverBackup(screen, dossiers));
  } catch (error) {
    tell(t('table.noBackupMade'), troubleWords(causeOf(error), 'table.backupRefused'));
  }
}

export function storageWarning(): Part {
  return !isInstalled() && warning(t('table.notInstalled'));
}

export function lastBackup({ table }: TableScreen): Part {
  const { lastBackup: day } = table.desk;
  return aside(day ? t('table.lastBackup', { date: dayWords(day) }) : t('table.noBackup'));
}

/** Files the ended sitting, says whether the store took it, and offers a backup either way. */
export function fileSitting(screen: TableScreen): void {
  let hasAnswer = false;
  screen.table.closeSitting();
  screen.refresh();
  const sheet: Sheet = new Sheet({ id: 'backup', size: 'small', focus: 'export' }, () => {
    const cause = hasAnswer && screen.unsavedCause;
    const save = (): void => {
      sheet.close();
      behindPin(screen, () => void saveBackup(screen));
    };
    return {
      title: t(hasAnswer ? (cause ? 'table.notFiled' : 'table.filed') : 'table.filing'),
      body: cause
        ? [warning(troubleWords(cause, 'table.keepByBackup')), lastBackup(screen)]
        : [paragraph(t('table.backupOffer')), lastBackup(screen), storageWarning()],
      foot: [
        button({ id: 'later', label: t('table.notNow'), onPress: () => sheet.close() }),
        button({ id: 'export', skin: 'go', icon: 'table:shelf', label: t('table.export'), onPress: save }),
      ],
    };
  });
  void screen.table.saved().then(() => {
    hasAnswer = true;
    sheet.redraw();
  });
}
