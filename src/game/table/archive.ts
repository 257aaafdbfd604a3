import { TABLE } from '../../content/table';
import { done, refuse } from '../../rules/common/outcome';
import {
  correct,
  type Correction,
  type Dossier,
  endsUndo,
  eraseChild,
  type Restoring,
  restoringOf,
  type Stepped,
} from '../../rules/table';
import { TABLE_PREFIX } from '../../save/scopes';
import type { Draft, Snapshot, Unread } from '../../save/snapshot';
import { DESK, GROUP, SITTING } from '../../save/table-formats';
import { clearPlace, eraseGroup, folderIn, groupOf, prefixesOf, putFolder } from './records';

/** The store as the Table lends it: its live state follows whatever is read or rewritten. */
export interface Cabinet {
  read<Result>(prefixes: readonly string[], look: (snapshot: Snapshot) => Result): Promise<Result>;
  rewrite<Result>(prefixes: readonly string[], edit: (draft: Draft) => Result): Promise<Result>;
}

/** One group of a backup, and the same group on this device if it is there. */
export interface Arrival extends Partial<Restoring> {
  file: Dossier;
  device?: Dossier;
  /** How many sittings that are missing from the device the file has. */
  refills?: number;
}

function arrivalsIn(snapshot: Snapshot, files: readonly Dossier[]): Arrival[] {
  return files.map((file) => {
    const device = folderIn(snapshot, file.group.id)?.dossier;
    if (!device) return { file };
    return { file, device, ...restoringOf(file, device), refills: restoringOf(device, file).kept.sittings };
  });
}

function prefixesOfAll(dossiers: readonly Dossier[]): string[] {
  return dossiers.flatMap(({ group }) => prefixesOf(group.id));
}

/**
 * What needs a group's past: history, corrections, backups and deletion. Each works on the store as it is at that
 * moment, in one transaction, and either does all or throws a `StoreFailure`.
 */
export class Archive {
  constructor(private readonly cabinet: Cabinet) {}

  /** Nothing if another tab has deleted the group. */
  dossier(group: string): Promise<Dossier | undefined> {
    return this.cabinet.read(prefixesOf(group), (snapshot) => folderIn(snapshot, group)?.dossier);
  }

  /** For a backup. `unread` is what it would lack. */
  everything(): Promise<{ dossiers: Dossier[]; unread: Unread[] }> {
    return this.cabinet.read([SITTING.key], (snapshot) => ({
      dossiers: snapshot.keys(GROUP.key).flatMap((key) => folderIn(snapshot, groupOf(key) ?? '')?.dossier ?? []),
      unread: [...snapshot.unread.values()],
    }));
  }

  correct(group: string, correction: Correction): Promise<Stepped> {
    return this.cabinet.rewrite(prefixesOf(group), (draft) => {
      const before = folderIn(draft, group);
      if (!before) return refuse('unknownSitting');
      const dossier = structuredClone(before.dossier);
      const outcome = correct(dossier, correction, TABLE);
      const undo = endsUndo(before.dossier.group, correction) ? [] : before.undo;
      if (outcome.ok) putFolder(draft, { dossier, undo }, before);
      return outcome;
    });
  }

  preview(files: readonly Dossier[]): Promise<Arrival[]> {
    return this.cabinet.read(prefixesOfAll(files), (snapshot) => arrivalsIn(snapshot, files));
  }

  /** Does what the preview showed. If the device's records have changed since, it does nothing and gives a new one. */
  restore(preview: readonly Arrival[]): Promise<Arrival[] | undefined> {
    const files = preview.map(({ file }) => file);
    const devices = (arrivals: readonly Arrival[]): string => JSON.stringify(arrivals.map(({ device }) => device));
    return this.cabinet.rewrite(prefixesOfAll(files), (draft) => {
      const arrivals = arrivalsIn(draft, files);
      if (devices(arrivals) !== devices(preview)) return arrivals;
      for (const { file, result = file } of arrivals) {
        clearPlace(draft, file.group.id);
        putFolder(draft, { dossier: result, undo: [] });
      }
      return undefined;
    });
  }

  /** Takes from a backup only the sittings that are missing here, with their notes. All else stays as it is. */
  refill(files: readonly Dossier[]): Promise<void> {
    return this.cabinet.rewrite(prefixesOfAll(files), (draft) => {
      for (const file of files) {
        const before = folderIn(draft, file.group.id);
        if (before) putFolder(draft, { ...before, dossier: restoringOf(before.dossier, file).result }, before);
      }
    });
  }

  /** No copy is left: not in the undo, and not in a record's earlier value. */
  deleteChild(group: string, child: string): Promise<Stepped> {
    return this.cabinet.rewrite(prefixesOf(group), (draft) => {
      const dossier = folderIn(draft, group)?.dossier;
      if (!dossier) return refuse('unknownChild');
      eraseChild(dossier, child, TABLE);
      putFolder(draft, { dossier, undo: [] });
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
}
