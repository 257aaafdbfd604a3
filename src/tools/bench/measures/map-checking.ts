import type { ReadFile } from '../../../tiled/load-level';
import { checkMap, processorSeconds } from '../../maps/check-map';
import { reportOf } from '../../maps/check-report';
import { withLongLevel, withLongPuzzle } from '../long-level';
import { SKETCH_FILE } from '../sketch';

/** Seconds of processor time to read and check a level of 1,200 × 60 tiles that has every obstacle. */
export function mapCheckSeconds(): Promise<number> {
  return secondsToCheck(withLongLevel());
}

/** The same, for one with switches, keys, doors and every move. */
export function puzzleCheckSeconds(): Promise<number> {
  return secondsToCheck(withLongPuzzle());
}

async function secondsToCheck(readFile: ReadFile): Promise<number> {
  const start = processorSeconds();
  const map = await checkMap(SKETCH_FILE, readFile);
  if (!map.ok) throw new Error(reportOf(map).join('\n'));
  return Number((processorSeconds() - start).toFixed(1));
}
