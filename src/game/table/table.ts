import { TABLE } from '../../content/table';
import type { TextKey } from '../../rules/common/text-key';
import { refuse } from '../../rules/common/outcome';
import {
  type ChildDraft,
  closeSitting,
  type Config,
  type Deed,
  type Dossier,
  type Facts,
  factsOf,
  type Group,
  newGroup,
  type Note,
  noteChanges,
  type Play,
  type Stepped,
  stepPlay,
  stepTable,
  type TableAction,
  type Undone,
  undoStep,
  type Versions,
} from '../../rules/table';
import type { Database } from '../../save/database';
import { randomId } from '../../save/ids';
import type { Journal } from '../../save/journal';
import { TABLE_ASIDE, TABLE_SCOPE } from '../../save/scopes';
import type { Snapshot } from '../../save/snapshot';
import { Store, type StoreTrouble } from '../../save/store';
import { DESK, Desk, GROUP, NOTES, placeOf, SITTING, VERSIONS } from '../../save/table-formats';
import { Archive } from './archive';
import { now } from './clock';
import { Pen } from './pen';
import { groupOf, SOUND_GROUP } from './records';

interface GroupDraft {
  seed: number;
  name: string;
  /** Writes the example objectives in the therapist's language. */
  wordsOf: (key: TextKey) => string;
  children: readonly ChildDraft[];
}

/** An action as a screen asks for it. The Table adds what the rules cannot know. */
export type Request<Action = TableAction> = Action extends unknown ? Omit<Action, 'newId' | 'hasNote' | 'now'> : never;

/** The Table's live state: every group with its notes, and one group open. Each change is saved as it is made. */
export class Table {
  readonly store: Store;
  /** Past sittings stay in the store until this is asked for them. */
  readonly archive: Archive;
  desk: Readonly<Desk> = Desk.parse({});
  /** The records met so far that cannot be read or were set aside, by key. */
  readonly unread = new Map<string, unknown>();
  /** Counts the times that the store has replaced the open group or its notes. */
  replacements = 0;
  private readonly plays = new Map<string, Play>();
  private readonly notesByGroup = new Map<string, Note[]>();
  private readonly pen = new Pen();
  private rewrites = 0;

  private constructor(onTrouble: (trouble: StoreTrouble) => void, database: Database, journal?: Journal) {
    const live = [DESK.key, GROUP.key, NOTES.key, TABLE_ASIDE];
    const adopt = (snapshot: Snapshot, keys: readonly string[]): void => this.adopt(snapshot, keys);
    const store = (this.store = new Store({ scope: TABLE_SCOPE, database, journal, live, adopt, onTrouble }));
    this.archive = new Archive(
      {
        read: async (prefixes, look) => {
          const snapshot = await store.read(prefixes);
          const result = look(snapshot);
          for (const { key, stored } of snapshot.unread.values()) this.unread.set(key, stored);
          return result;
        },
        rewrite: async (prefixes, edit) => {
          this.rewrites++;
          const [result, { writes }] = await store
            .rewrite(prefixes, (draft) => [edit(draft), draft] as const)
            .finally(() => this.rewrites--);
          for (const key of writes.keys())
            if ([SITTING, VERSIONS].some((format) => key.startsWith(format.key))) this.unread.delete(key);
          return result;
        },
      },
      this.pen,
    );
  }

