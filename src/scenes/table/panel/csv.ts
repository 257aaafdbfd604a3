import { TABLE } from '../../../content/table';
import { locale, t } from '../../../platform/language';
import { type Child, type Dossier, type Group, historyOf, mentionsIn } from '../../../rules/table';
import { type CsvStyle, isFirstColumn, writeCsv } from '../../../save/table-csv';
import { handOver } from '../../../ui/html/hand-over';
import { button, div, paragraph, type Part } from '../../../ui/html/parts';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { childName, wholeName } from '../names';
import { medalName, today } from '../words';
import { feelingName } from './history-words';
import { expectSystemWindow } from './lock';
import { mentionWarnings } from './mentions';

/** One child's rows hold the group's name, the objectives and the notes, and any of them may name another child. */
function askIfOthersAreNamed(dossier: Dossier, child: Child, groups: readonly Group[], save: () => void): void {
  const { group } = dossier;
  const typed = historyOf(dossier, child.id, TABLE).flatMap(({ scores, note }) => [
    ...scores.map(({ objective }) => objective.text),
    note,
  ]);
  const mentions = mentionsIn([group.name, ...typed], group, child, groups);
  if (mentions.length === 0) return save();
  askFirst(t('report.namesAnother'), mentionWarnings(group, mentions), t('report.saveAnyway'), save, 'usual');
}

export function openCsv(dossier: Dossier, child: Child, groups: readonly Group[]): void {
  const { group } = dossier;
  // A spreadsheet that writes 0,5 parts its columns with semicolons.
  let delimiter: CsvStyle['delimiter'] = (0.5).toLocaleString(locale()).includes(',') ? ';' : ',';
  const save = (children: readonly Child[], name: string) => (): void => {
    const style: CsvStyle = {
      delimiter,
      heading: (column) => t(isFirstColumn(column) ? `table.column.${column}` : `report.column.${column}`),
      childName: (one) => wholeName(group, one),
      medalName,
      feelingName,
    };
    const stem = [...(name.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, 24), '-'].join('');
    expectSystemWindow();
    void handOver(`monstrinhomon-${stem}${today()}.csv`, writeCsv(dossier, children, style, TABLE), 'text/csv');
  };
  const choice = (id: 'comma' | 'semicolon', mark: CsvStyle['delimiter']): Part =>
    button({ id, skin: 'tile', label: t(`table.${id}`), on: delimiter === mark, onPress: () => (delimiter = mark) });
  new Sheet({ id: 'csv', size: 'small', focus: 'csv-child' }, () => ({
    title: 'CSV',
    body: [paragraph(t('table.spreadsheet')), div('columns', choice('semicolon', ';'), choice('comma', ','))],
    foot: [
      button({
        id: 'csv-group',
        icon: 'table:children',
        label: t('table.everyone'),
        onPress: save(group.players, group.name),
      }),
      button({
        id: 'csv-child',
        skin: 'go',
        label: childName(group, child),
        onPress: () => askIfOthersAreNamed(dossier, child, groups, save([child], wholeName(group, child))),
      }),
    ],
  }));
}
