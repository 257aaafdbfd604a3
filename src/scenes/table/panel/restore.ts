// Opening a backup: what it holds, what it would take the place of, and the question.
import { TABLE } from '../../../content/table';
import type { Arrival } from '../../../game/table/archive';
import { listed, t } from '../../../platform/language';
import { sum } from '../../../rules/common/lists';
import { type Dossier, missingSittings, type Tally, tallyOf } from '../../../rules/table';
import { causeOf } from '../../../save/failure';
import { LARGEST_BACKUP_BYTES, readBackup } from '../../../save/table-backup';
import { cut } from '../../../ui/lettering';
import type { TableScreen } from '../screen';
import { aside, button, div, element, filePicker, type Part, warning } from '../../../ui/html/parts';
import { askFirst, type Sheet, tell } from '../../../ui/html/sheet';
import { troubleWords } from '../trouble';
import { dayWords } from '../words';
import { rewrite, startAfresh } from './attempt';
import { expectSystemWindow } from './lock';

const COUNTS = {
  children: 'table.childCount',
  sittings: 'table.sittings',
  marks: 'table.markCount',
  notes: 'table.noteCount',
} as const;

/** Only what there is any of. */
export function tallyWords(tally: Partial<Tally>): string {
  const parts = Object.keys(COUNTS) as (keyof Tally)[];
  return listed(parts.flatMap((part) => (tally[part] ? t(COUNTS[part], { count: tally[part] }) : [])));
}

/** Counted from the records themselves, and not from what the group says of them. */
function extent(dossier: Dossier): string {
  const { children, sittings, marks, notes } = tallyOf(dossier);
  const open = dossier.group.currentSession;
  const last = (open ?? dossier.sittings.at(-1))?.date;
  return [
    t(COUNTS.children, { count: children }),
    t(COUNTS.sittings, { count: sittings }) + (open ? ` ${t('table.andOneOpen')}` : ''),
    t(COUNTS.marks, { count: marks }),
    t(COUNTS.notes, { count: notes }),
    ...(last ? [dayWords(last)] : []),
  ].join(', ');
}

function arrivalLine({ file, device, lost = {} as Tally, kept = {} as Tally }: Arrival): Part {
  const missing = missingSittings(file).length;
  const [losses, keeps] = [tallyWords(lost), tallyWords(kept)];
  return div(
    'slot stack',
    div('', element('b', '', cut(file.group.name, 40)), aside(t('table.fileHolds', { extent: extent(file) }))),
    missing > 0 && warning(t('table.hollow', { count: missing })),
    device
      ? aside(t('table.replaces', { name: cut(device.group.name, 40), extent: extent(device) }))
      : div('good', t('table.isNew')),
    keeps && div('good', t('table.keptHere', { things: keeps })),
    device && (losses ? warning(t('table.wouldErase', { things: losses })) : div('good', t('table.losesNothing'))),
  );
}

function ask(screen: TableScreen, sheet: Sheet, date: string, arrivals: readonly Arrival[], hasChanged = false): void {
  const { table } = screen;
  const refilling = arrivals.filter(({ refills }) => refills);
  const refills = sum(refilling.map((arrival) => arrival.refills ?? 0));
  const refill = (): void => {
    sheet.closeAbove();
    const work = (): Promise<void> => table.archive.refill(refilling.map(({ file }) => file));
    rewrite(screen, sheet, work, () => startAfresh(screen, sheet, t('table.refilled')));
  };
  const about = [
    hasChanged && warning(t('table.changedMeanwhile')),
    t('table.backupOf', { date: dayWords(date) }),
    refills > 0 && button({ id: 'refill', skin: 'go', label: t('table.refill', { count: refills }), onPress: refill }),
    ...arrivals.map(arrivalLine),
    aside(t('table.othersStay')),
  ];
  const then = (changed: Arrival[] | undefined): void => {
    if (changed) return void (sheet.isOpen && ask(screen, sheet, date, changed, true));
    if (!table.hasOpenGroup) table.setDesk({ openGroup: arrivals[0]?.file.group.id });
    startAfresh(screen, sheet, t('table.imported'));
  };
  const restore = (): void => rewrite(screen, sheet, () => table.archive.restore(arrivals), then);
  askFirst(t('table.import'), about, t('table.importNow'), restore, 'usual');
}

async function importFile(screen: TableScreen, sheet: Sheet, file: File): Promise<void> {
  const refuse = (why: string): void => tell(t('table.notImported'), `${why} ${t('table.nothingChanged')}`);
  if (file.size > LARGEST_BACKUP_BYTES)
    return refuse(t('table.file.tooLarge', { megabytes: LARGEST_BACKUP_BYTES / 1e6 }));
  const reading = readBackup(await file.text().catch(() => ''), TABLE);
  if (!reading.ok) return refuse(t(`table.file.${reading.reason}`, { where: cut(reading.where, 80) }));
  try {
    const { date, groups } = reading.backup;
    const arrivals = await sheet.waitFor(screen.consult(() => screen.table.archive.preview(groups)));
    // The panel may have locked while the file was being picked.
    if (sheet.isOpen) ask(screen, sheet, date, arrivals);
  } catch (error) {
    tell(t('table.notImported'), troubleWords(causeOf(error), 'table.nothingChanged'));
  }
}

export function importButton(screen: TableScreen, sheet: Sheet): Part {
  const onFile = (file: File): void => void importFile(screen, sheet, file);
  const picker = filePicker({ id: 'import', label: t('table.import'), icon: 'table:door', onFile });
  picker.addEventListener('click', expectSystemWindow);
  return picker;
}
