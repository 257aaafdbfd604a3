// Opening a backup: it is merged with the same groups on this device, once she has seen what that would do.
import { TABLE } from '../../../content/table';
import { type Arrival, mayReplace } from '../../../game/table/arrivals';
import { t } from '../../../platform/language';
import { sum } from '../../../rules/common/lists';
import { causeOf } from '../../../save/failure';
import { LARGEST_BACKUP_BYTES, readBackup } from '../../../save/table-backup';
import { cut } from '../../../ui/lettering';
import type { TableScreen } from '../screen';
import { aside, button, filePicker, paragraph, type Part, warning } from '../../../ui/html/parts';
import { Sheet, tell } from '../../../ui/html/sheet';
import { troubleWords } from '../trouble';
import { dayWords } from '../words';
import { rewrite, startAfresh } from './attempt';
import { expectSystemWindow } from './lock';
import { Proposal } from './proposal';
import { askToReplace } from './replace';

function ask(screen: TableScreen, panel: Sheet, date: string, arrivals: readonly Arrival[], hasChanged = false): void {
  const { table } = screen;
  const proposals = arrivals.map((arrival) => new Proposal(arrival));
  const isKnown = arrivals.some(({ device }) => device);
  const take = (work: () => Promise<Arrival[] | undefined>, news: string): void => {
    // If the store fails, the question stays open with her answers.
    rewrite(screen, question, work, (changed) => {
      question.close();
      if (changed) return void (panel.isOpen && ask(screen, panel, date, changed, true));
      if (!table.hasOpenGroup) table.setDesk({ openGroup: arrivals[0]?.file.group.id });
      startAfresh(screen, panel, news);
    });
  };
  const merge = (): void => {
    const results = proposals.flatMap(({ merging }) => merging?.result ?? []);
    take(() => table.archive.merge(arrivals, results), t(isKnown ? 'merging.merged' : 'table.imported'));
  };
  const replace = (): void =>
    askToReplace(arrivals, () => take(() => table.archive.restore(arrivals), t('table.imported')));

  const question = new Sheet({ id: 'merge', size: isKnown ? 'wide' : 'usual', focus: 'no' }, (sheet) => {
    const open = sum(proposals.map(({ unanswered }) => unanswered.length));
    const count = sum(proposals.map(({ merging }) => merging?.conflicts.length ?? 0));
    const intro = count > 0 ? t('merging.toLookAt', { count }) : isKnown && t('merging.intro');
    const yes = button({
      id: 'yes',
      skin: 'go',
      label: t(isKnown ? 'merging.merge' : 'table.importNow'),
      refusal: open > 0 && t('merging.answerFirst', { count: open }),
      onPress: merge,
    });
    yes.addEventListener('click', () => document.querySelector('.conflict.open')?.scrollIntoView({ block: 'center' }));
    return {
      title: t('table.import'),
      body: [
        hasChanged && warning(t('table.changedMeanwhile')),
        paragraph([t('table.backupOf', { date: dayWords(date) }), intro].filter(Boolean).join(' ')),
        ...proposals.map((proposal, place) => proposal.draw(place)),
        aside(t('table.othersStay')),
      ],
      foot: [
        button({ id: 'no', label: t('shell.no'), onPress: () => sheet.close() }),
        isKnown &&
          arrivals.every(mayReplace) &&
          button({ id: 'replace', label: t('merging.replace'), onPress: replace }),
        yes,
      ],
    };
  });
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
