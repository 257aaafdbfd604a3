import type { z } from 'zod';
import { kindInWords, plainWords } from '../file/plain-words';
import type { Property } from '../file/schemas';
import { advise, findName, nearestName } from '../names';
import { error, warning, type Whereabouts, type Problem } from '../problem';
import { anyOf, choicesOf, fieldOf, type Catalogues, type Field } from './fields';
import { languageNamed } from './languages';
import { MUSIC_FILE, OTHER_SOUND_FILE } from './music';

export interface PropertyContext {
  catalogues: Catalogues;
  /** The class of every object of the map, by id, for links. */
  classes: ReadonlyMap<number, string>;
  /** A template or a tileset could not be read, so an object with no class may well have one. */
  isPartial?: boolean;
  place: Whereabouts;
  problems: Problem[];
}

type Values = Record<string, unknown>;

/** Properties, weakest first, as the schema of their class has them, with its defaults. Nothing if they do not fit. */
export function readProperties<T>(
  schema: z.ZodType<T>,
  properties: readonly Property[],
  context: PropertyContext,
): T | undefined {
  const owner = fieldOf(schema);
  const result = schema.safeParse(readMembers(owner, properties, '', context), {
    reportInput: true,
    error: plainWords,
  });
  // One value may fail several checks, of which the last says most.
  const issues = new Map(result.error?.issues.map((issue) => [issue.path.join(), issue]));
  for (const issue of issues.values()) context.problems.push(error(context.place, describeIssue(issue, owner)));
  return result.data;
}

function describeIssue(issue: z.core.$ZodIssue, owner: Field): string {
  const { path, input, message } = issue;
  const isText = path[0] === textOf(owner);
  const name = (isText ? path.slice(1) : path).join('.');
  if (issue.code === 'too_big' && typeof input === 'string')
    return `"${name}" has ${input.length} letters, and the limit is ${issue.maximum}. Shorten it.`;
  const field = path.reduce<Field | undefined>((held, step) => held?.items ?? held?.properties?.[String(step)], owner);
  const reason = issue.code === 'custom' || !field ? message : `It takes ${wantedBy(field)}`;
  return name ? `"${name}" cannot be ${quote(input)}. ${reason}.` : `${message}.`;
}

function wantedBy({ type, linksTo, minimum = -Infinity, maximum = Infinity }: Field): string {
  if (linksTo) return `a link to a ${anyOf(linksTo)}: give the property the type "object"`;
  const isBounded = maximum - minimum < Number.MAX_SAFE_INTEGER;
  if (isBounded) return `${kindInWords(type)} from ${minimum} to ${maximum}`;
  if (maximum < Number.MAX_SAFE_INTEGER) return `${kindInWords(type)} up to ${maximum}`;
  return kindInWords(type) + (minimum > Number.MIN_SAFE_INTEGER ? ` from ${minimum} up` : '');
}

/** The name of the member that a map writes by language, if the class has one. */
function textOf({ properties = {} }: Field): string | undefined {
  return Object.keys(properties).find((name) => properties[name]?.byLanguage);
}

/** An empty text is left out, as Tiled's classes give one for every language. */
function readWords(written: readonly Property[]): Values {
  const texts = new Map(written.map(({ name, value }) => [languageNamed(name), convert({ type: 'string' }, value)]));
  return Object.fromEntries([...texts].filter(([, text]) => text !== '')) as Values;
}

function readMembers(owner: Field, written: readonly Property[], prefix: string, context: PropertyContext): Values {
  const text = textOf(owner);
  const names = Object.keys(owner.properties ?? {}).map((name) => (name === text ? 'en' : name));
  // A flag that happens to be named `no` or `id` is the designer's own note.
  const isText = ({ name, value }: Property): boolean =>
    Boolean(text && languageNamed(name)) && (typeof value === 'string' || typeof value === 'number');
  for (const stray of new Set(
    written.filter((one) => !isText(one) && !findName(one.name, names)).map(({ name }) => name),
  )) {
    // A near miss loses a value that was meant. Anything else may be the designer's own note.
    const report = nearestName(stray, names) ? error : warning;
    context.problems.push(report(context.place, `no property "${prefix}${stray}". ${advise(stray, names)}`));
  }

  const values: Values = {};
  for (const [name, field] of Object.entries(owner.properties ?? {})) {
    if (name === text) {
      values[name] = readWords(written.filter(isText));
      continue;
    }
    const given = written.filter((property) => findName(property.name, [name]));
    const value = given.length > 0 ? readValue(field, given, prefix + name, context) : undefined;
    if (value !== undefined) values[name] = value;
  }
  return values;
}

