import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { CATALOGUES } from '../../content/catalogues';
import type { Command } from './command';
import { PROJECT_ROOT } from './disk';
import { PROJECT_FILE, TiledProject, updateProject } from './project-file';
import { propertyTypes } from './property-types';

export const project: Command = {
  takes: '',
  does: `Brings the classes and enums of ${PROJECT_FILE} up to date with the game's`,
  async run(args) {
    parseArgs({ args });
    const file = join(PROJECT_ROOT, PROJECT_FILE);
    const saved = parseProject(existsSync(file) ? readFileSync(file, 'utf8') : '{}');
    if (!saved) {
      console.error(`${PROJECT_FILE} is damaged, and was left as it is. Mend it, or delete it to start afresh.`);
      return 1;
    }

    const updated = updateProject(saved, propertyTypes(CATALOGUES));
    if (isDeepStrictEqual(updated, saved)) {
      console.log(`${PROJECT_FILE} is up to date.`);
      return 0;
    }
    writeFileSync(`${file}.new`, `${JSON.stringify(updated, null, 4)}\n`);
    renameSync(`${file}.new`, file);
    console.log(`Wrote ${PROJECT_FILE}. If it is open in Tiled, close it and open it again.`);
    return 0;
  },
};

function parseProject(text: string): TiledProject | undefined {
  try {
    return TiledProject.parse(JSON.parse(text.trim()));
  } catch {
    return undefined;
  }
}
