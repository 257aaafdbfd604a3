import { TABLE } from '../../../content/table';
import { offerFile } from '../../../platform/download';
import { language, t } from '../../../platform/language';
import { type Child, type Dossier, historyOf, LONGEST_NOTE, present } from '../../../rules/table';
import { type CsvStyle, writeCsv } from '../../../save/table-csv';
import type { Host } from '../host';
import { aside, button, div, element, heading, paragraph, type Part, span } from '../html/parts';
import { Sheet } from '../html/sheet';
import { childArt, childName, medalName, today } from '../words';
import { openCorrection } from './correction';
import { charts, type NotedVisit, overview, printedReport, SITTINGS_A_CHART, visitEntry } from './report';

function openCsv(dossier: Dossier, child: Child): void {
  const { group } = dossier;
  let delimiter: CsvStyle['delimiter'] = language() === 'pt' ? ';' : ',';
  const save = (children: readonly Child[], name: string) => (): void => {
    const style: CsvStyle = { delimiter, heading: (column) => t(`table.column.${column}`), medalName };
    const stem = [...(name.match(/[\p{L}\p{N}]/gu) ?? []).slice(0, 24), '-'].join('');
    offerFile(`monstrinhomon-${stem}${today()}.csv`, writeCsv(dossier, children, style, TABLE), 'text/csv');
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
      button({ id: 'csv-child', skin: 'go', label: childName(group, child), onPress: save([child], child.name) }),
    ],
  }));
}

/** A child's chart, sittings and notes. While it shows, printing the page prints that child's report. */
export class HistoryTab {
  private dossier: Dossier | 'loading' | undefined;
  private child: string | undefined;
  private showsAll = false;
  private paper: HTMLElement | undefined;

  constructor(private readonly host: Host) {}

  /** Another tab may change the records, so they are read again on coming back. */
  forget(): void {
    this.dossier = undefined;
    this.paper?.remove();
  }

  draw(sheet: Sheet): Part[] {
    const { dossier } = this;
    if (!dossier) void this.load(sheet);
    if (!dossier || dossier === 'loading') return [];
    const { group } = dossier;
    const child = group.players.find(({ id }) => id === this.child) ?? present(group)[0] ?? group.players[0];
    if (!child) return [paragraph(t('table.noChildren'))];

    const all = historyOf(dossier, child.id, TABLE);
    const visits = this.showsAll ? all : all.slice(-SITTINGS_A_CHART);
    const layPaper = (): void => {
      this.paper?.remove();
      this.paper = document.body.appendChild(printedReport(group, child, visits));
    };
    layPaper();
    const choice = (one: Child): Part =>
      button(
        {
          id: `history-${one.id}`,
          skin: 'tile',
          icon: childArt(one, 'face'),
          on: one === child,
          onPress: () => (this.child = one.id),
        },
        span('name', childName(group, one)),
      );
    const entry = (visit: NotedVisit): Part => {
      const filed = dossier.sittings.find(({ number }) => number === visit.sitting);
      const correct =
        filed &&
        button({
          id: `correct-${visit.sitting}`,
          label: t('table.correct'),
          onPress: () => openCorrection(this.host, child, filed),
        });
      return visitEntry(visit, this.noteField(dossier, child, visit, layPaper), correct);
    };
    const children = div('columns six', ...group.players.map(choice));
    if (all.length === 0) return [children, paragraph(t('table.noSittings'))];
    // The note on the sitting under way is what the therapist has come to write, so it stands above the chart.
    const underWay = visits.find(({ sitting }) => sitting === group.currentSession?.number);
    const past = visits.filter((visit) => visit !== underWay);
    return [
      children,
      underWay && entry(underWay),
      div(
        'line',
        span('grow aside', overview(visits)),
        all.length > SITTINGS_A_CHART &&
          button({
            id: 'all',
            skin: 'card',
            label: t('table.all'),
            on: this.showsAll,
            onPress: () => (this.showsAll = !this.showsAll),
          }),
        button({ id: 'print', label: t('table.print'), onPress: () => window.print() }),
        button({ id: 'csv', label: 'CSV', onPress: () => openCsv(dossier, child) }),
      ),
      ...charts(visits),
      past.length > 0 && heading(t('table.bySitting')),
      ...past.map(entry).reverse(),
      aside(t('table.noClaim')),
    ];
  }

  private async load(sheet: Sheet): Promise<void> {
    this.dossier = 'loading';
    const dossier = await this.host.table.dossier();
    if (this.dossier !== 'loading') return;
    this.dossier = dossier;
    sheet.redraw();
  }

  /** Saved at every letter. */
  private noteField(dossier: Dossier, child: Child, visit: NotedVisit, onWritten: () => void): Part {
    const field = element('textarea', '');
    const placeholder = t('table.notePlaceholder');
    Object.assign(field, { value: visit.note, placeholder, rows: 2, maxLength: LONGEST_NOTE, spellcheck: false });
    field.dataset.id = `note-${visit.sitting}`;
    field.setAttribute('aria-label', `${t('table.column.note')}: ${t('table.sitting', { number: visit.sitting })}`);
    field.addEventListener('input', () => {
      visit.note = field.value;
      this.host.table.writeNote(dossier, { child: child.id, sitting: visit.sitting, text: field.value });
      onWritten();
    });
    return field;
  }
}