/** The strongest of the values given, except that a nested class gathers its members from them all. */
function readValue(field: Field, given: readonly Property[], name: string, context: PropertyContext): unknown {
  const value = given.at(-1)?.value;
  if (field.properties && isRecord(value)) {
    const members = given.flatMap((property) => (isRecord(property.value) ? Object.entries(property.value) : []));
    return readMembers(
      field,
      members.map(([member, held]) => ({ name: member, value: held })),
      `${name}.`,
      context,
    );
  }
  if (field.items) return readList(field.items, value, name, context);

  if (field.catalogue === 'music' && typeof value === 'string') return readMusic(value.trim(), name, context);
  const choices = choicesOf(field, context.catalogues);
  if (choices) return readChoice(choices, value, name, context);
  const converted = convert(field, value);
  if (field.linksTo) checkLink(field.linksTo, converted, name, context);
  return converted;
}

function readList(item: Field, value: unknown, name: string, context: PropertyContext): unknown {
  const flags = choicesOf(item, context.catalogues);
  if (flags && typeof value === 'number') return flags.filter((_, bit) => bit < 32 && value & (1 << bit));
  const items: unknown = flags && typeof value === 'string' ? value.split(',').filter(Boolean) : value;
  if (!Array.isArray(items)) return items;
  return items
    .map((entry: unknown) => (isRecord(entry) && 'type' in entry ? entry.value : entry))
    .map((entry) => readValue(item, [{ name, value: entry }], name, context))
    .filter((entry) => entry !== undefined);
}

/** One of the game's pieces, or a file. An emptied text is the default. */
function readMusic(value: string, name: string, context: PropertyContext): unknown {
  if (value === '' || MUSIC_FILE.test(value)) return value || undefined;
  if (!OTHER_SOUND_FILE.test(value)) return readChoice(context.catalogues.music, value, name, context);
  const message = `"${name}" cannot be ${quote(value)}. Save it as an MP3, which every browser plays.`;
  return void context.problems.push(error(context.place, message));
}

/** Tiled stores an enum as its word or as its place in the list. */
function readChoice(choices: readonly string[], value: unknown, name: string, context: PropertyContext): unknown {
  const word = typeof value === 'string' ? value : quote(value);
  const choice = typeof value === 'number' ? choices[value] : findName(word, choices);
  if (choice === undefined) {
    context.problems.push(error(context.place, `"${name}" cannot be ${quote(value)}. ${advise(word, choices)}`));
  }
  return choice;
}

/** A property added by hand is text until its type is changed, so text that can only mean one thing is taken. */
function convert({ type }: Field, value: unknown): unknown {
  if (type === 'string' && typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;
  if (type === 'string') return value.replace(/\r\n?/g, '\n');
  if ((type === 'integer' || type === 'number') && /^\s*-?\d+(\.\d+)?\s*$/.test(value)) return Number(value);
  const yesOrNo = type === 'boolean' && findName(value, ['true', 'false']);
  return yesOrNo ? yesOrNo === 'true' : value;
}

function checkLink(
  wanted: readonly string[],
  id: unknown,
  name: string,
  { classes, isPartial, place, problems }: PropertyContext,
): void {
  if (typeof id !== 'number' || id <= 0) return;
  const found = classes.get(id);
  if (found ? findName(found, wanted) : found === '' && isPartial) return;
  const reason = found === undefined ? 'is not in the map' : found ? `is a ${found}` : 'has no class';
  problems.push(error(place, `"${name}" must link to a ${anyOf(wanted)}, and object #${id} ${reason}.`));
}

function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'empty';
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
