import { z } from 'zod';
import type { Catalogue } from '../../rules/road/properties';

export type Catalogues = Readonly<Record<Catalogue, readonly string[]>>;

/** A class or one of its properties, as JSON Schema with the game's own metadata. */
export interface Field {
  type?: string;
  default?: string | number | boolean | readonly string[];
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  catalogue?: Catalogue;
  linksTo?: string[];
  /** A text, which a map gives as one property for each language. A class has one at most. */
  byLanguage?: boolean;
  /** The members of a class. */
  properties?: Record<string, Field>;
  /** What a list holds. A list of choices is a set of flags in Tiled. */
  items?: Field;
}

const described = new WeakMap<z.ZodType, Field>();

export function fieldOf(schema: z.ZodType): Field {
  const field = described.get(schema) ?? (z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Field);
  described.set(schema, field);
  return field;
}

/** The words that an enum takes, or nothing if the field is no enum. */
export function choicesOf(field: Field | undefined, catalogues: Catalogues): readonly string[] | undefined {
  if (!field?.catalogue) return field?.enum;
  const listed = catalogues[field.catalogue];
  // A default such as "any" stands for no one entry, so the catalogue need not list it.
  return typeof field.default === 'string' && !listed.includes(field.default) ? [field.default, ...listed] : listed;
}

/** The classes that a link takes, as a message names them. */
export function anyOf(classes: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(classes);
}