  /** It throws a `StoreFailure` if the records cannot be read. */
  static async open(onTrouble: (trouble: StoreTrouble) => void, database: Database, journal?: Journal): Promise<Table> {
    const table = new Table(onTrouble, database, journal);
    await table.follow();
    return table;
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

  /** The open group. It is a new object after an undo, and when the store has brought a change. */
  get group(): Group {
    return this.play.group;
  }

  get notes(): Note[] {
    return this.notesByGroup.get(this.group.id) ?? [];
  }

  /** What an undo would take back. */
  get lastDeed(): Deed | undefined {
    return this.play.undo.at(-1)?.deed;
  }

  private get play(): Play {
    const play = this.plays.get(this.desk.openGroup ?? '');
    if (!play) throw new RangeError('No group is open');
    return play;
  }

  /** Catches up with what other tabs have stored. It throws a `StoreFailure`. */
  async follow(): Promise<void> {
    await this.store.read();
  }

  /** Settles when all is written, and says whether it was. */
  saved(): Promise<boolean> {
    return this.store.saved();
  }

  setDesk(changes: Partial<Desk>): void {
    this.desk = Desk.parse({ ...this.desk, ...changes });
    this.store.put(DESK, '', this.desk);
  }

  /** Makes a group and opens it, unless one of its children is refused. */
  addGroup(draft: GroupDraft): Stepped {
    const group = newGroup({ ...draft, id: randomId() }, TABLE);
    for (const child of draft.children) {
      const outcome = stepTable(group, { type: 'saveChild', ...child, newId: randomId() }, TABLE);
      if (!outcome.ok) return outcome;
    }
    this.plays.set(group.id, { group, undo: [] });
    this.setDesk({ openGroup: group.id });
    this.save();
    return { ok: true, events: [] };
  }

  dispatch(request: Request): Stepped {
    // The archive is about to replace the group, and a step taken now would be lost with it.
    if (this.rewrites > 0) return refuse('busy');
    const { currentSession } = this.group;
    const hasNote = request.type === 'attend' && this.noteOn(request.child, currentSession?.id) !== undefined;
    const known = { hasNote, newId: randomId(), now: now() };
    const action = { ...request, ...known } as TableAction;
    const outcome = this.noting(() => stepPlay(this.play, action, TABLE));
    if (outcome.ok) this.save();
    return outcome;
  }

  undo(): Undone {
    const undone = this.noting(() => undoStep(this.play, this.notes, TABLE), true);
    this.save();
    return undone;
  }

  /** Not a step: calm mode stays on through an undo. */
  configure(changes: Partial<Config>): void {
    this.noting(() => Object.assign(this.group.config, changes));
    this.save();
  }

  /** Files the ended sitting, after which its steps can no longer be undone. */
  closeSitting(): void {
    const { group, play } = this;
    const before = factsOf({ group });
    const sitting = closeSitting(group);
    if (!sitting) return;
    this.store.put(SITTING, placeOf(group.id, sitting.id), sitting);
    // They leave the group's record, which is written at every turn and must stay small.
    this.store.put(VERSIONS, placeOf(group.id, randomId()), this.changesSince(before, { group, sittings: [sitting] }));
    delete play.changes;
    play.undo = [];
    this.save();
  }

  /** An empty note is removed. */
  writeNote(note: Note): void {
    const old = this.noteOn(note.child, note.sitting);
    const written = note.text.trim() ? [note] : [];
    const notes = [...this.notes.filter((other) => other !== old), ...written];
    this.notesByGroup.set(this.group.id, notes);
    this.store.put(NOTES, placeOf(this.group.id), notes);
    this.changesSince(factsOf({ notes: old ? [old] : [] }), { notes: written });
    this.save();
  }

  /** Does the work, and notes what it has changed in the open group, for a later merge. */
  private noting<Result>(work: () => Result, isUndo = false): Result {
    const before = factsOf({ group: this.group });
    const result = work();
    this.changesSince(before, { group: this.group }, isUndo);
    return result;
  }

  private changesSince(before: Facts, after: Partial<Dossier>, isUndo = false): Versions {
    const changes = (this.play.changes ??= {});
    noteChanges(changes, before, factsOf(after), this.pen.next(), isUndo);
    return changes;
  }

  private noteOn(child: string, sitting: string | undefined): Note | undefined {
    return this.notes.find((note) => note.child === child && note.sitting === sitting);
  }

  private save(): void {
    this.store.put(GROUP, placeOf(this.group.id), this.play);
  }

  private adopt(snapshot: Snapshot, keys: readonly string[]): void {
    const wasOpen = this.hasOpenGroup ? this.desk.openGroup : null;
    if (keys.some(groupOf)) this.pen.renew();
    for (const key of keys) {
      const group = groupOf(key) ?? '';
      if (key === DESK.key) this.desk = snapshot.get(DESK) ?? Desk.parse({});
      else if (key.startsWith(GROUP.key)) replace(this.plays, group, snapshot.get(SOUND_GROUP, placeOf(group)));
      else if (key.startsWith(NOTES.key)) replace(this.notesByGroup, group, snapshot.get(NOTES, placeOf(group)));
      replace(this.unread, key, snapshot.opened.has(key) ? undefined : snapshot.records.get(key));
    }
    const isOfOpenGroup = (key: string): boolean => groupOf(key) === wasOpen;
    if (wasOpen ? keys.some(isOfOpenGroup) : this.hasOpenGroup) this.replacements++;
    // Another tab's choice of group is its own.
    if (wasOpen) this.desk = { ...this.desk, openGroup: this.plays.has(wasOpen) ? wasOpen : null };
  }
}

function replace<Value>(values: Map<string, Value>, key: string, value: Value | undefined): void {
  if (value === undefined) values.delete(key);
  else values.set(key, value);
}
