// Works a real Table at random, and keeps beside it a plain ledger of what the therapist did, to hold the records to.
import { TABLE } from '../../src/content/table';
import { Table } from '../../src/game/table/table';
import { pick, type Random, roll } from '../../src/rules/common/random';
import { allSittings, appliesTo, type Dossier, present, propose } from '../../src/rules/table';
import { MemoryDatabase } from '../../src/save/database';
import { portuguese } from './texts';

const NAMES = ['Ana', 'Ana', 'Ana (2)', 'Maria Clara', 'Maria Cecília', 'João', 'Саша', '=1+1'];
const WORDINGS = ['Esperou a vez', 'Ouviu; "bem"', 'Pediu ajuda', 'Dividiu', 'Respirou'];

/** A sitting as she remembers it. A mark is what the grid said when she tapped it. */
interface Day {
  id: string;
  date: string;
  came: string[];
  marks: { child: string; text: string; weight: number }[];
}

export class Ledger {
  days: Day[] = [];
  notes: { child: string; day: string; text: string }[] = [];
  /** What was done and not refused. */
  readonly deeds = new Set<string>();
  /** The open day before each step that can be undone. */
  private earlier: (Day | undefined)[] = [];
  private written = 0;
  private begun = 0;

  private constructor(
    readonly table: Table,
    private readonly random: Random,
  ) {}

  static async open(random: Random) {
    const table = await Table.open(() => undefined, new MemoryDatabase());
    const children = [0, 1, 2].map(() => ({ name: pick(random, NAMES), classId: 'mago', portrait: 'bob' }));
    table.addGroup({ seed: 1, name: 'Terça', wordsOf: portuguese, children });
    return new Ledger(table, random);
  }

  async dossier(): Promise<Dossier> {
    return (await this.table.archive.dossier(this.table.group.id))!;
  }

  /** Each of a child's days: the date, the points under each wording, and the note. */
  historyOf(child: string) {
    return this.days.flatMap(({ id, date, came, marks }, index) => {
      const points = {};
      for (const { text, weight } of marks.filter((mark) => mark.child === child))
        points[text] = (points[text] ?? 0) + weight;
      const note = this.notes.find((one) => one.child === child && one.day === id)?.text ?? '';
      return came.includes(child) ? [{ sitting: index + 1, date, points, note }] : [];
    });
  }

  async work(steps: number) {
    const inSitting = [
      'mark',
      'mark',
      'mark',
      'mark',
      'unmark',
      'attend',
      'undo',
      'undo',
      'undo',
      'tick',
      'fight',
      'finish',
    ];
    const any = ['write', 'write', 'addChild', 'editObjective', 'editObjective', 'addObjective', 'correct', 'correct'];
    for (let step = 0; step < steps; step++) {
      const rare = roll(this.random, 1, 8) === 1 ? ['deleteChild', 'removeObjective'] : [];
      const deed = pick(this.random, [...(this.today ? inSitting : ['begin', 'begin', 'begin']), ...any, ...rare]);
      if (await this[deed]()) this.deeds.add(deed);
    }
  }

  private get today() {
    return this.days.find(({ id }) => id === this.table.group.currentSession?.id);
  }

  private get anyone() {
    return pick(this.random, this.table.group.players).id;
  }

  private step(action, change: (today: Day) => unknown = () => undefined) {
    const before = structuredClone(this.today);
    if (!this.table.dispatch(action).ok) return false;
    this.earlier.push(before);
    change(this.today!);
    return true;
  }

  private begin() {
    const children = [...new Set([this.anyone, this.anyone, this.anyone])];
    const date = new Date(Date.UTC(2026, 0, 6 + 7 * this.begun++)).toISOString().slice(0, 10);
    return this.step({ type: 'begin', date, children }, () =>
      this.days.push({ id: this.table.group.currentSession!.id, date, came: children, marks: [] }),
    );
  }

  private mark() {
    const [child, { id, text, weight }] = [this.anyone, pick(this.random, this.table.group.objectives)];
    return this.step({ type: 'mark', child, objective: id }, ({ marks }) => marks.push({ child, text, weight }));
  }

  private unmark() {
    const { marks } = this.table.group.currentSession!;
    const place = roll(this.random, 0, marks.length);
    return this.step({ type: 'unmark', mark: marks[place]?.id }, (today) => today.marks.splice(place, 1));
  }

  private attend() {
    const child = this.anyone;
    const here = !present(this.table.group).some(({ id }) => id === child);
    return this.step({ type: 'attend', child, here }, (today) => {
      // Whether she left early or never came is the rules' to say. Her marks and note must outlast it.
      const came = this.table.group.currentSession!.attendance.some((entry) => entry.child === child);
      const isOnRecord = [...today.marks, ...this.notes.filter(({ day }) => day === today.id)].some(
        (entry) => entry.child === child,
      );
      today.came = [...today.came.filter((id) => id !== child), ...(here || came || isOnRecord ? [child] : [])];
    });
  }

  private tick() {
    const { id, active } = pick(this.random, this.table.group.objectives);
    // An undo passes over the tick of an objective that has gone, so ticks are not counted among the steps here.
    return this.table.dispatch({ type: 'tickObjective', id, active: !active }).ok;
  }

