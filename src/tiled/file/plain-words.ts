import type { z } from 'zod';

const KINDS: Partial<Record<string, string>> = {
  int: 'a whole number',
  integer: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};

/** A type of zod's or of JSON Schema's, as a designer would call it. */
export function kindInWords(type = ''): string {
  return KINDS[type] ?? 'a group of fields';
}

/** What a value should have been, for any check that has no words of its own. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'it is missing';
  if (issue.code === 'invalid_type') return `it must be ${kindInWords(issue.expected)}`;
  if (issue.code === 'too_big') return `the most is ${issue.maximum.toLocaleString('en')}`;
  if (issue.code === 'too_small') return `the least is ${issue.minimum.toLocaleString('en')}`;
  return 'Tiled writes no such value';
};
