import { z } from 'zod';

/** The lists of ids that content owns. A map names an entry, and the reader checks it against the list. */
export type Catalogue = 'product' | 'species' | 'keeper' | 'region' | 'music';

/** An id from one of content's lists. Tiled shows it as an enum. */
export function choice(catalogue: Catalogue, fallback: string, description: string): z.ZodDefault<z.ZodString> {
  return z.string().default(fallback).meta({ catalogue, description });
}

/** A link to another object of the map, of the given class or classes. 0 is none. */
export function link(classes: string | readonly string[], description: string): z.ZodDefault<z.ZodInt> {
  return z
    .int()
    .nonnegative()
    .default(0)
    .meta({ linksTo: [classes].flat(), description });
}

export function count(fallback: number, min: number, max: number, description: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(min).max(max).default(fallback).meta({ description });
}

/** One of a few words, the first by default. */
export function oneOf<const Word extends string>(
  words: readonly [Word, ...Word[]],
  description: string,
): z.ZodDefault<z.ZodEnum<{ [Key in Word]: Key }>> {
  return z
    .enum(words)
    .default(words[0] as never)
    .meta({ description });
}

export function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).meta({ description });
}

/** A text by language code. Tiled shows it as a property for each language, named by the code. */
export function words(description: string, longest = 200): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>> {
  return z.record(z.string(), z.string().max(longest)).default({}).meta({ byLanguage: true, description });
}
