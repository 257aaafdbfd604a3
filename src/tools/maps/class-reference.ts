import type { z } from 'zod';
import { CLASSES } from '../../rules/road/classes';
import { Morning } from '../../rules/road/level';
import { MAP_CLASS } from '../../tiled/level/build-level';
import { anyOf, fieldOf, type Field } from '../../tiled/level/fields';

export const LEVELS_PAGE = 'docs/levels.md';

const BETWEEN_MARKERS = /(?<=<!-- classes:start -->\n)[^]*(?=<!-- classes:end -->)/;

/** The page, with the reference between its markers written anew from the schemas. */
export function withClassReference(page: string): string {
  const classes = Object.entries({ [MAP_CLASS]: Morning, ...CLASSES });
  return page.replace(
    BETWEEN_MARKERS,
    () => `\n${classes.map(([name, schema]) => section(name, schema)).join('\n')}\n`,
  );
}

function section(name: string, schema: z.ZodObject): string {
  const { description = 'The class of the map itself', properties = {} } = fieldOf(schema);
  const rows = Object.entries(properties).map(([key, field]) =>
    field.byLanguage
      ? `| \`en\`, or any [language's code](translating.md#signs-and-titles) | text |  | ${field.description} in that language |`
      : `| \`${key}\` | ${takes(field)} | ${field.default === '' ? '' : `\`${String(field.default)}\``} | ${field.description ?? ''} |`,
  );
  const table = [
    '',
    '<!-- prettier-ignore -->',
    '| Property | Takes | Default | Meaning |',
    '| --- | --- | --- | --- |',
    ...rows,
  ];
  return [`### ${name}`, '', `${description}.`, ...(rows.length > 0 ? table : []), ''].join('\n');
}

function takes({ type, enum: words, catalogue, linksTo, minimum, maximum }: Field): string {
  if (linksTo) return `a link to a ${anyOf(linksTo)}`;
  if (catalogue) return `a ${catalogue} id${catalogue === 'music' ? ', or [an MP3 file](packs.md#music)' : ''}`;
  if (words) return words.map((word) => `\`${word}\``).join(', ');
  if (type === 'boolean') return 'on or off';
  return minimum === undefined ? 'text' : `${minimum} to ${maximum}`;
}
