// One device of a therapist who does everything at random, on a real Table with its store.
import { catcher, nextAction } from '../../src/bots/monstrinhomon';
import { TABLE } from '../../src/content/table';
import { mergingOf } from '../../src/game/table/arrivals';
import { type Request, Table } from '../../src/game/table/table';
import { type Random, roll } from '../../src/rules/common/random';
import { CLASS_IDS } from '../../src/rules/monstrinhomon';
import {
  allMonsters,
  allSittings,
  type Choice,
  type Conflict,
  type Dossier,
  enrolled,
  HOWS,
  present,
  propose,
  seated,
} from '../../src/rules/table';
import { MemoryDatabase } from '../../src/save/database';
import { readBackup, writeBackup } from '../../src/save/table-backup';

export type Answer = (conflict: Conflict) => Choice | undefined;

/** Through a file, as it would reach another device. */
export function carried(...dossiers: Dossier[]): Dossier[] {
  const reading = readBackup(writeBackup(dossiers, '2026-06-02'), TABLE);
  if (!reading.ok) throw new Error(`The backup is ${reading.reason} at ${reading.where}`);
  return reading.backup.groups;
}

/** An answer may bring up further questions, as on the screen. */
export function merged(here: Dossier, file: Dossier, answer: Answer = () => undefined) {
  for (const choices = {}; ;) {
    const merging = mergingOf(here, file, choices);
    if (!merging) throw new Error('The merge is not sound');
    const open = merging.conflicts.filter((conflict) => !(conflict.key in choices) && answer(conflict));
    if (open.length === 0) return merging;
    for (const conflict of open) choices[conflict.key] = answer(conflict);
  }
}

export async function mergeInto({ archive }: Table, files: Dossier[], answer?: Answer) {
  const preview = await archive.preview(carried(...files));
  const results = preview.flatMap(({ device, file }) => (device ? merged(device, file, answer).result : []));
  return archive.merge(preview, results);
}

const IN_SITTING = [
  'mark',
  'mark',
  'mark',
  'mark',
  'unmark',
  'undo',
  'undo',
  'attend',
  'fight',
  'fight',
  'trade',
  'give',
];
const ANY_TIME = ['write', 'write', 'plan', 'correct', 'correct', 'addObjective', 'editObjective', 'configure'];
const RARE = [
  'addChild',
  'addChild',
  'renameChild',
  'deleteChild',
  'removeObjective',
  'archive',
  'bringBack',
  'move',
  'move',
];

export class Practice {
  readonly deeds = new Set<string>();
  private written = 0;

  private constructor(
    readonly table: Table,
    private readonly random: Random,
    /** Starts every text that is written here. */
    private readonly sign: string,
    /** What its clock says, in days. */
    private day: number,
  ) {}

  static async open(dossiers: Dossier[], random: Random, sign: string) {
    const table = await Table.open(() => undefined, new MemoryDatabase());
    await mergeInto(table, dossiers);
    return new Practice(table, random, sign, roll(random, 0, 20));
  }

  async backup() {
    const { dossiers } = await this.table.archive.everything();
    return carried(...dossiers.sort((a, b) => a.group.id.localeCompare(b.group.id)));
  }

  async work(steps: number) {
    for (let step = 0; step < steps; step++) {
      if (!this.table.hasOpenGroup || roll(this.random, 1, 12) === 1)
        this.table.setDesk({ openGroup: this.any(this.table.groups.map(({ id }) => id).sort()) });
      const now = this.group.currentSession
        ? [...IN_SITTING, 'answer', 'finish', 'finish']
        : [...Array(5).fill('begin'), 'reopen'];
      const deed = this.any([...now, ...ANY_TIME, ...(roll(this.random, 1, 3) === 1 ? RARE : [])]);
      if (this.group.players.length === 0 ? this.addChild() : await this[deed]()) this.deeds.add(deed);
    }
  }

