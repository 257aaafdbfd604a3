import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import {
  ALL_TIME,
  allSittings,
  type Chart,
  chartsOf,
  type Child,
  type CourseDay,
  courseOf,
  type Dossier,
  isWithin,
  latest,
  LONGEST_NOTE,
  missingSittings,
  type NotedVisit,
  type Period,
  planOf,
  present,
  saysHow,
  type Sitting,
} from '../../../rules/table';
import { causeOf, type FailureCause } from '../../../save/failure';
import type { TableScreen } from '../screen';
import { nameTag } from '../name-tag';
import { aside, button, div, element, heading, paragraph, type Part, row, span, warning } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import type { Sheet } from '../../../ui/html/sheet';
import { troubleWords } from '../trouble';
import { childArt, dayWords, objectiveArt } from '../words';
import { chartFigure, isLong } from './chart';
import { openCorrection, type Past } from './correction';
import { openCsv } from './csv';
import { textArea } from './fields';
import { bulleted, cameWords, spanWords } from './history-words';
import { editGoal, editLines } from './plan';
import { offerPaper } from './printer';
import { Printout } from './printout';
import { openReport, RECENT_SITTINGS } from './report-sheet';
import { visitEntry } from './visit';

/** A child's charts, sittings and notes. While it shows, printing the page prints that child's report, without notes. */
export class HistoryTab implements Past {
  /** The filed sittings, or why they are not here. */
  private filed: Sitting[] | FailureCause | 'loading' | undefined;
  private child: string | undefined;
  private showsAll = false;
  /** The wordings of the long charts whose figures are open. */
  private readonly opened = new Set<string>();
  /** While it is open, the paper is its own. */
  private reportSheet: Sheet | undefined;

  constructor(private readonly screen: TableScreen) {}

  get dossier(): Dossier | undefined {
    const { filed, screen } = this;
    const isHere = Array.isArray(filed) && screen.table.hasOpenGroup;
    return isHere ? { group: screen.group, sittings: filed, notes: screen.table.notes } : undefined;
  }

  /** Another tab may change the records, so they are read again on coming back. */
  forget(): void {
    this.filed = undefined;
    offerPaper();
  }

  async reload(): Promise<void> {
    const { screen } = this;
    const filed = await screen.consult(() => screen.table.archive.dossier(screen.group.id)).catch(causeOf);
    if (this.filed) this.filed = typeof filed === 'string' ? filed : (filed?.sittings ?? []);
  }

  draw(sheet: Sheet): Part[] {
    const { dossier, filed } = this;
    if (!this.reportSheet?.isOpen) offerPaper();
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
    if (allSittings(dossier).length === 0) return [paragraph(t('table.noSittings'))];
    const course = courseOf(dossier, child, TABLE);
    const period = this.showsAll ? ALL_TIME : latest(course, RECENT_SITTINGS);
    const entry = ({ id, number, date }: Sitting): Part => {
      const visit = course.find((day) => day.visit?.id === id)?.visit;
      const correct = button({
        id: `correct-${number}`,
        label: t('table.correct'),
        onPress: () => openCorrection(this.screen, this, child, id),
      });
      if (visit) return visitEntry(group, visit, this.noteField(child, visit), correct);
      const words = bulleted(t('table.sitting', { number }), dayWords(date), t('table.absent'));
      return div('line slot', span('grow aside', words), correct);
    };
    const past = dossier.sittings.filter(({ date }) => isWithin(period, date));
    if (!this.reportSheet?.isOpen) new Printout(this.screen, child.id, course, period).offer();
    return [
      // The note on the sitting under way is what the therapist has come to write, so it stands above the charts.
      group.currentSession && entry(group.currentSession),
      ...(course.length > 0
        ? [this.tools(dossier, child, course, period), ...this.charts(child, chartsOf(course, planOf(child), period))]
        : [paragraph(t('table.noSittings'))]),
      past.length > 0 && heading(t('table.bySitting')),
      ...past.map(entry).reverse(),
      aside(t('report.noClaim')),
    ];
  }

  private tools(dossier: Dossier, child: Child, course: readonly CourseDay[], period: Period): Part {
    const { screen } = this;
    const days = course.filter(({ date }) => isWithin(period, date));
    const came = cameWords(days.filter(({ visit }) => visit).length, days.length);
    const report = (): void => {
      this.reportSheet = openReport(screen, new Printout(screen, child.id, course, period));
    };
    return row(
      div('grow aside overview', div('', came), spanWords(days[0]?.date, days.at(-1)?.date)),
      course.length > RECENT_SITTINGS &&
        button({
          id: 'all',
          skin: 'card',
          label: t('table.all'),
          on: this.showsAll,
          onPress: () => (this.showsAll = !this.showsAll),
        }),
      button({ id: 'lines', label: t('report.lines'), onPress: () => editLines(screen, child.id) }),
      button({ id: 'report', skin: 'go', label: t('report.report'), onPress: report }),
      // Read when it is pressed, so that it has the note that has just been typed.
      button({
        id: 'csv',
        label: 'CSV',
        onPress: () => openCsv(this.dossier ?? dossier, child, this.screen.table.groups),
      }),
    );
  }

  private charts(child: Child, charts: readonly Chart[]): Part[] {
    const { screen, opened } = this;
    const drawn = charts.map((chart, place) => {
      const { text } = chart.objective;
      const others = charts.filter((other) => other !== chart);
      const caption = [
        picture(objectiveArt(chart.objective)),
        element('h4', '', text),
        isLong(chart) &&
          button({
            id: `figures-${place}`,
            skin: 'card',
            label: t('report.figures'),
            spoken: `${t('report.figures')}: ${text}`,
            on: opened.has(text),
            onPress: () => opened.delete(text) || opened.add(text),
          }),
        !chart.rewordedAs &&
          button({
            id: `goal-${place}`,
            label: t('report.goal'),
            spoken: `${t('report.goal')}: ${text}`,
            onPress: () => editGoal(screen, child.id, chart, others),
          }),
      ];
      return chartFigure(chart, caption, opened.has(text));
    });
    return [...drawn, charts.length > 0 && !charts.some(saysHow) && this.howOffer()];
  }

  private howOffer(): Part {
    const { table, group } = this.screen;
    const { asksHow = false } = group.config;
    const onPress = (): void => table.configure({ asksHow: !asksHow });
    return div(
      'line',
      span('grow aside', t('report.howOffer')),
      button({ id: 'asks-how', skin: 'card', label: t('report.sayHow'), on: asksHow, onPress }),
    );
  }

  /** Saved at every letter. */
  private noteField(child: Child, visit: NotedVisit): Part {
    return textArea({
      id: `note-${visit.sitting}`,
      spoken: `${t('table.column.note')}: ${t('table.sitting', { number: visit.sitting })}`,
      placeholder: t('table.notePlaceholder'),
      value: visit.note,
      longest: LONGEST_NOTE,
      onInput: (text) => {
        // The report's sheet is handed this same visit.
        visit.note = text.trim() && text;
        this.screen.table.writeNote({ child: child.id, sitting: visit.id, text });
      },
    });
  }
}
