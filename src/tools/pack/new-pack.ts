// `new DIR`.
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { HEADING, LONGEST, MANIFEST_FILE, type Manifest } from '../../tiled/pack/manifest';
import { KIT_FOLDERS } from '../../tiled/pack/pack-files';
import { idFrom } from '../../tiled/pack/read-pack';
import { CALLER_FOLDER, ToolError, UsageError, type Command } from '../command-line';
import { PROJECT_ROOT } from '../maps/disk';
import { isFolder } from './folder';
import { writeProject } from './tiled-project';

/** Each of the new pack's maps, and the game's own that it is a copy of. */
const MAPS = { 'maps/meadow.tmj': 'maps/starter.tmj', 'maps/town.tmj': 'maps/starter-town.tmj' };

function manifestFor(name: string): Manifest {
  const words = name
    .normalize()
    .replace(/[-_\s]+/g, ' ')
    .trim();
  const title = words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()).slice(0, LONGEST.title);
  return {
    ...HEADING,
    id: idFrom(name),
    title: { en: title || 'A New Road' },
    stops: [
      {
        map: 'maps/meadow.tmj',
        opener: {
          en: 'A new road! We are starving.',
          pt: 'Estrada nova! Estamos famintos.',
          es: '¡Camino nuevo! Tenemos hambre.',
        },
      },
      { map: 'maps/town.tmj' },
    ],
  };
}

export async function makePack(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  // They keep their places, so that `pack` can see that they are unchanged and leave them out.
  for (const part of KIT_FOLDERS) await cp(join(PROJECT_ROOT, part), join(folder, part), { recursive: true });
  for (const [map, starter] of Object.entries(MAPS)) await cp(join(PROJECT_ROOT, starter), join(folder, map));
  await writeFile(join(folder, MANIFEST_FILE), `${JSON.stringify(manifestFor(basename(folder)), null, 2)}\n`);
  const project = await writeProject(folder, { folders: ['maps'] });
  // So that Tiled opens on the maps. Without it, Tiled 1.8 does not even load a project that it is started with.
  const openFiles = Object.keys(MAPS);
  const session = { project, openFiles, activeFile: openFiles[0], expandedProjectPaths: ['maps'] };
  await writeFile(join(folder, project.replace(/project$/, 'session')), `${JSON.stringify(session, null, 4)}\n`);
  return project;
}

export const newPack: Command = {
  takes: 'DIR',
  does: 'Makes a pack of two small levels, with a Tiled project, the tilesets and the templates',
  async run(args) {
    const [given, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
    if (!given || others.length > 0) throw new UsageError('new takes one folder. Put a name with spaces in quotes.');
    const folder = resolve(CALLER_FOLDER, given);
    const isFree = async (): Promise<boolean> =>
      (await isFolder(given)) &&
      (await readdir(folder)).every((name) => /^(\.|node_modules$|package(-lock)?\.json$)/.test(name));
    if (existsSync(folder) && !(await isFree()))
      throw new ToolError(`${given} is there already, and was left as it is. Name a new folder, or an empty one.`);
    const project = await makePack(folder);
    const quoted = /^[\w./-]+$/.test(given) ? given : `"${given}"`;
    console.log(`Made a pack of two levels in ${given}.
  Draw:   open ${join(given, project)} in Tiled. F5 plays the map, and F6 checks it in the Console
  Play:   npx beggars-and-bakers --pack ${quoted}
  Check:  npx beggars-and-bakers maps check ${quoted}
  Share:  npx beggars-and-bakers pack ${quoted}`);
    return 0;
  },
};
