import { z } from 'zod';

/** A name or a line of content, in both languages. */
export const Localised = z.strictObject({ en: z.string().min(1), pt: z.string().min(1) });
export type Localised = z.infer<typeof Localised>;
