// Keeping the versions: a change is found by comparing the facts before and after it, so no rule has to report one.
import { type Dossier, NAMELESS } from '../state';
import { addressOf, type Facts, factsOf, keyOf } from './facts';
import { firstVersion, type Stamp, type Versions, withoutDigests } from './versions';

/** A new mark needs no version, since its tag is its own. One that an undo brings back must outdo its removal. */
export function noteChanges(versions: Versions, before: Facts, after: Facts, stamp: Stamp, isUndo = false): void {
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(key), after.get(key)];
    if (was?.json === is?.json || (is?.address.kind === 'mark' && !isUndo)) continue;
    const version = versions[key] ?? {};
    const earlier = was && !(stamp.writer in version) ? firstVersion(was.json) : {};
    versions[key] = { ...version, ...earlier, [stamp.writer]: stamp.count };
  }
}

/** Of a deleted child not even a digest stays, against which a guess at a name or a note could be tried. */
export function withVersions(dossier: Dossier, versions: Versions): Dossier {
  const { group, sittings, notes } = dossier;
  const isDeleted = (child: string): boolean =>
    keyOf('child', { child }) in versions && !group.players.some(({ id }) => id === child);
  const entries = Object.entries(versions).map(([key, version]) => {
    const { child } = addressOf(key);
    const isOfDeleted = child ? isDeleted(child) : key === keyOf('name') && group.isExcerpt && group.name === NAMELESS;
    return [key, isOfDeleted ? withoutDigests(version) : version] as const;
  });
  return { group, sittings, notes, ...(entries.length > 0 && { versions: Object.fromEntries(entries) }) };
}

/** `after`, with versions that say how it differs from `before`. */
export function stamped(before: Dossier, after: Dossier, stamp: Stamp): Dossier {
  const versions = { ...before.versions };
  noteChanges(versions, factsOf(before), factsOf(after), stamp);
  return withVersions(after, versions);
}
