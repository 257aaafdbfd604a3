// Changes to what is on record. They are not steps, and no undo takes them back. What was paid stays paid.
import { done, refuse } from '../common/outcome';
import type { Stepped } from './actions';
import { recorded } from './battles';
import type { TableContent } from './content';
import { appliesTo, renewObjectives } from './objectives';
import type { How } from './programme';
import { enrol, strikeOff } from './roster';
import { unseat, withoutSeat } from './seats';
import {
  allSittings,
  attendanceOf,
  childOf,
  Day,
  type Dossier,
  type Group,
  NAMELESS,
  type Sitting,
  Time,
} from './state';
import { stepTable } from './step';

export type Correction = { sitting: string } & (
  | { type: 'marks'; child: string; objective: string; by: -1 | 1; how?: How; tag?: string }
  | { type: 'attendance'; child: string; came: boolean }
  | { type: 'date'; date: string }
  /** The sitting's own, or with a `child` when she came and left. Null leaves one unknown, or as the sitting's. */
  | { type: 'times'; child?: string; from: string | null; until: string | null }
  /** For one that was finished too soon. */
  | { type: 'reopen' }
  | { type: 'delete' }
);
type CorrectionOf<Type extends Correction['type']> = Extract<Correction, { type: Type }>;

/** Adds a mark, or removes the latest such. */
function correctMarks(sitting: Sitting, { child, objective: id, by, how, tag }: CorrectionOf<'marks'>): Stepped {
  if (!attendanceOf(sitting, child)) return refuse('notHere');
  const objective = sitting.objectives.find((one) => one.id === id);
  if (!objective || !appliesTo(objective, child)) return refuse('unknownObjective');
  if (by > 0)
    sitting.marks.push({
      id: ++sitting.marksMade,
      child,
      objective: id,
      points: objective.weight,
      ...(how && { how }),
      ...(tag && { tag }),
    });
  else {
    const latest = sitting.marks.findLastIndex(
      (given) => given.child === child && given.objective === id && given.how === how,
    );
    if (latest < 0) return refuse('unknownMark');
    sitting.marks.splice(latest, 1);
  }
  return done([]);
}

/** The battle under way goes on for the others. One that was hers alone ends. */
function leaveBattle(group: Group, child: string, content: TableContent): void {
  const { currentEncounter: bout, currentSession: sitting } = group;
  if (!bout || !sitting) return;
  const meeting = { group, sitting, content };
  const isOwn = bout.children.every((id) => id === child);
  if (isOwn) return void stepTable(group, { type: 'leaveBattle' }, content);
  const attendance = attendanceOf(sitting, child);
  if (attendance?.here) {
    attendance.here = false;
    recorded(meeting, bout, unseat(meeting, bout, child).events);
  }
  withoutSeat(bout, child);
}

function correctAttendance(
  dossier: Dossier,
  sitting: Sitting,
  { child: id, came }: CorrectionOf<'attendance'>,
  content: TableContent,
): Stepped {
  const { group } = dossier;
  const child = group.players.find((player) => player.id === id);
  if (!child) return refuse('unknownChild');
  if (came === (attendanceOf(sitting, id) !== undefined)) return refuse('noEffect');
  if (came) enrol(sitting, child, false);
  else {
    if (sitting === group.currentSession) leaveBattle(group, id, content);
    strikeOff(group, sitting, id);
    dossier.notes = dossier.notes.filter((note) => note.child !== id || note.sitting !== sitting.id);
  }
  return done([]);
}

/** The days between which a sitting keeps its place among the others. */
export function dateLimits(dossier: Dossier, { number }: Sitting): { earliest?: string; latest?: string } {
  const all = allSittings(dossier);
  return {
    earliest: all.findLast((other) => other.number < number)?.date,
    latest: all.find((other) => other.number > number)?.date,
  };
}

function correctDate(dossier: Dossier, sitting: Sitting, date: string): Stepped {
  const { earliest = date, latest = date } = dateLimits(dossier, sitting);
  if (!Day.safeParse(date).success || date < earliest || date > latest) return refuse('badDate');
  sitting.date = date;
  return done([]);
}

function correctTimes(sitting: Sitting, { child, from, until }: CorrectionOf<'times'>): Stepped {
  const isTime = (time: string | null): boolean => time === null || Time.safeParse(time).success;
  if (!isTime(from) || !isTime(until) || (from && until && from > until)) return refuse('badTime');
  if (child === undefined) {
    delete sitting.beganAt;
    delete sitting.endedAt;
    Object.assign(sitting, from && { beganAt: from }, until && { endedAt: until });
    return done([]);
  }
  const attendance = attendanceOf(sitting, child);
  if (!attendance) return refuse('notHere');
  Object.assign(attendance, { cameAt: from, leftAt: until });
  return done([]);
}

