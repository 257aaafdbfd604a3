import { checkMap, processorSeconds } from '../../maps/check-map';
import { reportOf } from '../../maps/check-report';
import { withLongLevel } from '../long-level';
import { SKETCH_FILE } from '../sketch';

/** Seconds of processor time to read and check a level of 1,200 × 60 tiles that has every obstacle. */
export async function mapCheckSeconds(): Promise<number> {
  const readFile = withLongLevel();
  const start = processorSeconds();
  const map = await checkMap(SKETCH_FILE, readFile);
  if (!map.ok) throw new Error(reportOf(map).join('\n'));
  return Number((processorSeconds() - start).toFixed(1));
}
