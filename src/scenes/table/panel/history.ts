import { TABLE } from '../../../content/table';
import { locale, t } from '../../../platform/language';
import {
  allSittings,
  type Child,
  type Dossier,
  historyOf,
  LONGEST_NOTE,
  missingSittings,
  type NotedVisit,
  present,
  type Sitting,
} from '../../../rules/table';
import { causeOf, type FailureCause } from '../../../save/failure';
import { type CsvStyle, writeCsv } from '../../../save/table-csv';
import { handOver } from '../../../ui/html/hand-over';
import type { TableScreen } from '../screen';
import { nameTag } from '../name-tag';
import { aside, button, div, element, heading, paragraph, type Part, row, span, warning } from '../../../ui/html/parts';
import { Sheet } from '../../../ui/html/sheet';
import { childName, wholeName } from '../names';
import { troubleWords } from '../trouble';
import { childArt, dayWords, medalName, today } from '../words';
import { openCorrection, type Past } from './correction';
import { expectSystemWindow } from './lock';
import { charts, overview, printedReport, SITTINGS_A_CHART, visitEntry } from './report';

function openCsv(dossier: Dossier, child: Child): void {
  const { group } = dossier;
  // A spreadsheet that writes 0,5 parts its columns with semicolons.
  let delimiter: CsvStyle['delimiter'] = (0.5).toLocaleString(locale()).includes(',') ? ';' : ',';
  const save = (children: readonly Child[], name: string) => (): void => {
    const style: CsvStyle = {
      delimiter,
      heading: (column) => t(`table.column.${column}`),
      childName: (one) => wholeName(group, one),
      medalName,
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
        onPress: save([child], wholeName(group, child)),
      }),
    ],
  }));
}

/** A child's chart, sittings and notes. While it shows, printing the page prints that child's report. */
export class HistoryTab implements Past {
  /** The filed sittings, or why they are not here. */
  private filed: Sitting[] | FailureCause | 'loading' | undefined;
  private child: string | undefined;
  private showsAll = false;
  private paper: HTMLElement | undefined;

  constructor(private readonly screen: TableScreen) {}

  get dossier(): Dossier | undefined {
    const { filed, screen } = this;
    const isHere = Array.isArray(filed) && screen.table.hasOpenGroup;
    return isHere ? { group: screen.group, sittings: filed, notes: screen.table.notes } : undefined;
  }

  /** Another tab may change the records, so they are read again on coming back. */
  forget(): void {
    this.filed = undefined;
    this.paper?.remove();
  }

  async reload(): Promise<void> {
    const { screen } = this;
    const filed = await screen.consult(() => screen.table.archive.dossier(screen.group.id)).catch(causeOf);
    if (this.filed) this.filed = typeof filed === 'string' ? filed : (filed?.sittings ?? []);
  }

  draw(sheet: Sheet): Part[] {
    const { dossier, filed } = this;
    this.paper?.remove();
    if (!filed) {
      this.filed = 'loading';
      void this.reload().then(() => sheet.redraw());
    } else if (typeof filed === 'string' && filed !== 'loading') {
      const retry = button({ id: 'retry', skin: 'go', label: t('shell.retry'), onPress: () => this.forget() });
      return [warning(troubleWords(filed, 'table.historyUnread')), row(retry)];
    }
    if (!dossier) return [];
    const { group } = dossier;
    const child = group.players.find(({ id }) => id === this.child) ?? present(group)[0] ?? group.players[0];
    if (!child) return [paragraph(t('table.noChildren'))];

    const missing = missingSittings(dossier).length;
    const choice = (one: Child): Part =>
      button(
        {
          id: `history-${one.id}`,
          skin: 'tile',
          icon: childArt(one, 'face'),
          on: one === child,
          onPress: () => (this.child = one.id),
        },
        nameTag(group, one),
      );
    // A correction of who is here must not turn the page to another child.
    this.child = child.id;
    return [
      div('columns six', ...group.players.map(choice)),
      missing > 0 && warning(t('table.missingHere', { count: missing })),
      ...this.childPages(dossier, child),
    ];
  }

  private childPages(dossier: Dossier, child: Child): Part[] {
    const { group } = dossier;
    const all = historyOf(dossier, child.id, TABLE);
    const visits = this.showsAll ? all : all.slice(-SITTINGS_A_CHART);
    const layPaper = (): void => {
      this.paper?.remove();
      this.paper = document.body.appendChild(printedReport(group, child, visits));
    };
    const entry = ({ id, number, date }: Sitting): Part => {
      const visit = visits.find((one) => one.id === id);
      const correct = button({
        id: `correct-${number}`,
        label: t('table.correct'),
        onPress: () => openCorrection(this.screen, this, child, id),
      });
      if (visit) return visitEntry(visit, this.noteField(child, visit, layPaper), correct);
      const words = `${t('table.sitting', { number })} • ${dayWords(date)} • ${t('table.absent')}`;
      return div('line slot', span('grow aside', words), correct);
    };
    const from = visits.length < all.length ? (visits[0]?.sitting ?? 0) : 0;
    const past = dossier.sittings.filter(({ number }) => number >= from);
    if (allSittings(dossier).length === 0) return [paragraph(t('table.noSittings'))];
    layPaper();
    return [
      // The note on the sitting under way is what the therapist has come to write, so it stands above the chart.
      group.currentSession && entry(group.currentSession),
      ...(all.length > 0
        ? [this.tools(dossier, child, all, visits), ...charts(visits)]
        : [paragraph(t('table.noSittings'))]),
      past.length > 0 && heading(t('table.bySitting')),
      ...past.map(entry).reverse(),
      aside(t('table.noClaim')),
    ];
  }

  private tools(dossier: Dossier, child: Child, all: readonly NotedVisit[], visits: readonly NotedVisit[]): Part {
    const print = (): void => {
      expectSystemWindow();
      window.print();
    };
    return div(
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
      button({ id: 'print', label: t('table.print'), onPress: print }),
      // Read when it is pressed, so that it has the note that has just been typed.
      button({ id: 'csv', label: 'CSV', onPress: () => openCsv(this.dossier ?? dossier, child) }),
    );
  }

  /** Saved at every letter. */
  private noteField(child: Child, visit: NotedVisit, onWritten: () => void): Part {
    const field = element('textarea', '');
    const placeholder = t('table.notePlaceholder');
    Object.assign(field, { value: visit.note, placeholder, rows: 2, maxLength: LONGEST_NOTE, spellcheck: false });
    field.dataset.id = `note-${visit.sitting}`;
    field.setAttribute('aria-label', `${t('table.column.note')}: ${t('table.sitting', { number: visit.sitting })}`);
    field.addEventListener('input', () => {
      visit.note = field.value;
      this.screen.table.writeNote({ child: child.id, sitting: visit.id, text: field.value });
      onWritten();
    });
    return field;
  }
}
