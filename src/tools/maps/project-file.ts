import { z } from 'zod';
import type { PropertyType } from './property-types';

export const PROJECT_FILE = 'maps/beggars.tiled-project';

const Named = z.looseObject({ name: z.string() });

/** Whatever else Tiled or the designer keeps in the file passes through untouched. */
export const TiledProject = z.looseObject({
  folders: z.array(z.string()).default(['.']),
  commands: z.array(Named).default([]),
  properties: z.array(Named).default([]),
  propertyTypes: z.array(Named.extend({ id: z.int() })).default([]),
});
export type TiledProject = z.infer<typeof TiledProject>;

/** The project's property that tells the game's types from the designer's, so that one the game drops can be removed. */
const GENERATED = 'generatedTypes';

const COLOURS = ['#ffe8b33c', '#ffe0604c', '#ff5cb85c', '#ff4ca3dd', '#ffb078d8', '#ff48c8b8', '#ffe888b8'];

export interface TiledCommand {
  name: string;
  arguments: string;
  /** Set only when the command is first added, since a designer may choose another. */
  shortcut: string;
}

export const PLAY_COMMAND = { name: 'Play from the selected object', shortcut: 'F5' };
const OWN_COMMANDS = [{ ...PLAY_COMMAND, arguments: 'play.mjs %mapfile %objectid' }];
const COMMAND_SETTINGS = { enabled: true, saveBeforeExecute: true, showOutput: true };

/** The project with the game's types and commands brought up to date. Ids, colours and the designer's entries stay. */
export function updateProject(
  project: TiledProject,
  types: readonly PropertyType[],
  commands: readonly TiledCommand[] = OWN_COMMANDS,
): TiledProject {
  const names = types.map(({ name }) => name);
  const noted = project.properties.find(({ name }) => name === GENERATED)?.value;
  const earlier = typeof noted === 'string' ? noted.split(', ') : [];
  const dropped = earlier.filter((name) => !names.includes(name));

  let lastId = Math.max(0, ...project.propertyTypes.map(({ id }) => id));
  let propertyTypes = project.propertyTypes.filter(({ name }) => !dropped.includes(name));
  for (const type of types) {
    propertyTypes = put(propertyTypes, type, () => {
      const id = ++lastId;
      return type.type === 'class' ? { id, color: COLOURS[id % COLOURS.length], drawFill: true } : { id };
    });
  }
  return {
    ...project,
    commands: commands.reduce(
      // Tiled starts no shell, so it could not run npm or npx on Windows.
      (sofar, { shortcut, ...command }) =>
        put(sofar, { ...command, command: 'node', workingDirectory: '%projectpath' }, () => ({
          ...COMMAND_SETTINGS,
          shortcut,
        })),
      project.commands,
    ),
    properties: put(
      project.properties,
      { name: GENERATED, type: 'string', value: names.toSorted().join(', ') },
      () => ({}),
    ),
    propertyTypes,
  };
}

/** Writes the fields over the entry of the same name, or adds an entry with what `fresh` gives. */
function put<Entry extends { name: string }>(
  entries: readonly Entry[],
  fields: z.infer<typeof Named>,
  fresh: () => Omit<Entry, 'name'>,
): Entry[] {
  if (!entries.some(({ name }) => name === fields.name)) return [...entries, { ...fresh(), ...fields } as Entry];
  return entries.map((entry) => (entry.name === fields.name ? { ...entry, ...fields } : entry));
}
