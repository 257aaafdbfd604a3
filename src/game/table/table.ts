import { TABLE } from '../../content/table';
import type { Localised } from '../../rules/common/localised';
import {
  type ChildDraft,
  closeSitting,
  type Config,
  type Correction,
  correctMarks,
  type Deed,
  type Dossier,
  eraseChild,
  flawOf,
  type Group,
  newGroup,
  type Note,
  type Play,
  type Sitting,
  type Stepped,
  stepPlay,
  stepTable,
  type TableAction,
  undoStep,
} from '../../rules/table';
import { openStore, TABLE_PREFIX } from '../../save/store';
import { DESK, Desk, GROUP, NOTES, placeOf, SITTING } from '../../save/table-formats';
import { TableStore, type TableTrouble, type Unread } from '../../save/table-store';

interface GroupDraft {
  id: string;
  seed: number;
  name: string;
  language: keyof Localised;
  children: readonly ChildDraft[];
}

/** The Table's live state: every group, one of them open. Each change is saved as it is made. */
export class Table {
  private constructor(
    private readonly store: TableStore,
    private readonly plays: Map<string, Play>,
    public desk: Readonly<Desk>,
  ) {}

  /** Past sittings and notes stay in the store until they are asked for. */
  static async open(onTrouble: (trouble: TableTrouble) => void, records = openStore()): Promise<Table> {
    const store = new TableStore(records, onTrouble);
    const [desk = Desk.parse({})] = await store.read(DESK);
    const plays = await store.read(GROUP, '', ({ group }) => !flawOf({ group, sittings: [] }, TABLE));
    await store.readAside();
    return new Table(store, new Map(plays.map((play) => [play.group.id, play])), desk);
  }

  /** The last to meet comes first. */
  get groups(): Group[] {
    const lastMet = (group: Group): string => group.currentSession?.date ?? group.lastDate ?? '9';
    return [...this.plays.values()]
      .map(({ group }) => group)
      .sort((a, b) => lastMet(b).localeCompare(lastMet(a)) || a.name.localeCompare(b.name));
  }

  get hasOpenGroup(): boolean {
    return this.plays.has(this.desk.openGroup ?? '');
  }

  /** The open group. Read it again after an undo. */
  get group(): Group {
    return this.play.group;
  }

  /** What an undo would take back. */
  get lastDeed(): Deed | undefined {
    return this.play.undo.at(-1)?.deed;
  }

  get unread(): Unread[] {
    return this.store.unread;
  }

  private get play(): Play {
    const play = this.plays.get(this.desk.openGroup ?? '');
    if (!play) throw new RangeError('No group is open');
    return play;
  }

  /** Settles when all is written, and says whether it was. */
  saved(): Promise<boolean> {
    return this.store.flush();
  }

  setDesk(changes: Partial<Desk>): void {
    this.desk = Desk.parse({ ...this.desk, ...changes });
    this.store.put(DESK, '', this.desk);
    void this.saved();
  }

  /** Makes a group and opens it, unless one of its children is refused. */
  addGroup(draft: GroupDraft): Stepped {
    const group = newGroup(draft, TABLE);
    for (const child of draft.children) {
      const outcome = stepTable(group, { type: 'saveChild', ...child }, TABLE);
      if (!outcome.ok) return outcome;
    }
    this.keep({ group, undo: [] });
    this.setDesk({ openGroup: group.id });
    return { ok: true, events: [] };
  }

  dispatch(action: TableAction): Stepped {
    const outcome = stepPlay(this.play, action, TABLE);
    if (outcome.ok) this.save();
    return outcome;
  }

  undo(): Deed | null {
    const deed = undoStep(this.play);
    this.save();
    return deed;
  }

  /** Not a step: calm mode stays on through an undo. */
  configure(changes: Partial<Config>): void {
    Object.assign(this.group.config, changes);
    this.save();
  }

  /** Files the ended sitting, after which its steps can no longer be undone. */
  closeSitting(): void {
    const sitting = closeSitting(this.group);
    if (!sitting) return;
    this.store.put(SITTING, placeOf(this.group.id, sitting.number), sitting);
    this.play.undo = [];
    this.save();
  }

  async dossier(group = this.group): Promise<Dossier> {
    const place = placeOf(group.id);
    const isSound = (sitting: Sitting): boolean => !flawOf({ group, sittings: [sitting] }, TABLE);
    const sittings = await this.store.read(SITTING, place, isSound);
    const [notes = []] = await this.store.read(NOTES, place);
    return { group: structuredClone(group), sittings, notes };
  }

  dossiers(): Promise<Dossier[]> {
    return Promise.all(this.groups.map((group) => this.dossier(group)));
  }

  /** Changes the note in the dossier, and saves it. An empty one is removed. */
  writeNote(dossier: Dossier, note: Note): void {
    const others = dossier.notes.filter(({ child, sitting }) => child !== note.child || sitting !== note.sitting);
    dossier.notes = note.text.trim() ? [...others, note] : others;
    this.store.put(NOTES, placeOf(dossier.group.id), dossier.notes);
    void this.saved();
  }

  /** Changes a filed sitting of the open group, and saves it. */
  correct(sitting: Sitting, correction: Correction): void {
    if (!correctMarks(sitting, correction).ok) return;
    this.store.put(SITTING, placeOf(this.group.id, sitting.number), sitting);
    void this.saved();
  }

  /** Adds these groups, each in place of one that has its id. Others stay. */
  async restore(dossiers: readonly Dossier[]): Promise<boolean> {
    for (const { group } of dossiers) await this.meetRecords(group.id);
    for (const { group, sittings, notes } of dossiers) {
      this.eraseRecords(group.id);
      this.keep({ group: structuredClone(group), undo: [] });
      this.store.put(NOTES, placeOf(group.id), notes);
      for (const sitting of sittings) this.store.put(SITTING, placeOf(group.id, sitting.number), sitting);
    }
    return this.saved();
  }

  /** No copy is left: not in the undo, and not in a record's earlier value. */
  async deleteChild(child: string): Promise<boolean> {
    const dossier = await this.dossier();
    eraseChild(dossier, child, TABLE);
    return this.restore([dossier]);
  }

  async deleteGroup(id: string): Promise<boolean> {
    await this.meetRecords(id);
    this.eraseRecords(id);
    this.plays.delete(id);
    if (this.desk.openGroup === id) this.setDesk({ openGroup: null });
    return this.saved();
  }

  /** Every group, the PIN, and whatever could not be read. */
  async wipe(): Promise<boolean> {
    await this.store.meet(TABLE_PREFIX);
    this.store.erase(TABLE_PREFIX);
    this.plays.clear();
    this.desk = Desk.parse({});
    return this.saved();
  }

  private async meetRecords(group: string): Promise<void> {
    for (const { key } of [NOTES, SITTING]) await this.store.meet(key + placeOf(group));
  }

  private eraseRecords(group: string): void {
    for (const { key } of [GROUP, NOTES, SITTING]) this.store.erase(key + placeOf(group));
  }

  private keep(play: Play): void {
    this.plays.set(play.group.id, play);
    this.store.put(GROUP, placeOf(play.group.id), play);
  }

  private save(): void {
    this.keep(this.play);
    void this.saved();
  }
}
