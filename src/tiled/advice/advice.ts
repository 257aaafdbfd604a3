// What only a designer needs to hear. The campaign never downloads this folder.
import type { Level } from '../../rules/road/level';
import { readTerrain } from '../level/terrain';
import type { Problem } from '../problem';
import { findUndrawn } from './undrawn';
import { findUnlettered } from './unlettered';
import { findFalseGround } from './false-ground';
import { findLayerSlips } from './layer-slips';
import type { Reading } from './reading';
import { findTileSlips } from './tile-slips';
import { findUnused } from './unused';

export interface Advice {
  problems: Problem[];
  /** The level with the ground that was probably meant, and those of the problems that make the difference. */
  meant?: { level: Level; causes: Problem[] };
}

export function adviseOn(reading: Reading): Advice {
  const { map, area, sizes, level } = reading;
  const slips = [...findLayerSlips(reading), ...findTileSlips(reading), ...findFalseGround(reading)];
  const problems = [
    ...slips.map(({ problem }) => problem),
    ...findUnused(map),
    ...findUndrawn(map, sizes),
    ...findUnlettered(reading),
  ];
  const causes = slips.filter(({ mend }) => mend).map(({ problem }) => problem);
  if (!level || causes.length === 0) return { problems };
  const mended = slips.reduce((sofar, { mend }) => mend?.(sofar) ?? sofar, map);
  return { problems, meant: { level: { ...level, ...readTerrain(mended, area, sizes, []) }, causes } };
}