  private fight() {
    const { group } = this.table;
    if (group.currentEncounter) return this.step({ type: 'shelve' });
    const proposal = propose(group, 'trainer', {}, TABLE);
    return this.step(
      group.shelved || !proposal ? { type: 'resume' } : { type: 'start', encounter: proposal.encounter },
    );
  }

  private undo() {
    const place = this.days.indexOf(this.today!);
    const undone = this.table.undo();
    if (!undone.ok) return void this.deeds.add(undone.reason);
    if (undone.deed === 'tickObjective') return true;
    const before = this.earlier.pop();
    this.days.splice(place, 1, ...(before ? [{ ...before, date: this.days[place].date }] : []));
    return true;
  }

  private finish() {
    this.table.dispatch({ type: 'end', shelf: 'current' });
    this.table.closeSitting();
    return (this.earlier = []);
  }

  private write() {
    const day = this.days.length > 0 && pick(this.random, [...this.days, this.days.at(-1)!]);
    if (!day || day.came.length === 0) return false;
    const [child, text] = [pick(this.random, day.came), `Note ${++this.written}`];
    this.table.writeNote({ child, sitting: day.id, text });
    this.notes = [
      ...this.notes.filter((one) => one.child !== child || one.day !== day.id),
      { child, day: day.id, text },
    ];
    return true;
  }

  private addChild() {
    const draft = { name: pick(this.random, NAMES), classId: 'mago', portrait: 'bob' } as const;
    return this.table.group.players.length < 7 && this.table.dispatch({ type: 'saveChild', ...draft }).ok;
  }

  private addObjective() {
    const child = pick(this.random, [null, this.anyone]);
    const draft = { text: pick(this.random, WORDINGS), weight: roll(this.random, 1, 3), icon: 'eye', active: true };
    return this.table.dispatch({ type: 'saveObjective', ...draft, child }).ok;
  }

  private editObjective() {
    const change = pick(this.random, [{ text: pick(this.random, WORDINGS) }, { weight: roll(this.random, 1, 3) }]);
    return this.table.dispatch({ type: 'saveObjective', ...pick(this.random, this.table.group.objectives), ...change })
      .ok;
  }

  private removeObjective() {
    const shared = this.table.group.objectives.filter(({ child }) => child === null);
    return shared.length > 1 && this.table.dispatch({ type: 'removeObjective', id: pick(this.random, shared).id }).ok;
  }

  private forget(child: string, days: Day[]) {
    for (const day of days) {
      day.came = day.came.filter((id) => id !== child);
      day.marks = day.marks.filter((mark) => mark.child !== child);
      this.notes = this.notes.filter((note) => note.child !== child || note.day !== day.id);
    }
  }

  private async deleteChild() {
    const child = this.anyone;
    if (this.table.group.players.length < 3) return false;
    await this.table.archive.deleteChild(this.table.group.id, child);
    this.forget(child, this.days);
    return true;
  }

  private async correct() {
    if (this.days.length === 0) return false;
    const [day, child] = [pick(this.random, this.days), this.anyone];
    const sitting = allSittings(await this.dossier()).find(({ id }) => id === day.id)!;
    const objective = sitting.objectives.filter((one) => appliesTo(one, child))[roll(this.random, 0, 3)];
    const latest = sitting.marks.findLastIndex((mark) => mark.child === child && mark.objective === objective?.id);
    const came = !day.came.includes(child);
    const date = new Date(Date.parse(day.date) + 86_400_000).toISOString().slice(0, 10);
    const marks = { type: 'marks', child, objective: objective?.id };
    const [correction, change] = pick(this.random, [
      [{ ...marks, by: 1 }, () => day.marks.push({ child, text: objective!.text, weight: objective!.weight })],
      [{ ...marks, by: -1 }, () => day.marks.splice(latest, 1)],
      [{ type: 'attendance', child, came }, () => (came ? day.came.push(child) : this.forget(child, [day]))],
      [{ type: 'date', date }, () => (day.date = date)],
      [{ type: 'reopen' }, () => undefined],
      [{ type: roll(this.random, 1, 3) === 1 ? 'delete' : 'reopen' }, () => undefined],
    ]);
    if (!(await this.table.archive.correct(this.table.group.id, { ...correction, sitting: day.id })).ok) return false;
    change();
    if (correction.type === 'delete') this.days = this.days.filter((other) => other !== day);
    this.deeds.add(`correct ${correction.type}`);
    return true;
  }
}

/** A child's rows of a CSV, in the ledger's terms. It throws on a row that does not add up. */
export function historyInCsv(rows: string[][], name: string) {
  const unguarded = (cell: string) => cell.replace(/^'(?=[=+\-@])/, '');
  const days = new Map();
  const totals = new Map();
  for (const [, child, date, sitting, text, weight, marks, points, total, , note] of rows) {
    if (unguarded(child) !== name) continue;
    if (Number(weight) * Number(marks) !== Number(points)) throw new Error(`${weight} × ${marks} is not ${points}`);
    const day = days.get(sitting) ?? { sitting: Number(sitting), date, points: {}, note: '' };
    if (Number(points) > 0) day.points[text] = (day.points[text] ?? 0) + Number(points);
    day.note += note;
    days.set(sitting, day);
    totals.set(day, Number(total));
  }
  for (const [{ points }, total] of totals)
    if (Object.values(points).reduce((sum, some) => sum + some, 0) !== total) throw new Error(`No total of ${total}`);
  return [...days.values()];
}
