// Where the therapist says what a report or a statement holds, and prints it.
import { t } from '../../../platform/language';
import {
  ALL_TIME,
  bounded,
  chartsOf,
  isWithin,
  latest,
  LONGEST_CONCLUSION,
  LONGEST_TEXT,
  type NotedVisit,
  type Period,
  planOf,
  type ReportOrder,
} from '../../../rules/table';
import { aside, button, div, field, heading, type Part, row, warning } from '../../../ui/html/parts';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { cut } from '../../../ui/lettering';
import { childName } from '../names';
import type { TableScreen } from '../screen';
import { dayWords, objectiveArt } from '../words';
import { captioned, clockField, textArea } from './fields';
import { bulleted, cameWords } from './history-words';
import { mentionWarnings } from './mentions';
import { changePlan } from './plan';
import { offerPaper, printPaper } from './printer';
import type { Printout } from './printout';

export const RECENT_SITTINGS = 10;
const LONGEST_EXCERPT = 120;

function toggled(set: ReadonlySet<string>, item: string): Set<string> {
  return new Set(set.has(item) ? [...set].filter((other) => other !== item) : [...set, item]);
}

/** What she adds is forgotten when it closes, so that no later report has it unasked. */
class ReportSheet {
  readonly sheet: Sheet;
  /** These follow the fields as she types, since drawing the sheet again would take her caret away. */
  private readonly extent = div('stack');
  private readonly contents = div('stack');
  private readonly warnings = div('stack');

  constructor(
    private readonly screen: TableScreen,
    private readonly printout: Printout,
  ) {
    this.extent.setAttribute('aria-live', 'polite');
    this.sheet = new Sheet({ id: 'report', size: 'full', focus: 'print', onClosed: () => offerPaper() }, () => {
      const isReport = printout.kind === 'report';
      this.follow();
      return {
        title: bulleted(t(`report.${printout.kind}`), childName(screen.group, printout.child)),
        body: [
          div('columns', this.kindChoice('report'), this.kindChoice('statement')),
          ...this.dates(),
          ...(isReport ? [this.contents, heading(t('report.conclusion')), this.conclusion(), this.warnings] : []),
          heading(t('report.signedBy')),
          div('columns', this.signerField('therapist'), this.signerField('registration')),
          aside(t('report.signerKept')),
        ],
        foot: [button({ id: 'print', skin: 'go', label: t('report.print'), onPress: () => this.askToPrint() })],
      };
    });
  }

  private get visits(): NotedVisit[] {
    const { course, order } = this.printout;
    return course.flatMap(({ date, visit }) => (visit && isWithin(order.period, date) ? visit : []));
  }

  private change(changes: Partial<ReportOrder>): void {
    this.printout.order = { ...this.printout.order, ...changes };
  }

  private follow(): void {
    const { printout, screen, visits } = this;
    const { course, order, refusal } = printout;
    const sittings = course.filter(({ date }) => isWithin(order.period, date)).length;
    const untimed = visits.filter(({ stay }) => !stay.from || !stay.until).length;
    const extent = bulleted(cameWords(visits.length, sittings), untimed > 0 && t('report.untimed', { count: untimed }));
    this.extent.replaceChildren(refusal ? warning(refusal) : aside(extent));
    this.contents.replaceChildren(div('stack', ...this.chartChoices(), ...this.privateChoices()));
    this.warnings.replaceChildren(div('stack', ...mentionWarnings(screen.group, printout.mentions)));
    printout.offer();
  }

  private kindChoice(kind: Printout['kind']): Part {
    const { printout } = this;
    const onPress = (): void => void (printout.kind = kind);
    return button(
      { id: `kind-${kind}`, skin: 'tile', label: t(`report.${kind}`), on: printout.kind === kind, onPress },
      aside(t(`report.about.${kind}`)),
    );
  }

