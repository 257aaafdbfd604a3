import { kindOf } from './classes';
import { TILE } from './level';
import { indexByColumn } from './strips';

/** The places in `level.placed` of all that is awake while the knight is at `x`, so a tick costs the same on any level. */
export const awakeAt = indexByColumn((placed, place) => {
  const kind = kindOf(placed);
  if (!kind.step) return undefined;
  const reach = kind.wakeTiles(placed.properties) * TILE;
  return { entry: place, left: placed.x - reach, right: placed.x + placed.width + reach };
});
