import { TABLE } from '../../content/table';
import { done, refuse } from '../../rules/common/outcome';
import {
  archiveChild,
  bringBack,
  childOf,
  correct,
  type Correction,
  type Dossier,
  endsUndo,
  eraseChild,
  moveChild,
  stamped,
  type Stepped,
  type TableRefusal,
} from '../../rules/table';
import { randomId } from '../../save/ids';
import { TABLE_PREFIX } from '../../save/scopes';
import type { Draft, Snapshot, Unread } from '../../save/snapshot';
import { DESK, GROUP, SITTING, VERSIONS } from '../../save/table-formats';
import { type Arrival, arrivalsIn, isAsShown } from './arrivals';
import type { Pen } from './pen';
import { clearPlace, eraseGroup, eraseOpened, type Folder, folderIn, groupOf, prefixesOf, putFolder } from './records';

/** The store as the Table lends it: its live state follows whatever is read or rewritten. */
export interface Cabinet {
  read<Result>(prefixes: readonly string[], look: (snapshot: Snapshot) => Result): Promise<Result>;
  rewrite<Result>(prefixes: readonly string[], edit: (draft: Draft) => Result): Promise<Result>;
}

function prefixesOfAll(dossiers: readonly Dossier[]): string[] {
  return dossiers.flatMap(({ group }) => prefixesOf(group.id));
}

/**
 * What needs a group's past: history, corrections, backups and deletion. Each works on the store as it is at that
 * moment, in one transaction, and either does all or throws a `StoreFailure`.
 */
export class Archive {
  constructor(
    private readonly cabinet: Cabinet,
    private readonly pen: Pen,
  ) {}

  /** Nothing if another tab has deleted the group. */
  dossier(group: string): Promise<Dossier | undefined> {
    return this.cabinet.read(prefixesOf(group), (snapshot) => folderIn(snapshot, group)?.dossier);
  }

  /** For a backup. `unread` is what it would lack. */
  everything(): Promise<{ dossiers: Dossier[]; unread: Unread[] }> {
    return this.cabinet.read([SITTING.key, VERSIONS.key], (snapshot) => ({
      dossiers: snapshot.keys(GROUP.key).flatMap((key) => folderIn(snapshot, groupOf(key) ?? '')?.dossier ?? []),
      unread: [...snapshot.unread.values()],
    }));
  }

  correct(group: string, correction: Correction): Promise<Stepped> {
    const tagged = correction.type === 'marks' ? { ...correction, tag: randomId() } : correction;
    const keepsUndo = (before: Dossier): boolean => !endsUndo(before.group, correction);
    return this.edit(group, 'unknownSitting', (dossier) => correct(dossier, tagged, TABLE), keepsUndo);
  }

  preview(files: readonly Dossier[]): Promise<Arrival[]> {
    return this.cabinet.read(prefixesOfAll(files), (snapshot) => arrivalsIn(snapshot, files));
  }

  /** Puts each file's group in place of the device's. If that has changed since the preview, it only gives a new one. */
  restore(preview: readonly Arrival[]): Promise<Arrival[] | undefined> {
    return this.receive(preview, (draft, { file, result = file }) => {
      clearPlace(draft, file.group.id);
      putFolder(draft, { dossier: result, undo: [] });
    });
  }

  /** Stores what was merged from the preview, on the same terms. A group that is new comes whole. */
  merge(preview: readonly Arrival[], merged: readonly Dossier[]): Promise<Arrival[] | undefined> {
    return this.receive(preview, (draft, { file }) => {
      const before = folderIn(draft, file.group.id);
      const dossier = before ? merged.find(({ group }) => group.id === file.group.id) : file;
      if (!dossier) return;
      const isSameGroup = JSON.stringify(dossier.group) === JSON.stringify(before?.dossier.group);
      if (!before) clearPlace(draft, file.group.id);
      // Every record is written anew, so that no earlier value keeps a child whom the other device has deleted.
      eraseOpened(draft, prefixesOf(file.group.id));
      putFolder(draft, { dossier, undo: before && isSameGroup ? before.undo : [] });
    });
  }

