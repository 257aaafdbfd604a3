import { TABLE } from '../../../content/table';
import { t } from '../../../platform/language';
import {
  allSittings,
  appliesTo,
  attendanceOf,
  type Child,
  type Correction,
  dateLimits,
  type Dossier,
  MARK_KINDS,
  type MarkKind,
  mayReopen,
  type Objective,
  type Sitting,
  triesOf,
  visitOf,
} from '../../../rules/table';
import type { TableScreen } from '../screen';
import { aside, button, div, element, heading, labelled, type Part, row, span } from '../../../ui/html/parts';
import { picture } from '../../../ui/html/pictures';
import { askFirst, Sheet } from '../../../ui/html/sheet';
import { toast } from '../../../ui/html/toast';
import { childName } from '../names';
import { dayWords, medalName, objectiveArt, refusalWords, today } from '../words';
import { rewrite } from './attempt';
import { clockField } from './fields';
import { bulleted, kindName, stayWords } from './history-words';
import { tallyWords } from './tally';
import { askTimes } from './times';

/** The history that a correction is made in. */
export interface Past {
  readonly dossier: Dossier | undefined;
  reload(): Promise<void>;
}

/** One child at one sitting, and that sitting as a whole. */
class CorrectionSheet {
  private readonly sheet: Sheet;
  /** Once it is on it stays on, so that no stepper goes from under her finger. */
  private showsHow = false;

  constructor(
    private readonly screen: TableScreen,
    private readonly past: Past,
    private readonly child: Child,
    private readonly sittingId: string,
  ) {
    this.sheet = new Sheet({ id: 'correction', focus: 'done' }, (sheet) => {
      const { dossier } = past;
      const sitting = dossier && allSittings(dossier).find(({ id }) => id === sittingId);
      const done = button({ id: 'done', skin: 'go', label: t('table.done'), onPress: () => sheet.close() });
      if (!sitting || !dossier.group.players.some(({ id }) => id === child.id))
        return { title: t('table.correct'), body: [], foot: [done] };
      const { points = 0, medal } = visitOf(sitting, child.id, TABLE) ?? {};
      const when = `${t('table.sitting', { number: sitting.number })} • ${dayWords(sitting.date)}`;
      return {
        title: `${childName(dossier.group, child)} • ${when}`,
        body: [...this.ownPart(dossier, sitting), ...this.wholeSitting(dossier, sitting)],
        foot: [
          medal && picture(`table:medal/${medal}/small`),
          element('b', 'grow', t('table.points', { count: points }), medal && ` • ${medalName(medal)}`),
          done,
        ],
      };
    });
  }

  private correct(correction: Correction, then = (): void => this.sheet.redraw()): void {
    const { screen, past } = this;
    const work = async (): ReturnType<typeof screen.table.archive.correct> => {
      const outcome = await screen.table.archive.correct(screen.group.id, correction);
      await past.reload();
      return outcome;
    };
    rewrite(screen, this.sheet, work, (outcome) => {
      if (outcome.ok) return then();
      this.sheet.redraw();
      toast(refusalWords(outcome.reason));
    });
  }

  private ownPart(dossier: Dossier, sitting: Sitting): Part[] {
    const { id: child } = this.child;
    const came = attendanceOf(sitting, child) !== undefined;
    const isOpen = sitting === dossier.group.currentSession;
    const objectives = came && !isOpen ? sitting.objectives.filter((objective) => appliesTo(objective, child)) : [];
    this.showsHow ||= Boolean(dossier.group.config.asksHow) || sitting.marks.some(({ how }) => how);
    const set = (to: boolean): void => this.correct({ type: 'attendance', sitting: sitting.id, child, came: to });
    const strike = (): void => {
      const things = tallyWords({
        marks: sitting.marks.filter((mark) => mark.child === child).length,
        notes: dossier.notes.filter((note) => note.child === child && note.sitting === sitting.id).length,
      });
      const lines = [
        t('table.absentAsk', { name: childName(dossier.group, this.child) }),
        things && t('table.erasesToo', { things }),
        isOpen && aside(t('table.endsUndo')),
      ];
      askFirst(t('table.absent'), lines, t('table.absent'), () => set(false));
    };
    return [
      div(
        'columns',
        button({ id: 'came', skin: 'tile', label: t('table.present'), on: came, onPress: () => came || set(true) }),
        button({ id: 'absent', skin: 'tile', label: t('table.absent'), on: !came, onPress: () => came && strike() }),
      ),
      came && this.stayLine(dossier, sitting),
      ...objectives.map((objective) => this.marksLine(sitting, objective)),
      objectives.length > 0 &&
        !this.showsHow &&
        row(button({ id: 'say-how', label: t('report.sayHow'), onPress: () => (this.showsHow = true) })),
      aside(t(isOpen ? 'table.correctAtTable' : 'table.correctionRule')),
    ];
  }

