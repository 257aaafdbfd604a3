// What goes on paper about one child. The page is made from this alone, so what is not here cannot be printed.
import { type Chart, chartsOf } from './charts';
import { bounded, type CourseDay, isWithin, type Period } from './course';
import type { Stay, Visit } from './history';
import { planOf } from './plan';
import { type Feeling, OTHER_HELPERS } from './programme';
import type { Child } from './state';

/** What the therapist has asked for. */
export interface ReportOrder {
  period: Period;
  /** The sittings whose notes she has added. */
  notes: ReadonlySet<string>;
  hasAnswers: boolean;
  /** The wordings whose charts she has left out. */
  leftOut: ReadonlySet<string>;
}

export interface Answers {
  feeling?: Feeling;
  /** Another child is only ever a friend. */
  helper?: (typeof OTHER_HELPERS)[number] | 'friend';
}

export interface ReportDay extends Answers {
  date: string;
  /** Null for an absence. */
  stay: Stay | null;
}

export interface Report {
  name: string;
  period: Period;
  days: ReportDay[];
  charts: Chart[];
  notes: { date: string; text: string }[];
  conclusion: string;
}

/** The days on which the child came, and when. */
export type Statement = Pick<Report, 'name' | 'period' | 'days'>;

/** With nothing private added. */
export function plainOrder(period: Period): ReportOrder {
  return { period, notes: new Set(), hasAnswers: false, leftOut: new Set() };
}

export function answersOf({ feeling, helper }: Visit): Answers {
  return { feeling, helper: helper ? (OTHER_HELPERS.find((other) => other === helper) ?? 'friend') : undefined };
}

export function reportOf(course: readonly CourseDay[], child: Child, order: ReportOrder): Report {
  const { hasAnswers, leftOut } = order;
  // So that no dated line is printed from outside the dates at the head of the page.
  const period = bounded(course, order.period);
  const plan = planOf(child);
  const days = course.filter(({ date }) => isWithin(period, date));
  return {
    name: child.name,
    period,
    days: days.map(({ date, visit }) => ({
      date,
      stay: visit?.stay ?? null,
      ...(visit && hasAnswers && answersOf(visit)),
    })),
    charts: chartsOf(course, plan, period)
      .filter(({ objective }) => !leftOut.has(objective.text))
      .map((chart) => (leftOut.has(chart.rewordedAs ?? '') ? { ...chart, rewordedAs: null } : chart)),
    notes: days.flatMap(({ date, visit }) =>
      visit?.note && order.notes.has(visit.id) ? { date, text: visit.note } : [],
    ),
    conclusion: plan.conclusion.trim(),
  };
}

export function statementOf(course: readonly CourseDay[], { name }: Child, period: Period): Statement {
  const days = course.flatMap(({ date, visit }) => (visit && isWithin(period, date) ? { date, stay: visit.stay } : []));
  return { name, period: bounded(course, period), days };
}

/** Every text in it that the therapist has typed. */
export function typedIn({ charts, notes, conclusion }: Report): string[] {
  const inCharts = charts.flatMap(({ objective, rewordedAs, goal, lines }) => [
    objective.text,
    rewordedAs ?? '',
    goal.target,
    ...lines.map(({ text }) => text),
  ]);
  return [...inCharts, ...notes.map(({ text }) => text), conclusion].filter(Boolean);
}
