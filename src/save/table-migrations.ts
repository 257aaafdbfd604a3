// In version 1 a sitting went by its number, ids were counted, and the panel's edits were steps of the undo.
// A damaged value may make these throw.
type Fields = Record<string, unknown>;

/** As it stands in the sitting's key. */
function sittingId(number: unknown): string {
  return String(number).padStart(5, '0');
}

export function sittingToV2(old: unknown): unknown {
  return { id: sittingId((old as Fields).number), ...(old as Fields) };
}

export function notesToV2(old: unknown): unknown {
  return (old as Fields[]).map((note) => ({ ...note, sitting: sittingId(note.sitting) }));
}

function groupToV2(old: unknown): unknown {
  const group = { ...(old as Fields) };
  delete group.idsGiven;
  group.currentSession &&= sittingToV2(group.currentSession);
  return group;
}

/** The steps before the last edit may not fit without taking it back, so the undo ends there. */
export function playToV2(old: unknown): unknown {
  const { group, undo } = old as { group: unknown; undo: Fields[] };
  return { group: groupToV2(group), undo: undo.slice(undo.findLastIndex(({ deed }) => deed === 'roster') + 1) };
}

export function dossierToV2(old: unknown): unknown {
  const { group, sittings, notes } = old as { group: unknown; sittings: unknown[]; notes: unknown };
  return { group: groupToV2(group), sittings: sittings.map(sittingToV2), notes: notesToV2(notes) };
}
