// A backup's groups, each beside the same group on this device.
import { TABLE } from '../../content/table';
import { type Choices, Dossier, flawOf, merge, type Merging, type Restoring, restoringOf } from '../../rules/table';
import type { Snapshot } from '../../save/snapshot';
import { folderIn } from './records';

/** With what replacing the device's group would do, if there is one. */
export interface Arrival extends Partial<Restoring> {
  file: Dossier;
  device?: Dossier;
}

export function arrivalsIn(snapshot: Snapshot, files: readonly Dossier[]): Arrival[] {
  return files.map((file) => {
    const device = folderIn(snapshot, file.group.id)?.dossier;
    return device ? { file, device, ...restoringOf(file, device) } : { file };
  });
}

export function isAsShown(arrivals: readonly Arrival[], preview: readonly Arrival[]): boolean {
  return arrivals.every(({ device }, place) => JSON.stringify(device) === JSON.stringify(preview[place]?.device));
}

/** One child's export must not take the place of her whole group. */
export function mayReplace({ file, device }: Arrival): boolean {
  return (
    !file.group.isExcerpt ||
    !device ||
    device.group.players.every(({ id }) => file.group.players.some((child) => child.id === id))
  );
}

/** Nothing if the two make no group that could be stored and opened again. */
export function mergingOf(here: Dossier, file: Dossier, choices: Choices): Merging | undefined {
  const merging = merge({ here, file }, choices, TABLE);
  const result = Dossier.safeParse(merging.result).data;
  return result && !flawOf(result, TABLE) ? { ...merging, result } : undefined;
}