  private get group() {
    return this.table.group;
  }
  private get child() {
    return this.any(this.group.players);
  }
  private any<Item>(items: readonly Item[]): Item {
    return items[roll(this.random, 0, Math.max(0, items.length - 1))];
  }
  private step(action) {
    return this.table.dispatch(action as Request).ok;
  }
  /** No other text holds it. */
  private text(owner: string | null = null) {
    return `<${this.sign}${++this.written}${owner ? ` of ${owner}` : ''}>`;
  }
  private date(days: number) {
    return new Date(Date.UTC(2026, 5, days)).toISOString().slice(0, 10);
  }
  private time() {
    return this.any([null, `1${roll(this.random, 0, 9)}:00`]);
  }

  private begin() {
    const children = enrolled(this.group).filter(() => roll(this.random, 1, 4) > 1);
    this.day += roll(this.random, 0, 7);
    return this.step({ type: 'begin', date: this.date(this.day), children: children.slice(0, 6).map(({ id }) => id) });
  }
  private finish() {
    this.step({ type: 'end', shelf: 'current' });
    this.table.closeSitting();
    return true;
  }
  private mark() {
    const objective = this.any(this.group.objectives.filter(({ active }) => active))?.id;
    const how = this.any([undefined, ...HOWS]);
    const children = present(this.group).map(({ id }) => id);
    return this.any([true, true, false])
      ? this.step({ type: 'mark', child: this.any(children), objective, how })
      : this.step({ type: 'markSeveral', children, objective, how, quiet: true });
  }
  private unmark() {
    return this.step({ type: 'unmark', mark: this.any(this.group.currentSession!.marks)?.id });
  }
  private undo() {
    return this.table.undo().ok;
  }
  private attend() {
    const { id } = this.child;
    return this.step({ type: 'attend', child: id, here: !present(this.group).some((child) => child.id === id) });
  }
  private answer() {
    const came = this.group.currentSession!.attendance.map(({ child }) => child);
    return this.step({ type: 'answer', child: this.any(came), feeling: 'good', helper: this.any([...came, 'nobody']) });
  }
  private configure() {
    this.table.configure(
      this.any([{ journey: true }, { calm: !this.group.config.calm }, { minutes: roll(this.random, 30, 60) }]),
    );
    return true;
  }

  /** Some battles are played out, some are shelved, and some are left under way. */
  private fight() {
    const proposal =
      !this.group.currentEncounter && propose(this.group, this.any(['wild', 'wild', 'trainer']), {}, TABLE);
    if (proposal) this.step({ type: 'start', encounter: proposal.encounter, child: proposal.children[0].id });
    const bout = this.group.currentEncounter;
    if (!bout) return this.step({ type: 'revive' });
    const { battle } = bout;
    for (let turns = this.any([1, 40, 40, 40]); turns > 0 && !battle.result; turns--) {
      const field = { battle, players: seated(this.group, bout), content: TABLE.monstrinhomon };
      this.step({
        type: 'battle',
        action: battle.phase.type === 'roll' ? { type: 'roll' } : nextAction(field, catcher),
      });
    }
    return battle.result
      ? this.step({ type: 'leaveBattle' })
      : this.any([true, false]) || this.step({ type: 'shelve' });
  }
  private trade() {
    const offers = [this.child, this.child].map((child) => ({
      child: child.id,
      monster: this.any(allMonsters(child)).id,
    }));
    return this.step({ type: 'trade', offers, agreed: offers.map(({ child }) => child) });
  }
  private give() {
    const giver = this.any(this.group.players.filter((child) => allMonsters(child).length > 1)) ?? this.child;
    return this.step({
      type: 'give',
      from: giver.id,
      to: this.child.id,
      gift: { monster: allMonsters(giver).at(-1)!.id },
    });
  }

