// Backups, the PIN and deletion.
import { t } from '../../../platform/language';
import { handOver } from '../../../ui/html/hand-over';
import type { TableScreen } from '../screen';
import { aside, button, heading, type Part, row, warning } from '../../../ui/html/parts';
import { askFirst, type Sheet } from '../../../ui/html/sheet';
import { erasing } from './attempt';
import { lastBackup, saveBackup, storageWarning } from './backup';
import { expectSystemWindow } from './lock';
import { choosePin } from './pin';
import { importButton } from './restore';

function unreadRecords({ table: { unread } }: TableScreen): Part[] {
  const download = (): void => {
    const records = [...unread].map(([key, stored]) => ({ key, stored }));
    expectSystemWindow();
    void handOver('monstrinhomon-table-unread.json', JSON.stringify(records));
  };
  return unread.size > 0
    ? [
        warning(t('table.unread', { count: unread.size })),
        row(button({ id: 'unread', label: t('table.download'), onPress: download })),
      ]
    : [];
}

export function recordsTab(screen: TableScreen, sheet: Sheet): Part[] {
  const { table } = screen;
  const hasPin = table.desk.pin !== null;
  const wipe = (): void =>
    askFirst(t('table.wipe'), [t('table.wipeAsk', { count: table.groups.length })], t('table.wipe'), () =>
      erasing(screen, sheet, () => table.archive.wipe()),
    );
  return [
    heading(t('table.backup')),
    row(
      button({
        id: 'export',
        skin: 'go',
        icon: 'table:shelf',
        label: t('table.export'),
        onPress: () => void saveBackup(screen),
      }),
      importButton(screen, sheet),
      lastBackup(screen),
    ),
    aside(t('table.backupAbout')),
    storageWarning(),
    ...unreadRecords(screen),
    heading('PIN'),
    row(
      button({
        id: 'set-pin',
        icon: 'ui:lock',
        label: t(hasPin ? 'table.changePin' : 'table.setPin'),
        onPress: () => choosePin(screen, () => sheet.redraw()),
      }),
      hasPin && button({ id: 'remove-pin', label: t('table.removePin'), onPress: () => table.setDesk({ pin: null }) }),
    ),
    aside(t('table.pinIsNoLock')),
    heading(t('table.delete')),
    aside(t('table.privacy')),
    row(button({ id: 'wipe', skin: 'danger', label: t('table.wipe'), onPress: wipe })),
  ];
}
