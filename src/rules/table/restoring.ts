// What a backup holds, and what opening it would do to the same group on this device.
import { eraseFrom } from './corrections';
import { allSittings, attendanceOf, type Dossier, type Mark, type Note, type Sitting } from './state';

export interface Tally {
  children: number;
  sittings: number;
  marks: number;
  notes: number;
}

export interface Restoring {
  /** What is stored in the group's place. */
  result: Dossier;
  /** What only the device has. */
  lost: Tally;
  /** What the file should have held and lacks, and the device makes up. */
  kept: Pick<Tally, 'sittings' | 'notes'>;
}

/** The numbers of the sittings that the group has filed and that are not there. The first release could drop them. */
export function missingSittings({ group, sittings }: Dossier): number[] {
  const held = new Set(sittings.map(({ number }) => number));
  return Array.from({ length: group.sessions }, (_, index) => index + 1).filter((number) => !held.has(number));
}

export function tallyOf(dossier: Dossier): Tally {
  const marks = allSittings(dossier).flatMap((sitting) => sitting.marks).length;
  const { group, sittings, notes } = dossier;
  return { children: group.players.length, sittings: sittings.length, marks, notes: notes.length };
}

/** How many of `had` have no match of their own in `has`. */
function countLost<Item>(had: readonly Item[], has: readonly Item[], nameOf: (item: Item) => string): number {
  const left = new Map<string, number>();
  for (const name of has.map(nameOf)) left.set(name, (left.get(name) ?? 0) + 1);
  return had.map(nameOf).filter((name) => {
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count <= 0;
  }).length;
}

/** Those that the history shows. */
function placedNotes(dossier: Dossier, notes = dossier.notes): Note[] {
  const sittings = new Map(allSittings(dossier).map((sitting) => [sitting.id, sitting]));
  return notes.filter((note) => {
    const sitting = sittings.get(note.sitting);
    return sitting && attendanceOf(sitting, note.child);
  });
}

function lostBetween(before: Dossier, after: Dossier): Tally {
  const marksOf = (dossier: Dossier): [Sitting, Mark][] =>
    allSittings(dossier).flatMap((sitting) => sitting.marks.map((mark): [Sitting, Mark] => [sitting, mark]));
  return {
    children: countLost(before.group.players, after.group.players, ({ id }) => id),
    sittings: countLost(allSittings(before), allSittings(after), ({ id }) => id),
    marks: countLost(marksOf(before), marksOf(after), ([{ id }, mark]) => [id, mark.child, mark.objective].join()),
    notes: countLost(placedNotes(before), after.notes, ({ sitting, child, text }) => [sitting, child, text].join()),
  };
}

/** The file's group takes the device's place, but a hollow file does not erase what it should have held. */
export function restoringOf(file: Dossier, device: Dossier): Restoring {
  const { group } = file;
  const gaps = new Set(missingSittings(file));
  const ids = new Set(allSittings(file).map(({ id }) => id));
  const fillings = structuredClone(device.sittings.filter(({ id, number }) => gaps.has(number) && !ids.has(id)));
  const strangers = device.group.players.filter(({ id }) => !group.players.some((child) => child.id === id));
  for (const sitting of fillings) for (const { id } of strangers) eraseFrom(sitting, group, id);

  const sittings = [...file.sittings, ...fillings].sort((a, b) => a.number - b.number);
  const isLacking = ({ child, sitting }: Note): boolean =>
    (file.notes.length === 0 || !ids.has(sitting)) &&
    !file.notes.some((note) => note.child === child && note.sitting === sitting);
  const notes = placedNotes({ ...file, sittings }, device.notes).filter(isLacking);
  const result = { ...file, sittings, notes: [...file.notes, ...notes] };
  return { result, lost: lostBetween(device, result), kept: { sittings: fillings.length, notes: notes.length } };
}
