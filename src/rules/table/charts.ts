// One child's marks for each objective, sitting by sitting, with what the therapist has planned.
import { at } from '../common/lists';
import { type CourseDay, isWithin, type Period } from './course';
import { type DatedLine, type Goal, goalOf, isBlankGoal, linesByDate, type Plan } from './plan';
import { HOWS } from './programme';
import type { Objective } from './state';
import { type MarkKind, pooled, type Tries, triesMade } from './tries';

export interface Column {
  date: string;
  /** `unset` where the child came and no objective had these words. That is not the same as no marks. */
  tries: Tries | 'absent' | 'unset';
}

/** Some sittings at which the objective was set, with their marks pooled. */
export interface Stretch {
  from: string;
  until: string;
  sittings: number;
  tries: Tries;
}

interface PlacedLine extends DatedLine {
  /** How many columns come before it. The sitting of its own day comes after. */
  place: number;
}

export interface Chart {
  objective: Pick<Objective, 'text' | 'icon'>;
  /** The words that took the place of these. The target has gone on with them. */
  rewordedAs: string | null;
  goal: Goal;
  columns: Column[];
  /** How many of the columns are in the baseline. */
  shaded: number;
  /** With its sittings before the period too, so that the figure is the same in every report. */
  baseline: Stretch | null;
  /** The period's other sittings. */
  rest: Stretch | null;
  lines: PlacedLine[];
}

function objectivesIn(days: readonly CourseDay[]): Objective[] {
  return days.flatMap(({ visit }) => visit?.scores.map(({ objective }) => objective) ?? []);
}

/** One for each wording. New words follow the old. */
function wordingsIn(days: readonly CourseDay[]): Objective[] {
  const met = objectivesIn(days);
  const inOrder = [...new Set(met.map(({ id }) => id))].flatMap((id) => met.filter((one) => one.id === id));
  return [...new Map(inOrder.map((objective) => [objective.text, objective])).values()];
}

function columnOf({ date, visit }: CourseDay, text: string): Column {
  if (!visit) return { date, tries: 'absent' };
  const own = visit.scores.filter(({ objective }) => objective.text === text);
  return { date, tries: own.length > 0 ? pooled(own.map(({ tries }) => tries)) : 'unset' };
}

function stretchOf(columns: readonly Column[]): Stretch | null {
  const set = columns.flatMap(({ date, tries }) => (typeof tries === 'string' ? [] : { date, tries }));
  if (set.length === 0) return null;
  const [from, until] = [at(set, 0).date, at(set, set.length - 1).date];
  return { from, until, sittings: set.length, tries: pooled(set.map(({ tries }) => tries)) };
}

/** A goal goes by its objective's id, which may have had other words, as these words may have had other ids. */
function aimOf({ id, text }: Objective, met: readonly Objective[], plan: Plan): Pick<Chart, 'goal' | 'rewordedAs'> {
  const lastWords = new Map(met.map((objective) => [objective.id, objective.text]));
  const goals = [...lastWords].flatMap(([other, words]) => (words === text ? goalOf(plan, other) : []));
  const goal = goals.findLast((one) => !isBlankGoal(one)) ?? goals.at(-1);
  if (goal) return { goal, rewordedAs: null };
  return { goal: { ...goalOf(plan, id), target: '', targetPercent: null }, rewordedAs: lastWords.get(id) ?? null };
}

/** A chart for each wording, so that marks stay under the words that they were given for. */
export function chartsOf(course: readonly CourseDay[], plan: Plan, period: Period): Chart[] {
  const soFar = course.filter(({ date }) => isWithin({ ...period, from: null }, date));
  const days = soFar.filter(({ date }) => isWithin(period, date));
  const met = objectivesIn(soFar);
  const lines = linesByDate(plan)
    .filter(({ date }) => isWithin(period, date))
    .map((line) => ({ ...line, place: days.filter(({ date }) => date < line.date).length }));
  return wordingsIn(days).map((objective) => {
    const { text, icon } = objective;
    const { goal, rewordedAs } = aimOf(objective, met, plan);
    const isBaseline = ({ date }: Column): boolean => goal.baselineUntil !== null && date <= goal.baselineUntil;
    const all = soFar.map((day) => columnOf(day, text));
    const columns = all.filter(({ date }) => isWithin(period, date));
    const baseline = stretchOf(all.filter(isBaseline));
    const shaded = baseline ? columns.filter(isBaseline).length : 0;
    const rest = stretchOf(columns.filter((column) => !isBaseline(column)));
    return { objective: { text, icon }, rewordedAs, goal, columns, shaded, baseline, rest, lines };
  });
}

/** Those that the chart's marks have. The three that say how come together, so that a nought is seen. */
export function kindsIn({ columns }: Chart): MarkKind[] {
  const all = pooled(columns.flatMap(({ tries }) => (typeof tries === 'string' ? [] : tries)));
  return [...(triesMade(all) > 0 ? HOWS : []), ...(all.unsaid > 0 ? ['unsaid' as const] : [])];
}

export function saysHow(chart: Chart): boolean {
  return kindsIn(chart).includes('alone');
}
