import { sum } from '../common/lists';
import { type Medal, medalsAt } from '../monstrinhomon';
import type { TableContent } from './content';
import { pointsOf, worthOf } from './marks';
import { appliesTo, objectivesOf } from './objectives';
import { allSittings, type Attendance, attendanceOf, type Dossier, type Objective, type Sitting } from './state';
import { type Tries, triesOf } from './tries';

/** The marks given for one objective at one weight. */
export interface Score {
  objective: Objective;
  weight: number;
  /** “Not yet” is in neither the marks nor the points. */
  marks: number;
  points: number;
  tries: Tries;
}

/** When a child was there. Either may be unknown. */
export interface Stay {
  from: string | null;
  until: string | null;
}

/** One child at one sitting: what the summary, the chart, the report and the CSV all show. */
export interface Visit extends Pick<Attendance, 'catches' | 'growth' | 'battles' | 'trades' | 'feeling' | 'helper'> {
  /** The sitting's. */
  id: string;
  sitting: number;
  date: string;
  scores: Score[];
  points: number;
  medal: Medal | null;
  levels: number;
  helps: number;
  gifts: number;
  stay: Stay;
}

/** A weight that was changed in the middle of the sitting gives a score for each. A “not yet” makes none of its own. */
function scoresOf(sitting: Sitting, child: string, objective: Objective): Score[] {
  const all = sitting.marks.filter((mark) => mark.child === child && mark.objective === objective.id);
  const earned = all.filter((mark) => worthOf(mark) > 0);
  const weights: number[] = earned.length > 0 ? [...new Set(earned.map(({ points }) => points))] : [objective.weight];
  return weights.map((weight, place) => {
    const marks = earned.filter(({ points }) => points === weight).length;
    const tries = triesOf(all.filter(({ points }) => Math.max(0, weights.indexOf(points)) === place));
    return { objective, weight, marks, points: marks * weight, tries };
  });
}

/** The sitting's end is not put down for a child who left at an unknown time, nor an end before the start. */
function stayOf({ beganAt, endedAt, ended }: Sitting, { here, cameAt, leftAt }: Attendance): Stay {
  const hasStayed = ended && (here || leftAt === null);
  const from = cameAt ?? beganAt ?? null;
  const until = leftAt ?? (hasStayed ? endedAt : null) ?? null;
  return { from, until: from && until && until < from ? null : until };
}

export function visitOf(sitting: Sitting, child: string, content: TableContent): Visit | null {
  const attendance = attendanceOf(sitting, child);
  if (!attendance) return null;
  const { catches, growth, battles, trades, helps = 0, gifts = 0, feeling, helper } = attendance;
  const scores = objectivesOf(sitting)
    .filter((objective) => appliesTo(objective, child))
    .flatMap((objective) => scoresOf(sitting, child, objective));
  const points = pointsOf(sitting, child);
  const { medal } = medalsAt(points, content.monstrinhomon);
  const levels = sum(growth.map(({ from, to }) => to - from));
  const { id, number, date } = sitting;
  const deeds = { levels, catches, growth, battles, trades, helps, gifts };
  const stay = stayOf(sitting, attendance);
  return { id, sitting: number, date, stay, scores, points, medal, ...deeds, feeling, helper };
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
