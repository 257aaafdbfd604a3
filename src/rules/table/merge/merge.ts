// Two devices' copies of one group made into one. Which of them is `here` changes nothing in the result.
import type { TableContent } from '../content';
import { leaveShelf } from '../corrections';
import { withoutAliases } from '../excerpt';
import { allSittings, attendanceOf, type Bout, type Config, type Dossier, type Group, type Note } from '../state';
import { withVersions } from './changes';
import { archiveOverflow, mergedChildren, mergedObjectives } from './children';
import { type Choices, type Conflict, Docket } from './conflicts';
import { type Both, type Copy, onBoth, opposite, SIDES } from './copy';
import { type Facts, factsOf, jsonOf, keyOf } from './facts';
import { higher, Judge } from './judge';
import { withoutNamesakes } from './namesakes';
import { mergeSittings } from './sittings';
import { covers, firstVersion, joined, MERGER, type Versions } from './versions';

export interface Merging {
  result: Dossier;
  conflicts: Conflict[];
  /** The two as the conflicts name them: one id is one thing. */
  sides: Both<Dossier>;
  /** The children who were archived for want of a place. */
  overflow: string[];
}

/** What an excerpt has in place of the group's own facts says nothing against them. */
function forgetStandIns(excerpt: Copy, whole: Copy): void {
  const shared = allSittings(whole.dossier).filter(({ attendance }) =>
    attendance.some(({ child }) => !excerpt.knows(keyOf('child', { child }))),
  );
  for (const kind of ['name', 'journey', 'shelf', 'battle'] as const) excerpt.forget(keyOf(kind));
  for (const { id } of shared)
    for (const kind of ['course', 'open'] as const) excerpt.forget(keyOf(kind, { sitting: id }));
}

/** Each setting goes by itself, and those that both devices have changed are one question. */
function mergedConfig(judge: Judge): Config {
  const values = onBoth((side) => judge.copies[side].dossier.group.config);
  const byRule = higher({ here: [], file: [] }, values);
  const settings = Object.keys({ ...values.here, ...values.file }).flatMap((item) => {
    const side =
      judge.leader('setting', { item }) ??
      judge.docket.ask(keyOf('setting'), { type: 'value', about: { kind: 'setting' }, values }, SIDES, byRule);
    const value = judge.values('setting', { item })[side];
    return value === undefined ? [] : [[item, value] as const];
  });
  return Object.fromEntries(settings) as Config;
}

/** A battle goes on only in its own sitting, with its children as it left them. */
function mergedBattle(judge: Judge, group: Group): Bout | null {
  const bout = judge.settled('battle');
  const sitting = group.currentSession;
  if (!bout || !sitting || sitting.ended) return null;
  const seatsOf = ({ players, currentSession }: Group): string =>
    jsonOf(
      bout.children.map((child) => [
        players.find(({ id }) => id === child)?.team ?? null,
        (currentSession && attendanceOf(currentSession, child)?.here) ?? null,
      ]),
    );
  const isFrom = (own: Group): boolean =>
    jsonOf(own.currentEncounter) === jsonOf(bout) &&
    own.currentSession?.id === sitting.id &&
    seatsOf(own) === seatsOf(group);
  return SIDES.some((side) => isFrom(judge.copies[side].dossier.group)) ? bout : null;
}

/** A note whose sitting neither device has is kept, in case an older backup brings the sitting. */
function mergedNotes(judge: Judge, merged: Pick<Dossier, 'group' | 'sittings'>): Note[] {
  const lists = onBoth((side) => new Map(judge.copies[side].dossier.notes.map((note) => [keyOf('note', note), note])));
  const sittings = new Map(allSittings(merged).map((sitting) => [sitting.id, sitting]));
  const isErased = ({ sitting, child }: Note): boolean => {
    const own = sittings.get(sitting);
    if (own && attendanceOf(own, child)) return false;
    const holders = [keyOf('came', { sitting, child })];
    if (!own) holders.push(keyOf('sitting', { sitting }));
    if (!merged.group.players.some(({ id }) => id === child)) holders.push(keyOf('child', { child }));
    return holders.some((key) => SIDES.some((side) => judge.copies[side].hasDeleted(key)));
  };
  return judge.settledList(
    (side) => [...lists[side].keys()],
    (key) => {
      const note = lists.here.get(key) ?? lists.file.get(key);
      const text =
        note && !isErased(note) ? judge.settle('note', { sitting: note.sitting, child: note.child }) : undefined;
      return note && text !== undefined ? [{ ...note, text }] : [];
    },
  );
}

/** Each version covers both devices'. Where the result is not what the one ahead had, it goes one further. */
function mergedVersions(copies: Both<Copy>, facts: Facts): Versions {
  const versions: Versions = {};
  for (const key of new Set([...copies.here.keys, ...copies.file.keys])) {
    const json = facts.get(key)?.json;
    const version = joined(copies.here.version(key), copies.file.version(key));
    const isOverruled = (copy: Copy): boolean =>
      copy.facts.get(key)?.json !== json && covers(copy.version(key), version);
    if (isOverruled(copies.here) || isOverruled(copies.file)) version[MERGER] = (version[MERGER] ?? 0) + 1;
    if (json === undefined || !covers(firstVersion(json), version)) versions[key] = version;
  }
  return versions;
}

export function merge(dossiers: Both<Dossier>, choices: Choices, content: TableContent): Merging {
  const docket = new Docket(choices);
  const copies = withoutNamesakes(withoutAliases(dossiers), docket);
  const isExcerpt = onBoth((side) => dossiers[side].group.isExcerpt === true);
  for (const side of SIDES)
    if (isExcerpt[side] && !isExcerpt[opposite(side)]) forgetStandIns(copies[side], copies[opposite(side)]);

  const judge = new Judge(copies, docket);
  const players = mergedChildren(judge, content);
  const overflow = archiveOverflow(players);
  const { journey, jar } = judge.settled('journey');
  const group: Group = {
    id: dossiers.here.group.id,
    name: judge.settled('name'),
    players,
    objectives: mergedObjectives(judge, players),
    sessions: 0,
    lastDate: null,
    currentSession: null,
    currentEncounter: null,
    config: mergedConfig(judge),
    ...structuredClone(judge.settled('shelf')),
    ...(journey && { journey }),
    ...(jar && { jar }),
    ...(isExcerpt.here && isExcerpt.file && { isExcerpt: true }),
  };
  const sittings = mergeSittings(judge, group);
  group.currentEncounter = mergedBattle(judge, group);
  const waiting = [...(group.shelved?.children ?? []), ...(group.shelved?.counted?.children ?? []), group.retry?.child];
  for (const child of waiting) if (child && !players.some(({ id }) => id === child)) leaveShelf(group, child);

  const records = { group, sittings, notes: mergedNotes(judge, { group, sittings }) };
  const result = structuredClone(withVersions(records, mergedVersions(copies, factsOf(records))));
  return { result, conflicts: docket.conflicts, sides: onBoth((side) => copies[side].dossier), overflow };
}
