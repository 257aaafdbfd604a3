import { noise } from '../lib/noise';
import { blobMask, CORNERS, SURROUNDED, TILE } from './blob';
import { BUILT, type Plan } from './plan';
import { SLOPE_LETTERS, slopeMask, slopeOf } from './slopes';
import type { Tileset } from './tileset';

/** Whether two cells that lie side by side, or one on the other, touch along the whole of what each has there. */
function meet(plan: Plan, x: number, y: number, dx: number, dy: number): boolean {
  if (dy) return !slopeOf(plan.at(x, Math.max(y, y + dy)));
  const left = Math.min(x, x + dx);
  const [ends, begins] = [slopeOf(plan.at(left, y))?.right ?? 0, slopeOf(plan.at(left + 1, y))?.left ?? 0];
  return ends === begins && ends < TILE;
}

function maskAt(plan: Plan, ground: string, x: number, y: number): number {
  return blobMask((dx, dy) => {
    // Water above joins too: no grass grows on a pond's bed.
    if (!plan.is(`${ground}${BUILT}${SLOPE_LETTERS}${dy < 0 ? '~' : ''}`, x + dx, y + dy)) return false;
    return dx && dy ? meet(plan, x + dx, y, 0, dy) && meet(plan, x, y + dy, dx, 0) : meet(plan, x, y, dx, dy);
  });
}

/** `ground` lists the letters that count as ground, so that a secret passage can be drawn open or shut. */
export function groundTile(tileset: Tileset, plan: Plan, ground: string, x: number, y: number): string {
  const mask = maskAt(plan, ground, x, y);
  const [slope, above] = [slopeOf(plan.at(x, y)), slopeOf(plan.at(x, y - 1))];
  if (slope) return `slope/${slope.name}/${slopeMask(slope, mask)}`;
  if (above && tileset.has(`under/${above.name}/${mask}`)) return `under/${above.name}/${mask}`;
  if (mask !== SURROUNDED) return `ground/${mask}`;
  const buried = (u: number, v: number): boolean =>
    plan.is(ground, u, v) && !plan.is(SLOPE_LETTERS, u, v - 1) && maskAt(plan, ground, u, v) === SURROUNDED;
  const deep = (u: number, v: number): boolean =>
    CORNERS.every(([i, j]) => buried(u - i, v - j)) &&
    (noise(u >> 1, v + 50) > 0.45 || (buried(u, v - 2) && buried(u - 1, v - 2)));
  const corners = CORNERS.reduce((bits, [i, j], bit) => (deep(x + i, y + j) ? bits | (1 << bit) : bits), 0);
  return corners ? `deep/${corners}` : `ground/${SURROUNDED}`;
}