export function mayReopen({ sessions, currentSession }: Group, { number }: Sitting): boolean {
  return currentSession === null && number === sessions;
}

function takeOut(dossier: Dossier, sitting: Sitting): void {
  dossier.sittings = dossier.sittings.filter((other) => other !== sitting);
  dossier.group.sessions--;
}

function reopen(dossier: Dossier, sitting: Sitting): Stepped {
  if (!mayReopen(dossier.group, sitting)) return refuse('notLast');
  takeOut(dossier, sitting);
  dossier.group.currentSession = Object.assign(sitting, { ended: false });
  for (const entry of sitting.attendance) entry.here &&= !childOf(dossier.group, entry.child).archived;
  renewObjectives(dossier.group);
  return done([]);
}

/** The later sittings move up by one. */
function deleteSitting(dossier: Dossier, sitting: Sitting, content: TableContent): Stepped {
  const { group } = dossier;
  if (sitting === group.currentSession) {
    if (group.currentEncounter) stepTable(group, { type: 'leaveBattle' }, content);
    group.currentSession = null;
  } else takeOut(dossier, sitting);
  for (const { child } of sitting.attendance) strikeOff(group, sitting, child);
  for (const later of allSittings(dossier)) if (later.number > sitting.number) later.number--;
  dossier.notes = dossier.notes.filter((note) => note.sitting !== sitting.id);
  return done([]);
}

function apply(dossier: Dossier, sitting: Sitting, correction: Correction, content: TableContent): Stepped {
  switch (correction.type) {
    case 'marks':
      return sitting === dossier.group.currentSession ? refuse('sittingOpen') : correctMarks(sitting, correction);
    case 'attendance':
      return correctAttendance(dossier, sitting, correction, content);
    case 'date':
      return correctDate(dossier, sitting, correction.date);
    case 'times':
      return correctTimes(sitting, correction);
    case 'reopen':
      return reopen(dossier, sitting);
    case 'delete':
      return deleteSitting(dossier, sitting, content);
  }
}

/** Changes the dossier in place. A refusal changes nothing. */
export function correct(dossier: Dossier, correction: Correction, content: TableContent): Stepped {
  const sitting = allSittings(dossier).find(({ id }) => id === correction.sitting);
  if (!sitting) return refuse('unknownSitting');
  const outcome = apply(dossier, sitting, correction, content);
  if (outcome.ok) dossier.group.lastDate = dossier.sittings.at(-1)?.date ?? null;
  return outcome;
}

/** The open sitting's patches no longer fit once its attendance has been changed from outside. */
export function endsUndo({ currentSession }: Group, { type, sitting }: Correction): boolean {
  return sitting === currentSession?.id && type !== 'date';
}

export function eraseFrom(sitting: Sitting, group: Group, id: string): void {
  strikeOff(group, sitting, id);
  sitting.objectives = sitting.objectives.filter(({ child }) => child !== id);
}

/** The battles that wait go on waiting for the others. One that was hers alone goes. */
export function leaveShelf(group: Group, id: string): void {
  if (group.shelved?.children.includes(id))
    // It starts a new round when it is taken up, so whom it was waiting for does not matter.
    Object.assign(group.shelved.battle, { side: 'foes', queue: [], phase: { type: 'choose', seat: 0 } });
  group.shelved &&= withoutSeat(group.shelved, id);
  if (group.retry?.child === id) group.retry = null;
}

/** Removes a child from every record of the group. The others keep their battles, but for one that was hers alone. */
export function eraseChild(dossier: Dossier, id: string, content: TableContent): void {
  const { group } = dossier;
  leaveBattle(group, id, content);
  leaveShelf(group, id);
  // An excerpt goes by its child's name.
  if (
    group.isExcerpt &&
    group.players.some((child) => child.id === id && (child.name === group.name || group.players.length === 1))
  )
    group.name = NAMELESS;
  group.players = group.players.filter((child) => child.id !== id);
  group.objectives = group.objectives.filter(({ child }) => child !== id);
  dossier.notes = dossier.notes.filter(({ child }) => child !== id);
  for (const sitting of allSittings(dossier)) eraseFrom(sitting, group, id);
}
