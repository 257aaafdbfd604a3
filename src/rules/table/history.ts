import { sum } from '../common/lists';
import { type Medal, medalsAt } from '../monstrinhomon';
import type { TableContent } from './content';
import { pointsOf, worthOf } from './marks';
import { appliesTo, objectivesOf } from './objectives';
import { allSittings, type Attendance, attendanceOf, type Dossier, type Objective, type Sitting } from './state';

/** The marks given for one objective at one weight. */
export interface Score {
  objective: Objective;
  weight: number;
  marks: number;
  points: number;
}

/** One child at one sitting: what the summary, the chart, the report and the CSV all show. */
export interface Visit extends Pick<Attendance, 'catches' | 'growth' | 'battles' | 'trades'> {
  /** The sitting's. */
  id: string;
  sitting: number;
  date: string;
  scores: Score[];
  points: number;
  medal: Medal | null;
  levels: number;
}

/** A weight that was changed in the middle of the sitting gives a score for each. */
function scoresOf(sitting: Sitting, child: string, objective: Objective): Score[] {
  const given = sitting.marks.filter(
    (mark) => mark.child === child && mark.objective === objective.id && worthOf(mark) > 0,
  );
  const weights = given.length > 0 ? new Set(given.map(({ points }) => points)) : [objective.weight];
  return [...weights].map((weight) => {
    const marks = given.filter(({ points }) => points === weight).length;
    return { objective, weight, marks, points: marks * weight };
  });
}

export function visitOf(sitting: Sitting, child: string, content: TableContent): Visit | null {
  const attendance = attendanceOf(sitting, child);
  if (!attendance) return null;
  const { catches, growth, battles, trades } = attendance;
  const scores = objectivesOf(sitting)
    .filter((objective) => appliesTo(objective, child))
    .flatMap((objective) => scoresOf(sitting, child, objective));
  const points = pointsOf(sitting, child);
  const { medal } = medalsAt(points, content.monstrinhomon);
  const levels = sum(growth.map(({ from, to }) => to - from));
  const { id, number, date } = sitting;
  return { id, sitting: number, date, scores, points, medal, levels, catches, growth, battles, trades };
}

export type NotedVisit = Visit & { note: string };

/** Oldest first, with the sitting that is under way. */
export function historyOf(dossier: Dossier, child: string, content: TableContent): NotedVisit[] {
  const own = new Map(dossier.notes.filter((note) => note.child === child).map(({ sitting, text }) => [sitting, text]));
  return allSittings(dossier).flatMap((sitting) => {
    const visit = visitOf(sitting, child, content);
    return visit ? [{ ...visit, note: own.get(sitting.id) ?? '' }] : [];
  });
}

export interface ChartRow {
  objective: Objective;
  /** For each visit. Null where no objective with these words was set. */
  points: (number | null)[];
}

/** A row for each wording, so that points stay under the words they were given for. New words follow the old. */
export function chartOf(visits: readonly Visit[]): ChartRow[] {
  const met = visits.flatMap(({ scores }) => scores.map(({ objective }) => objective));
  const ids = [...new Set(met.map(({ id }) => id))];
  const inOrder = ids.flatMap((id) => met.filter((objective) => objective.id === id));
  return [...new Map(inOrder.map((objective) => [objective.text, objective])).values()].map((objective) => ({
    objective,
    points: visits.map(({ scores }) => {
      const own = scores.filter((score) => score.objective.text === objective.text);
      return own.length > 0 ? sum(own.map(({ points }) => points)) : null;
    }),
  }));
}