  private dates(): Part[] {
    const { course, order } = this.printout;
    const side = (id: keyof Period): Part => {
      const day = clockField('date', id, bounded(course, order.period)[id]);
      day.addEventListener('input', () => {
        this.change({ period: { ...this.printout.order.period, [id]: day.value || null } });
        this.follow();
      });
      return captioned(t(`report.${id}`), day);
    };
    const quick = (id: string, label: string, period: Period): Part =>
      button({ id, label, onPress: () => this.change({ period }) });
    return [
      div(
        'period',
        side('from'),
        side('until'),
        quick('last', t('report.lastSitting'), latest(course, 1)),
        course.length > RECENT_SITTINGS &&
          quick('recent', t('report.recent', { count: RECENT_SITTINGS }), latest(course, RECENT_SITTINGS)),
        quick('all', t('table.all'), ALL_TIME),
      ),
      this.extent,
    ];
  }

  private chartChoices(): Part[] {
    const { course, child, order } = this.printout;
    const choices = chartsOf(course, planOf(child), order.period).map(({ objective }, place) =>
      button({
        id: `chart-${place}`,
        skin: 'card',
        icon: objectiveArt(objective),
        label: objective.text,
        on: !order.leftOut.has(objective.text),
        onPress: () => this.change({ leftOut: toggled(order.leftOut, objective.text) }),
      }),
    );
    return choices.length > 0 ? [heading(t('report.charts')), row(...choices)] : [];
  }

  private privateChoices(): Part[] {
    const { visits } = this;
    const { notes, hasAnswers } = this.printout.order;
    const noted = visits.filter(({ note }) => note);
    const hasNotes = noted.some(({ id }) => notes.has(id));
    const noteChoice = ({ id, sitting, date, note }: NotedVisit): Part =>
      button({
        id: `add-note-${sitting}`,
        skin: 'card',
        label: `${dayWords(date)}: ${cut(note, LONGEST_EXCERPT)}`,
        on: notes.has(id),
        onPress: () => this.change({ notes: toggled(notes, id) }),
      });
    const choices = [
      noted.length > 0 &&
        button({
          id: 'add-notes',
          skin: 'card',
          label: t('report.addNotes'),
          on: hasNotes,
          onPress: () => this.change({ notes: new Set(hasNotes ? [] : noted.map(({ id }) => id)) }),
        }),
      visits.some(({ feeling, helper }) => feeling ?? helper) &&
        button({
          id: 'add-answers',
          skin: 'card',
          label: t('report.addAnswers'),
          on: hasAnswers,
          onPress: () => this.change({ hasAnswers: !hasAnswers }),
        }),
    ];
    if (!choices.some(Boolean)) return [];
    return [heading(t('report.leftOut')), row(...choices), ...(hasNotes ? noted.map(noteChoice) : [])];
  }

  /** Saved at every letter, as a note is. */
  private conclusion(): Part {
    const { child } = this.printout;
    return textArea({
      id: 'conclusion',
      spoken: t('report.conclusion'),
      placeholder: t('report.conclusionPlaceholder'),
      value: planOf(child).conclusion,
      longest: LONGEST_CONCLUSION,
      onInput: (conclusion) => {
        changePlan(this.screen, child.id, (plan) => ({ ...plan, conclusion }));
        this.follow();
      },
    });
  }

  private signerField(id: 'therapist' | 'registration'): Part {
    const { table } = this.screen;
    const spoken = t(`report.${id}`);
    const onInput = (text: string): void => {
      table.setDesk({ [id]: text });
      this.printout.offer();
    };
    return captioned(spoken, field({ id, spoken, value: table.desk[id], longest: LONGEST_TEXT, onInput }));
  }

  private askToPrint(): void {
    const { printout, screen } = this;
    const { refusal } = printout;
    const print = (): void => {
      printout.allowMentions();
      printPaper();
    };
    if (refusal) return toast(refusal);
    if (!printout.mustAsk) return print();
    const lines = mentionWarnings(screen.group, printout.mentions);
    askFirst(t('report.namesAnother'), lines, t('report.printAnyway'), print, 'usual');
  }
}

export function openReport(screen: TableScreen, printout: Printout): Sheet {
  return new ReportSheet(screen, printout).sheet;
}
