// A group's records in the store, read and written whole.
import { TABLE } from '../../content/table';
import { type Dossier, flawOf, gathered, type Play, type Sitting } from '../../rules/table';
import type { Format } from '../../save/formats';
import { TABLE_ASIDE } from '../../save/scopes';
import type { Draft, Snapshot } from '../../save/snapshot';
import { GROUP, NOTES, placeOf, SITTING, VERSIONS } from '../../save/table-formats';

export const SOUND_GROUP: Format<Play> = {
  ...GROUP,
  schema: GROUP.schema.refine(({ group }) => !flawOf({ group, sittings: [] }, TABLE)),
};

/** A dossier, and the undo that is stored with its group. */
export interface Folder {
  dossier: Dossier;
  undo: Play['undo'];
}

export function prefixesOf(group: string): string[] {
  return [GROUP, NOTES, SITTING, VERSIONS].map(({ key }) => key + placeOf(group));
}

/** The id of the group that a record belongs to, set aside or not. */
export function groupOf(key: string): string | undefined {
  return /table-(?:group|notes|sitting|versions)-([^.]+)\./.exec(key)?.[1];
}

/** Nothing for a group that is not there, or cannot be read. */
export function folderIn(snapshot: Snapshot, id: string): Folder | undefined {
  const play = snapshot.get(SOUND_GROUP, placeOf(id));
  if (!play) return undefined;
  const { group, undo, changes = {} } = play;
  const isSound = (sitting: Sitting): boolean => !flawOf({ group, sittings: [sitting] }, TABLE);
  const sittings = snapshot.all({ ...SITTING, schema: SITTING.schema.refine(isSound) }, placeOf(id));
  sittings.sort((a, b) => a.number - b.number);
  const notes = snapshot.get(NOTES, placeOf(id)) ?? [];
  const versions = gathered([...snapshot.all(VERSIONS, placeOf(id)), changes]);
  return { dossier: { group, sittings, notes, ...(Object.keys(versions).length > 0 && { versions }) }, undo };
}

/** The records that a folder is stored as: format, place and value. */
function recordsOf({ dossier: { group, sittings, notes }, undo }: Folder): [Format<unknown>, string, unknown][] {
  const place = placeOf(group.id);
  return [
    [GROUP, place, { group, undo }],
    [NOTES, place, notes],
    ...sittings.map((one): [Format<unknown>, string, unknown] => [SITTING, placeOf(group.id, one.id), one]),
  ];
}

/** What could not be read stays as it is. */
export function eraseOpened(draft: Draft, prefixes: readonly string[]): void {
  for (const key of prefixes.flatMap((prefix) => draft.keys(prefix))) if (draft.opened.has(key)) draft.erase(key);
}

/** Stores what differs from `before`, and erases what has gone since. Without one, it stores every record anew. */
export function putFolder(draft: Draft, folder: Folder, before?: Folder): void {
  const old = new Map(before && recordsOf(before).map(([{ key }, place, value]) => [key + place, value]));
  for (const [format, place, value] of recordsOf(folder)) {
    if (JSON.stringify(old.get(format.key + place)) !== JSON.stringify(value)) draft.put(format, place, value);
    old.delete(format.key + place);
  }
  for (const key of old.keys()) draft.erase(key);
  const { group, versions } = folder.dossier;
  eraseOpened(draft, [VERSIONS.key + placeOf(group.id)]);
  if (versions) draft.put(VERSIONS, placeOf(group.id), versions);
}

/** Clears a group's place for another. What `folderIn` has not opened is set aside, since nobody has seen it. */
export function clearPlace(draft: Draft, group: string): void {
  for (const key of prefixesOf(group).flatMap((prefix) => draft.keys(prefix))) {
    if (draft.opened.has(key)) draft.erase(key);
    else draft.setAside(key);
  }
}

/** With whatever of it could not be read. */
export function eraseGroup(draft: Draft, group: string): void {
  const prefixes = prefixesOf(group).flatMap((prefix) => [prefix, TABLE_ASIDE + prefix]);
  for (const key of prefixes.flatMap((prefix) => draft.keys(prefix))) draft.erase(key);
}
