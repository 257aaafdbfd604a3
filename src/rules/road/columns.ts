import { kindOf } from './classes';
import { TILE } from './level';
import { indexByColumn } from './strips';
import { lineSpan } from './things/paths';

/** The places in `level.placed` of all that is awake while the knight is at `x`, so a tick costs the same on any level. */
export const awakeAt = indexByColumn((placed, place) => {
  const kind = kindOf(placed);
  if (!kind.step) return undefined;
  const reach = kind.wakeTiles(placed.properties) * TILE;
  const { left, right } = placed.line ? lineSpan(placed.line) : { left: placed.x, right: placed.x + placed.width };
  const nest = placed.nest?.x ?? left;
  return {
    entry: place,
    left: Math.min(left, nest) - reach,
    right: Math.max(right, nest) + reach,
    isLast: kind.stepsLast,
  };
});
