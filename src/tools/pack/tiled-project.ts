// A pack's Tiled project: the game's classes, and commands that run this very installation.
import { readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { parseJson } from '../../save/json';
import { ToolError, UsageError, type Command } from '../command-line';
import { PROJECT_ROOT } from '../maps/disk';
import { PLAY_COMMAND, PROJECT_FILE, TiledProject, updateProject, type TiledCommand } from '../maps/project-file';
import type { PropertyType } from '../maps/property-types';
import { folderNamed } from './folder';

const MUSIC_ENUM = 'music id';

/** From the pack's folder if the package is installed above it, so that the two can be moved together. */
function pathToCommand(folder: string): string {
  const command = join(PROJECT_ROOT, 'build/command/main.js');
  const nearby = relative(folder, command).replaceAll('\\', '/');
  return !isAbsolute(nearby) && /^(\.\.\/)*node_modules\//.test(nearby) ? nearby : command.replaceAll('\\', '/');
}

function commandsFor(folder: string): TiledCommand[] {
  const maps = `"${pathToCommand(folder)}" maps`;
  return [
    { ...PLAY_COMMAND, arguments: `${maps} play %mapfile %objectid` },
    // Tiled lists each line of progress as an error.
    { name: 'Check this map', shortcut: 'F6', arguments: `${maps} check --quiet %mapfile` },
    { name: 'Check the pack', shortcut: 'F7', arguments: `${maps} check --quiet .` },
  ];
}

/** The shipped project's, but that `music` is a text, in which a file can be named. */
async function packTypes(): Promise<PropertyType[]> {
  const shipped = JSON.parse(await readFile(join(PROJECT_ROOT, PROJECT_FILE), 'utf8')) as {
    propertyTypes: PropertyType[];
  };
  return shipped.propertyTypes.flatMap((type): PropertyType | PropertyType[] => {
    if (type.type === 'enum') {
      const { name, storageType, values, valuesAsFlags } = type;
      return name === MUSIC_ENUM ? [] : { type: 'enum', name, storageType, values, valuesAsFlags };
    }
    const members = type.members.map(({ propertyType, ...member }) =>
      propertyType && propertyType !== MUSIC_ENUM ? { ...member, propertyType } : member,
    );
    return { type: 'class', name: type.name, useAs: type.useAs, members };
  });
}

/** Makes the folder's project, or brings it up to date. Gives its name. */
export async function writeProject(folder: string, fresh: object = {}): Promise<string> {
  const found = (await readdir(folder)).find((name) => name.endsWith('.tiled-project'));
  const name = found ?? 'pack.tiled-project';
  const file = join(folder, name);
  const saved = TiledProject.safeParse(found ? parseJson(await readFile(file, 'utf8')) : fresh).data;
  if (!saved) throw new ToolError(`${name} is damaged, and was left as it is. Mend it, or delete it to start afresh.`);
  const updated = updateProject(saved, await packTypes(), commandsFor(folder));
  await writeFile(`${file}.new`, `${JSON.stringify(updated, null, 4)}\n`);
  await rename(`${file}.new`, file);
  return name;
}

export const project: Command = {
  takes: 'DIR',
  does: "Brings a pack's Tiled project up to date with this game's classes, and points its commands here",
  async run(args) {
    const [given, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
    if (!given || others.length > 0) throw new UsageError('project takes the folder of a pack.');
    const name = await writeProject(await folderNamed(given));
    console.log(`Wrote ${join(given, name)}. If it is open in Tiled, close it and open it again.`);
    return 0;
  },
};
