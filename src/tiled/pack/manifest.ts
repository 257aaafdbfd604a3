import { z } from 'zod';
import type { Line } from '../../rules/campaign/pack';
import { Level } from '../../rules/monstrinhomon/content';
import { LIMITS } from '../limits';
import { advise } from '../names';
import { error, type Problem } from '../problem';

export const MANIFEST_FILE = 'pack.json';
export const HEADING = { format: 'beggars-and-bakers-pack', version: 1 } as const;
export const LONGEST = { id: 60, title: 80 } as const;

/** Names a misspelt field, and the one that was meant. */
function fields<Shape extends z.ZodRawShape>(shape: Shape, example: string): z.ZodObject<Shape, z.core.$strict> {
  const stray = (key: string): string => `no field "${key}". ${advise(key, Object.keys(shape))}`;
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.map(stray).join(' ') : `write it like ${example}.`,
  });
}

const between = (min: number, max: number, advice: string): z.ZodNumber => z.number(advice).min(min).max(max);
const yesOrNo = z.boolean('write true or false, with no quotes.').optional();
const AT = 'give [x, y], within the picture of 640 × 360.';
const TIMES = 'give one to three times in seconds, the slowest first, like [40, 30, 24].';
const AFTER = 'give a list of stops, like ["yard"].';

/** A text for each language's code. One alone is taken as English, which every language falls back on. */
function words(longest: number, example: string): z.ZodOptional<z.ZodType<Record<string, string>>> {
  const advice = `give up to ${longest} letters for each language's code, like { "en": "${example}" }.`;
  const byLanguage = z.record(
    z.string().regex(/^[a-z]{2,3}(-\w{2,8})*$/i),
    z.string(advice).min(1).max(longest),
    advice,
  );
  const toRecord = (given: unknown): unknown => (typeof given === 'string' ? { en: given } : given);
  return z
    .preprocess(
      toRecord,
      byLanguage.refine((texts) => Object.keys(texts).length > 0, advice),
    )
    .optional();
}

/** Each is as long as its place on the screen can hold. */
const SAID = {
  opener: words(160, 'We are starving.'),
  sendOff: words(40, 'Mind Our coins!'),
  greeting: words(60, 'Choose well, dear.'),
  verdict: words(160, 'It will do.'),
} satisfies Record<Line, unknown>;
export const LINES = Object.keys(SAID) as Line[];

const Row = fields(
  {
    map: z.string('name the file of a map, like "yard.tmj".').min(1).max(255),
    after: z.array(z.string(AFTER).max(255), AFTER).max(LIMITS.stops).optional(),
    errand: yesOrNo,
    foundBy: z.int('give the id of a Secret, which is a whole number.').positive().optional(),
    times: z
      .array(between(0.1, 3600, TIMES), TIMES)
      .max(3)
      .refine((times) => times.every((time, index) => time < (times[index - 1] ?? Infinity)), TIMES)
      .optional(),
    at: z.tuple([between(0, 640, AT), between(0, 360, AT)], AT).optional(),
    teamLevel: z
      .int(`give a level from ${Level.minValue} to ${Level.maxValue}.`)
      .min(Level.minValue ?? 1)
      .max(Level.maxValue ?? Infinity)
      .optional(),
    ending: yesOrNo,
    ...SAID,
  },
  '{ "map": "yard.tmj" }',
);
export type Row = z.infer<typeof Row>;

export const Manifest = fields(
  {
    format: z.literal(HEADING.format, `it must be "${HEADING.format}".`).optional(),
    version: z
      .literal(HEADING.version, `this game reads version ${HEADING.version}. A later one needs a newer game.`)
      .optional(),
    id: z
      .string(`use up to ${LONGEST.id} lower-case letters, digits and hyphens, like "flour-mill".`)
      .normalize()
      .regex(/^(?!-)[\p{Ll}\p{Lo}\p{Lm}\p{M}\d-]+$/u)
      .max(LONGEST.id)
      .optional(),
    title: words(LONGEST.title, 'The Flour Mill'),
    picture: z
      .string('name a PNG or a JPEG of 640 × 360, or write "kingdom" for the game\'s own.')
      .regex(/^kingdom$|\.(png|jpe?g)$/i)
      .max(255)
      .optional(),
    stops: z
      .array(Row, 'list the stops, like [{ "map": "yard.tmj" }].')
      .min(1)
      .max(LIMITS.stops, `a pack may have ${LIMITS.stops} stops at most.`),
  },
  '{ "stops": [{ "map": "yard.tmj" }] }',
);
export type Manifest = z.infer<typeof Manifest>;

/** `stop 2 (tower.tmx)`, counted from 1 as a designer would. */
export function nameRow(index: number, map: unknown): string {
  return `stop ${index + 1}${typeof map === 'string' && map ? ` (${map.slice(0, 60)})` : ''}`;
}

/** Windows editors save a byte order mark, and some of them UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function describeIssue({ path, message }: z.core.$ZodIssue, document: unknown): string {
  const [field, index, rowField] = path;
  const quoted = (key: PropertyKey | undefined): string | undefined => (key ? `"${String(key)}"` : undefined);
  const steps =
    field === 'stops' && typeof index === 'number'
      ? [nameRow(index, (document as { stops: (Partial<Row> | null)[] }).stops[index]?.map), quoted(rowField)]
      : [quoted(field)];
  return [steps.filter(Boolean).join(', '), message].filter(Boolean).join(': ');
}

/** Gives nothing when it adds a problem. */
export function parseManifest(bytes: Uint8Array, file: string, problems: Problem[]): Manifest | undefined {
  const refuse = (...messages: string[]): undefined =>
    void problems.push(...[...new Set(messages)].map((message) => error({ file }, message)));
  if (bytes.length > LIMITS.manifestBytes)
    return refuse(`the file is past the limit of ${LIMITS.manifestBytes / 1024} kB.`);
  const text = decode(bytes);
  if (text.trim() === '') return refuse('the file is empty.');
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (thrown) {
    const reason = (thrown as Error).message.replace(/\s+/g, ' ');
    return refuse(`this is not JSON: ${reason}. Look for a comma too many or too few.`);
  }
  const { data, error: failure } = Manifest.safeParse(document);
  if (data) return data;
  // Another format's or version's fields are no mistakes.
  const foreign = failure.issues.find(({ path }) => path[0] === 'format' || path[0] === 'version');
  return refuse(...(foreign ? [foreign] : failure.issues).map((issue) => describeIssue(issue, document)));
}
