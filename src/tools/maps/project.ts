import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { CATALOGUES } from '../../content/catalogues';
import { parseJson } from '../../save/json';
import type { Command } from '../command-line';
import { PROJECT_ROOT } from './disk';
import { staleFiles } from './generated';
import { PROJECT_FILE, TiledProject, updateProject } from './project-file';
import { propertyTypes } from './property-types';

export const project: Command = {
  takes: '',
  does: `Brings ${PROJECT_FILE}, the templates and the class reference up to date with the game's classes`,
  run(args) {
    parseArgs({ args });
    const file = join(PROJECT_ROOT, PROJECT_FILE);
    const saved = TiledProject.safeParse(existsSync(file) ? parseJson(readFileSync(file, 'utf8')) : {}).data;
    if (!saved) {
      console.error(`${PROJECT_FILE} is damaged, and was left as it is. Mend it, or delete it to start afresh.`);
      return 1;
    }

    const updated = updateProject(saved, propertyTypes(CATALOGUES));
    const stale = staleFiles();
    if (!isDeepStrictEqual(updated, saved)) stale.set(PROJECT_FILE, `${JSON.stringify(updated, null, 4)}\n`);
    for (const [path, text] of stale) replace(path, text);
    console.log(
      stale.size > 0
        ? 'If the project is open in Tiled, close it and open it again.'
        : `${PROJECT_FILE} is up to date.`,
    );
    return 0;
  },
};

function replace(path: string, text: string): void {
  const file = join(PROJECT_ROOT, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
  console.log(`Wrote ${path}.`);
}
