// The sittings that one child came to or missed.
import type { TableContent } from './content';
import { historyOf, type NotedVisit } from './history';
import { allSittings, type Child, type Dossier } from './state';

export interface CourseDay {
  date: string;
  /** Null for an absence. */
  visit: NotedVisit | null;
}

/** Both days are in it. Null leaves that side open. */
export interface Period {
  from: string | null;
  until: string | null;
}

export const ALL_TIME: Period = { from: null, until: null };

export function isWithin({ from, until }: Period, date: string): boolean {
  return date >= (from ?? date) && date <= (until ?? date);
}

/**
 * Oldest first. A sitting is no absence if it was before the child first came, if it was after the child last came
 * before being archived or moved, or if it is still open.
 */
export function courseOf(dossier: Dossier, child: Child, content: TableContent): CourseDay[] {
  const visits = new Map(historyOf(dossier, child.id, content).map((visit) => [visit.id, visit]));
  if (visits.size === 0) return [];
  const days = allSittings(dossier)
    .filter((sitting) => visits.has(sitting.id) || sitting !== dossier.group.currentSession)
    .map(({ id, date }) => ({ date, visit: visits.get(id) ?? null }));
  const came = ({ visit }: CourseDay): boolean => visit !== null;
  const wasAway = ({ date }: CourseDay): boolean =>
    (child.returns ?? []).some(
      (until) => date <= until && !days.some((day) => came(day) && isWithin({ from: date, until }, day.date)),
    );
  return days
    .slice(days.findIndex(came), child.archived ? days.findLastIndex(came) + 1 : undefined)
    .filter((day) => !wasAway(day));
}

/** The period of the last so many sittings. */
export function latest(course: readonly CourseDay[], count: number): Period {
  return { from: course.length > count ? (course.at(-count)?.date ?? null) : null, until: null };
}

/** An open side ends with the course. */
export function bounded(course: readonly CourseDay[], { from, until }: Period): Period {
  return { from: from ?? course[0]?.date ?? null, until: until ?? course.at(-1)?.date ?? null };
}