  private timesButton({ group }: Dossier, sitting: Sitting, child?: string): Part {
    const remark = sitting === group.currentSession && aside(t('table.endsUndo'));
    return button({
      id: child ? 'own-times' : 'change-times',
      label: t(child ? 'report.ownTimes' : 'report.changeTimes'),
      onPress: () => askTimes(sitting, child, remark, (correction) => this.correct(correction)),
    });
  }

  private stayLine(dossier: Dossier, sitting: Sitting): Part {
    const stay = visitOf(sitting, this.child.id, TABLE)?.stay;
    const words = (stay && stayWords(stay)) || t('report.noTimes');
    return div('line slot', span('grow', words), this.timesButton(dossier, sitting, this.child.id));
  }

  private stepper(sitting: Sitting, objective: Objective, kind: MarkKind): Part[] {
    const { id: child } = this.child;
    const count = triesOf(sitting.marks.filter((mark) => mark.child === child && mark.objective === objective.id))[
      kind
    ];
    const how = kind === 'unsaid' ? undefined : kind;
    const what = bulleted(objective.text, this.showsHow && kindName(kind));
    const step = (id: 'fewer' | 'more', by: -1 | 1): Part =>
      button({
        id: [id, objective.id, how].filter(Boolean).join('-'),
        label: by < 0 ? '−' : '+',
        spoken: `${t(`table.${id}Marks`)}: ${what} (${count})`,
        refusal: count + by < 0 && t('table.noMarks'),
        sound: by < 0 ? 'unmark' : 'mark',
        onPress: () => this.correct({ type: 'marks', sitting: sitting.id, child, objective: objective.id, by, how }),
      });
    return [step('fewer', -1), element('b', 'count', `×${count}`), step('more', 1)];
  }

  private marksLine(sitting: Sitting, objective: Objective): Part {
    const words = [
      picture(objectiveArt(objective)),
      span('grow', objective.text, ' ', span('good', `+${objective.weight}`)),
    ];
    if (!this.showsHow) return div('line slot', ...words, ...this.stepper(sitting, objective, 'unsaid'));
    const steppers = MARK_KINDS.map((kind) =>
      div('stepper', aside(kindName(kind)), div('line', ...this.stepper(sitting, objective, kind))),
    );
    return div('stack slot', div('line', ...words), div('steppers', ...steppers));
  }

  private wholeSitting(dossier: Dossier, sitting: Sitting): Part[] {
    const reopen = (): void =>
      askFirst(t('table.reopen'), [t('table.reopenAsk')], t('table.reopen'), () =>
        this.correct({ type: 'reopen', sitting: sitting.id }, () => Sheet.closeAll()),
      );
    return [
      heading(t('table.wholeSitting')),
      row(
        button({ id: 'change-date', label: t('table.changeDate'), onPress: () => this.askDate(dossier, sitting) }),
        this.timesButton(dossier, sitting),
        mayReopen(dossier.group, sitting) && button({ id: 'reopen', label: t('table.reopen'), onPress: reopen }),
        button({
          id: 'delete-sitting',
          skin: 'danger',
          label: t('table.deleteSitting'),
          onPress: () => this.askToDelete(dossier, sitting),
        }),
      ),
    ];
  }

  private askDate(dossier: Dossier, sitting: Sitting): void {
    const { earliest = '', latest = today() } = dateLimits(dossier, sitting);
    const field = Object.assign(clockField('date', 'date', sitting.date), { min: earliest, max: latest });
    const save = (sheet: Sheet): void => {
      if (!field.value || !field.validity.valid) return toast(refusalWords('badDate'));
      sheet.close();
      this.correct({ type: 'date', sitting: sitting.id, date: field.value });
    };
    new Sheet({ id: 'date', size: 'small' }, (sheet) => ({
      title: t('table.changeDate'),
      body: [labelled(t('table.sitting', { number: sitting.number }), field)],
      foot: [button({ id: 'save', skin: 'go', label: t('table.save'), onPress: () => save(sheet) })],
    }));
  }

  private askToDelete({ notes }: Dossier, { id, number, date, marks }: Sitting): void {
    const things = tallyWords({ marks: marks.length, notes: notes.filter((note) => note.sitting === id).length });
    const lines = [
      t('table.deleteSittingAsk', { number, date: dayWords(date) }),
      things && t('table.erasesToo', { things }),
      aside(t('table.deleteSittingRule')),
    ];
    askFirst(t('table.deleteSitting'), lines, t('table.delete'), () =>
      this.correct({ type: 'delete', sitting: this.sittingId }, () => {
        this.sheet.close();
        toast(t('table.deleted'));
      }),
    );
  }
}

export function openCorrection(screen: TableScreen, past: Past, child: Child, sitting: string): void {
  new CorrectionSheet(screen, past, child, sitting);
}
