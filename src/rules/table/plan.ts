// What the therapist writes about one child's course: baselines, targets, dated lines and her conclusion.
import { z } from 'zod';

export const Plan = z.strictObject({
  /** One for each objective that has a baseline or a target. */
  goals: z.array(
    z.strictObject({
      objective: z.string(),
      /** The sittings up to this day are the baseline. */
      baselineUntil: z.iso.date().nullable(),
      /** In her own words. */
      target: z.string().max(200),
      /** The share done alone at which the chart draws the target, if she gives one. */
      targetPercent: z.int().min(1).max(100).nullable(),
    }),
  ),
  /** Where something changed. An id is random, as a child's is. */
  lines: z.array(z.strictObject({ id: z.string(), date: z.iso.date(), text: z.string().max(200) })),
  conclusion: z.string().max(4000),
});
export type Plan = z.infer<typeof Plan>;
