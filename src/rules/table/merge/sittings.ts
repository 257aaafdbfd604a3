// The merged group's sittings: who came, in which order they stand, and which one is still open.
import { MAX_SEATS } from '../../monstrinhomon';
import { copyObjectives } from '../objectives';
import { OTHER_HELPERS } from '../programme';
import { fileAway } from '../roster';
import {
  allSittings,
  type Attendance,
  attendanceOf,
  enrolled,
  type Group,
  type Objective,
  type Sitting,
} from '../state';
import { type Both, onBoth, SIDES } from './copy';
import { keyOf } from './facts';
import type { Judge } from './judge';
import { mergeMarks } from './marks';

type Own = Both<Sitting | undefined>;

/** Without the fields that have no value. */
function defined<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

function mergedAttendance(judge: Judge, { players }: Group, sitting: string, own: Own): Attendance[] {
  const attendance = judge.settledList(
    (side) => own[side]?.attendance.map(({ child }) => child) ?? [],
    (child): Attendance[] => {
      const place = { sitting, child };
      if (!players.some(({ id }) => id === child) || !judge.survives('came', place)) return [];
      const [cameAt, leftAt] = [judge.settle('cameAt', place), judge.settle('leftAt', place)];
      const [feeling, helper] = [judge.settle('feeling', place), judge.settle('helper', place)];
      return [{ child, ...judge.settled('tally', place), ...defined({ cameAt, leftAt, feeling, helper }) }];
    },
  );
  const helpers = [...OTHER_HELPERS, ...attendance.map(({ child }) => child)];
  for (const entry of attendance) if (entry.helper && !helpers.includes(entry.helper)) delete entry.helper;
  return attendance;
}

function mergedCopies(judge: Judge, { players }: Group, sitting: string, own: Own): Objective[] {
  const owners = new Map(SIDES.flatMap((side) => own[side]?.objectives ?? []).map(({ id, child }) => [id, child]));
  return judge.settledList(
    (side) => own[side]?.objectives.map(({ id }) => id) ?? [],
    (id) => {
      const child = owners.get(id) ?? null;
      const isOwned = child === null || players.some((player) => player.id === child);
      const copy = isOwned && judge.settle('copy', { sitting, child, objective: id });
      return copy ? [{ id, child, ...copy }] : [];
    },
  );
}

function mergedSitting(judge: Judge, group: Group, sitting: string, own: Own, date: string, isOpen: boolean): Sitting {
  const [beganAt, endedAt] = [judge.settle('beganAt', { sitting }), judge.settle('endedAt', { sitting })];
  const merged: Sitting = {
    id: sitting,
    number: 0,
    date,
    attendance: mergedAttendance(judge, group, sitting, own),
    objectives: mergedCopies(judge, group, sitting, own),
    marks: [],
    marksMade: 0,
    ...judge.settled('course', { sitting }),
    ...defined({ beganAt, endedAt }),
  };
  // An open sitting's copies follow the group's objectives.
  mergeMarks(judge, merged, own, [...(isOpen ? group.objectives : []), ...merged.objectives]);
  return merged;
}

/** Each device's sittings keep their order, whatever its clock said. Between the two devices' own, the dates decide. */
function interleaved(judge: Judge, lists: Both<string[]>, dateOf: (id: string) => string): string[] {
  const fuller = lists[judge.fuller(lists)];
  const count = new Set([...lists.here, ...lists.file]).size;
  if (fuller.length === count) return fuller;
  const order = new Set<string>();
  const isShared = (id: string): boolean => lists.here.includes(id) && lists.file.includes(id);
  const rankOf = (id: string): string => `${Number(isShared(id))} ${dateOf(id)} ${id}`;
  while (order.size < count) {
    const heads = SIDES.flatMap((side) => lists[side].find((id) => !order.has(id)) ?? []);
    order.add(heads.reduce((one, other) => (rankOf(one) < rankOf(other) ? one : other)));
  }
  return [...order];
}

