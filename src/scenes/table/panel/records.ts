// Backups, the PIN and deletion.
import { TABLE } from '../../../content/table';
import { offerFile } from '../../../platform/download';
import { t } from '../../../platform/language';
import type { Group } from '../../../rules/table';
import { type Backup, LARGEST_BACKUP_BYTES, readBackup, writeBackup } from '../../../save/table-backup';
import type { TableTrouble } from '../../../save/table-store';
import { showMessage } from '../../../ui/html/message';
import { cut } from '../../../ui/lettering';
import type { Host } from '../host';
import { aside, button, div, element, heading, paragraph, type Part, row, warning } from '../html/parts';
import { picture } from '../html/pictures';
import { askFirst, Sheet, tell } from '../html/sheet';
import { toast } from '../html/toast';
import { dayWords, today } from '../words';
import { behindPin, choosePin } from './pin';

/** For a change that takes a moment to store. Nothing can be pressed meanwhile, and what is drawn after it is all new. */
export function afterWriting(host: Host, sheet: Sheet, change: () => Promise<boolean>, news: string): void {
  void sheet.waitFor(change()).then((isStored) => {
    host.keeping = undefined;
    host.refresh();
    sheet.keepAlone();
    toast(isStored ? news : t('table.storeFailed'));
  });
}

async function exportAll({ table }: Host): Promise<void> {
  const date = today();
  offerFile(`monstrinhomon-table-${date}.json`, writeBackup(await table.dossiers(), date));
  table.setDesk({ lastBackup: date });
}

function storageWarning(): Part {
  return (
    !matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches && warning(t('table.notInstalled'))
  );
}

function lastBackup({ table }: Host): Part {
  const { lastBackup: day } = table.desk;
  return aside(day ? t('table.lastBackup', { date: dayWords(day) }) : t('table.noBackup'));
}

/** Play goes on either way. A backup holds what could not be stored. */
export function tellTrouble({ type }: TableTrouble): void {
  const reload = { label: t('shell.reload'), onPress: () => location.reload() };
  if (type === 'failed') showMessage(t('table.storeFailed'), [{ label: t('shell.ok') }]);
  else showMessage(t('table.storeStale'), [reload, { label: t('shell.ok') }]);
}

export function offerBackup(host: Host): void {
  new Sheet({ id: 'backup', size: 'small', focus: 'export' }, (sheet) => {
    const save = (): void => {
      sheet.close();
      behindPin(host, () => void exportAll(host).then(() => toast(t('table.exported'), 'table:shelf')));
    };
    return {
      title: t('table.filed'),
      body: [paragraph(t('table.backupOffer')), lastBackup(host), storageWarning()],
      foot: [
        button({ id: 'later', label: t('table.notNow'), onPress: () => sheet.close() }),
        button({ id: 'export', skin: 'go', icon: 'table:shelf', label: t('table.export'), onPress: save }),
      ],
    };
  });
}

function extent({ players, sessions, lastDate }: Group): string {
  const parts = [t('table.childCount', { count: players.length }), t('table.sittings', { count: sessions })];
  return [...parts, ...(lastDate ? [dayWords(lastDate)] : [])].join(', ');
}

function previewImport(host: Host, sheet: Sheet, { date, groups }: Backup): void {
  const { table } = host;
  const lines = groups.map(({ group }) => {
    const old = table.groups.find(({ id }) => id === group.id);
    const fate = old ? t('table.replaces', { name: cut(old.name, 40), extent: extent(old) }) : t('table.isNew');
    return div(
      'slot',
      element('b', '', cut(group.name, 40)),
      aside(extent(group)),
      old ? warning(fate) : div('good', fate),
    );
  });
  const restore = async (): Promise<boolean> => {
    const isStored = await table.restore(groups);
    if (!table.hasOpenGroup) table.setDesk({ openGroup: groups[0]?.group.id });
    return isStored;
  };
  const about = [t('table.backupOf', { date: dayWords(date) }), ...lines, aside(t('table.othersStay'))];
  askFirst(t('table.import'), about, t('table.importNow'), () =>
    afterWriting(host, sheet, restore, t('table.imported')),
  );
}

async function importFile(host: Host, sheet: Sheet, file: File): Promise<void> {
  const refuse = (why: string): void => tell(t('table.notImported'), `${why} ${t('table.nothingChanged')}`);
  if (file.size > LARGEST_BACKUP_BYTES)
    return refuse(t('table.file.tooLarge', { megabytes: LARGEST_BACKUP_BYTES / 1e6 }));
  const reading = readBackup(await file.text().catch(() => ''), TABLE);
  if (reading.ok) previewImport(host, sheet, reading.backup);
  else refuse(t(`table.file.${reading.reason}`, { where: cut(reading.where, 80) }));
}

function importButton(host: Host, sheet: Sheet): Part {
  const picker = Object.assign(element('input', ''), { type: 'file', accept: '.json,application/json' });
  picker.dataset.id = 'import';
  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    if (file) void importFile(host, sheet, file);
    // So that the same file, once mended, can be picked again.
    picker.value = '';
  });
  return element('label', 'file', picture('table:door'), t('table.import'), picker);
}

function unreadRecords({ table: { unread } }: Host): Part[] {
  const download = (): void => offerFile('monstrinhomon-table-unread.json', JSON.stringify(unread));
  return unread.length > 0
    ? [
        warning(t('table.unread', { count: unread.length })),
        row(button({ id: 'unread', label: t('table.download'), onPress: download })),
      ]
    : [];
}

export function recordsTab(host: Host, sheet: Sheet): Part[] {
  const { table } = host;
  const hasPin = table.desk.pin !== null;
  const wipe = (): void =>
    askFirst(t('table.wipe'), [t('table.wipeAsk', { count: table.groups.length })], t('table.wipe'), () =>
      afterWriting(host, sheet, () => table.wipe(), t('table.deleted')),
    );
  return [
    heading(t('table.backup')),
    row(
      button({
        id: 'export',
        skin: 'go',
        icon: 'table:shelf',
        label: t('table.export'),
        refusal: table.groups.length === 0 && t('table.noGroups'),
        onPress: () => void exportAll(host).then(() => sheet.redraw()),
      }),
      importButton(host, sheet),
      lastBackup(host),
    ),
    aside(t('table.backupAbout')),
    storageWarning(),
    ...unreadRecords(host),
    heading('PIN'),
    row(
      button({
        id: 'set-pin',
        icon: 'ui:lock',
        label: t(hasPin ? 'table.changePin' : 'table.setPin'),
        onPress: () => choosePin(host, () => sheet.redraw()),
      }),
      hasPin && button({ id: 'remove-pin', label: t('table.removePin'), onPress: () => table.setDesk({ pin: null }) }),
    ),
    aside(t('table.pinIsNoLock')),
    heading(t('table.delete')),
    aside(t('table.privacy')),
    row(button({ id: 'wipe', skin: 'danger', label: t('table.wipe'), onPress: wipe })),
  ];
}
