import { sum } from '../common/lists';
import { type Medal, medalsAt } from '../monstrinhomon';
import type { TableContent } from './content';
import { appliesTo, pointsOf } from './marks';
import { type Attendance, attendanceOf, type Dossier, type Objective, type Sitting } from './state';
import { stepTable } from './step';

export interface Score {
  objective: Objective;
  marks: number;
  points: number;
}

/** One child at one sitting: what the summary, the chart, the report and the CSV all show. */
export interface Visit extends Pick<Attendance, 'catches' | 'growth' | 'battles' | 'trades'> {
  sitting: number;
  date: string;
  scores: Score[];
  points: number;
  medal: Medal | null;
  levels: number;
}

export function visitOf(sitting: Sitting, child: string, content: TableContent): Visit | null {
  const attendance = attendanceOf(sitting, child);
  if (!attendance) return null;
  const { catches, growth, battles, trades } = attendance;
  const scores = sitting.objectives
    .filter((objective) => appliesTo(objective, child))
    .map((objective) => {
      const marks = sitting.marks.filter((mark) => mark.child === child && mark.objective === objective.id);
      return { objective, marks: marks.length, points: sum(marks.map(({ points }) => points)) };
    });
  const points = pointsOf(sitting, child);
  const { medal } = medalsAt(points, content.monstrinhomon);
  const levels = sum(growth.map(({ from, to }) => to - from));
  const { number, date } = sitting;
  return { sitting: number, date, scores, points, medal, levels, catches, growth, battles, trades };
}

/** Oldest first, with the sitting that is under way. */
export function historyOf(dossier: Dossier, child: string, content: TableContent): (Visit & { note: string })[] {
  const { group, sittings, notes } = dossier;
  const own = new Map(notes.filter((note) => note.child === child).map(({ sitting, text }) => [sitting, text]));
  return [...sittings, ...(group.currentSession ? [group.currentSession] : [])].flatMap((sitting) => {
    const visit = visitOf(sitting, child, content);
    return visit ? [{ ...visit, note: own.get(sitting.number) ?? '' }] : [];
  });
}

function strike(sitting: Sitting, id: string): void {
  sitting.attendance = sitting.attendance.filter(({ child }) => child !== id);
  sitting.marks = sitting.marks.filter(({ child }) => child !== id);
  sitting.objectives = sitting.objectives.filter(({ child }) => child !== id);
}

/** Removes a child from every record of the group. A battle that the child is in is ended first. */
export function eraseChild(dossier: Dossier, id: string, content: TableContent): void {
  const { group } = dossier;
  if (group.currentEncounter?.children.includes(id)) stepTable(group, { type: 'leaveBattle' }, content);
  if (group.shelved?.children.includes(id)) group.shelved = null;
  group.players = group.players.filter((child) => child.id !== id);
  group.objectives = group.objectives.filter(({ child }) => child !== id);
  dossier.notes = dossier.notes.filter(({ child }) => child !== id);
  for (const sitting of dossier.sittings) strike(sitting, id);
  if (group.currentSession) strike(group.currentSession, id);
}
