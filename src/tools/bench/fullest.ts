import { CAMPAIGN } from '../../content/campaign';
import { CATALOGUES } from '../../content/catalogues';
import type { Level } from '../../rules/road/level';
import { loadLevel } from '../../tiled/load-level';
import { describeProblems } from '../../tiled/problem';
import { PROJECT_ROOT, readFromDisk } from '../maps/disk';

/** The morning with the most people and things. */
export async function fullestLevel(): Promise<Level> {
  const levels = await Promise.all(
    CAMPAIGN.mornings.map(async (morning) => {
      const { level, problems } = await loadLevel(`maps/${morning}.tmj`, readFromDisk(PROJECT_ROOT), CATALOGUES);
      if (!level) throw new Error(describeProblems(problems).join('\n'));
      return level;
    }),
  );
  return levels.reduce((fullest, level) => (level.placed.length > fullest.placed.length ? level : fullest));
}