/** No more are at the table than it seats, and nobody who is archived. */
function seatOpen(group: Group, sitting: Sitting): void {
  group.currentSession = sitting;
  for (const copy of sitting.objectives) copy.active = false;
  copyObjectives(group);
  const able = sitting.attendance.filter(({ child, here }) => here && enrolled(group).some(({ id }) => id === child));
  for (const entry of sitting.attendance) entry.here = able.slice(0, MAX_SEATS).includes(entry);
}

/** Sittings that are missing from both devices keep their numbers free, as long as the two agree on the others'. */
function numberSittings(judge: Judge, all: Sitting[], owns: ReadonlyMap<string, Own>, isLastOpen: boolean): number {
  const groups = onBoth((side) => judge.copies[side].dossier.group);
  const wholes = SIDES.filter((side) => !groups[side].isExcerpt);
  const total = Math.max(
    0,
    ...wholes.map((side) => groups[side].sessions + Number(groups[side].currentSession !== null)),
  );
  const numbers = all.map(({ id }) => {
    const given = new Set(wholes.flatMap((side) => owns.get(id)?.[side]?.number ?? []));
    return given.size === 1 ? Math.min(...given) : 0;
  });
  const isAgreed =
    all.length === owns.size &&
    numbers.every((number, place) => number > (numbers[place - 1] ?? 0)) &&
    (!isLastOpen || numbers.at(-1) === total) &&
    SIDES.every(
      (side) =>
        !judge.copies[side].keys.some((key) => key.startsWith('sitting/') && judge.copies[side].hasDeleted(key)),
    );
  all.forEach((sitting, place) => (sitting.number = (isAgreed && numbers[place]) || place + 1));
  return isAgreed ? total : all.length;
}

/** Gives the filed sittings, oldest first, and sets the group's open one and its counts. */
export function mergeSittings(judge: Judge, group: Group): Sitting[] {
  const lists = onBoth((side) => new Map(allSittings(judge.copies[side].dossier).map((one) => [one.id, one])));
  const owns = new Map(
    [...lists.here.keys(), ...lists.file.keys()].map((id) => [id, onBoth((side) => lists[side].get(id))]),
  );
  const kept = [...owns.keys()].filter((sitting) => judge.survives('sitting', { sitting }));
  const dates = new Map(kept.map((sitting) => [sitting, judge.settled('date', { sitting })]));
  const dateOf = (id: string): string => dates.get(id) ?? '';
  const ids = interleaved(
    judge,
    onBoth((side) => [...lists[side].keys()].filter((id) => dates.has(id))),
    dateOf,
  );

  // One that was left open is filed if the other device has held a later one.
  const wereOpen = ids.filter((sitting) => judge.settled('open', { sitting }));
  const isOvertaken = (open: string): boolean =>
    SIDES.some(
      (side) =>
        judge.copies[side].value('open', { sitting: open }) &&
        ids.some((id) => dateOf(id) > dateOf(open) && !judge.copies[side].facts.has(keyOf('sitting', { sitting: id }))),
    );
  const open = wereOpen.findLast((id) => !isOvertaken(id));
  const all = [...ids.filter((id) => id !== open), ...(open ? [open] : [])].flatMap((id) => {
    const own = owns.get(id);
    return own ? mergedSitting(judge, group, id, own, dateOf(id), id === open) : [];
  });
  const total = numberSittings(judge, all, owns, open !== undefined);
  for (const sitting of all) {
    if (sitting.id === open) seatOpen(group, sitting);
    else if (wereOpen.includes(sitting.id) || !sitting.ended) fileAway(sitting);
  }

  const filed = all.filter(({ id }) => id !== open);
  Object.assign(group, { sessions: total - (all.length - filed.length), lastDate: filed.at(-1)?.date ?? null });
  for (const child of group.players) {
    const visits = all.filter((sitting) => attendanceOf(sitting, child.id)).length;
    child.sittings = total > all.length ? Math.max(visits, child.sittings) : visits;
  }
  return filed;
}
