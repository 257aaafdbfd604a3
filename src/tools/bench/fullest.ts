import type { Level } from '../../rules/road/level';
import { readMornings } from '../maps/campaign-levels';

/** The morning with the most people and things. */
export async function fullestLevel(): Promise<Level> {
  const levels = await readMornings();
  return levels.reduce((fullest, level) => (level.placed.length > fullest.placed.length ? level : fullest));
}