  /** An undo could seat an archived child again, so the way back ends here. */
  archiveChild(group: string, child: string): Promise<Stepped> {
    return this.edit(
      group,
      'unknownChild',
      (dossier) => archiveChild(dossier.group, child),
      () => false,
    );
  }

  bringBack(group: string, child: string): Promise<Stepped> {
    const keepsUndo = (before: Dossier): boolean => !childOf(before.group, child).moved?.away;
    return this.edit(group, 'unknownChild', (dossier) => bringBack(dossier.group, child), keepsUndo);
  }

  /** Both groups change in one transaction, so the child's game is never in both, or in neither. */
  moveChild(from: string, to: string, child: string): Promise<Stepped> {
    return this.cabinet.rewrite([from, to].flatMap(prefixesOf), (draft) => {
      const [source, target] = [folderIn(draft, from), folderIn(draft, to)];
      if (!source || !target) return refuse('unknownChild');
      const [left, joined] = [structuredClone(source.dossier), structuredClone(target.dossier)];
      const outcome = moveChild(left, joined.group, child, TABLE);
      if (!outcome.ok) return outcome;
      this.put(draft, { dossier: left, undo: [] }, source);
      this.put(draft, { dossier: joined, undo: [] }, target);
      return outcome;
    });
  }

  /** No copy is left: not in the undo, and not in a record's earlier value. */
  deleteChild(group: string, child: string): Promise<Stepped> {
    return this.cabinet.rewrite(prefixesOf(group), (draft) => {
      const before = folderIn(draft, group)?.dossier;
      if (!before) return refuse('unknownChild');
      const dossier = structuredClone(before);
      eraseChild(dossier, child, TABLE);
      putFolder(draft, { dossier: stamped(before, dossier, this.pen.next()), undo: [] });
      return done([]);
    });
  }

  deleteGroup(group: string): Promise<void> {
    return this.cabinet.rewrite(prefixesOf(group), (draft) => {
      const desk = draft.get(DESK);
      if (desk?.openGroup === group) draft.put(DESK, '', { ...desk, openGroup: null });
      eraseGroup(draft, group);
    });
  }

  /** Every group, the PIN, and whatever could not be read. */
  wipe(): Promise<void> {
    return this.cabinet.rewrite([TABLE_PREFIX], (draft) => draft.keys(TABLE_PREFIX).forEach((key) => draft.erase(key)));
  }

  private edit(
    group: string,
    ifGone: TableRefusal,
    change: (dossier: Dossier) => Stepped,
    keepsUndo: (before: Dossier) => boolean,
  ): Promise<Stepped> {
    return this.cabinet.rewrite(prefixesOf(group), (draft) => {
      const before = folderIn(draft, group);
      if (!before) return refuse(ifGone);
      const dossier = structuredClone(before.dossier);
      const outcome = change(dossier);
      if (outcome.ok) this.put(draft, { dossier, undo: keepsUndo(before.dossier) ? before.undo : [] }, before);
      return outcome;
    });
  }

  private put(draft: Draft, { dossier, undo }: Folder, before: Folder): void {
    putFolder(draft, { dossier: stamped(before.dossier, dossier, this.pen.next()), undo }, before);
  }

  private receive(
    preview: readonly Arrival[],
    take: (draft: Draft, arrival: Arrival) => void,
  ): Promise<Arrival[] | undefined> {
    const files = preview.map(({ file }) => file);
    return this.cabinet.rewrite(prefixesOfAll(files), (draft) => {
      const arrivals = arrivalsIn(draft, files);
      if (!isAsShown(arrivals, preview)) return arrivals;
      for (const arrival of arrivals) take(draft, arrival);
      return undefined;
    });
  }
}
