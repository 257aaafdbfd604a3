// What the therapist writes about one child's course: baselines, targets, dated lines and her conclusion.
import { z } from 'zod';

/** Of a target, and of a dated line's label. */
export const LONGEST_PHRASE = 200;
export const LONGEST_CONCLUSION = 4000;

export const Plan = z.strictObject({
  /** One for each objective that has a baseline or a target. */
  goals: z.array(
    z.strictObject({
      objective: z.string(),
      /** The sittings up to this day are the baseline. */
      baselineUntil: z.iso.date().nullable(),
      /** In her own words. */
      target: z.string().max(LONGEST_PHRASE),
      /** The share done alone at which the chart draws the target, if she gives one. */
      targetPercent: z.int().min(1).max(100).nullable(),
    }),
  ),
  /** Where something changed. An id is random, as a child's is. */
  lines: z.array(z.strictObject({ id: z.string(), date: z.iso.date(), text: z.string().max(LONGEST_PHRASE) })),
  conclusion: z.string().max(LONGEST_CONCLUSION),
});
export type Plan = z.infer<typeof Plan>;
export type Goal = Plan['goals'][number];
export type DatedLine = Plan['lines'][number];

export function planOf({ plan }: { plan?: Plan }): Plan {
  return plan ?? { goals: [], lines: [], conclusion: '' };
}

/** A blank one for an objective that has none. */
export function goalOf({ goals }: Plan, objective: string): Goal {
  const blank = { objective, baselineUntil: null, target: '', targetPercent: null };
  return goals.find((goal) => goal.objective === objective) ?? blank;
}

export function isBlankGoal({ baselineUntil, target, targetPercent }: Goal): boolean {
  return baselineUntil === null && target === '' && targetPercent === null;
}

/** In the place of the objective's earlier one. A blank goal is not kept. */
export function withGoal(plan: Plan, goal: Goal): Plan {
  const others = plan.goals.filter(({ objective }) => objective !== goal.objective);
  return { ...plan, goals: isBlankGoal(goal) ? others : [...others, goal] };
}

export function withoutLine(plan: Plan, id: string): Plan {
  return { ...plan, lines: plan.lines.filter((line) => line.id !== id) };
}

export function withLine(plan: Plan, line: DatedLine): Plan {
  return { ...plan, lines: [...withoutLine(plan, line.id).lines, line] };
}

export function linesByDate({ lines }: Plan): DatedLine[] {
  return lines.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
}
