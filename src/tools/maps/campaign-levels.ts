import { CAMPAIGN } from '../../content/campaign';
import { CATALOGUES } from '../../content/catalogues';
import { morningsOf } from '../../rules/campaign/pack';
import type { Level } from '../../rules/road/level';
import { loadLevel } from '../../tiled/load-level';
import { describeProblems } from '../../tiled/problem';
import { PROJECT_ROOT, readFromDisk } from './disk';

/** The campaign's mornings, in order, read from their maps. */
export function readMornings(): Promise<Level[]> {
  return Promise.all(
    morningsOf(CAMPAIGN.pack).map(async ({ file }) => {
      const { level, problems } = await loadLevel(file, readFromDisk(PROJECT_ROOT), CATALOGUES);
      if (!level) throw new Error(describeProblems(problems).join('\n'));
      return level;
    }),
  );
}