  private async reopen() {
    const sitting = (await this.table.archive.dossier(this.group.id))!.sittings.at(-1)?.id;
    return sitting && (await this.table.archive.correct(this.group.id, { type: 'reopen', sitting })).ok;
  }
  /** Often the first note of all, so that two devices write the same one. */
  private async write() {
    const reach = this.any([1, Infinity]);
    const sitting = this.any(allSittings((await this.table.archive.dossier(this.group.id))!).slice(0, reach));
    const child = this.any(sitting?.attendance.slice(0, reach) ?? [])?.child;
    if (child)
      this.table.writeNote({ child, sitting: sitting.id, text: roll(this.random, 1, 6) > 1 ? this.text(child) : '' });
    return child;
  }
  private plan() {
    const { id, plan = { goals: [], lines: [], conclusion: '' } } = this.child;
    const objective = this.any(this.group.objectives.filter(({ child }) => (child ?? id) === id))?.id ?? 'o1';
    const goal = { objective, baselineUntil: null, target: this.text(id), targetPercent: 80 };
    const change = this.any([
      { conclusion: this.text(id) },
      { lines: [...plan.lines, { id: `${this.sign}${this.written}`, date: this.date(this.day), text: this.text(id) }] },
      { lines: plan.lines.slice(1) },
      { goals: [...plan.goals.filter((other) => other.objective !== objective), goal] },
    ]);
    return this.step({ type: 'savePlan', child: id, plan: { ...plan, ...change } });
  }
  private async correct() {
    const sitting = this.any(allSittings((await this.table.archive.dossier(this.group.id))!));
    if (!sitting) return false;
    const child = this.child.id;
    const { objective = 'o1', how, child: marked = child } = this.any(sitting.marks) ?? {};
    const correction = this.any([
      { type: 'marks', child, objective, by: 1 },
      { type: 'marks', child: marked, objective, how, by: -1 },
      { type: 'attendance', child, came: !sitting.attendance.some((entry) => entry.child === child) },
      { type: 'date', date: new Date(Date.parse(sitting.date) + 86_400_000).toISOString().slice(0, 10) },
      { type: 'times', child: this.any([child, undefined]), from: this.time(), until: this.time() },
      { type: 'delete' },
    ]);
    const { ok } = await this.table.archive.correct(this.group.id, { ...correction, sitting: sitting.id });
    if (ok) this.deeds.add(`correct ${correction.type}`);
    return ok;
  }

  private addChild() {
    return this.step({ type: 'saveChild', name: this.text(), classId: this.any(CLASS_IDS), portrait: 'bob' });
  }
  private renameChild() {
    const { id, class: classId, portrait } = this.child;
    return this.step({ type: 'saveChild', id, name: this.text(id), classId, portrait });
  }
  private async deleteChild() {
    return this.group.players.length > 2 && (await this.table.archive.deleteChild(this.group.id, this.child.id)).ok;
  }
  private async archive() {
    return (await this.table.archive.archiveChild(this.group.id, this.child.id)).ok;
  }
  private async bringBack() {
    const child = this.any(this.group.players.filter(({ archived }) => archived));
    return child && (await this.table.archive.bringBack(this.group.id, child.id)).ok;
  }
  private async move() {
    const to = this.table.groups.find(({ id }) => id !== this.group.id);
    return to && (await this.table.archive.moveChild(this.group.id, to.id, this.child.id)).ok;
  }

  private addObjective() {
    const child = this.any([null, this.child.id]);
    const draft = { text: this.text(child), weight: roll(this.random, 1, 3), icon: 'eye', active: true, child };
    return this.step({ type: 'saveObjective', ...draft });
  }
  private editObjective() {
    const objective = this.any(this.group.objectives);
    if (!objective) return false;
    const change = this.any([
      { text: this.text(objective.child) },
      { weight: roll(this.random, 1, 3) },
      { active: !objective.active },
    ]);
    return this.step({ type: 'saveObjective', ...objective, ...change });
  }
  private removeObjective() {
    return this.step({ type: 'removeObjective', id: this.any(this.group.objectives)?.id });
  }
}
